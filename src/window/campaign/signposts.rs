//! A plan as it is drawn on the map: its route, numbered pins, and what can be chosen next.

use bevy::prelude::*;

use super::{Expedition, Musing, planning::handle_of};
use crate::{
    art::{
        Drawing, Mark,
        stage::{
            Depth, Staged, {self},
        },
    },
    modes::{
        date::Date,
        rescue::{Offer, Stage, Subject},
    },
    sim::Piece,
    window::{
        Frame,
        lens::{Lens, Sight},
        palette,
        session::Game,
        view::{Shown, Troupe, dots},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_plan, show_her_walk).in_set(Frame::Stage));
}

/// A pin stands clear of the face of whoever it marks.
const PIN: Vec2 = Vec2::new(18.0, -38.0);

fn show_plan(
    game: Res<Game>,
    lens: Res<Lens>,
    expedition: Option<Res<Expedition>>,
    musing: Res<Musing>,
    mut troupe: Troupe<usize>,
) {
    let (sim, mut sprites) = (game.view(), Vec::new());
    let sight = lens.sight(sim.grid().size());
    if let Some(expedition) = expedition {
        let ahead = (1..)
            .zip(&expedition.preview.stages)
            .filter(|(_, stage)| expedition.is_planning() || stage.ticks > sim.ticks());
        for (number, stage) in ahead {
            sprites.extend(way_of(stage, sight, Color::WHITE));
            let offer = stage.offer.iter().filter(|offer| sight.contains(offer.tile));
            sprites
                .extend(offer.flat_map(|offer| {
                    pin(number, handle_of(offer) + PIN, stage.trouble.is_some())
                }));
        }
        sprites.extend(
            musing.stage.iter().flat_map(|stage| way_of(stage, sight, palette::PROPOSED_ROUTE)),
        );
        let offers = expedition
            .preview
            .offers
            .iter()
            .filter(|offer| expedition.is_planning() && sight.contains(offer.tile));
        sprites.extend(offers.map(invitation));
    }
    troupe.show(sprites.into_iter().enumerate());
}

/// The dots to a stop and, for a push, a ghost of the bookcase where it comes to rest.
fn way_of(stage: &Stage, sight: Sight, tint: Color) -> impl Iterator<Item = Shown> {
    let ghost = match stage.offer {
        Some(Offer { subject: Subject::Piece(piece), roll: Some([_, at]), .. })
            if sight.contains(at) =>
        {
            Some(Shown::from(stage::piece(Piece { at, ..piece })).tinted(palette::GHOST))
        }
        _ => None,
    };
    dots(stage.route.tiles(), sight)
        .map(move |point| Shown::mark(Mark::Dot, point, Depth::Marking).tinted(tint))
        .chain(ghost)
}

fn invitation(offer: &Offer) -> Shown {
    match offer.roll {
        Some([from, _]) => {
            let way = stage::centre_of(offer.tile) - stage::centre_of(from);
            let arrow = Staged {
                scale: 1.5,
                ..Staged::new(Drawing::Mark(Mark::Arrow), handle_of(offer), Depth::Overhead)
            };
            Shown { turn: -way.to_angle(), ..Shown::from(arrow).tinted(palette::PROPOSED_ROUTE) }
        }
        None => Shown::mark(Mark::Target, stage::centre_of(offer.tile), Depth::Overhead)
            .tinted(palette::PROPOSED_ROUTE),
    }
}

fn pin(number: usize, centre: Vec2, has_trouble: bool) -> Vec<Shown> {
    let digits = stage::number(number, centre - Vec2::Y * 6.0, 1.2, Depth::Topmost);
    let figures = digits.into_iter().map(Shown::from);
    let head = Shown::mark(Mark::Pin, centre, Depth::Overhead).tinted(if has_trouble {
        palette::TROUBLE
    } else {
        palette::AMBER
    });
    [head].into_iter().chain(figures).collect()
}

/// Some wishes are about the way from the door, so it is drawn until she comes.
fn show_her_walk(game: Res<Game>, lens: Res<Lens>, mut troupe: Troupe<usize>) {
    let sim = game.view();
    let date = Date::of(sim).filter(|_| !sim.has_guest_arrived());
    let walk = date.and_then(|date| date.her_walk(sim));
    let steps = walk.iter().flat_map(|walk| dots(walk.tiles(), lens.sight(sim.grid().size())));
    let door = date
        .and(sim.info().date.as_ref())
        .map(|terms| Shown::mark(Mark::Heart, stage::centre_of(terms.door), Depth::Marking));
    troupe.show(
        steps
            .map(|point| Shown::mark(Mark::Dot, point, Depth::Marking).tinted(palette::HER_ROUTE))
            .chain(door)
            .enumerate(),
    );
}
