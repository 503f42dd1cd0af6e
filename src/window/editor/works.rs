//! The player's own levels: listing, beginning, opening and deleting them.

use bevy::prelude::*;

use super::Chore;
use crate::{
    formats::my_levels::Entry,
    limits,
    modes::editor,
    sim::{Level, Mode},
    window::{
        action::Action,
        keeping::{Destination, go_to},
        session::Game,
        settings::Home,
        sharing::Original,
        ui::{Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Works>().add_observer(take_stock).add_observer(open);
}

/// It fills the window, with a tile large enough to aim at.
const NEW_SIZE: (usize, usize) = (19, 11);

/// As they were when the list was asked for.
#[derive(Resource, Default, Deref)]
pub struct Works(Vec<Entry>);

fn take_stock(
    action: On<Action>,
    home: Res<Home>,
    mut game: ResMut<Game>,
    mut works: ResMut<Works>,
    mut commands: Commands,
) {
    let deleted = match &*action {
        Action::Show(Dialog::MyLevels) => Ok(()),
        Action::Edit(Chore::Delete(id)) => {
            commands.trigger(Action::Back);
            game.own_level.take_if(|own| own == id);
            home.my_levels().delete(id)
        }
        _ => return,
    };
    works.0 = home.my_levels().list();
    if let Err(error) = deleted {
        commands.trigger(Notice::trouble(error));
    }
}

fn open(action: On<Action>, home: Res<Home>, original: Original, mut commands: Commands) {
    let Action::Edit(chore) = &*action else {
        return;
    };
    let load = |id: &str| {
        let level = home.my_levels().load(id).map_err(|error| error.to_string())?;
        limits::fits_window(level.grid.size()).map(|()| level)
    };
    let finish = |level: Level| match level.info.mode {
        Mode::Editor => editor::finished(&level).map_err(|fault| fault.to_string()),
        _ => Ok(level),
    };
    let (level, id) = match chore {
        &Chore::New(kind) => (editor::blank(kind, NEW_SIZE.0, NEW_SIZE.1), None),
        Chore::Remix => (Ok(editor::draft(original.level())), None),
        Chore::Open(id) => {
            // A house or a date would be overwritten by the maze that is drafted from it.
            let level = load(id);
            let is_own_kind = level.as_ref().is_ok_and(|it| it.info.kind().can_be_drafted());
            (level.map(editor::draft), is_own_kind.then(|| id.clone()))
        }
        Chore::Play(id) => (load(id).and_then(finish), Some(id.clone())),
        _ => return,
    };
    match level {
        Ok(level) => go_to(&mut commands, Destination::own(level, id)),
        Err(fault) => commands.trigger(Notice::trouble(fault)),
    }
}
