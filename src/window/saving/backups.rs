//! Backing everything up to one file, and restoring from it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::autosave::SaveNow;
use crate::{
    art::Icon,
    bad_input::BadInput,
    formats::{
        Source,
        backup::{self, Backup, Files},
        my_levels,
        progress::ProgressFile,
        save,
    },
    platform::{clock, exports},
    plural::count,
    window::{
        dialogs::Dialogs,
        home::Home,
        notice::Notice,
        progress::{PlayerProgress, ReloadProgress},
        settings::Preferences,
        ui::Confirmation,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(offer_restore).add_observer(restore).add_observer(
        |_: On<BackUp>, mut commands: Commands| {
            commands.trigger(SaveNow);
            commands.run_system_cached(back_up);
        },
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BackUp;

/// The player has opened a backup.
#[derive(Event)]
pub struct OfferRestore(pub PathBuf);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Restore(pub PathBuf);

/// There may be new saves.
#[derive(Event)]
pub struct Restored;

fn back_up(
    home: Res<Home>,
    progress: Res<PlayerProgress>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    // From memory, so that what a full disk has refused is in it too.
    let mut progress = (**progress).clone();
    progress.merge(ProgressFile::in_folder(&home.data).load().unwrap_or_default());
    let write = || -> Result<String, BadInput> {
        let backup = Backup {
            progress,
            settings: (**preferences).clone(),
            saves: Files::in_folder(&home.saves_folder(), save::ENDING)?,
            levels: Files::in_folder(&home.levels_folder(), my_levels::ENDING)?,
            blueprints: Files::in_folder(&home.blueprints_folder(), my_levels::ENDING)?,
        };
        let title = format!("Shelf Life {}", clock::today());
        exports::hand_over(&home.exports(), &title, backup::ENDING, &backup::write(&backup)?)
    };
    commands.trigger(match write() {
        Ok(place) => Notice::new(Icon::Export, format!("Backed up {place}")),
        Err(error) => Notice::trouble(format!("Nothing was backed up. {error}")),
    });
}

fn open(path: &Path) -> Result<Backup, BadInput> {
    backup::read(&Source::read(path)?)
}

fn offer_restore(file: On<OfferRestore>, mut commands: Commands) {
    let backup = match open(&file.0) {
        Ok(backup) => backup,
        Err(error) => return commands.trigger(Notice::trouble(error)),
    };
    let detail = format!(
        "It holds {} and {}. They are added to yours, you keep the better of each record, and its \
         settings replace yours.",
        count(backup.saves.0.len(), "save"),
        count(backup.levels.0.len(), "level"),
    );
    let restore = Restore(file.0.clone());
    commands.trigger(Confirmation::new("Restore this backup?", detail, "Restore it", restore));
}

fn restore(
    file: On<Restore>,
    home: Res<Home>,
    mut preferences: ResMut<Preferences>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    // The smallest and dearest parts go first, in case the room runs out.
    let restored = open(&file.0).and_then(|backup| {
        ProgressFile::in_folder(&home.data).store(&backup.progress)?;
        **preferences = backup.settings;
        backup.levels.add_to(&home.levels_folder(), my_levels::ENDING)?;
        backup.blueprints.add_to(&home.blueprints_folder(), my_levels::ENDING)?;
        backup.saves.add_to(&home.saves_folder(), save::ENDING)
    });
    dialogs.close_all();
    commands.trigger(ReloadProgress);
    commands.trigger(Restored);
    commands.trigger(match restored {
        Ok(()) => Notice::new(Icon::Load, "The backup is restored"),
        Err(error) => Notice::trouble(format!("Not all of the backup was restored. {error}")),
    });
}
