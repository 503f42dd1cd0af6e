//! How far the player has come, and setting out on a level or a date from there.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    catalogue::Look,
    files::{
        BadInput, date_room, level,
        progress::{Progress, ProgressFile},
    },
    game::{
        action::Action,
        keeping::{Destination, go_to},
        settings::Home,
        ui::{Confirmation, Dialog, Notice},
    },
    puzzle::{
        campaign::{Campaign, Episode},
        date::Date,
    },
    sim::Level,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>()
        .init_resource::<Chapters>()
        .add_observer(obey_campaign_actions);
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

/// Each episode with its level, in the order of play.
#[derive(Resource, Deref)]
pub struct Chapters(Vec<(&'static Episode, Level)>);

impl Default for Chapters {
    fn default() -> Self {
        let with_level = |episode: &'static Episode| {
            Some((episode, level::read(&level::shipped(&episode.level)).ok()?))
        };
        Self(Campaign::get().episodes().filter_map(with_level).collect())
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

fn obey_campaign_actions(action: On<Action>, chapters: Res<Chapters>, mut chronicler: Chronicler) {
    let hero = chronicler.chronicle.hero();
    let level = match *action {
        Action::Show(Dialog::Campaign | Dialog::Villain) => return chronicler.offer_recovery(),
        Action::RecoverProgress => {
            let won_meanwhile = chronicler.chronicle.progress.clone();
            *chronicler.chronicle = Chronicle::of(chronicler.file().recover());
            chronicler.record(|progress| progress.absorb(won_meanwhile));
            chronicler.commands.trigger(Action::Back);
            return chronicler.offer_recovery();
        }
        Action::ChooseHero(look) => {
            return chronicler.record(|progress| progress.hero = Some(look));
        }
        Action::StartRescue(number) => {
            let (episode, mut level) = chapters[number].clone();
            level.characters[0].0.look = hero;
            chronicler
                .chronicle
                .is_level_open(&episode.level)
                .then_some(level)
                .ok_or("Win the level before it first".into())
        }
        Action::StartDate(number) => {
            let episode = chapters[number].0;
            let date = Date::find(&episode.date)
                .filter(|date| chronicler.chronicle.is_date_open(&date.id));
            let date = date.ok_or(format!("Rescue {} first", episode.princess.name));
            date.and_then(|date| date_room::read(date, hero).map_err(|error| error.to_string()))
        }
        _ => return,
    };
    match level {
        Ok(level) => go_to(&mut chronicler.commands, Destination::level(level)),
        Err(refusal) => chronicler.commands.trigger(Notice::trouble(refusal)),
    }
}
