//! Starts the game on the page's canvas.

use std::process::ExitCode;

use bevy::{
    diagnostic::FrameCount,
    input_focus::InputDispatchPlugin,
    log::{Level, LogPlugin},
    prelude::*,
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::{inspection, news};
use crate::{
    app::{overload, plugins::game_plugins},
    platform::{page, speaker::Speaker},
    window::{
        home::Home,
        pointing::Pointing,
        saving::{Destination, go_to},
    },
};

/// By then the shaders are compiled and the title screen is laid out.
const FRAMES_TO_SETTLE: u32 = 4;

/// Returns at once, and leaves the browser to ask for each frame.
pub fn run() -> ExitCode {
    let Ok(home) = Home::usual() else {
        return ExitCode::FAILURE;
    };
    let window = Window {
        title: "Shelf Life".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page chooses which keys the browser keeps, such as Ctrl+R and Ctrl+V.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .build()
        .disable::<InputDispatchPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() });

    let mut app = App::new();
    app.add_plugins(plugins).insert_resource(home).insert_resource(Speaker::open());
    app.add_plugins((
        TilemapPlugin,
        game_plugins,
        overload::plugin,
        page::plugin,
        news::plugin,
        inspection::plugin,
    ));
    app.add_systems(
        Last,
        (|| page::show_game()).run_if(|frame: Res<FrameCount>| frame.0 == FRAMES_TO_SETTLE),
    );
    if page::has_touch_screen() {
        app.insert_resource(Pointing::Touch);
    }
    go_to(&mut app.world_mut().commands(), Destination::Title);
    app.world_mut().flush();
    app.run();
    ExitCode::SUCCESS
}
