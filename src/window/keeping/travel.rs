//! Leaving a room. Unsaved play is saved first, or else the player is asked.

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowCloseRequested},
};

use super::{Destination, saving::Scribe};
use crate::{
    art::Icon,
    bad_input::BadInput,
    formats::{
        Source, level,
        save::{Latest, Slot},
    },
    sim::Simulation,
    window::{
        Frame,
        action::Action,
        session::{Game, open_room},
        settings::Home,
        ui::{Confirmation, Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Undecided>()
        .init_resource::<HeldUp>()
        .add_observer(obey_travel_actions)
        .add_systems(Update, heed_window.in_set(Frame::Listen));
}

const HOUSE: &str = "common-room";

/// The file that [`Dialog::WhichWall`] asks about.
#[derive(Resource, Default)]
pub struct Undecided(pub Option<Source>);

/// Where the player was going when saving failed.
#[derive(Resource, Default)]
struct HeldUp(Option<Destination>);

pub fn go_to(commands: &mut Commands, destination: Destination) {
    commands.run_system_cached_with(leave, destination);
}

fn leave(
    In(destination): In<Destination>,
    mut scribe: Scribe,
    mut held_up: ResMut<HeldUp>,
    mut commands: Commands,
) {
    let is_worth_saving = match destination {
        Destination::Question(_) => false,
        Destination::Desktop => scribe.game.is_unsaved(),
        Destination::Title | Destination::Room(_) => scribe.game.has_unsaved_play(),
    };
    if is_worth_saving && let Err(error) = scribe.save(Slot::Auto) {
        held_up.0 = Some(destination);
        let question = Confirmation::new(
            "The game could not be saved",
            error,
            "Leave without saving",
            Action::LeaveUnsaved,
        );
        return commands.trigger(Action::Show(Dialog::Confirm(question)));
    }
    commands.run_system_cached_with(arrive, destination);
    if is_worth_saving {
        commands.trigger(Notice::new(
            Icon::Save,
            "The room that you left is kept as an autosave, under Load",
        ));
    }
}

fn arrive(In(destination): In<Destination>, world: &mut World) -> Result {
    match destination {
        Destination::Room(game) => open_room(world, *game),
        Destination::Title => {
            open_room(world, Game::backdrop(Simulation::new(level::read(&level::shipped(HOUSE))?)));
            world.trigger(Action::Show(Dialog::Title));
        }
        Destination::Question(source) => {
            world.insert_resource(Undecided(Some(source)));
            world.trigger(Action::Show(Dialog::WhichWall));
        }
        Destination::Desktop => _ = world.write_message(AppExit::Success),
    }
    Ok(())
}

fn obey_travel_actions(
    action: On<Action>,
    undecided: Res<Undecided>,
    home: Res<Home>,
    mut held_up: ResMut<HeldUp>,
    mut commands: Commands,
) {
    let destination = match (&*action, &undecided.0) {
        (Action::Quit, _) => Ok(Destination::Desktop),
        (Action::ToTitle, _) => Ok(Destination::Title),
        (Action::NewHouse, _) => Destination::read(level::shipped(HOUSE), None),
        (Action::OpenFile(path), _) => Destination::locate(path),
        (&Action::ReadWallAs(digit), Some(source)) => {
            Destination::read(source.clone(), Some(digit))
        }
        (Action::Continue, _) => {
            return resume(home.saves().latest_good(), "There is no save yet", &mut commands);
        }
        (Action::QuickLoad, _) => {
            return resume(
                home.saves().latest_quick(),
                "There is no quick save yet",
                &mut commands,
            );
        }
        (Action::LeaveUnsaved, _) => {
            return held_up
                .0
                .take()
                .map_or((), |wanted| commands.run_system_cached_with(arrive, wanted));
        }
        _ => return,
    };
    set_off(destination, &mut commands);
}

fn set_off(destination: Result<Destination, BadInput>, commands: &mut Commands) {
    match destination {
        Ok(destination) => go_to(commands, destination),
        Err(error) => commands.trigger(Notice::trouble(error)),
    }
}

/// If the newest save does not open, the player is told why and offered the last good one.
fn resume(latest: Latest, if_none: &str, commands: &mut Commands) {
    match (latest.loaded, latest.passed_over.first()) {
        (Some(loaded), None) => set_off(Destination::resume(loaded), commands),
        (Some(loaded), Some(error)) => {
            let offer = format!("Open the last good one, of {}", loaded.header.saved_at);
            let question = Confirmation::new(
                "The newest save does not open",
                error,
                &offer,
                Action::OpenFile(latest.path),
            );
            commands.trigger(Action::Show(Dialog::Confirm(question)));
        }
        (None, Some(error)) => commands.trigger(Notice::trouble(error)),
        (None, None) => commands.trigger(Notice::trouble(if_none)),
    }
}

fn heed_window(
    mut drops: MessageReader<FileDragAndDrop>,
    mut closes: MessageReader<WindowCloseRequested>,
    mut commands: Commands,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for action in dropped
        .last()
        .map(Action::OpenFile)
        .into_iter()
        .chain(closes.read().last().map(|_| Action::Quit))
    {
        commands.trigger(action);
    }
}
