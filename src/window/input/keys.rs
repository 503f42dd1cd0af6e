//! Turns the keyboard into actions.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Heard, Shortcut};
use crate::window::{
    action::Action,
    settings::Preferences,
    ui::{DialogKey, Dialogs},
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

fn track_keys(
    heard: On<Heard>,
    preferences: Res<Preferences>,
    dialogs: Res<Dialogs>,
    mut keyboard: ResMut<Keyboard>,
    mut commands: Commands,
) {
    match &heard.0 {
        WindowEvent::WindowFocused(focus) if !focus.focused => keyboard.0.clear(),
        WindowEvent::KeyboardInput(input) if !input.state.is_pressed() => {
            drop(keyboard.0.remove(&input.key_code))
        }
        WindowEvent::KeyboardInput(input) => {
            let chord = keyboard.chord(input);
            let action = chord
                .as_ref()
                .and_then(|chord| Shortcut::on(chord, &preferences))
                .map(|found| found.action.clone());
            keyboard.0.insert(input.key_code, action.clone().filter(|_| dialogs.top().is_none()));
            match (chord.zip(dialogs.top().cloned()), action) {
                (Some((chord, dialog)), action) => {
                    let is_plain =
                        |text: &&str| !keyboard.ctrl() && !text.contains(char::is_control);
                    let text = input.text.as_deref().filter(is_plain).map(String::from);
                    commands.trigger(DialogKey {
                        dialog,
                        chord,
                        text,
                        action,
                        shift: keyboard.shift(),
                        repeat: input.repeat,
                    });
                }
                // A pan lasts while its key is held; only its button moves a fixed way.
                (_, Some(Action::Pan(_)) | None) => {}
                (_, Some(action)) => {
                    if !input.repeat
                        || matches!(
                            action,
                            Action::Undo | Action::Redo | Action::ZoomIn | Action::ZoomOut
                        )
                    {
                        commands.trigger(action);
                    }
                }
            }
        }
        _ => {}
    }
}
