//! Levels to and from the clipboard.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Clipboard,
    action::Action,
    campaign::Expedition,
    keeping::{Destination, go_to},
    session::Game,
    ui::{Dialog, Dialogs, Notice},
    villain::Scheme,
};
use crate::{
    art::Icon,
    formats::{
        pathery,
        share::{
            Shared, Solution, {self},
        },
    },
    modes::editor,
    sim::{Level, Mode},
};

pub fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Level,
    LevelAndSolution,
    PatheryMap,
    PatherySolution,
}

/// The level in play, apart from what the player has done to solve it.
#[derive(SystemParam)]
pub struct Original<'w> {
    game: Res<'w, Game>,
    expedition: Option<Res<'w, Expedition>>,
    scheme: Option<Res<'w, Scheme>>,
}

impl Original<'_> {
    pub fn level(&self) -> Level {
        if let Some(expedition) = &self.expedition {
            return expedition.level.clone();
        }
        let mut level = self.game.view().as_level();
        if self.scheme.is_some() {
            level.lift_bookcases();
        }
        match level.info.mode {
            Mode::Editor => editor::finished(&level).unwrap_or(level),
            _ => level,
        }
    }

    pub fn solution(&self) -> Option<Solution> {
        let layout = self.scheme.as_ref().map(|scheme| &scheme.layout);
        let layout = layout.filter(|layout| !layout.is_empty()).cloned().map(Solution::Layout);
        let plan = self.expedition.as_ref().filter(|expedition| !expedition.plan.0.is_empty());
        layout.or(plan.map(|it| Solution::Orders(it.plan.lines(it.puzzle.hero()).join("\n"))))
    }

    fn code(&self, clip: Clip) -> Option<String> {
        let scheme = self.scheme.as_ref();
        match clip {
            Clip::Level => Some(share::write(&Shared { level: self.level(), solution: None })),
            Clip::LevelAndSolution => Some(share::write(&Shared {
                level: self.level(),
                solution: Some(self.solution()?),
            })),
            Clip::PatheryMap => Some(pathery::write(&self.game.view().info().name, &scheme?.board)),
            Clip::PatherySolution => Some(pathery::write_walls(&scheme?.layout)),
        }
    }
}

fn copy(
    action: On<Action>,
    original: Original,
    dialogs: Res<Dialogs>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Action::Copy(clip) = *action else {
        return;
    };
    let Some(code) = original.code(clip) else {
        return commands.trigger(Notice::trouble("There is no solution to copy yet"));
    };
    if dialogs.top() == Some(&Dialog::Share) {
        commands.trigger(Action::Back);
    }
    let news = format!("A code of {} letters is on the clipboard", code.chars().count());
    commands.trigger(match clipboard.set_text(code) {
        Ok(()) => Notice::new(Icon::Copy, news),
        Err(error) => Notice::trouble(format!("Not copied. {error}")),
    });
}

fn paste(action: On<Action>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    if *action != Action::Paste {
        return;
    }
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) if !text.trim().is_empty() => match Destination::pasted(&text) {
            Ok(destination) => {
                go_to(&mut commands, destination);
                commands.trigger(Notice::new(Icon::Paste, "Pasted from the clipboard"));
            }
            Err(error) => commands.trigger(Notice::trouble(error)),
        },
        _ => commands
            .trigger(Notice::trouble("There is no text on the clipboard. Copy a code first")),
    }
}
