//! How far the player has come in every mode, and keeping that on disk.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    action::Action,
    settings::Home,
    ui::{Confirmation, Dialog, Notice},
};
use crate::{
    bad_input::BadInput,
    catalogue::Look,
    formats::progress::{Progress, ProgressFile},
    modes::rescue::campaign::Campaign,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>().add_observer(obey_chronicle_actions);
}

#[derive(Resource, Deref)]
pub struct Chronicle {
    #[deref]
    progress: Progress,
    /// Why the file could not be read.
    fault: Option<BadInput>,
}

/// Not in `Startup`, since a level named on the command line opens before that.
impl FromWorld for Chronicle {
    fn from_world(world: &mut World) -> Self {
        Self::of(ProgressFile::in_folder(&world.resource::<Home>().data).load())
    }
}

impl Chronicle {
    fn of(read: Result<Progress, BadInput>) -> Self {
        Self { fault: read.as_ref().err().cloned(), progress: read.unwrap_or_default() }
    }

    pub fn hero(&self) -> Look {
        self.progress.hero.unwrap_or(Campaign::get().heroes[0])
    }
}

/// Changes the progress and writes it at once.
#[derive(SystemParam)]
pub struct Chronicler<'w, 's> {
    pub chronicle: ResMut<'w, Chronicle>,
    home: Res<'w, Home>,
    pub commands: Commands<'w, 's>,
}

impl Chronicler<'_, '_> {
    pub fn record<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let answer = change(&mut self.chronicle.progress);
        if let Err(error) = self.file().store(&self.chronicle.progress) {
            self.commands.trigger(Notice::trouble(format!("Your progress was not saved. {error}")));
        }
        answer
    }

    fn file(&self) -> ProgressFile {
        ProgressFile::in_folder(&self.home.data)
    }

    fn offer_recovery(&mut self) {
        if let Some(fault) = &self.chronicle.fault {
            let offer = if self.file().last_good().is_some() {
                "Go on from the last good copy"
            } else {
                "Set it aside and start afresh"
            };
            let question = Confirmation::new(
                "Your progress does not open",
                fault,
                offer,
                Action::RecoverProgress,
            );
            self.commands.trigger(Action::Show(Dialog::Confirm(question)));
        }
    }
}

fn obey_chronicle_actions(action: On<Action>, mut chronicler: Chronicler) {
    match *action {
        Action::Show(Dialog::Campaign | Dialog::Villain) => chronicler.offer_recovery(),
        Action::RecoverProgress => {
            let won_meanwhile = chronicler.chronicle.progress.clone();
            *chronicler.chronicle = Chronicle::of(chronicler.file().recover());
            chronicler.record(|progress| progress.absorb(won_meanwhile));
            chronicler.commands.trigger(Action::Back);
            chronicler.offer_recovery();
        }
        Action::ChooseHero(look) => chronicler.record(|progress| progress.hero = Some(look)),
        _ => {}
    }
}
