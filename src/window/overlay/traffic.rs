//! Where people walk most or, in Rush Hour, where they are.

use std::{collections::HashMap, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    Overlay, shows,
    wash::{Arrows, Stain, Wash, is_switched},
};
use crate::{
    grid::Tile,
    window::{Frame, lens::Lens, session::Game},
};

pub fn plugin(app: &mut App) {
    let is_due = shows(Overlay::Traffic)
        .and_eager(is_switched.or_eager(on_real_timer(Duration::from_millis(250))));
    app.add_systems(Update, stain_traffic.run_if(is_due).in_set(Frame::Wash));
}

/// Pale for a tile seldom trodden, and dark red for the busiest.
pub fn heat(fraction: f32) -> [u8; 3] {
    colorous::YELLOW_ORANGE_RED.eval_continuous(0.15 + 0.85 * f64::from(fraction)).into_array()
}

fn stain_traffic(
    game: Res<Game>,
    lens: Res<Lens>,
    mut wash: ResMut<Wash>,
    mut arrows: ResMut<Arrows>,
) {
    let sim = game.view();
    let mut counts: HashMap<Tile, u32> = sim.traffic().collect();
    for student in sim.students() {
        *counts.entry(student.next_tile()).or_default() += 1;
    }
    let busiest = counts.values().copied().max().unwrap_or(1);
    (*wash, *arrows) = (Wash::new(sim.grid().size(), lens.floor, |_| Stain::Clear), default());
    for (tile, steps) in counts {
        wash.set(
            tile,
            Stain::Coloured { colour: heat(steps as f32 / busiest as f32), number: Some(steps) },
        );
    }
}
