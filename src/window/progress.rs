//! How far the player has come in every mode, and keeping that on disk.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    bad_input::BadInput,
    formats::progress::{Progress, ProgressFile, Record},
    window::{action::Back, home::Home, notice::Notice, ui::Confirmation},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerProgress>()
        .add_observer(offer_recovery)
        .add_observer(recover)
        .add_observer(reload);
}

#[derive(Resource, Deref)]
pub struct PlayerProgress {
    #[deref]
    records: Progress,
    /// Why the file could not be read.
    fault: Option<BadInput>,
    is_written: bool,
}

/// Not in `Startup`, since a level named on the command line opens before that.
impl FromWorld for PlayerProgress {
    fn from_world(world: &mut World) -> Self {
        Self::of(ProgressFile::in_folder(&world.resource::<Home>().data).load())
    }
}

impl PlayerProgress {
    fn of(read: Result<Progress, BadInput>) -> Self {
        Self {
            fault: read.as_ref().err().cloned(),
            records: read.unwrap_or_default(),
            is_written: true,
        }
    }

    /// Whether the file holds all that has been recorded.
    pub fn is_written(&self) -> bool {
        self.is_written
    }
}

/// Changes the progress and writes it at once.
#[derive(SystemParam)]
pub struct ProgressWriter<'w, 's> {
    pub progress: ResMut<'w, PlayerProgress>,
    home: Res<'w, Home>,
    pub commands: Commands<'w, 's>,
}

impl ProgressWriter<'_, '_> {
    pub fn record<R: Record, T>(&mut self, change: impl FnOnce(&mut R) -> T) -> T {
        let answer = self.progress.records.update(change);
        self.store();
        answer
    }

    fn store(&mut self) {
        let stored = self.file().store(&self.progress.records);
        self.progress.is_written = stored.is_ok();
        if let Err(error) = stored {
            self.commands.trigger(Notice::trouble(format!("Your progress was not saved. {error}")));
        }
    }

    fn file(&self) -> ProgressFile {
        ProgressFile::in_folder(&self.home.data)
    }
}

/// Takes in what the file has gained, as from another copy of the game.
#[derive(Event)]
pub struct ReloadProgress;

fn reload(_: On<ReloadProgress>, mut writer: ProgressWriter) {
    if let Ok(stored) = writer.file().load() {
        writer.progress.records.merge(stored);
    }
}

/// Tells the player if their progress did not open. A list of levels triggers it as it opens.
#[derive(Event)]
pub struct OfferRecovery;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RecoverProgress;

fn offer_recovery(_: On<OfferRecovery>, mut writer: ProgressWriter) {
    if let Some(fault) = &writer.progress.fault {
        let offer = match writer.file().last_good() {
            Some(_) => "Go on from the last good copy",
            None => "Set it aside and start afresh",
        };
        let question =
            Confirmation::new("Your progress does not open", fault, offer, RecoverProgress);
        writer.commands.trigger(question);
    }
}

fn recover(_: On<RecoverProgress>, mut writer: ProgressWriter) {
    let won_meanwhile = writer.progress.records.clone();
    *writer.progress = PlayerProgress::of(writer.file().recover());
    writer.progress.records.merge(won_meanwhile);
    writer.store();
    writer.commands.trigger(Back);
    writer.commands.trigger(OfferRecovery);
}
