//! A plan as it is drawn on the map: its route, numbered pins, and what can be chosen next.

use bevy::prelude::*;

use super::{
    planning::{StopPreview, handle_of},
    run::RescueRun,
};
use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Depth, Staged},
    },
    grid::TileRect,
    modes::rescue::{Offer, Stage, Subject},
    sim::Piece,
    window::{
        camera::MapCamera,
        game::Game,
        palette,
        sets::GameSystems,
        view::{MapSprite, SpritePool, dots},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_plan.run_if(resource_exists::<RescueRun>).in_set(GameSystems::Draw),
    );
}

/// A pin stands clear of the face of whoever it marks.
const PIN: Vec2 = Vec2::new(18.0, -38.0);

fn show_plan(
    game: Res<Game>,
    camera: Res<MapCamera>,
    rescue: Res<RescueRun>,
    hovered: Res<StopPreview>,
    mut pool: SpritePool<usize>,
) {
    let (sim, mut sprites) = (game.view(), Vec::new());
    let visible = camera.visible(sim.grid().size());
    let ahead = (1..)
        .zip(&rescue.preview.stages)
        .filter(|(_, stage)| rescue.is_planning() || stage.ticks > sim.ticks());
    for (number, stage) in ahead {
        sprites.extend(way_of(stage, visible, Color::WHITE));
        let offer = stage.offer.iter().filter(|offer| visible.contains(offer.tile));
        sprites.extend(
            offer.flat_map(|offer| pin(number, handle_of(offer) + PIN, stage.trouble.is_some())),
        );
    }
    sprites.extend(
        hovered.stage.iter().flat_map(|stage| way_of(stage, visible, palette::PROPOSED_ROUTE)),
    );
    let offers = rescue
        .preview
        .offers
        .iter()
        .filter(|offer| rescue.is_planning() && visible.contains(offer.tile));
    sprites.extend(offers.map(offer_mark));
    pool.show(sprites.into_iter().enumerate());
}

/// The dots to a stop and, for a push, a ghost of the bookcase where it comes to rest.
fn way_of(stage: &Stage, visible: TileRect, tint: Color) -> impl Iterator<Item = MapSprite> {
    let ghost = match stage.offer {
        Some(Offer { subject: Subject::Piece(piece), roll: Some([_, at]), .. })
            if visible.contains(at) =>
        {
            Some(MapSprite::from(stage::piece(Piece { at, ..piece })).tinted(palette::GHOST))
        }
        _ => None,
    };
    dots(stage.route.tiles(), visible)
        .map(move |point| MapSprite::mark(Mark::Dot, point, Depth::Marking).tinted(tint))
        .chain(ghost)
}

fn offer_mark(offer: &Offer) -> MapSprite {
    match offer.roll {
        Some([from, _]) => {
            let way = stage::centre_of(offer.tile) - stage::centre_of(from);
            let arrow = Staged {
                scale: 1.5,
                ..Staged::new(Drawing::Mark(Mark::Arrow), handle_of(offer), Depth::Overhead)
            };
            MapSprite {
                turn: -way.to_angle(),
                ..MapSprite::from(arrow).tinted(palette::PROPOSED_ROUTE)
            }
        }
        None => MapSprite::mark(Mark::Target, stage::centre_of(offer.tile), Depth::Overhead)
            .tinted(palette::PROPOSED_ROUTE),
    }
}

fn pin(number: usize, centre: Vec2, has_trouble: bool) -> Vec<MapSprite> {
    let digits = stage::number(number, centre - Vec2::Y * 6.0, 1.2, Depth::Topmost);
    let figures = digits.into_iter().map(MapSprite::from);
    let head = MapSprite::mark(Mark::Pin, centre, Depth::Overhead).tinted(if has_trouble {
        palette::TROUBLE
    } else {
        palette::AMBER
    });
    [head].into_iter().chain(figures).collect()
}
