//! Turns the keyboard into actions.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    events::WindowInput,
    shortcuts::{Firing, Shortcuts},
};
use crate::window::{
    action::{Action, ActionEvent, Requested},
    dialogs::{Dialog, Dialogs, in_menu},
    screen::Screen,
    settings::Preferences,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>().add_observer(track_keys);
}

/// The keys that are down, each with the action that pressing it began.
#[derive(Resource, Default)]
pub struct Keyboard(HashMap<KeyCode, Option<Action>>);

impl Keyboard {
    pub fn shift(&self) -> bool {
        self.any([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Command counts too.
    pub fn ctrl(&self) -> bool {
        self.any([
            KeyCode::ControlLeft,
            KeyCode::ControlRight,
            KeyCode::SuperLeft,
            KeyCode::SuperRight,
        ])
    }

    pub fn held_actions(&self) -> impl Iterator<Item = &Action> {
        self.0.values().flatten()
    }

    fn any<const N: usize>(&self, codes: [KeyCode; N]) -> bool {
        codes.iter().any(|code| self.0.contains_key(code))
    }

    /// The name that a shortcut goes by, as in "Ctrl+Z". A modifier by itself has none.
    fn chord(&self, input: &KeyboardInput) -> Option<String> {
        let place = format!("{:?}", input.key_code);
        let key = match &input.logical_key {
            Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Meta => {
                return None;
            }
            // Letters follow the layout. Digits, and letters of other alphabets, go by their place.
            Key::Character(letter) if letter.is_ascii() && !place.starts_with("Digit") => {
                letter.to_uppercase()
            }
            Key::Escape => "Esc".into(),
            _ => ["Key", "Digit", "Arrow"]
                .iter()
                .fold(&*place, |name, prefix| name.trim_start_matches(prefix))
                .into(),
        };
        Some(if self.ctrl() { format!("Ctrl+{key}") } else { key })
    }
}

/// A key pressed in a dialog or on the title screen.
#[derive(Event)]
pub struct MenuKey {
    /// The one that was on top, whatever another observer of this key has since done.
    pub dialog: Option<Dialog>,
    pub chord: String,
    /// What it would type.
    pub text: Option<String>,
    /// What its shortcut asks for, if that works in menus.
    pub action: Option<Action>,
    pub shift: bool,
    pub repeat: bool,
}

impl MenuKey {
    pub fn pressed_in<D: ActionEvent>(&self) -> Option<&D> {
        self.dialog.as_ref()?.opener.get()
    }
}

fn track_keys(
    event: On<WindowInput>,
    (shortcuts, preferences): (Res<Shortcuts>, Res<Preferences>),
    (dialogs, screen): (Res<Dialogs>, Res<State<Screen>>),
    mut keyboard: ResMut<Keyboard>,
    mut commands: Commands,
) {
    let input = match &event.0 {
        WindowEvent::WindowFocused(focus) if !focus.focused => return keyboard.0.clear(),
        WindowEvent::KeyboardInput(input) if input.state.is_pressed() => input,
        WindowEvent::KeyboardInput(input) => return drop(keyboard.0.remove(&input.key_code)),
        _ => return,
    };
    let chord = keyboard.chord(input);
    let shortcut = chord.as_ref().and_then(|chord| shortcuts.on(chord, &preferences));
    let dialog = dialogs.top().cloned();
    let is_in_menu = in_menu(dialogs, screen);
    let begun = shortcut.filter(|_| !is_in_menu);
    keyboard.0.insert(input.key_code, begun.map(|it| it.action.clone()));

    if let Some(chord) = chord.filter(|_| is_in_menu) {
        let is_plain = |text: &&str| !keyboard.ctrl() && !text.contains(char::is_control);
        let text = input.text.as_deref().filter(is_plain).map(String::from);
        let action = shortcut.filter(|it| it.works_in_menus).map(|it| it.action.clone());
        commands.trigger(MenuKey {
            dialog,
            chord,
            text,
            action,
            shift: keyboard.shift(),
            repeat: input.repeat,
        });
    } else if let Some(shortcut) = begun
        && matches!((shortcut.firing, input.repeat), (Firing::Repeating, _) | (Firing::Once, false))
    {
        commands.trigger(Requested(shortcut.action.clone()));
    }
}
