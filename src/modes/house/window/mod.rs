//! The Common Room in the window. The roster, wishes and traffic also show in any room with free will.

mod event_notices;
mod hud;
mod lessons;
mod roster;
mod setup;
mod summary;
mod traffic;
mod wishes;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{
    roster::AttendTo,
    setup::{HouseAction, NewHouse},
    summary::HouseMenu,
};

pub use self::{
    hud::tidy_button,
    traffic::{TRAFFIC, TrafficSource},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        lessons::plugin,
        event_notices::plugin,
        roster::plugin,
        setup::plugin,
        summary::plugin,
        traffic::plugin,
        wishes::plugin,
    ));
}
