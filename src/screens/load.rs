//! The list of saves.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    files::PickFile,
    save_list::{SaveList, Thumbnail, list_saves, summary},
};
use crate::{
    art::Icon,
    formats::save::{Listed, Slot},
    window::{
        action::Back,
        dialogs::{Dialogs, TurnDialogPage},
        home::Home,
        layout::Layout,
        notice::Notice,
        palette,
        saving::{BackUp, Travel},
        ui::{
            AddDialog, Confirmation, Widget, button, column, frame, heading, icon, icon_button,
            labelled_button, note, paged, photo, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(load).add_observer(delete).add_observer(
        |_: On<LoadMenu>, mut commands: Commands| commands.run_system_cached(list_saves),
    );
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LoadMenu;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct DeleteSave(PathBuf);

const SAVES_A_PAGE: usize = 5;
const THUMBNAIL: Vec2 = Vec2::new(156.0, 78.0);
const WORDS_WIDTH: f32 = 420.0;

fn load(
    _: In<LoadMenu>,
    dialogs: Res<Dialogs>,
    saves: Res<SaveList>,
    layout: Res<Layout>,
) -> Widget {
    let entries = saves.0.iter().map(|(listed, picture)| entry(listed, picture.clone(), &layout));
    let (entries, turners) = paged(entries.collect(), SAVES_A_PAGE, dialogs.page, TurnDialogPage);
    let none = entries.is_empty().then(|| note("There are no saves yet."));
    let backups = row([
        labelled_button(BackUp, Icon::Export, "Back up everything")
            .tip("One file with your saves, levels, progress and settings"),
        labelled_button(PickFile, Icon::Open, "Restore a backup"),
        spacer(),
    ]);
    let foot = backups.and(turners.into_iter().flatten()).wrapping();
    frame("Load", entries).and(none).and([foot]).wide(678.0)
}

fn entry(listed: &Listed, picture: Option<Thumbnail>, layout: &Layout) -> Widget {
    let space = THUMBNAIL * layout.pick_by_height(1.0, 0.7);
    let picture = picture.map_or(icon(Icon::Save, 48.0), |(image, size)| {
        photo(image, size * (space / size).min_element())
    });
    let picture = row([picture]).centred().wide(space.x).tall(space.y);
    let (name, about) = match &listed.header {
        Ok(header) if header.slot == Slot::Auto => {
            let progress = header.summary.iter().map(|it| format!("{} · ", words::clipped(it, 40)));
            let about = format!("{}autosave · {}", String::from_iter(progress), listed.saved_at);
            (words::clipped(&header.room, 40), note(words::capitalised(&about)))
        }
        Ok(header) => (
            words::clipped(&header.slot.to_string(), 40),
            note(format!("{} · {}", summary(header), listed.saved_at)),
        ),
        Err(error) => (
            "A save that does not open".into(),
            note(words::clipped(&error.cause, 110)).coloured(palette::TROUBLE),
        ),
    };
    let words = column([heading(&name).within(WORDS_WIDTH), about.within(WORDS_WIDTH)])
        .gap(0.0)
        .shrinking()
        .growing();
    let delete = Confirmation::new(
        "Delete the save?",
        format!("{name}, of {}", listed.saved_at),
        "Delete it",
        DeleteSave(listed.path.clone()),
    );
    row([
        button(Travel::OpenFile(listed.path.clone()), row([picture, words]))
            .gap(12.0)
            .padded(5.0, 5.0)
            .shrinking()
            .growing(),
        icon_button(delete, Icon::Trash, "Delete"),
    ])
}

fn delete(save: On<DeleteSave>, home: Res<Home>, saves: Res<SaveList>, mut commands: Commands) {
    commands.trigger(Back);
    let listed = saves.0.iter().find(|(listed, _)| listed.path == save.0);
    match listed.map_or(Ok(()), |(listed, _)| home.saves().delete(listed)) {
        Ok(()) => commands.run_system_cached(list_saves),
        Err(error) => commands.trigger(Notice::trouble(error)),
    }
}
