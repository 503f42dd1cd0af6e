//! The settings menu.

use bevy::prelude::*;

use super::keys::KeysMenu;
use crate::{
    art::{Icon, Ramp},
    window::{
        layout::Layout,
        settings::{Adjustment, Preferences},
        timings::{Timings, ToggleTimings},
        ui::{
            AddDialog, Widget, button, choices, frame, label, menu_button, note, row, spacer,
            stepper, swatches, switch,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(settings);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SettingsMenu;

const STEP: i8 = 10;

fn settings(
    _: In<SettingsMenu>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
    timings: Res<Timings>,
) -> Widget {
    let line = |name: &str, control: Widget| row([label(name), spacer(), control]);
    let percentage = |adjustment: fn(i8) -> Adjustment, value: u8| {
        let value = row([label(format!("{value}%"))]).centred().wide(56.0);
        stepper(adjustment(-STEP), value, adjustment(STEP)).step_tips("Less", "More")
    };
    let ramps = [
        (Ramp::Viridis, "Easy to read with colour blindness"),
        (Ramp::Classic, "Classic: green near, red far"),
    ]
    .map(|(ramp, tip)| {
        let button =
            button(Adjustment::Ramp(ramp), row([swatches(|fraction| ramp.colour(fraction))]));
        button.shrinking().padded(9.0, 9.0).lit(preferences.ramp == ramp).tip(tip)
    });
    let lines = [
        line(
            "Interface scale",
            percentage(Adjustment::InterfaceScale, preferences.interface_scale),
        ),
        line("Full screen", switch(Adjustment::FullScreen, preferences.full_screen)),
        line("Reduced motion", switch(Adjustment::ReducedMotion, preferences.reduced_motion)),
        line("Scent colours", row(ramps).shrinking()),
        line("Effects volume", percentage(Adjustment::Effects, preferences.effects_volume)),
        line("Music volume", percentage(Adjustment::Music, preferences.music_volume)),
    ];
    let buttons = [
        menu_button(KeysMenu, Icon::Keys, "Change keys"),
        menu_button(Adjustment::ResetHints, Icon::Hint, "Show the hints again"),
        menu_button(ToggleTimings, Icon::Clock, "Frame timings")
            .lit(timings.is_shown)
            .tip("How long each frame takes, shown while a room is open"),
    ];
    let held = (layout.percent != f32::from(preferences.interface_scale))
        .then(|| note(format!("This screen keeps the interface scale at {}%.", layout.percent)));
    let lines = choices(lines, &layout).styled(|node| node.column_gap = px(24));
    frame("Settings", [lines])
        .and(held)
        .and([choices(buttons, &layout)])
        .wide(layout.pick_by_height(500.0, 760.0))
}
