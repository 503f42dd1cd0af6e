//! What a new player has shown that they can do, so that its hint can go.

use bevy::prelude::*;

use super::{
    Frame,
    action::Action,
    input::{Selection, Tool},
    overlay::Overlay,
    session::{Game, Obeyed},
    settings::Preferences,
};
use crate::{
    formats::settings::Settings,
    sim::{Build, Command, Mode},
};

pub fn plugin(app: &mut App) {
    app.add_observer(learn_from_commands)
        .add_observer(learn_from_actions)
        .add_systems(Update, learn_to_select.in_set(Frame::Consider));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Select,
    Order,
    Build,
    Remove,
    Draw,
    Drag,
    Scent,
}

impl Lesson {
    pub fn course(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::House => &[Self::Select, Self::Order, Self::Build, Self::Remove],
            Mode::Maze => &[Self::Draw, Self::Drag, Self::Scent],
            _ => &[],
        }
    }

    /// Its name in the settings file, which must never change.
    fn id(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Order => "order",
            Self::Build => "build",
            Self::Remove => "remove",
            Self::Draw => "draw",
            Self::Drag => "drag",
            Self::Scent => "scent",
        }
    }

    pub fn is_learned(self, settings: &Settings) -> bool {
        settings.hints_seen.contains(self.id())
    }

    fn learn(self, preferences: &mut ResMut<Preferences>) {
        if !self.is_learned(preferences) {
            preferences.hints_seen.insert(self.id().into());
        }
    }
}

fn learn_to_select(
    selection: Res<Selection>,
    tool: Res<Tool>,
    mut preferences: ResMut<Preferences>,
) {
    if !selection.is_empty() && *tool == Tool::Live {
        Lesson::Select.learn(&mut preferences);
    }
}

fn learn_from_commands(obeyed: On<Obeyed>, tool: Res<Tool>, mut preferences: ResMut<Preferences>) {
    let lesson = match (&obeyed.0, *tool) {
        (Command::Build { build: Build::Place(_) | Build::Remove(_), .. }, Tool::Maze) => {
            Lesson::Draw
        }
        (Command::Build { build: Build::MoveItem(..), .. }, Tool::Maze) => Lesson::Drag,
        (_, Tool::Maze) => return,
        (Command::Order { .. } | Command::Anyone(_), _) => Lesson::Order,
        (Command::Build { build: Build::Place(_), .. }, _) => Lesson::Build,
        (Command::Build { build: Build::Remove(_), .. } | Command::Undo, _) => Lesson::Remove,
        _ => return,
    };
    lesson.learn(&mut preferences);
}

fn learn_from_actions(action: On<Action>, game: Res<Game>, mut preferences: ResMut<Preferences>) {
    let lessons = match *action {
        Action::DismissHints => Lesson::course(game.view().info().mode),
        Action::Overlay(Overlay::Scent) => &[Lesson::Scent],
        _ => &[],
    };
    lessons.iter().for_each(|lesson| lesson.learn(&mut preferences));
}
