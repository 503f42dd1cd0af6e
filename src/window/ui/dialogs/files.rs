//! The dialogs for taking rooms out of the game and bringing them in.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Dialog, Dialogs, Question, add_dialog, frame};
use crate::{
    art::Icon,
    formats::map::WallDigit,
    platform::storage,
    sim::Mode,
    window::{
        action::Action,
        keeping::{Format, Undecided},
        session::Game,
        settings::Home,
        ui::{buttons::*, paging::paged, widget::*},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Exported>().add_observer(list_exports);
    add_dialog(app, export);
    add_dialog(app, open);
    add_dialog(app, which_wall);
}

const WIDTH: f32 = 520.0;
const FILES_A_PAGE: usize = 6;

/// The exports that can be opened again, as they were when the dialog was asked for.
#[derive(Resource, Default)]
struct Exported(Vec<PathBuf>);

fn list_exports(action: On<Action>, home: Res<Home>, mut exported: ResMut<Exported>) {
    if *action == Action::Show(Dialog::Open) {
        exported.0 = storage::files_in(&home.exports()).unwrap_or_default();
        exported.0.retain(|path| {
            path.extension().is_some_and(|ending| ending == "txt" || ending == "toml")
        });
        exported.0.sort();
    }
}

fn export(dialogs: Res<Dialogs>, game: Res<Game>, home: Res<Home>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Export)).then(|| {
        let is_maze = game.view().info().mode == Mode::Maze;
        let text = is_maze.then(|| {
            menu_button(
                Action::Export(Format::Text),
                Icon::Maze,
                "As text: only walls, start and prize",
            )
        });
        let formats = text.into_iter().chain([
            menu_button(
                Action::Export(Format::Level),
                Icon::Live,
                "As a level, with everything in it",
            ),
            menu_button(Action::Export(Format::Picture), Icon::Camera, "As a picture"),
        ]);
        let folder = note(format!("Files go to {}", home.exports().display())).within(WIDTH - 50.0);
        frame("Export", formats.chain([folder])).wide(WIDTH)
    })
}

fn open(dialogs: Res<Dialogs>, exported: Res<Exported>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Open)).then(|| {
        let files = exported.0.iter().map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            menu_button(Action::OpenFile(path.clone()), Icon::Open, &words::clipped(&name, 32))
        });
        let (files, turners) =
            paged(files.collect(), FILES_A_PAGE, dialogs.page, Action::DialogPage);
        let exports = (!files.is_empty()).then(|| {
            column([row([label("Your exports"), spring()]).and(turners.into_iter().flatten())])
                .and(files)
        });
        let ways = [
            note("Drop a maze, a level or a save on this window at any time.").within(WIDTH - 50.0),
            menu_button(
                Action::Show(Dialog::Prompt(Question::FilePath)),
                Icon::Keys,
                "Type or paste a path",
            ),
        ];
        frame("Open a file", ways).and(exports).wide(WIDTH)
    })
}

fn which_wall(dialogs: Res<Dialogs>, undecided: Res<Undecided>) -> Option<Widget> {
    let source = undecided.0.as_ref().filter(|_| dialogs.top() == Some(&Dialog::WhichWall))?;
    let about = note(format!(
        "The file “{}” is drawn in 0 and 1, and either could be the wall. It begins:",
        words::clipped(&source.stem(), 40)
    ));
    let sample =
        source.text.lines().take(6).map(|line| label(words::clipped(&line.replace('\t', " "), 44)));
    let choices = [(WallDigit::One, "1 is the wall"), (WallDigit::Zero, "0 is the wall")];
    let choices =
        choices.map(|(digit, text)| menu_button(Action::ReadWallAs(digit), Icon::Maze, text));
    Some(
        frame("Which digit is the wall?", [about.within(WIDTH - 50.0), column(sample).gap(0.0)])
            .and(choices)
            .wide(WIDTH),
    )
}
