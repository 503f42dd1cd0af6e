//! Which key does what.

use super::Tool;
use crate::{
    formats::settings::Settings,
    grid::Direction,
    window::{action::Action, overlay::Overlay, pace::Speed, sharing::Clip, ui::Dialog},
};

pub struct Shortcut {
    /// Its name in the settings file, which must never change.
    pub id: &'static str,
    pub label: &'static str,
    pub action: Action,
    usual: &'static [&'static str],
}

const fn key(
    id: &'static str,
    label: &'static str,
    action: Action,
    usual: &'static [&'static str],
) -> Shortcut {
    Shortcut { id, label, action, usual }
}

/// Of two that share a key, the earlier gets it.
pub static SHORTCUTS: &[Shortcut] = &[
    key("back", "Back, or menu", Action::Back, &["Esc"]),
    key("next", "Next resident", Action::SelectNext, &["Tab"]),
    key("cancel", "Cancel orders", Action::Cancel(None), &["X"]),
    key("build", "Build", Action::Use(Tool::Build), &["B"]),
    key("turn", "Turn the piece", Action::Turn, &["R"]),
    key("eraser", "Eraser", Action::ToggleEraser, &["E"]),
    key("undo", "Undo", Action::Undo, &["Ctrl+Z"]),
    key("redo", "Redo", Action::Redo, &["Ctrl+Y"]),
    key("scent", "Scent", Action::Overlay(Overlay::Scent), &["H"]),
    key("traffic", "Traffic", Action::Overlay(Overlay::Traffic), &["T"]),
    key("pause", "Pause", Action::Pause, &["Space"]),
    key("speed-1", "Normal speed", Action::Speed(Speed::Normal), &["1"]),
    key("speed-2", "Fast", Action::Speed(Speed::Fast), &["2"]),
    key("speed-3", "Fastest", Action::Speed(Speed::Fastest), &["3"]),
    key("up", "Look up", Action::Pan(Direction::North), &["W", "Up"]),
    key("left", "Look left", Action::Pan(Direction::West), &["A", "Left"]),
    key("down", "Look down", Action::Pan(Direction::South), &["S", "Down"]),
    key("right", "Look right", Action::Pan(Direction::East), &["D", "Right"]),
    key("zoom-in", "Zoom in", Action::ZoomIn, &["+", "="]),
    key("zoom-out", "Zoom out", Action::ZoomOut, &["-"]),
    key("fit", "Whole room", Action::FitRoom, &["Home"]),
    key("follow", "Follow", Action::Follow, &["F"]),
    key("floor-up", "Floor above", Action::Climb(1), &["PageUp"]),
    key("floor-down", "Floor below", Action::Climb(-1), &["PageDown"]),
    key("go", "Go, or retry", Action::Go, &["G"]),
    key("copy", "Copy the level", Action::Copy(Clip::Level), &["Ctrl+C"]),
    key("paste", "Paste a level", Action::Paste, &["Ctrl+V"]),
    key("help", "Controls", Action::Show(Dialog::Help), &["F1"]),
    key("quick-save", "Quick save", Action::QuickSave, &["F5"]),
    key("quick-load", "Quick load", Action::QuickLoad, &["F9"]),
    key("quit", "Save and quit", Action::Quit, &["Ctrl+Q"]),
];

impl Shortcut {
    pub fn on(chord: &str, settings: &Settings) -> Option<&'static Self> {
        SHORTCUTS.iter().find(|shortcut| {
            shortcut.chords(settings).iter().any(|own| own.eq_ignore_ascii_case(chord))
        })
    }

    /// " (B)", to follow the name of an action that has a key.
    pub fn suffix(action: &Action, settings: &Settings) -> String {
        let chords = SHORTCUTS
            .iter()
            .filter(|shortcut| shortcut.action == *action)
            .flat_map(|shortcut| shortcut.chords(settings));
        let mut working = chords
            .filter(|chord| Self::on(chord, settings).is_some_and(|owner| owner.action == *action));
        working.next().map(|chord| format!(" ({chord})")).unwrap_or_default()
    }

    pub fn chords<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        settings.keys.get(self.id).map_or(self.usual.to_vec(), |chord| vec![chord])
    }

    /// Another shortcut that is on one of this one's keys.
    pub fn rival(&self, settings: &Settings) -> Option<&'static Self> {
        let own = self.chords(settings);
        let shares = |other: &Self| {
            other
                .chords(settings)
                .iter()
                .any(|chord| own.iter().any(|own| own.eq_ignore_ascii_case(chord)))
        };
        SHORTCUTS.iter().find(|other| other.id != self.id && shares(other))
    }
}
