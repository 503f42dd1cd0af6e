//! What the freed do at a win: a burst of hearts for gold, one for silver, and otherwise a doze.

use bevy::prelude::*;

use super::result::RescueResult;
use crate::{
    art::{Drawing, Mark, stage},
    sim::Medal,
    window::{
        game::Game,
        view::{Effects, OVERHEAD},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(celebrate);
}

/// There may be 64.
const MOST_CHEERING: usize = 8;

fn celebrate(result: On<RescueResult>, game: Res<Game>, mut effects: Effects) {
    for who in game.view().residents().filter(|it| it.is_freed()).take(MOST_CHEERING) {
        let head = stage::centre_of(who.tile) + OVERHEAD / 2.0;
        match result.0.medal {
            Some(Medal::Gold) => effects.burst(Mark::Heart, head, 12, 200.0),
            Some(Medal::Silver) => {
                effects.float(Drawing::Mark(Mark::Heart), head, Vec2::NEG_Y * 60.0, 2.0)
            }
            _ => effects.float(Drawing::Mark(Mark::Zzz), head, Vec2::NEG_Y * 40.0, 2.0),
        }
    }
}
