//! The list of saves.

use bevy::prelude::*;

use super::{Confirmation, Dialog, Dialogs, add_dialog, frame};
use crate::{
    art::Icon,
    formats::save::{Header, Listed},
    sim::Mode,
    window::{
        action::Action,
        keeping::{Archive, Thumbnail},
        palette,
        ui::{buttons::*, paging::paged, widget::*},
        words,
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, load);
}

const SAVES_A_PAGE: usize = 5;
const THUMBNAIL: Vec2 = Vec2::new(156.0, 78.0);
const WORDS_WIDTH: f32 = 420.0;

fn load(dialogs: Res<Dialogs>, archive: Res<Archive>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Load)).then(|| {
        let entries = archive.0.iter().map(|(listed, picture)| entry(listed, picture.clone()));
        let (entries, turners) =
            paged(entries.collect(), SAVES_A_PAGE, dialogs.page, Action::DialogPage);
        let none = entries.is_empty().then(|| note("There are no saves yet."));
        frame("Load", entries).and(none).and(turners.map(|turners| row(turners).centred()))
    })
}

fn entry(listed: &Listed, picture: Option<Thumbnail>) -> Widget {
    let picture = picture.map_or(icon(Icon::Save, 48.0), |(image, size)| {
        photo(image, size * (THUMBNAIL / size).min_element())
    });
    let picture = row([picture]).centred().wide(THUMBNAIL.x).tall(THUMBNAIL.y);
    let (name, about) = match &listed.header {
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
        .wide(WORDS_WIDTH);
    let delete = Confirmation::new(
        "Delete the save?",
        format!("{name}, of {}", listed.saved_at),
        "Delete it",
        Action::DeleteSave(listed.path.clone()),
    );
    row([
        button(Action::OpenFile(listed.path.clone()), row([picture, words]))
            .gap(12.0)
            .padded(5.0, 5.0),
        icon_button(Action::Show(Dialog::Confirm(delete)), Icon::Trash, "Delete"),
    ])
}

pub fn summary(header: &Header) -> String {
    let room = words::clipped(&header.room, 24);
    match header.mode {
        Mode::House => {
            format!("{room}, day {}, {}", header.day, words::count(header.hearts, "heart"))
        }
        _ => room,
    }
}
