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
pub use self::files::{OpenMenu, PickFile};
#[cfg(test)]
pub use self::keys::KeysMenu;
#[cfg(test)]
pub use self::keys::NewKey;
#[cfg(test)]
pub use self::load::DeleteSave;
#[cfg(test)]
pub use self::load::LoadMenu;
#[cfg(test)]
pub use self::pause::SaveNameQuestion;
#[cfg(test)]
pub use self::settings::SettingsMenu;

#[cfg(test)]
pub use self::symbols::SymbolAction;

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
