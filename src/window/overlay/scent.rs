//! Each tile's steps from the target.

use bevy::prelude::*;

use super::{
    Overlay, shows,
    wash::{Arrows, Stain, Wash, is_switched, stains_by_steps},
};
use crate::{
    grid::Tile,
    path::Scent,
    window::{
        Frame,
        input::{Pointer, Selection},
        lens::{Lens, Point},
        maze::Course,
        session::{Edition, Game},
        settings::Preferences,
        view::Trails,
    },
};

pub fn plugin(app: &mut App) {
    let stain = stain_floor.run_if(resource_changed::<ScentMap>.or_eager(is_switched));
    app.init_resource::<ScentMap>().add_systems(
        Update,
        (spread_scent, stain, mark_downhill)
            .chain()
            .run_if(shows(Overlay::Scent))
            .in_set(Frame::Wash),
    );
}

#[derive(Resource, Default)]
pub struct ScentMap {
    pub scent: Scent,
    /// What the legend calls the target.
    pub source: &'static str,
    targets: Vec<Tile>,
    edition: Edition,
}

/// The target is the prize or the captives, else where the selected are going, else the pointer.
fn spread_scent(
    game: Res<Game>,
    course: Res<Course>,
    trails: Res<Trails>,
    pointer: Res<Pointer>,
    lens: Res<Lens>,
    mut map: ResMut<ScentMap>,
) {
    let grid = game.view().grid();
    let pointed_at =
        pointer.on_map(&lens).map(Point::tile).into_iter().chain(map.targets.first().copied());
    let captives: Vec<Tile> =
        game.view().residents().filter(|who| who.is_captive()).map(|who| who.tile).collect();
    let (source, targets) = match trails.legs.iter().find_map(|leg| leg.target) {
        _ if !course.prizes.is_empty() => ("the prize", course.prizes.clone()),
        _ if !captives.is_empty() => ("the princesses", captives),
        Some(target) => ("the goal", vec![target]),
        None => {
            let fallback = game.view().residents().map(|resident| resident.tile);
            (
                "the pointer",
                pointed_at.chain(fallback).filter(|&tile| grid.contains(tile)).take(1).collect(),
            )
        }
    };
    if (game.edition(), source, &targets) != (map.edition, map.source, &map.targets) {
        map.scent.spread(grid, targets.iter().copied());
        (map.edition, map.source, map.targets) = (game.edition(), source, targets);
    }
}

fn stain_floor(
    game: Res<Game>,
    map: Res<ScentMap>,
    preferences: Res<Preferences>,
    lens: Res<Lens>,
    mut wash: ResMut<Wash>,
) {
    let (grid, stains) =
        (game.view().grid(), stains_by_steps(preferences.ramp, map.scent.farthest()));
    *wash = Wash::new(grid.size(), lens.floor, |tile| match map.scent.steps(grid, tile) {
        Some(steps) => stains[steps as usize],
        None if grid.is_walkable(tile) => Stain::Hatched,
        None => Stain::Clear,
    });
}

fn mark_downhill(
    game: Res<Game>,
    map: Res<ScentMap>,
    course: Res<Course>,
    selection: Res<Selection>,
    mut arrows: ResMut<Arrows>,
) {
    let walker =
        selection.lead(game.view()).filter(|lead| lead.queue().len() > 0 || course.start.is_none());
    let from = walker.map(|walker| walker.next_tile()).or(course.start);
    let route = from.and_then(|from| map.scent.downhill(game.view().grid(), from));
    arrows.0 = route.map_or_else(Vec::new, |route| route.tiles().to_vec());
}
