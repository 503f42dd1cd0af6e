//! The menu that changes which key does what.

use bevy::prelude::*;

use crate::window::{
    action::Back,
    dialogs::DialogStyle,
    input::{MenuKey, Shortcut, Shortcuts},
    layout::Layout,
    palette,
    settings::{Adjustment, Preferences},
    ui::{AddDialog, Widget, column, frame, label, note, row, spacer, text_button},
};

pub fn plugin(app: &mut App) {
    app.add_dialog(keys)
        .add_styled_dialog(DialogStyle::TakesEveryKey, new_key)
        .add_observer(take_new_key);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct KeysMenu;

/// Waits for a key for the shortcut with this id.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewKey(pub &'static str);

fn keys(
    _: In<KeysMenu>,
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
) -> Widget {
    let entry = |shortcut: &Shortcut| {
        let button = text_button(NewKey(shortcut.id), shortcut.chords(&preferences).join(", "));
        let button = match shortcuts.clashing_with(shortcut, &preferences) {
            Some(rival) => button
                .filled(palette::PALE_TROUBLE, 9.0)
                .tip(format!("Also the key for {}", rival.label)),
            None => button,
        };
        row([note(shortcut.label).wide(120.0), button.styled(|node| node.min_width = px(90))])
    };
    let each = shortcuts.len().div_ceil(layout.columns(280.0, 3).into());
    let columns = shortcuts.chunks(each).map(|part| column(part.iter().map(entry)));
    let clash = shortcuts
        .iter()
        .find_map(|shortcut| Some((shortcut, shortcuts.clashing_with(shortcut, &preferences)?)));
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
                status.within(380.0),
                spacer(),
                text_button(Adjustment::ResetKeys, "Use the usual keys"),
            ]),
        ],
    )
}

fn new_key(In(NewKey(id)): In<NewKey>, shortcuts: Res<Shortcuts>) -> Option<Widget> {
    let shortcut = shortcuts.iter().find(|shortcut| shortcut.id == id)?;
    Some(frame(
        shortcut.label,
        [note("Press the new key, with Ctrl if you like. Esc keeps the old one.")],
    ))
}

fn take_new_key(key: On<MenuKey>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    if let (Some(NewKey(id)), false) = (key.pressed_in(), key.repeat) {
        if key.chord != "Esc" {
            preferences.keys.insert((*id).into(), key.chord.clone());
        }
        commands.trigger(Back);
    }
}
