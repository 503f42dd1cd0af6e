//! The dialogs for taking rooms out of the game and bringing them in.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::backup,
    platform::{self, IS_BROWSER, arrivals::NoPicker, folders, storage},
    window::{
        action::{Action, Paste},
        contributions::Contributions,
        dialogs::{Dialogs, TurnDialogPage},
        home::Home,
        menus::{ExportEntry, ExportMenu},
        notice::Notice,
        saving::{Export, Travel},
        ui::{
            AddDialog, Prompt, Question, Widget, Wording, column, frame, label, menu_button, note,
            paged, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Exported>().add_observer(list_exports);
    app.add_observer(|_: On<PickFile>, mut commands: Commands| commands.queue(platform::pick_file));
    app.add_observer(ask_for_path);
    app.add_dialog(export).add_dialog(open);
}

const WIDTH: f32 = 520.0;
const FILES_A_PAGE: usize = 6;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PickFile;

#[derive(Debug, PartialEq, Eq)]
struct PathQuestion;

impl Question for PathQuestion {
    fn wording(&self) -> Wording {
        let about = "The path of a maze, a level, a save or a backup.";
        Wording { title: "Open a file", about, most_letters: 400 }
    }

    fn action(&self, answer: String) -> Action {
        Travel::OpenFile(folders::typed_path(&answer)).into()
    }
}

fn ask_for_path(_: On<NoPicker>, mut commands: Commands) {
    commands.trigger(Prompt::new(PathQuestion));
    commands.trigger(Notice::advice("This desktop has no file picker, so type the file's path"));
}

/// The exports that can be opened again, as they were when the dialog was asked for.
#[derive(Resource, Default)]
struct Exported(Vec<PathBuf>);

fn list_exports(_: On<OpenMenu>, home: Res<Home>, mut exported: ResMut<Exported>) {
    exported.0 = storage::files_in(&home.exports()).unwrap_or_default();
    let endings = ["txt", "tmx", "toml", backup::ENDING];
    exported.0.retain(|path| endings.iter().any(|it| path.extension() == Some(it.as_ref())));
    exported.0.sort();
}

fn export(_: In<ExportMenu>, entries: Res<Contributions<ExportEntry>>, home: Res<Home>) -> Widget {
    let formats = entries.iter().map(|entry| entry.0.clone()).chain([
        menu_button(Export::Level, Icon::Live, "As a level, with everything in it"),
        menu_button(Export::Picture, Icon::Camera, "As a picture"),
    ]);
    let folder =
        if IS_BROWSER { "your downloads".into() } else { home.exports().display().to_string() };
    let folder = note(format!("Files go to {folder}")).within(WIDTH - 50.0);
    frame("Export", formats.chain([folder])).wide(WIDTH)
}

fn open(_: In<OpenMenu>, dialogs: Res<Dialogs>, exported: Res<Exported>) -> Widget {
    let files = exported.0.iter().map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        menu_button(Travel::OpenFile(path.clone()), Icon::Open, &words::clipped(&name, 32))
    });
    let (files, turners) = paged(files.collect(), FILES_A_PAGE, dialogs.page, TurnDialogPage);
    let exports = (!files.is_empty()).then(|| {
        column([row([label("Your exports"), spacer()]).and(turners.into_iter().flatten())])
            .and(files)
    });
    let about = note(match platform::takes_drops() {
        true => {
            "A level, a save or a backup, or a maze as text, a picture, or a Tiled or LDtk map. You can also drop one here at any time."
        }
        false => {
            "A level, a save or a backup, or a maze as text, a picture, or a Tiled or LDtk map."
        }
    });
    let ways = [about.within(WIDTH - 50.0), menu_button(PickFile, Icon::Open, "Choose a file")];
    let typed = (!IS_BROWSER)
        .then(|| menu_button(Prompt::new(PathQuestion), Icon::Keys, "Type or paste a path"));
    let pasted = menu_button(Paste, Icon::Paste, "Paste a code");
    frame("Open a file", ways).and(typed).and([pasted]).and(exports).wide(WIDTH)
}
