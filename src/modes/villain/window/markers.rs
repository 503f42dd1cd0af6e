//! Starts, finishes and the like: their sprites, their names, and the brushes that lay them.

use std::{collections::HashSet, sync::LazyLock};

use bevy::prelude::*;

use crate::{
    art::Drawing,
    grid::Tile,
    modes::{
        rescue::campaign::Campaign,
        villain::{Marker, Markings, PlaceMarker, Side, marker_drawing, stage_marker},
    },
    sim::{Build, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        input::{Brush, CustomBrush},
        sets::GameSystems,
        view::{SpritePool, most_seen},
    },
};

pub fn plugin(app: &mut App) {
    // In any room, since a draft has markers too.
    app.add_systems(Update, show_markers.in_set(GameSystems::Draw));
}

fn show_markers(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<(Tile, usize)>) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    let seen = Markings::of(sim)
        .iter()
        .filter(|&(tile, _)| visible.contains(tile))
        .take(most_seen(&camera));
    pool.show(seen.flat_map(|(tile, marker)| {
        let parts = stage_marker(marker, tile).into_iter().enumerate();
        parts.map(move |(part, staged)| ((tile, part), staged.into()))
    }));
}

/// The name and the rule of its kind.
pub fn describe_marker(marker: Marker) -> (&'static str, &'static str) {
    match marker {
        Marker::Start(Side::Hero) => ("The hero's start", "Of several, the nearest is used"),
        Marker::Start(Side::Rival) => {
            ("The rival's start", "The rival visits the princesses last to first. Both walks count")
        }
        Marker::Finish => ("The finish", "Reached after the last princess"),
        Marker::Princess(_) => ("Princess", "Visited in order of number"),
        Marker::Trapdoor(_) => {
            ("Trapdoor", "Unseen by the hero, who falls once, to the landing of its number")
        }
        Marker::Landing(_) => ("Landing", "Where the trapdoor of its number comes out"),
        Marker::Wax => ("Waxed floor", "Nobody can turn on it"),
        Marker::Reserved => ("Reserved floor", "Can be walked on, but not built on"),
        Marker::Barrier(Side::Hero) => ("The hero's barrier", "Only the rival can pass"),
        Marker::Barrier(Side::Rival) => ("The rival's barrier", "Only the hero can pass"),
    }
}

/// One that has a number is laid with the lowest that is free.
#[derive(Debug)]
struct MarkerBrush(Marker);

pub fn marker_brushes() -> impl Iterator<Item = Brush> {
    static BRUSHES: LazyLock<Vec<MarkerBrush>> =
        LazyLock::new(|| Marker::kinds(1).map(MarkerBrush).into_iter().collect());
    BRUSHES.iter().map(|brush| Brush::Custom(brush))
}

impl CustomBrush for MarkerBrush {
    fn name(&self) -> &'static str {
        describe_marker(self.0).0
    }

    fn about(&self) -> &'static str {
        describe_marker(self.0).1
    }

    fn drawing(&self) -> Drawing {
        match self.0 {
            Marker::Princess(number) => Drawing::portrait(Campaign::get().princess(number)),
            marker => marker_drawing(marker),
        }
    }

    fn paints_on(&self) -> bool {
        self.0.number().is_none()
    }

    fn build(&self, sim: SimView, tile: Tile) -> Build {
        PlaceMarker(with_a_free_number(sim, self.0), tile).into()
    }

    fn ghost(&self, sim: SimView) -> Drawing {
        marker_drawing(with_a_free_number(sim, self.0))
    }
}

fn with_a_free_number(sim: SimView, marker: Marker) -> Marker {
    let laid: HashSet<Marker> = Markings::of(sim).iter().map(|(_, marker)| marker).collect();
    let mut numbered = (1..=u8::MAX).map(|number| marker.numbered(number));
    numbered.find(|numbered| !laid.contains(numbered)).unwrap_or(marker)
}
