//! Beginning a level, and opening one of the player's own.

use bevy::prelude::*;

use super::draft::DraftOnTrial;
use crate::{
    limits,
    modes::editor::{self, MODE},
    sim::{Level, Mode},
    window::{
        home::Home,
        mode_config::unsolved_level,
        notice::Notice,
        saving::{Destination, go_to},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// A `String` is the id of one of the player's levels.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenLevel {
    New(Mode),
    /// Drafts a copy of the level in play.
    Remix,
    Edit(String),
    Play(String),
}

/// It fills the window, with a tile large enough to aim at.
const NEW_SIZE: (usize, usize) = (19, 11);

fn open(action: On<OpenLevel>, home: Res<Home>, world: &World, mut commands: Commands) {
    let load = |id: &str| {
        let level = home.my_levels().load(id).map_err(|error| error.to_string())?;
        limits::fits_window(level.grid.size()).map(|()| level)
    };
    let finish = |level: Level| match level.info.mode {
        MODE => editor::finished(&level).map_err(|fault| fault.to_string()),
        _ => Ok(level),
    };
    let (level, id) = match &*action {
        &OpenLevel::New(kind) => (editor::blank(kind, NEW_SIZE.0, NEW_SIZE.1), None),
        OpenLevel::Remix => (Ok(editor::draft(unsolved_level(world))), None),
        OpenLevel::Edit(id) => {
            // A house or a date would be overwritten by the maze that is drafted from it.
            let level = load(id);
            let is_own_kind = level.as_ref().is_ok_and(|it| it.info.kind().can_be_drafted());
            (level.map(editor::draft), is_own_kind.then(|| id.clone()))
        }
        OpenLevel::Play(id) => (load(id).and_then(finish), Some(id.clone())),
    };
    match level {
        Ok(level) if matches!(*action, OpenLevel::Edit(_)) => {
            commands.run_system_cached_with(resume, (level, id))
        }
        Ok(level) => go_to(&mut commands, Destination::own(level, id)),
        Err(fault) => commands.trigger(Notice::trouble(fault)),
    }
}

/// Goes back to the draft that was tried out, if its file has not changed since.
fn resume(
    In((level, id)): In<(Level, Option<String>)>,
    home: Res<Home>,
    mut trial: ResMut<DraftOnTrial>,
    mut commands: Commands,
) {
    let digest = id.as_ref().and_then(|id| home.my_levels().digest(id));
    let draft = trial
        .0
        .take_if(|it| digest.is_some() && (&it.own_level, &it.own_level_digest) == (&id, &digest));
    go_to(
        &mut commands,
        draft.map_or_else(|| Destination::own(level, id), |it| Destination::Room(Box::new(it))),
    );
}
