//! Which key does what.

use bevy::prelude::*;

use super::Tool;
use crate::{
    game::{action::Action, session::Speed, ui::Dialog},
    grid::Direction,
};

pub struct Shortcut {
    pub label: &'static str,
    pub action: Action,
    chords: &'static [&'static str],
}

const fn shortcut(
    label: &'static str,
    action: Action,
    chords: &'static [&'static str],
) -> Shortcut {
    Shortcut { label, action, chords }
}

pub static SHORTCUTS: &[Shortcut] = &[
    shortcut("Next resident", Action::SelectNext, &["Tab"]),
    shortcut("Cancel orders", Action::Cancel(None), &["X"]),
    shortcut("Build", Action::Use(Tool::Build), &["B"]),
    shortcut("Turn the piece", Action::Turn, &["R"]),
    shortcut("Eraser", Action::ToggleEraser, &["E"]),
    shortcut("Undo", Action::Undo, &["Ctrl+Z"]),
    shortcut("Redo", Action::Redo, &["Ctrl+Y"]),
    shortcut("Pause", Action::Pause, &["Space"]),
    shortcut("Normal speed", Action::Speed(Speed::Normal), &["1"]),
    shortcut("Fast", Action::Speed(Speed::Fast), &["2"]),
    shortcut("Fastest", Action::Speed(Speed::Fastest), &["3"]),
    shortcut("Look up", Action::Pan(Direction::North), &["W", "Up"]),
    shortcut("Look left", Action::Pan(Direction::West), &["A", "Left"]),
    shortcut("Look down", Action::Pan(Direction::South), &["S", "Down"]),
    shortcut("Look right", Action::Pan(Direction::East), &["D", "Right"]),
    shortcut("Zoom in", Action::ZoomIn, &["+", "="]),
    shortcut("Zoom out", Action::ZoomOut, &["-"]),
    shortcut("Whole room", Action::FitRoom, &["Home"]),
    shortcut("Follow", Action::Follow, &["F"]),
    shortcut("Controls", Action::Show(Dialog::Help), &["F1"]),
    shortcut("Back, or menu", Action::Back, &["Esc"]),
    shortcut("Quit", Action::Quit, &["Ctrl+Q"]),
];

#[derive(Resource, Default)]
pub struct Shortcuts;

impl Shortcuts {
    pub fn chords(&self, shortcut: &Shortcut) -> Vec<&str> {
        shortcut.chords.to_vec()
    }

    pub fn action(&self, chord: &str) -> Option<Action> {
        SHORTCUTS
            .iter()
            .find(|shortcut| self.chords(shortcut).contains(&chord))
            .map(|found| found.action.clone())
    }

    /// The key to name on a button or in a hint.
    pub fn key_for(&self, action: &Action) -> Option<&str> {
        self.chords(SHORTCUTS.iter().find(|shortcut| shortcut.action == *action)?).first().copied()
    }
}
