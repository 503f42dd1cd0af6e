//! The list of libraries, and opening one.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::civil::Date;

use super::sandbox::{StartCampus, StartSandbox};
use crate::{
    art::Icon,
    modes::rush_hour::{
        libraries::{daily, date_of_daily, libraries},
        record::RushHourRecord,
        round::Round,
        terms::Terms,
    },
    platform::clock,
    sim::{Level, SimView},
    window::{
        hud::Thumbnails,
        layout::Layout,
        progress::{OfferRecovery, PlayerProgress},
        saving::{Destination, go_to},
        ui::{AddDialog, Widget, frame, grid, labelled_button, note, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(menu)
        .add_observer(|_: On<RushHourMenu>, mut commands: Commands| commands.trigger(OfferRecovery))
        .add_observer(|open: On<OpenLibrary>, mut commands: Commands| {
            go_to(&mut commands, Destination::level(open.level()))
        });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RushHourMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OpenLibrary {
    /// Counted from 0.
    Number(usize),
    Daily(Date),
}

impl OpenLibrary {
    /// The one that a game is of. A level of the player's own is none of them, and earns no record.
    pub fn of(sim: SimView) -> Option<Self> {
        let (name, terms, round) = (&sim.info().name, Terms::of(sim)?, Round::of(sim)?);
        let is_it = |level: &Level| {
            level.info.name == *name
                && level.parts.get() == Some(terms)
                && BTreeSet::from_iter(level.grid.bookcases()) == round.built_in
        };
        let number = libraries().iter().position(is_it).map(Self::Number);
        number.or_else(|| date_of_daily(name).map(Self::Daily).filter(|it| is_it(&it.level())))
    }

    fn level(self) -> Level {
        match self {
            Self::Number(number) => libraries()[number].clone(),
            Self::Daily(date) => daily(date),
        }
    }
}

fn menu(
    _: In<RushHourMenu>,
    progress: Res<PlayerProgress>,
    layout: Res<Layout>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Widget {
    let result = |level: &Level| {
        let best = progress.get::<RushHourRecord>().best_game(&level.info.name);
        (best, best.and_then(|books| level.parts.get::<Terms>()?.medals?.medal_for_steps(books)))
    };
    let next = libraries().iter().position(|level| result(level).1.is_none());
    let cards = libraries().iter().enumerate().map(|(number, level)| {
        let (best, medal) = result(level);
        let badge = medal.map_or(Icon::Crowd, Icon::of_medal);
        thumbnails
            .level_card(OpenLibrary::Number(number), (number, level), badge, best)
            .suggested(next == Some(number))
    });
    let todays = OpenLibrary::Daily(clock::today());
    let (best, medal) = result(&todays.level());
    let today =
        labelled_button(todays, medal.map_or(Icon::Calendar, Icon::of_medal), "Today's rush")
            .and(best.map(|it| note(words::count(it, "book"))))
            .tip("The same for everyone today");
    let sandbox = labelled_button(StartSandbox, Icon::Crowd, "Sandbox")
        .tip("Up to 10,000 students, and no end");
    let campus = labelled_button(StartCampus, Icon::Crowd, "University")
        .tip("A sandbox for up to 100,000 students");
    let about = note(
        "More students come every minute. Keep them moving, and deliver all the books that you can before a door backs up.",
    );
    frame(
        "Rush Hour",
        [
            about.within(820.0),
            grid(layout.columns(190.0, 4), cards),
            row([today, sandbox, campus].map(|it| it.tall(44.0).growing())),
        ],
    )
    .wide(860.0)
}
