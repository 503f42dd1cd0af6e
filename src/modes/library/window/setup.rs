//! How the Library plugs into the window.

use bevy::prelude::*;

use super::piece_words::about_piece;
use crate::{
    catalogue::Shelf,
    formats::level,
    modes::library::{art::LIBRARY, calendar::is_open, mode::MODE, state::Library},
    sim::{Command, SimView},
    window::{
        game::{CommandSender, Game},
        input::{OfferedTabs, Tab},
        menus::{AddToMenus, TitleCard},
        mode_config::{AddMode, ModeConfig},
        saving::{Destination, go_or_report},
        screen::InMode,
    },
};

pub fn plugin(app: &mut App) {
    let config = ModeConfig {
        has_unsaved_play: Game::is_unsaved,
        lull_speed: |sim| is_lull(sim).then_some(NIGHT_SPEED),
        about_piece,
        ..default()
    };
    let about = "One maze of bookcases for every kind of reader";
    app.add_mode(MODE, config)
        .add_title_card(
            0,
            TitleCard {
                mode: MODE,
                afresh: "New",
                about,
                icon: LIBRARY,
                action: NewLibrary.into(),
            },
        )
        .add_systems(OnEnter(InMode(MODE)), offer_tabs)
        .add_observer(open_new_library)
        .add_observer(send);
}

/// A night then takes five seconds.
const NIGHT_SPEED: u8 = 30;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewLibrary;

/// What a button that is no more than a command does.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Issue(pub Command);

fn send(command: On<Issue>, mut sender: CommandSender) {
    sender.issue(command.0.clone());
}

fn open_new_library(_: On<NewLibrary>, mut commands: Commands) {
    go_or_report(Destination::read(level::shipped("library"), None), &mut commands);
}

fn offer_tabs(mut offered: ResMut<OfferedTabs>) {
    let shelves = [
        Shelf::Furniture,
        Shelf::Service,
        Shelf::Study,
        Shelf::Extras,
        Shelf::Kitchen,
        Shelf::Decor,
        Shelf::Walls,
    ];
    offered.0 =
        shelves.map(Tab::Shelf).into_iter().chain([Tab::Mazes, Tab::Floors, Tab::Paint]).collect();
}

/// The doors are shut, and the last visitor who can leave has left.
pub fn is_lull(sim: SimView) -> bool {
    !is_open(sim.age())
        && Library::of(sim).is_some_and(|it| it.visitors.iter().all(|who| who.is_stuck))
}
