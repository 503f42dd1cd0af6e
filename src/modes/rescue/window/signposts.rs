//! A plan as it is drawn on the map: its route, numbered pins, and what can be chosen next.

use bevy::prelude::*;

use super::{
    planning::{StopPreview, handle_of},
    run::RescueRun,
    stops::ToggleStop,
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
        action::Action,
        camera::MapCamera,
        game::Game,
        input::Pointer,
        palette,
        sets::GameSystems,
        view::{MapSprite, SpritePool, Trail, dots, trail_sprites},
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
    pointer: Res<Pointer>,
    mut pool: SpritePool<usize>,
) {
    let (sim, mut sprites) = (game.view(), Vec::new());
    let visible = camera.visible(sim.grid().size());
    let ahead = (1..)
        .zip(&rescue.preview.stages)
        .filter(|(_, stage)| rescue.is_planning() || stage.ticks > sim.ticks());
    // Pointing at a stop's card shows its leg alone.
    let alone = pointer.over.action().and_then(Action::get).map(|&ToggleStop(stop)| stop + 1);
    let shown = ahead.clone().filter(|&(number, _)| alone.is_none_or(|it| it == number));
    let trails = shown.map(|(number, it)| Trail {
        boosted: &it.boosted,
        ..Trail::new(number - 1, it.route.tiles())
    });
    sprites.extend(trail_sprites(&Vec::from_iter(trails), visible));
    for (number, stage) in ahead {
        sprites.extend(ghost_of(stage, visible));
        let offer = stage.offer.iter().filter(|offer| visible.contains(offer.tile));
        sprites.extend(
            offer.flat_map(|offer| pin(number, handle_of(offer) + PIN, stage.trouble.is_some())),
        );
    }
    if let Some(stage) = &hovered.stage {
        let dot = |point| {
            MapSprite::mark(Mark::Dot, point, Depth::Marking).tinted(palette::PROPOSED_ROUTE)
        };
        sprites.extend(dots(stage.route.tiles(), visible).map(dot).chain(ghost_of(stage, visible)));
    }
    let offers = rescue
        .so_far()
        .offers
        .iter()
        .filter(|offer| rescue.is_planning() && visible.contains(offer.tile));
    sprites.extend(offers.map(offer_mark));
    pool.show(sprites.into_iter().enumerate());
}

/// For a push, the bookcase where it comes to rest.
fn ghost_of(stage: &Stage, visible: TileRect) -> Option<MapSprite> {
    match stage.offer {
        Some(Offer { subject: Subject::Piece(piece), roll: Some([_, at]), .. })
            if visible.contains(at) =>
        {
            Some(MapSprite::from(stage::piece(Piece { at, ..piece })).tinted(palette::GHOST))
        }
        _ => None,
    }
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
