//! The list of libraries, and opening one.

use bevy::prelude::*;

use super::library::StartRushHour;
use crate::{
    art::Icon,
    modes::rush_hour::{
        libraries::{daily, libraries},
        record::RushHourRecord,
        terms::Terms,
    },
    platform::clock,
    sim::Level,
    window::{
        hud::Thumbnails,
        layout::Layout,
        progress::{OfferRecovery, PlayerProgress},
        saving::{Destination, go_to},
        ui::{
            AddDialog, Widget, button, column, frame, grid, icon, label, labelled_button, note, row,
        },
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
    Daily,
}

impl OpenLibrary {
    /// The one that a game is of. A level of the player's own is none of them, and earns no record.
    pub fn of(name: &str, terms: &Terms) -> Option<Self> {
        let is_it = |level: &Level| level.info.name == name && level.parts.get() == Some(terms);
        let number = libraries().iter().position(is_it).map(Self::Number);
        number.or_else(|| is_it(&Self::Daily.level()).then_some(Self::Daily))
    }

    fn level(self) -> Level {
        match self {
            Self::Number(number) => libraries()[number].clone(),
            Self::Daily => daily(clock::today()),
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
        let ((best, medal), name) = (result(level), &level.info.name);
        let picture = thumbnails.of(name, Vec2::new(128.0, 68.0), || Some(level.clone()));
        let badge = column([icon(medal.map_or(Icon::Crowd, Icon::of_medal), 34.0)])
            .and(best.map(|it| note(it.to_string())));
        let face = column([
            row([picture, badge.gap(0.0).centred()]),
            row([label(format!("{}. {name}", number + 1))]).tall(24.0),
        ]);
        button(OpenLibrary::Number(number), face.gap(0.0))
            .padded(6.0, 4.0)
            .suggested(next == Some(number))
    });
    let (best, medal) = result(&OpenLibrary::Daily.level());
    let today = labelled_button(
        OpenLibrary::Daily,
        medal.map_or(Icon::Calendar, Icon::of_medal),
        "Today's rush",
    )
    .and(best.map(|it| note(words::count(it, "book"))))
    .tip("The same for everyone today");
    let sandbox = labelled_button(StartRushHour, Icon::Crowd, "Sandbox")
        .tip("Up to 10,000 students, and no end");
    let about = note(
        "More students come every minute. Keep them moving, and deliver all the books that you can before a door backs up.",
    );
    frame(
        "Rush Hour",
        [
            about.within(820.0),
            grid(layout.columns(190.0, 4), cards),
            row([today, sandbox].map(|it| it.tall(44.0).growing())),
        ],
    )
    .wide(860.0)
}
