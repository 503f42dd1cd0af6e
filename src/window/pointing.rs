//! What the player points with.

use bevy::prelude::*;

/// Buttons grow for a finger, and words about clicks and keys give way to words about taps.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    #[default]
    Mouse,
    Touch,
}

/// In the game's own words the map is clicked and buttons are pressed, so a click is two taps.
const BY_TOUCH: [(&str, &str); 7] = [
    ("Right-click ", "Tap twice on "),
    ("right-click ", "tap twice on "),
    ("Click ", "Tap twice on "),
    (" click ", " tap twice on "),
    ("\nThe same as holding Shift", ""),
    ("\nThe same as holding Ctrl", ""),
    ("dragging with the right button", "holding a finger down"),
];

impl Pointing {
    pub fn choose<T>(self, for_mouse: T, for_touch: T) -> T {
        match self {
            Self::Mouse => for_mouse,
            Self::Touch => for_touch,
        }
    }

    /// For words that were written with no device in view, such as a level's tip or a goal.
    pub fn reword(self, text: &str) -> String {
        let phrases = self.choose(&[][..], &BY_TOUCH);
        phrases.iter().fold(text.into(), |text, (click, tap)| text.replace(click, tap))
    }
}
