//! How the Library plugs into the window.

use bevy::prelude::*;

use super::{college::CollegeMenu, piece_words::about_piece};
use crate::{
    catalogue::Shelf,
    formats::level,
    modes::library::{
        art::LIBRARY, content::calendar::is_open, mode::MODE, state::library::Library,
    },
    sim::{Command, SimView},
    window::{
        game::{CommandSender, Game},
        input::{OfferedTabs, Tab},
        menus::{AddToMenus, HelpSection, TitleCard},
        mode_config::{AddMode, ModeConfig},
        saving::TitleBackdrop,
        screen::InMode,
    },
};

pub fn plugin(app: &mut App) {
    let config = ModeConfig {
        has_unsaved_play: Game::is_unsaved,
        lull_speed,
        is_moonlit: |sim| Library::of(sim).is_some_and(|it| it.nights.raid.is_some()),
        about_piece,
        ..default()
    };
    let about = "Start here. Keep a college library, where every bookcase is a wall";
    app.add_mode(MODE, config)
        .add_title_card(
            0,
            TitleCard {
                mode: MODE,
                afresh: "Map",
                about,
                icon: LIBRARY,
                action: CollegeMenu.into(),
            },
        )
        .add_systems(OnEnter(InMode(MODE)), |mut offered: ResMut<OfferedTabs>| offered.0 = tabs())
        .add_observer(send)
        .insert_resource(TitleBackdrop { level: level::shipped("library-06"), ticks: MID_MORNING })
        .add_help(5, HELP);
}

const HELP: HelpSection = HelpSection {
    name: "Library",
    mouse: &[("Left-click a visitor", "See what they want, and their way")],
    touch: &[("Tap a visitor", "See what they want, and their way")],
};

/// By then there are visitors to see.
const MID_MORNING: u64 = 1500;
/// A night then takes five seconds.
const NIGHT_SPEED: u8 = 30;
/// A raid then takes half a minute at the most.
const RAID_SPEED: u8 = 3;

/// What a button that is no more than a command does.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Issue(pub Command);

fn send(command: On<Issue>, mut sender: CommandSender) {
    sender.issue(command.0.clone());
}

pub fn tabs() -> Vec<Tab> {
    let shelves = [
        Shelf::Furniture,
        Shelf::Service,
        Shelf::Study,
        Shelf::Extras,
        Shelf::Locks,
        Shelf::Kitchen,
        Shelf::Decor,
        Shelf::Walls,
    ];
    shelves.map(Tab::Shelf).into_iter().chain([Tab::Mazes, Tab::Floors, Tab::Paint]).collect()
}

fn lull_speed(sim: SimView) -> Option<u8> {
    match &Library::of(sim)?.nights.raid {
        Some(raid) => Some(if raid.is_skipped { NIGHT_SPEED } else { RAID_SPEED }),
        None => is_lull(sim).then_some(NIGHT_SPEED),
    }
}

/// The doors are shut, and the last visitor who can leave has left.
pub fn is_lull(sim: SimView) -> bool {
    !is_open(sim.age())
        && Library::of(sim).is_some_and(|it| it.visitors.iter().all(|who| who.is_stuck))
}
