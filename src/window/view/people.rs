//! The residents, with their rings and bubbles.

use std::collections::HashSet;

use bevy::prelude::*;

use super::shown::{Shown, Troupe};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{
            Depth, Staged, {self},
        },
    },
    path::Boost,
    sim::{CharacterId, Design, Resident, SimView},
    window::{
        Frame,
        input::{Aim, Hover, Selection},
        lens::Lens,
        palette,
        session::Game,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_people.in_set(Frame::Stage));
}

/// From the middle of someone's tile to the middle of a bubble over their head.
pub const OVERHEAD: Vec2 = Vec2::new(0.0, -62.0);

fn show_people(
    game: Res<Game>,
    lens: Res<Lens>,
    time: Res<Time<Fixed>>,
    selection: Res<Selection>,
    hover: Res<Hover>,
    mut troupe: Troupe<(CharacterId, usize)>,
) {
    let sim = game.view();
    let sight = lens.sight(sim.grid().size());
    let selected: HashSet<&CharacterId> = selection.iter().collect();
    let seen = sim.residents().filter(|resident| sight.contains(resident.tile));
    troupe.show(stage::crowd(seen, time.overstep_fraction()).flat_map(|(resident, footing)| {
        let mut parts: Vec<Shown> =
            stage::figure(sim, resident, footing).into_iter().map(Shown::from).collect();
        let ring = Shown::mark(Mark::Ring, footing, Depth::Marking);
        if selected.contains(&resident.id) {
            parts.push(ring);
        } else if hover.aim == Some(Aim::Character(resident.id)) {
            parts.push(ring.tinted(palette::PROPOSED_ROUTE));
        }
        parts.extend(boosts(resident, footing));
        parts.extend(bubble(sim, resident, footing + OVERHEAD));
        parts.into_iter().enumerate().map(move |(part, shown)| ((resident.id, part), shown))
    }));
}

/// What is most on their mind: a way that is blocked, a wish, or a need that they cannot reach.
fn bubble(sim: SimView, resident: Resident, centre: Vec2) -> Vec<Shown> {
    let wish = resident.wish().map(|wish| (Mark::Bubble, Drawing::of_want(sim, wish.want)));
    let lack = resident
        .unreachable_needs()
        .next()
        .map(|need| (Mark::Thought, Drawing::Icon(Icon::of_need(need))));
    match (resident.waiting_because(), wish.or(lack)) {
        (Some(_), _) => vec![Shown::mark(Mark::Stuck, centre, Depth::Overhead)],
        (None, Some((outline, drawing))) => {
            let is_furniture = matches!(drawing, Drawing::Furniture { .. });
            let scale = if is_furniture { 0.3 } else { 0.75 };
            let inside = Staged {
                drawing,
                centre: centre - Vec2::Y * if is_furniture { 7.0 } else { 4.0 },
                scale,
                depth: Depth::Topmost,
            };
            vec![Shown::mark(outline, centre, Depth::Overhead), inside.into()]
        }
        (None, None) => Vec::new(),
    }
}

/// Boosts take no hand, so they are shown at the feet.
fn boosts(resident: Resident, footing: Vec2) -> impl Iterator<Item = Shown> {
    let gait = resident.walker().gait;
    let held = [(Boost::Skates, gait.skates, -18.0), (Boost::Soda, gait.soda > 0, 18.0)];
    held.into_iter().filter(|&(_, has, _)| has).filter_map(move |(boost, _, across)| {
        let design = Design::all().find(|design| design.kind.boost == Some(boost))?;
        Some(
            Staged {
                scale: 0.6,
                ..Staged::new(
                    Drawing::Item(design),
                    footing + Vec2::new(across, 16.0),
                    Depth::Overhead,
                )
            }
            .into(),
        )
    })
}
