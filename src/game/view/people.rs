//! The residents, with their rings and bubbles.

use std::collections::HashSet;

use bevy::prelude::*;

use super::shown::{Shown, Troupe};
use crate::{
    art::{
        Mark,
        stage::{self, Depth},
    },
    game::{
        Frame,
        input::{Aim, Hover, Selection},
        lens::Lens,
        palette,
        session::Game,
    },
    sim::CharacterId,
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
    let state = game.state();
    let sight = lens.sight(state.grid().size());
    let selected: HashSet<&CharacterId> = selection.iter().collect();
    troupe.show(state.residents().filter(|resident| sight.contains(resident.tile)).flat_map(
        |resident| {
            let footing = stage::footing(resident, time.overstep_fraction());
            let mut parts: Vec<Shown> =
                stage::figure(state, resident, footing).into_iter().map(Shown::from).collect();
            let ring = Shown::mark(Mark::Ring, footing, Depth::Marking);
            if selected.contains(&resident.id) {
                parts.push(ring);
            } else if hover.aim == Some(Aim::Character(resident.id)) {
                parts.push(ring.tinted(palette::PROPOSED_ROUTE));
            }
            if resident.waiting_because().is_some() {
                parts.push(Shown::mark(Mark::Stuck, footing + OVERHEAD, Depth::Overhead));
            }
            parts.into_iter().enumerate().map(move |(part, shown)| ((resident.id, part), shown))
        },
    ));
}
