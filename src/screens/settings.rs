//! The settings menu.

use bevy::prelude::*;

use super::keys::KeysMenu;
use crate::{
    art::{Icon, Ramp},
    window::{
        settings::{Adjustment, Preferences},
        ui::{
            AddDialog, Widget, button, frame, label, menu_button, row, spacer, stepper, swatches,
            switch,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(settings);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct SettingsMenu;

const STEP: i8 = 10;

fn settings(_: In<SettingsMenu>, preferences: Res<Preferences>) -> Widget {
    let line = |name: &str, control: Widget| row([label(name), spacer(), control]);
    let percentage = |adjustment: fn(i8) -> Adjustment, value: u8| {
        let value = row([label(format!("{value}%"))]).centred().wide(56.0);
        stepper(adjustment(-STEP), value, adjustment(STEP))
    };
    let ramps = [
        (Ramp::Viridis, "Easy to read with colour blindness"),
        (Ramp::Classic, "Classic: green near, red far"),
    ]
    .map(|(ramp, tip)| {
        let button =
            button(Adjustment::Ramp(ramp), row([swatches(|fraction| ramp.colour(fraction))]));
        button.padded(9.0, 9.0).lit(preferences.ramp == ramp).tip(tip)
    });
    let lines = [
        line(
            "Interface scale",
            percentage(Adjustment::InterfaceScale, preferences.interface_scale),
        ),
        line("Full screen", switch(Adjustment::FullScreen, preferences.full_screen)),
        line("Reduced motion", switch(Adjustment::ReducedMotion, preferences.reduced_motion)),
        line("Scent colours", row(ramps)),
        line("Effects volume", percentage(Adjustment::Effects, preferences.effects_volume)),
        line("Music volume", percentage(Adjustment::Music, preferences.music_volume)),
    ];
    let buttons = [
        menu_button(KeysMenu, Icon::Keys, "Change keys"),
        menu_button(Adjustment::ResetHints, Icon::Hint, "Show the hints again"),
    ];
    frame("Settings", lines).and(buttons).wide(500.0)
}
