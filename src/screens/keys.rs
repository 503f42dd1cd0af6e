//! The menu that changes which key does what.

use bevy::prelude::*;

use crate::window::{
    action::Back,
    dialogs::{DialogStyle, Dialogs},
    input::{MenuKey, Shortcut, Shortcuts},
    layout::Layout,
    palette,
    settings::{Adjustment, Preferences},
    ui::{AddDialog, Widget, column, frame, label, note, row, spacer, text_button},
};

pub fn plugin(app: &mut App) {
    app.add_dialog(keys)
        .add_styled_dialog(DialogStyle::TakesEveryKey, new_key)
        .add_dialog(key_in_use)
        .add_observer(take_new_key)
        .add_observer(swap_keys);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct KeysMenu;

/// Waits for a key for the shortcut with this id.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewKey(pub &'static str);

/// Offers a swap, when the new key is another shortcut's.
#[derive(Event, Clone, Debug, PartialEq)]
struct KeyInUse {
    wanted: Binding,
    in_return: Binding,
}

#[derive(Clone, Debug, PartialEq)]
struct Binding {
    id: &'static str,
    label: &'static str,
    chord: String,
}

impl Binding {
    fn new(shortcut: &Shortcut, chord: String) -> Self {
        Self { id: shortcut.id, label: shortcut.label, chord }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct SwapKeys;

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

fn take_new_key(
    key: On<MenuKey>,
    shortcuts: Res<Shortcuts>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let (Some(&NewKey(id)), false) = (key.pressed_in(), key.repeat) else {
        return;
    };
    commands.trigger(Back);
    let Some(shortcut) = shortcuts.iter().find(|it| it.id == id && key.chord != "Esc") else {
        return;
    };
    let old = shortcut.first_chord(&preferences);
    match shortcuts.holder(&key.stroke, &preferences) {
        Some((holder, _)) if holder.id == id => {}
        Some((holder, chord)) if chord != old => commands.trigger(KeyInUse {
            wanted: Binding::new(shortcut, chord),
            in_return: Binding::new(holder, old),
        }),
        _ => {
            let chord = key.stroke.shifted_chord().unwrap_or(key.chord.clone());
            preferences.keys.insert(id.into(), chord);
        }
    }
}

fn key_in_use(In(KeyInUse { wanted, in_return }): In<KeyInUse>) -> Widget {
    let offer = format!(
        "{} is the key for {}. If you swap, {} gets {} and {} gets {}.",
        wanted.chord, in_return.label, wanted.label, wanted.chord, in_return.label, in_return.chord
    );
    let swap = text_button(SwapKeys, "Swap the keys").suggested(true);
    let buttons = row([spacer(), text_button(Back, "Cancel"), swap]);
    frame("That key is in use", [note(offer).within(420.0), buttons]).wide(470.0)
}

fn swap_keys(
    _: On<SwapKeys>,
    dialogs: Res<Dialogs>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    if let Some(KeyInUse { wanted, in_return }) = dialogs.on_top() {
        preferences.keys.extend([wanted, in_return].map(|it| (it.id.into(), it.chord.clone())));
        commands.trigger(Back);
    }
}
