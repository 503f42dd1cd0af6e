//! The list of the player's own levels.

use bevy::prelude::*;

use super::{Confirmation, Dialog, Dialogs, add_dialog, frame};
use crate::{
    art::Icon,
    formats::my_levels::Entry,
    sim::Mode,
    window::{
        action::Action,
        editor::{Chore, Works},
        palette,
        ui::{buttons::*, paging::paged, widget::*},
        words,
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, my_levels);
}

const LEVELS_A_PAGE: usize = 6;
const WORDS_WIDTH: f32 = 440.0;

fn icon_of(kind: Mode) -> Icon {
    match kind {
        Mode::Maze => Icon::Maze,
        Mode::Rescue => Icon::Rescue,
        Mode::Villain => Icon::Villain,
        _ => Icon::Live,
    }
}

fn my_levels(dialogs: Res<Dialogs>, works: Res<Works>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::MyLevels)).then(|| {
        let new = [Mode::Maze, Mode::Rescue, Mode::Villain].map(|kind| {
            let text = format!("New {} level", words::mode(kind));
            menu_button(Action::Edit(Chore::New(kind)), icon_of(kind), &text).wide(230.0).tall(52.0)
        });
        let (entries, turners) = paged(
            works.iter().map(entry).collect(),
            LEVELS_A_PAGE,
            dialogs.page,
            Action::DialogPage,
        );
        let none =
            works.is_empty().then(|| note("None yet. What you make is kept here as you go."));
        let top = row([heading("Your levels"), spring()]).and(turners.into_iter().flatten());
        let paste = labelled_button(Action::Paste, Icon::Paste, "Paste a code, and play it");
        frame("Editor", [row(new).gap(8.0), top]).and(entries).and(none).and([paste.tall(40.0)])
    })
}

fn entry(entry: &Entry) -> Widget {
    let (picture, about) = match &entry.fault {
        None => {
            let (kind, width, height) = (words::mode(entry.kind), entry.width, entry.height);
            let stage = if entry.is_draft { " · unfinished" } else { "" };
            let about = format!("{kind} · {width} × {height}{stage} · {}", entry.saved_at);
            (icon_of(entry.kind), note(about))
        }
        Some(error) => {
            (Icon::Warning, note(words::clipped(&error.cause, 50)).coloured(palette::TROUBLE))
        }
    };
    let name = words::clipped(&entry.name, 26);
    let chore = |chore: fn(String) -> Chore| Action::Edit(chore(entry.id.clone()));
    let delete = Confirmation::new("Delete the level?", &name, "Delete it", chore(Chore::Delete));
    row([
        icon(picture, 36.0),
        column([heading(name), about]).gap(0.0).wide(WORDS_WIDTH),
        spring(),
        labelled_button(chore(Chore::Play), Icon::Play, "Play"),
        labelled_button(chore(Chore::Open), Icon::Edit, "Edit"),
        icon_button(Action::Show(Dialog::Confirm(delete)), Icon::Trash, "Delete"),
    ])
    .gap(6.0)
}
