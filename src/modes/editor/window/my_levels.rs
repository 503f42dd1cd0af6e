//! The player's own levels: listing, beginning, opening and deleting them.

use bevy::prelude::*;

use super::opening::OpenLevel;
use crate::{
    art::Icon,
    formats::my_levels::Entry,
    limits,
    modes::{library, maze, rescue, villain},
    sim::Mode,
    window::{
        action::{Back, Paste},
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        home::Home,
        hud::Thumbnails,
        layout::Layout,
        notice::Notice,
        palette,
        ui::{
            AddDialog, Confirmation, Widget, column, frame, grid, heading, icon, icon_button,
            labelled_button, menu_button, note, paged, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<MyLevelList>()
        .add_observer(list)
        .add_observer(delete)
        .add_dialog(my_levels);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct MyLevelsMenu;

/// By its id.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct DeleteLevel(String);

/// As they were when the list was asked for.
#[derive(Resource, Default, Deref)]
pub struct MyLevelList(Vec<Entry>);

fn list(_: On<MyLevelsMenu>, home: Res<Home>, mut levels: ResMut<MyLevelList>) {
    levels.0 = home.my_levels().list();
}

fn delete(
    level: On<DeleteLevel>,
    home: Res<Home>,
    mut game: ResMut<Game>,
    mut levels: ResMut<MyLevelList>,
    mut commands: Commands,
) {
    commands.trigger(Back);
    game.own_level.take_if(|own| *own == level.0);
    if let Err(error) = home.my_levels().delete(&level.0) {
        commands.trigger(Notice::trouble(error));
    }
    levels.0 = home.my_levels().list();
}

const LEVELS_A_PAGE: usize = 6;

fn icon_of(kind: Mode) -> Icon {
    match kind {
        library::MODE => Icon::File("icons/library"),
        maze::MODE => Icon::Maze,
        rescue::MODE => Icon::File("icons/rescue"),
        villain::MODE => Icon::File("icons/villain"),
        _ => Icon::Live,
    }
}

fn my_levels(
    _: In<MyLevelsMenu>,
    dialogs: Res<Dialogs>,
    levels: Res<MyLevelList>,
    (layout, home): (Res<Layout>, Res<Home>),
    mut thumbnails: ResMut<Thumbnails>,
) -> Widget {
    let new = [library::MODE, maze::MODE, rescue::MODE, villain::MODE].map(|kind| {
        let text = format!("New {} level", kind.name());
        menu_button(OpenLevel::New(kind), icon_of(kind), &text)
            .at_least_tall(layout.pick_by_height(52.0, 44.0))
    });
    let first = dialogs.page.min(levels.len().saturating_sub(1) / LEVELS_A_PAGE) * LEVELS_A_PAGE;
    let entries = levels.iter().enumerate().map(|(place, it)| {
        let is_drawn = it.fault.is_none() && (first..first + LEVELS_A_PAGE).contains(&place);
        let load = || {
            home.my_levels()
                .load(&it.id)
                .ok()
                .filter(|level| limits::fits_window(level.grid.size()).is_ok())
        };
        entry(
            it,
            is_drawn.then(|| {
                thumbnails.of(&format!("{} {}", it.id, it.saved_at.0), Vec2::new(80.0, 46.0), load)
            }),
        )
    });
    let (entries, turners) = paged(entries.collect(), LEVELS_A_PAGE, dialogs.page, TurnDialogPage);
    let none = levels.is_empty().then(|| note("None yet. What you make is kept here as you go."));
    let top = row([heading("Your levels"), spacer()]).and(turners.into_iter().flatten());
    let paste = labelled_button(Paste, Icon::Paste, "Paste a code, and play it");
    frame("Editor", [grid(2, new), top]).and(entries).and(none).and([paste.tall(40.0)]).wide(750.0)
}

fn entry(entry: &Entry, thumbnail: Option<Widget>) -> Widget {
    let (picture, about) = match &entry.fault {
        None => {
            let (kind, width, height) = (entry.kind.name(), entry.width, entry.height);
            let stage = if entry.is_draft { " · unfinished" } else { "" };
            let about = format!("{kind} · {width} × {height}{stage} · {}", entry.saved_at);
            (icon_of(entry.kind), note(about))
        }
        Some(error) => {
            (Icon::Warning, note(words::clipped(&error.cause, 50)).coloured(palette::TROUBLE))
        }
    };
    let name = words::clipped(&entry.name, 26);
    let id = || entry.id.clone();
    let delete = Confirmation::new("Delete the level?", &name, "Delete it", DeleteLevel(id()));
    row([
        thumbnail.unwrap_or_else(|| icon(picture, 36.0)),
        column([heading(name), about].map(Widget::shrinking)).gap(0.0).shrinking().growing(),
        labelled_button(OpenLevel::Play(id()), Icon::Play, "Play"),
        labelled_button(OpenLevel::Edit(id()), Icon::Edit, "Edit"),
        icon_button(delete, Icon::Trash, "Delete"),
    ])
    .gap(6.0)
}
