//! The title screen, and the menus that belong to no mode.

mod files;
mod help;
mod keys;
mod load;
mod pause;
mod save_list;
mod settings;
mod share;
mod symbols;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tip_tests;
mod title;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{
    files::{OpenMenu, PickFile},
    keys::{KeysMenu, NewKey},
    load::{DeleteSave, LoadMenu},
    pause::SaveNameQuestion,
    settings::SettingsMenu,
    symbols::SymbolAction,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        files::plugin,
        help::plugin,
        keys::plugin,
        load::plugin,
        pause::plugin,
        save_list::plugin,
        settings::plugin,
        share::plugin,
        symbols::plugin,
        title::plugin,
    ));
}
