//! Opens the window, or says why it cannot.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::{ExitSystems, WindowResizeConstraints},
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::session::{Game, OpenRoom};
use crate::{files::disk, sim::Simulation};

pub struct Opening {
    pub room: Simulation,
    pub report: Option<PathBuf>,
}

#[derive(Resource)]
struct ReportFile(PathBuf);

/// Returns when the window closes. The error says, in a sentence, why none could open.
pub fn play(opening: Opening) -> Result<AppExit, String> {
    let mut app = App::new();
    add_platform(&mut app)?;
    app.add_plugins((TilemapPlugin, super::plugin));
    app.world_mut().trigger(OpenRoom::new(opening.room));
    if let Some(file) = opening.report {
        app.insert_resource(ReportFile(file));
        app.add_systems(Last, write_report.after(ExitSystems).run_if(on_message::<AppExit>));
    }
    Ok(app.run())
}

/// Bevy reports a missing display or adapter by panicking as its plugins are added. Nothing can
/// ask beforehand, since a process gets only one try at an event loop.
fn add_platform(app: &mut App) -> Result<(), String> {
    let window = Window {
        title: "Shelf Life".into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 500.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() });

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_hook);
    added.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        match message.unwrap_or_default() {
            message if message.contains("event loop") => {
                "there is no display to open a window on".into()
            }
            message if message.contains("GPU") => {
                "there is no graphics adapter to draw with".into()
            }
            message => format!("the window failed to open ({message})"),
        }
    })
}

fn write_report(file: Res<ReportFile>, game: Res<Game>, mut exits: ResMut<Messages<AppExit>>) {
    if let Err(error) =
        disk::write(&file.0, crate::files::json_line(&game.state().report()).as_bytes())
    {
        eprintln!("{error}");
        exits.write(AppExit::from_code(2));
    }
}
