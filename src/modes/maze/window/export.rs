//! Exporting a maze as text.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::text_maze,
    modes::maze::{MODE, maze_of},
    window::{
        contributions::contribute,
        dialogs::dialog_on_top,
        menus::{ExportEntry, ExportMenu},
        saving::Exporter,
        screen::in_mode,
        ui::menu_button,
    },
};

pub fn plugin(app: &mut App) {
    let is_offered = in_mode(MODE).and_then(dialog_on_top::<ExportMenu>);
    app.add_observer(export).add_systems(Update, contribute(0, entry).run_if(is_offered));
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ExportText;

fn entry() -> Option<ExportEntry> {
    Some(ExportEntry(menu_button(ExportText, Icon::Maze, "As text: only walls, start and prize")))
}

fn export(_: On<ExportText>, mut exporter: Exporter) {
    let sim = exporter.game.view();
    let what =
        if sim.grid().floors() > 1 { "The ground floor alone is written" } else { "Written" };
    let text = text_maze::write(&maze_of(sim));
    exporter.write("txt", text.as_bytes(), what);
}
