//! Opening a new house, and its own commands: tidying, free will and the sandbox.

use bevy::prelude::*;

use crate::formats::map::MapFile;
use crate::{
    art::Icon,
    formats::level,
    modes::house::{MODE, SetSandbox},
    sim::Command,
    window::{
        game::{CommandSender, Game},
        menus::{AddToMenus, TitleCard},
        mode_config::{AddMode, ModeConfig},
        notice::Notice,
        palette,
        saving::{Destination, go_or_report},
    },
};

pub fn plugin(app: &mut App) {
    // A house lives by itself, so there is something to save even if the player only watches.
    app.add_mode(
        MODE,
        ModeConfig { has_unsaved_play: Game::is_unsaved, price_tag: palette::PINK, ..default() },
    );
    app.add_title_card(
        10,
        TitleCard {
            mode: MODE,
            afresh: "New",
            about: "Grant wishes, build a home, and keep everyone happy",
            icon: Icon::Live,
            action: NewHouse.into(),
        },
    );
    app.add_observer(open_new_house).add_observer(open_free_house).add_observer(apply_house_action);
}

const HOUSE: &str = "lodge";
const FREE_HOUSE: &str = "common-room";

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewHouse;

/// One where nothing costs anything and nobody moves out.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewFreeHouse;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum HouseAction {
    Tidy,
    SetFreeWill(bool),
    SetSandbox(bool),
}

fn open_new_house(_: On<NewHouse>, mut commands: Commands) {
    go_or_report(Destination::read(MapFile::Text(level::shipped(HOUSE))), &mut commands);
}

fn open_free_house(_: On<NewFreeHouse>, mut commands: Commands) {
    go_or_report(Destination::read(MapFile::Text(level::shipped(FREE_HOUSE))), &mut commands);
}

fn apply_house_action(action: On<HouseAction>, mut sender: CommandSender) {
    match *action {
        HouseAction::SetFreeWill(on) => _ = sender.issue(Command::SetFreeWill(on)),
        HouseAction::SetSandbox(on) => _ = sender.issue(SetSandbox(on).into()),
        HouseAction::Tidy if sender.issue(Command::Tidy) => sender
            .commands
            .trigger(Notice::new(Icon::Tidy, "Loose books are going back to the bookcases")),
        HouseAction::Tidy => {}
    }
}
