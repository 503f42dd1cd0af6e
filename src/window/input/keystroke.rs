//! The names that one press of a key goes by.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

#[derive(Clone)]
pub struct Keystroke {
    /// What the layout makes of the key, as in "Z", "-" or "Backspace".
    pub key: String,
    pub place: KeyCode,
    pub ctrl: bool,
    pub shift: bool,
    /// Its name on a US keyboard, unless it types a letter or a sign that is not on the digit row.
    /// This is how AZERTY has digits, and settings files may know the key by no other name.
    us_key: String,
    is_character: bool,
}

impl Keystroke {
    /// A modifier by itself is none.
    pub fn new(input: &KeyboardInput, ctrl: bool, shift: bool) -> Option<Self> {
        let place = short_name(&format!("{:?}", input.key_code));
        let is_digit = place.len() == 1 && place.starts_with(|it: char| it.is_ascii_digit());
        let (key, us_key) = match &input.logical_key {
            Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Meta => {
                return None;
            }
            Key::Character(text) if text.is_ascii() && !is_digit => (capital(text), capital(text)),
            Key::Character(text) if text.chars().all(is_latin) => (capital(text), place),
            // Keyboards for other alphabets have the US letters printed on them too.
            Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => (place.clone(), place),
            Key::Escape => ("Esc".into(), "Esc".into()),
            named => (short_name(&format!("{named:?}")), place),
        };
        let is_character = matches!(input.logical_key, Key::Character(_));
        Some(Self { key, place: input.key_code, ctrl, shift, us_key, is_character })
    }

    /// As in "Ctrl+Z", whether or not Shift is down.
    pub fn chord(&self) -> String {
        self.with_ctrl(&self.key)
    }

    /// As in "Ctrl+Shift+Z". With any other key, Shift either changes the sign or queues an order.
    pub fn shifted_chord(&self) -> Option<String> {
        let is_letter = self.key.len() == 1 && self.key.chars().all(char::is_alphabetic);
        (self.ctrl && self.shift && is_letter).then(|| format!("Ctrl+Shift+{}", self.key))
    }

    /// The closest fit first.
    pub fn chords(&self) -> impl Iterator<Item = String> {
        let by_place = self.is_character.then(|| self.with_ctrl(&self.us_key));
        self.shifted_chord().into_iter().chain([self.chord()]).chain(by_place)
    }

    /// What a settings file may call a key that types nothing, as in "NumpadEnter" for Enter.
    pub fn alias(&self) -> Option<String> {
        (!self.is_character && self.us_key != self.key).then(|| self.with_ctrl(&self.us_key))
    }

    fn with_ctrl(&self, key: &str) -> String {
        if self.ctrl { format!("Ctrl+{key}") } else { key.into() }
    }
}

fn short_name(name: &str) -> String {
    let short = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    short.unwrap_or(name).into()
}

/// Up to the end of Unicode's Latin Extended-B.
fn is_latin(letter: char) -> bool {
    letter < '\u{250}'
}

/// The capitals of ß and µ look like other keys.
fn capital(text: &str) -> String {
    if matches!(text, "ß" | "µ") { text.into() } else { text.to_uppercase() }
}
