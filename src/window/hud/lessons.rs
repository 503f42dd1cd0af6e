//! What a new player has shown that they can do, so that its hint can go.

use bevy::prelude::*;

use super::hints::HintLine;
use crate::{
    art::{Drawing, Icon},
    formats::settings::Settings,
    window::{
        settings::Preferences,
        ui::{icon, label, square_button},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(dismiss);
}

/// A lesson's hint gives way to every other.
pub const LESSON_RANK: u8 = u8::MAX;

/// By its name in the settings file, which must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson(pub &'static str);

impl Lesson {
    pub fn learn(self, preferences: &mut ResMut<Preferences>) {
        if !preferences.hints_seen.contains(self.0) {
            preferences.hints_seen.insert(self.0.into());
        }
    }
}

/// A mode's lessons, in the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lessons(pub &'static [Lesson]);

impl Lessons {
    pub fn next(self, settings: &Settings) -> Option<Lesson> {
        self.0.iter().copied().find(|lesson| !settings.hints_seen.contains(lesson.0))
    }

    pub fn hint(self, text: String) -> HintLine {
        let dismiss = square_button(Dismiss(self), Drawing::Icon(Icon::Close), 26.0);
        HintLine::new([icon(Icon::Hint, 22.0), label(text)]).with(dismiss.tip("No more hints"))
    }
}
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Dismiss(Lessons);

fn dismiss(dismissed: On<Dismiss>, mut preferences: ResMut<Preferences>) {
    let Dismiss(Lessons(lessons)) = *dismissed;
    lessons.iter().for_each(|lesson| lesson.learn(&mut preferences));
}
