//! Setting up a library of one's own.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::level,
    modes::{
        library::{
            art::LIBRARY,
            content::{
                levers::{Lever, Levers},
                terms::{Raids, Terms},
            },
        },
        rescue::RescueRecord,
    },
    sim::Level,
    window::{
        action::{Action, Back},
        notice::Notice,
        progress::PlayerProgress,
        saving::{Destination, go_or_report},
        seed,
        ui::{
            AddDialog, Prompt, Question, Widget, Wording, frame, icon_button, label, menu_button,
            note, row, spacer, switch, text_button,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Setup { difficulty: Difficulty::Fair, seed: 1, has_raids: true })
        .add_dialog(open_ended)
        .add_observer(|wanted: On<Setup>, mut setup: ResMut<Setup>| *setup = *wanted)
        .add_observer(choose_seed)
        .add_observer(begin);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenEndedMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewLibrary;

/// As a resource, what has been chosen.
#[derive(Event, Resource, Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub difficulty: Difficulty,
    pub seed: u32,
    pub has_raids: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    Gentle,
    Fair,
    Stern,
}

impl Difficulty {
    /// With the percentage of the level's money that it starts with.
    fn levers(self) -> (Levers, i64) {
        let (patience, costs, money) = match self {
            Self::Gentle => (30, -25, 200),
            Self::Fair => return (Levers::default(), 100),
            Self::Stern => (-20, 25, 70),
        };
        (
            Levers(
                [(Lever::Patience, patience), (Lever::Wages, costs), (Lever::Upkeep, costs)].into(),
            ),
            money,
        )
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
enum ChooseSeed {
    Rolled,
    Typed(String),
}

#[derive(Debug, PartialEq, Eq)]
struct WhichSeed;

impl Question for WhichSeed {
    fn wording(&self) -> Wording {
        Wording {
            title: "Seed",
            about: "The same seed gives the same books, visitors and events.",
            most_letters: 9,
        }
    }

    fn action(&self, answer: String) -> Action {
        ChooseSeed::Typed(answer).into()
    }
}

fn choose_seed(choice: On<ChooseSeed>, mut setup: ResMut<Setup>, mut commands: Commands) {
    match &*choice {
        ChooseSeed::Rolled => setup.seed = seed::rolled() as u32,
        ChooseSeed::Typed(text) => match seed::typed(text) {
            Ok(seed) => {
                setup.seed = seed as u32;
                commands.trigger(Back);
            }
            Err(cause) => commands.trigger(Notice::trouble(cause)),
        },
    }
}

/// The princesses whom the player has rescued.
pub fn welcome_guests(mut level: Level, progress: &PlayerProgress) -> Level {
    if let Some(terms) = level.parts.get_mut::<Terms>() {
        terms.guests = progress.get::<RescueRecord>().rescued();
    }
    level
}

fn begin(
    _: On<NewLibrary>,
    setup: Res<Setup>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let level = level::read(&level::shipped("library")).map(|mut level| {
        if let Some(terms) = level.parts.get_mut::<Terms>() {
            let (levers, money) = setup.difficulty.levers();
            (terms.levers, terms.money, terms.seed) =
                (levers, terms.money * money / 100, setup.seed);
            terms.raids = (!setup.has_raids).then_some(Raids::Off);
        }
        Destination::level(welcome_guests(level, &progress))
    });
    go_or_report(level, &mut commands);
}

fn open_ended(_: In<OpenEndedMenu>, setup: Res<Setup>) -> Widget {
    let levels = [Difficulty::Gentle, Difficulty::Fair, Difficulty::Stern].map(|it| {
        text_button(Setup { difficulty: it, ..*setup }, format!("{it:?}"))
            .lit(it == setup.difficulty)
    });
    let (levers, money) = setup.difficulty.levers();
    let money = (money != 100).then(|| format!("Coins at the start {:+}%", money - 100));
    let about = Vec::from_iter(money.into_iter().chain(levers.words())).join(" · ");
    let about = if about.is_empty() {
        "Every piece is open, and there is land to buy.".into()
    } else {
        about
    };
    let seed = [
        text_button(Prompt::new(WhichSeed), setup.seed.to_string()).wide(110.0),
        icon_button(ChooseSeed::Rolled, Icon::Dice, "Roll another"),
    ];
    let raids = switch(Setup { has_raids: !setup.has_raids, ..*setup }, setup.has_raids);
    let body = [
        row([label("Difficulty"), spacer()]).and(levels),
        note(about).shrinking(),
        row([label("Seed")]).and(seed).and([spacer(), label("Raids"), raids]),
        menu_button(NewLibrary, LIBRARY, "Begin").suggested(true),
    ];
    frame("Open-ended game", body).wide(520.0)
}
