//! Leaving a room. Unsaved play is saved first, or else the player is asked.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowCloseRequested},
};

use super::{
    autosave::{autosave_and_wait, has_play_to_keep},
    backups::OfferRestore,
    destination::Destination,
};
use crate::window::dialogs::Dialogs;
use crate::{
    art::Icon,
    bad_input::BadInput,
    formats::{Source, backup, level, save::Latest},
    platform::arrivals::FileChosen,
    sim::Simulation,
    window::{
        game::Game, home::Home, notice::Notice, room::open_room, sets::GameSystems,
        ui::Confirmation,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingTravel>()
        .add_observer(travel)
        .add_observer(|file: On<FileChosen>, mut commands: Commands| {
            commands.trigger(Travel::OpenFile(file.0.clone()));
        })
        .add_systems(Update, handle_window_requests.in_set(GameSystems::Input));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Travel {
    Continue,
    QuickLoad,
    OpenFile(PathBuf),

    ToTitle,
    Quit,
    /// Goes on to wherever the player was going when saving failed.
    LeaveUnsaved,
}

/// The room that lives behind the title screen. A mode supplies it.
#[derive(Resource)]
pub struct TitleBackdrop {
    pub level: Source,
    /// Played before it is shown.
    pub ticks: u64,
}

/// The dialog that asks what the symbols of the `DoubtfulFile` stand for.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct WhatIsWhat;

/// Where the player was going when saving failed.
#[derive(Resource, Default)]
struct PendingTravel(Option<Destination>);

pub fn go_to(commands: &mut Commands, destination: Destination) {
    commands.run_system_cached_with(leave, destination);
}

fn leave(In(destination): In<Destination>, world: &mut World) -> Result {
    let is_worth_saving = match destination {
        Destination::Question(_) => false,
        Destination::Desktop => world.resource::<Game>().is_unsaved() || has_play_to_keep(world),
        Destination::Title | Destination::Room(_) => has_play_to_keep(world),
    };
    if is_worth_saving && let Err(error) = autosave_and_wait(world) {
        world.insert_resource(PendingTravel(Some(destination)));
        let (title, yes) = ("The game could not be saved", "Leave without saving");
        world.trigger(Confirmation::new(title, error, yes, Travel::LeaveUnsaved));
        return Ok(());
    }
    arrive(In(destination), world)?;
    if is_worth_saving {
        let text = "The room that you left is kept as an autosave, under Load";
        world.trigger(Notice::new(Icon::Save, text));
    }
    Ok(())
}

fn arrive(In(destination): In<Destination>, world: &mut World) -> Result {
    match destination {
        Destination::Room(game) => open_room(world, *game),
        Destination::Title => {
            let backdrop = world.resource::<TitleBackdrop>();
            let mut simulation = Simulation::new(level::read(&backdrop.level)?);
            simulation.run_for(backdrop.ticks);
            open_room(world, Game::backdrop(simulation));
        }
        Destination::Question(doubtful) => {
            world.insert_resource(*doubtful);
            world.resource_mut::<Dialogs>().close_all();
            world.trigger(WhatIsWhat);
        }
        Destination::Desktop => _ = world.write_message(AppExit::Success),
    }
    Ok(())
}

fn travel(
    action: On<Travel>,

    home: Res<Home>,
    mut pending: ResMut<PendingTravel>,
    mut commands: Commands,
) {
    let destination = match &*action {
        Travel::Quit => Ok(Destination::Desktop),
        Travel::ToTitle => Ok(Destination::Title),
        Travel::OpenFile(path) if backup::is_backup(path) => {
            return commands.trigger(OfferRestore(path.clone()));
        }
        Travel::OpenFile(path) => Destination::locate(path),

        Travel::Continue => {
            return resume(home.saves().latest_good(), "There is no save yet", &mut commands);
        }
        Travel::QuickLoad => {
            return resume(
                home.saves().latest_quick(),
                "There is no quick save yet",
                &mut commands,
            );
        }
        Travel::LeaveUnsaved => {
            return pending
                .0
                .take()
                .map_or((), |wanted| commands.run_system_cached_with(arrive, wanted));
        }
    };
    go_or_report(destination, &mut commands);
}

pub fn go_or_report(destination: Result<Destination, BadInput>, commands: &mut Commands) {
    match destination {
        Ok(destination) => go_to(commands, destination),
        Err(error) => commands.trigger(Notice::trouble(error)),
    }
}

/// If the newest save does not open, the player is told why and offered the last good one.
fn resume(latest: Latest, if_none: &str, commands: &mut Commands) {
    match (latest.loaded, latest.passed_over.first()) {
        (Some(loaded), None) => go_or_report(Destination::resume(loaded), commands),
        (Some(loaded), Some(error)) => {
            let offer = format!("Open the last good one, of {}", loaded.header.saved_at);
            let question = Confirmation::new(
                "The newest save does not open",
                error,
                &offer,
                Travel::OpenFile(latest.path),
            );
            commands.trigger(question);
        }
        (None, Some(error)) => commands.trigger(Notice::trouble(error)),
        (None, None) => commands.trigger(Notice::trouble(if_none)),
    }
}

fn handle_window_requests(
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
        .map(Travel::OpenFile)
        .into_iter()
        .chain(closes.read().last().map(|_| Travel::Quit))
    {
        commands.trigger(action);
    }
}
