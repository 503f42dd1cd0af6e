//! The Library in the window.

mod books;
mod college;
mod errand;
mod event;
mod favours;
mod forecast;
mod goals;
mod in_tray;
mod labels;
mod letter;
mod maps;
mod news;
mod night_scene;
mod notice_board;
mod open_ended;
mod piece_words;
mod report;
mod scenario;
mod scene;
mod setup;
mod staff;
mod stars;
mod status;
mod story;
#[cfg(test)]
mod tests;
mod van;
mod watching;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{
    college::{CollegeMenu, TakeUp},
    labels::LABELS,
    maps::NOISE_MAP,
    open_ended::NewLibrary,
    van::VanMenu,
};
pub use self::{scenario::ScenarioMenu, setup::tabs};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        college::plugin,
        errand::plugin,
        event::plugin,
        favours::plugin,
        in_tray::plugin,
        letter::plugin,
        night_scene::plugin,
        notice_board::plugin,
        open_ended::plugin,
        scenario::plugin,
        story::plugin,
        van::plugin,
    ));
    app.add_plugins((
        books::plugin,
        forecast::plugin,
        labels::plugin,
        goals::plugin,
        maps::plugin,
        news::plugin,
        report::plugin,
        scene::plugin,
        setup::plugin,
        staff::plugin,
        status::plugin,
        watching::plugin,
    ));
}
