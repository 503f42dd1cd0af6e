//! Villain mode: placing bookcases for a score, hints, and watching the hero walk.

mod advice;
mod challenges;
mod parade;
mod placing;
mod scheme;
mod trail;

use bevy::prelude::*;

pub use self::{
    advice::Advice,
    challenges::{Challenge, Lairs, Plotting},
    parade::Parade,
    placing::Whim,
    scheme::{Ploy, Scheme},
    trail::{Spotlight, bead_of},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        scheme::plugin,
        placing::plugin,
        advice::plugin,
        parade::plugin,
        trail::plugin,
        challenges::plugin,
    ));
}
