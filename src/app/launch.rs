//! Opens the window, or says why it cannot.

use std::{
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    input_focus::InputDispatchPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    window::{ExitSystems, RequestRedraw, WindowResizeConstraints},
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::{overload, plugins::game_plugins};
use crate::{
    bad_input::BadInput,
    formats::json_line,
    platform::{self, speaker::Speaker},
    window::{
        game::Game,
        home::Home,
        saving::{Destination, go_to},
    },
};

/// Is given the game's report, as JSON, when the window closes.
#[derive(Resource)]
pub struct ReportWriter(pub Box<WriteBytes>);

type WriteBytes = dyn Fn(&[u8]) -> Result<(), BadInput> + Send + Sync;

/// Returns when the window closes. The error says, in a sentence, why none could open.
pub fn play(
    destination: Destination,
    home: Home,
    report: Option<ReportWriter>,
) -> Result<AppExit, String> {
    let mut app = App::new();
    add_platform(&mut app)?;
    app.insert_resource(home).add_plugins((
        TilemapPlugin,
        game_plugins,
        overload::plugin,
        platform::picker_plugin,
    ));
    app.add_systems(PostUpdate, request_redraw.run_if(platform::jobs::any_job_polled));
    #[cfg(unix)]
    app.add_plugins(platform::signals::plugin);
    app.insert_resource(Speaker::open());

    let mut commands = app.world_mut().commands();
    if matches!(destination, Destination::Question(_)) {
        go_to(&mut commands, Destination::Title);
    }
    go_to(&mut commands, destination);
    app.world_mut().flush();
    if let Some(writer) = report {
        app.insert_resource(writer);
        app.add_systems(Last, write_report.after(ExitSystems).run_if(on_message::<AppExit>));
    }
    Ok(app.run())
}

/// Bevy reports a missing display or adapter by panicking as its plugins are added. Nothing can
/// ask beforehand, since a process gets only one try at an event loop.
fn add_platform(app: &mut App) -> Result<(), String> {
    let window = Window {
        title: "Shelf Life".into(),
        // A Linux desktop finds `packaging/shelf-life.desktop`, and so the icon, by this name.
        name: Some(env!("CARGO_PKG_NAME").into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    // Keys reach the text box by way of `input`, in order with every other event.
    let plugins = DefaultPlugins
        .build()
        .disable::<InputDispatchPlugin>()
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(ImagePlugin::default_nearest())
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

fn request_redraw(mut requests: MessageWriter<RequestRedraw>) {
    requests.write(RequestRedraw);
}

fn write_report(writer: Res<ReportWriter>, game: Res<Game>, mut exits: ResMut<Messages<AppExit>>) {
    if let Err(error) = writer.0(json_line(&game.view().report()).as_bytes()) {
        // `eprintln!` would panic if the terminal had been closed.
        _ = writeln!(io::stderr(), "{error}");
        exits.write(AppExit::from_code(2));
    }
}
