//! Exporting a maze as text, as a Tiled map, or as a blueprint.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::{layered_maze, text_maze},
    modes::maze::{MODE, maze_of},
    sim::{Blueprint, Piece},
    window::{
        contributions::contribute,
        dialogs::{Dialogs, dialog_on_top},
        game::Game,
        home::Home,
        menus::{ExportEntry, ExportMenu},
        notice::Notice,
        saving::Exporter,
        screen::in_mode,
        ui::menu_button,
        words,
    },
};

pub fn plugin(app: &mut App) {
    let is_offered = in_mode(MODE).and_then(dialog_on_top::<ExportMenu>);
    app.add_observer(export)
        .add_observer(keep_blueprint)
        .add_systems(Update, contribute(0, entry).run_if(is_offered));
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ExportMaze {
    Text,
    Tiled,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ExportBlueprint;

fn entry() -> [ExportEntry; 3] {
    [
        menu_button(ExportBlueprint, Icon::Blueprint, "As a blueprint, for a house or a library"),
        menu_button(ExportMaze::Text, Icon::Maze, "As text: only walls, start and prize"),
        menu_button(ExportMaze::Tiled, Icon::Wall, "As a map for the Tiled editor"),
    ]
    .map(ExportEntry)
}

fn export(format: On<ExportMaze>, mut exporter: Exporter) {
    let sim = exporter.game.view();
    let what =
        if sim.grid().floors() > 1 { "The ground floor alone is written" } else { "Written" };
    let (ending, text) = match *format {
        ExportMaze::Text => ("txt", text_maze::write(&maze_of(sim))),
        ExportMaze::Tiled => ("tmx", layered_maze::write_tmx(&maze_of(sim))),
    };
    exporter.write(ending, text.as_bytes(), what);
}

/// Whatever is solid on the ground floor becomes a bookcase.
fn keep_blueprint(
    _: On<ExportBlueprint>,
    game: Res<Game>,
    home: Res<Home>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let (grid, name) = (maze_of(game.view()).with_ways_in().grid, &game.view().info().name);
    let pieces = Vec::from_iter(
        grid.size().tiles().filter(|&it| !grid.is_walkable(it)).map(Piece::bookcase),
    );
    let blueprint = Blueprint::of(&pieces).map_err(Notice::trouble);
    let kept = blueprint.and_then(|it| home.blueprints().keep(name, &it).map_err(Notice::trouble));
    let news = format!(
        "{} is kept. To stamp it in a house or a library, press Build and then Blueprints",
        words::clipped(name, 30)
    );
    dialogs.close_all();
    commands.trigger(kept.err().unwrap_or(Notice::new(Icon::Blueprint, news)));
}
