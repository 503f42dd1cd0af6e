//! The list of controls.

use bevy::prelude::*;

use super::{Dialog, Dialogs, add_dialog, frame};
use crate::window::{input::SHORTCUTS, settings::Preferences, ui::widget::*};

pub fn plugin(app: &mut App) {
    add_dialog(app, help);
}

const MOUSE: [(&str, &[(&str, &str)]); 4] = [
    (
        "Live",
        &[
            ("Left-click, or drag a box", "Select residents"),
            ("Right-click", "Walk, pick up, use, give or put down"),
            ("Left-click an item", "Fetch it: then click where to"),
            ("Shift", "Add to the queue"),
            ("Ctrl", "Hurry by the quickest way"),
            ("With nobody selected", "The nearest takes the order"),
        ],
    ),
    (
        "Build, Maze and the editor",
        &[("Left-drag", "Paint"), ("Right-drag", "Remove"), ("Shift", "Keep the line straight")],
    ),
    ("Rescue and Villain", &[("Left-click", "Add or take out a stop, or a bookcase")]),
    ("Camera", &[("Wheel", "Zoom at the pointer"), ("Middle-drag", "Move the map")]),
];

fn help(dialogs: Res<Dialogs>, preferences: Res<Preferences>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Help)).then(|| {
        let line = |control: &str, width: f32, effect: &str| {
            row([label(control).wide(width), note(effect)])
        };
        let mouse = MOUSE.iter().map(|(name, lines)| {
            column([heading(*name)])
                .and(lines.iter().map(|(control, effect)| line(control, 185.0, effect)))
        });
        let keys = SHORTCUTS.chunks(SHORTCUTS.len().div_ceil(2)).map(|half| {
            column(half.iter().map(|shortcut| {
                line(&shortcut.chords(&preferences).join(", "), 84.0, shortcut.label)
            }))
        });
        let columns = row([column(mouse).gap(12.0)]).and(keys).gap(32.0);
        frame("Controls", [columns.styled(|node| node.align_items = AlignItems::Start)])
    })
}
