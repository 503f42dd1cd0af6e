//! What every mode shares. Data goes one way: input, command, simulation tick, events, view.

pub mod action;
pub mod audio;
pub mod back;
pub mod camera;
pub mod celebration;
pub mod contributions;
mod default_keys;
pub mod dialogs;
pub mod game;
pub mod geometry;
pub mod home;
pub mod hud;
pub mod idle;
pub mod input;
pub mod layout;
pub mod menus;
pub mod mode_config;
pub mod notice;
pub mod objective;
pub mod other_copies;
pub mod pace;
pub mod palette;
pub mod pointing;
pub mod presence;
pub mod progress;
pub mod room;
pub mod saving;
pub mod scoped;
pub mod screen;
pub mod seed;
pub mod sets;
pub mod settings;
pub mod sharing;
#[cfg(test)]
pub mod testing;
pub mod timings;
pub mod tool;
pub mod ui;
pub mod view;
pub mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<pointing::Pointing>();
    app.add_plugins((
        audio::plugin,
        back::plugin,
        camera::plugin,
        celebration::plugin,
        default_keys::plugin,
        dialogs::plugin,
        game::plugin,
        hud::plugin,
        idle::plugin,
        input::plugin,
        layout::plugin,
        menus::plugin,
        mode_config::plugin,
    ));
    app.add_plugins((
        objective::plugin,
        other_copies::plugin,
        pace::plugin,
        presence::plugin,
        progress::plugin,
        saving::plugin,
        screen::plugin,
        sets::plugin,
        settings::plugin,
        sharing::plugin,
        timings::plugin,
        ui::plugin,
        view::plugin,
    ));
}
