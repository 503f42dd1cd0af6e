//! The settings dialog, and the one that changes keys.

use bevy::prelude::*;

use super::{Dialog, DialogKey, Dialogs, add_dialog, frame};
use crate::{
    art::{Icon, Ramp},
    window::{
        action::Action,
        input::{SHORTCUTS, Shortcut},
        palette,
        settings::{Adjustment, Preferences},
        ui::{buttons::*, widget::*},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(take_new_key);
    add_dialog(app, settings);
    add_dialog(app, keys);
    add_dialog(app, new_key);
}

const STEP: i8 = 10;

fn settings(dialogs: Res<Dialogs>, preferences: Res<Preferences>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Settings)).then(|| {
        let line = |name: &str, control: Widget| row([label(name), spring(), control]);
        let percentage = |adjustment: fn(i8) -> Adjustment, value: u8| {
            let value = row([label(format!("{value}%"))]).centred().wide(56.0);
            stepper(Action::Adjust(adjustment(-STEP)), value, Action::Adjust(adjustment(STEP)))
        };
        let ramps = [
            (Ramp::Viridis, "Easy to read with colour blindness"),
            (Ramp::Classic, "Classic: green near, red far"),
        ]
        .map(|(ramp, tip)| {
            let button = button(
                Action::Adjust(Adjustment::Ramp(ramp)),
                row([swatches(|fraction| ramp.colour(fraction))]),
            );
            button.padded(9.0, 9.0).lit(preferences.ramp == ramp).tip(tip)
        });
        let silent = cfg!(not(feature = "sound"))
            .then(|| note("This build has no sound. For it, run: cargo run --features sound"));
        let lines = [
            line(
                "Interface scale",
                percentage(Adjustment::InterfaceScale, preferences.interface_scale),
            ),
            line(
                "Full screen",
                switch(Action::Adjust(Adjustment::FullScreen), preferences.full_screen),
            ),
            line(
                "Reduced motion",
                switch(Action::Adjust(Adjustment::ReducedMotion), preferences.reduced_motion),
            ),
            line("Scent colours", row(ramps)),
            line("Effects volume", percentage(Adjustment::Effects, preferences.effects_volume)),
            line("Music volume", percentage(Adjustment::Music, preferences.music_volume)),
        ];
        let buttons = [
            menu_button(Action::Show(Dialog::Keys), Icon::Keys, "Change keys"),
            menu_button(Action::Adjust(Adjustment::ResetHints), Icon::Hint, "Show the hints again"),
        ];
        frame("Settings", lines).and(silent).and(buttons).wide(500.0)
    })
}

fn keys(dialogs: Res<Dialogs>, preferences: Res<Preferences>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Keys)).then(|| {
        let entry = |shortcut: &'static Shortcut| {
            let button = text_button(
                Action::Show(Dialog::NewKey(shortcut.id)),
                shortcut.chords(&preferences).join(", "),
            );
            let button = match shortcut.rival(&preferences) {
                Some(rival) => button
                    .filled(palette::PALE_TROUBLE, 9.0)
                    .tip(format!("Also the key for {}", rival.label)),
                None => button,
            };
            row([note(shortcut.label).wide(120.0), button.styled(|node| node.min_width = px(90))])
        };
        let columns = SHORTCUTS
            .chunks(SHORTCUTS.len().div_ceil(3))
            .map(|third| column(third.iter().map(entry)));
        let clash =
            SHORTCUTS.iter().find_map(|shortcut| Some((shortcut, shortcut.rival(&preferences)?)));
        let status = match clash {
            Some((first, second)) => label(format!(
                "{} and {} share a key, so {} has none",
                first.label, second.label, second.label
            ))
            .coloured(palette::TROUBLE),
            None => note("Choose a key, then press the new one"),
        };
        let columns = row(columns).gap(24.0).styled(|node| node.align_items = AlignItems::Start);
        frame(
            "Keys",
            [
                columns,
                row([
                    status,
                    spring(),
                    text_button(Action::Adjust(Adjustment::ResetKeys), "Use the usual keys"),
                ]),
            ],
        )
    })
}

fn new_key(dialogs: Res<Dialogs>) -> Option<Widget> {
    let &Dialog::NewKey(id) = dialogs.top()? else {
        return None;
    };
    let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.id == id)?;
    Some(frame(
        shortcut.label,
        [note("Press the new key, with Ctrl if you like. Esc keeps the old one.")],
    ))
}

fn take_new_key(key: On<DialogKey>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    if let (Dialog::NewKey(id), false) = (&key.dialog, key.repeat) {
        if key.chord != "Esc" {
            preferences.keys.insert((*id).into(), key.chord.clone());
        }
        commands.trigger(Action::Back);
    }
}
