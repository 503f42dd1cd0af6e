//! The list of controls.

use bevy::prelude::*;

use crate::window::{
    input::Shortcuts,
    layout::Layout,
    menus::{AddToMenus, HelpMenu, HelpSection, HelpSections},
    pointing::Pointing,
    settings::Preferences,
    ui::{AddDialog, Widget, column, frame, heading, label, note, row},
};

pub fn plugin(app: &mut App) {
    app.add_help(10, LIVE).add_help(u8::MAX, CAMERA).add_dialog(help);
}

const LIVE: HelpSection = HelpSection {
    name: "Live",
    mouse: &[
        ("Left-click, or drag a box", "Select people"),
        ("Right-click", "Walk, pick up, use, give or put down"),
        ("Left-click an item", "Fetch it: then click where to"),
        ("Shift", "Add to the queue"),
        ("Ctrl", "Hurry by the quickest way"),
        ("With nobody selected", "The nearest takes the order"),
    ],
    touch: &[
        ("Tap someone", "Select them, or let them go"),
        ("Tap, then tap again", "Walk, pick up, use, give or put down"),
        ("Hold an item", "Fetch it: then tap where to"),
        ("Hold, then drag a box", "Select several people"),
        ("With nobody selected", "The nearest takes the order"),
    ],
};
const CAMERA: HelpSection = HelpSection {
    name: "Camera",
    mouse: &[("Wheel", "Zoom at the pointer"), ("Middle-drag", "Move the map")],
    touch: &[("Pinch", "Zoom"), ("Drag with two fingers", "Move the map")],
};

fn help(
    _: In<HelpMenu>,
    sections: Res<HelpSections>,
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
    pointing: Res<Pointing>,
) -> Widget {
    let line = |control: &str, width: f32, effect: &str| {
        row([label(control).wide(width), note(effect).shrinking()])
    };
    let controls = sections.values().map(|HelpSection { name, mouse, touch }| {
        let lines = pointing.choose(mouse, touch);
        column([heading(*name)])
            .and(lines.iter().map(|(control, effect)| line(control, 185.0, effect)))
    });
    let keys =
        shortcuts.chunks(shortcuts.len().div_ceil(2)).map(|half| {
            column(half.iter().map(|shortcut| {
                line(&shortcut.chords(&preferences).join(", "), 84.0, shortcut.label)
            }))
        });
    let (controls, keys) = (column(controls).gap(12.0), row(keys).gap(32.0).top_aligned());
    match layout.is_compact {
        true => frame("Controls", [controls])
            .and(pointing.choose(Some(keys.padded(0.0, 8.0)), None))
            .wide(600.0),
        false => frame("Controls", [row([controls, keys]).gap(32.0).top_aligned()]),
    }
}
