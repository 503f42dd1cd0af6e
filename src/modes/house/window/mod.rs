//! The Common Room in the window. Wishes and traffic also show in any room with free will.

mod event_notices;
mod hud;
mod lessons;
mod setup;
mod summary;
mod traffic;
mod wishes;

use bevy::prelude::*;

#[cfg(test)]
pub use self::setup::HouseAction;
#[cfg(test)]
pub use self::setup::NewHouse;
#[cfg(test)]
pub use self::summary::HouseMenu;

pub use self::{
    hud::tidy_button,
    traffic::{TRAFFIC, TrafficSource},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        lessons::plugin,
        event_notices::plugin,
        setup::plugin,
        summary::plugin,
        traffic::plugin,
        wishes::plugin,
    ));
}
