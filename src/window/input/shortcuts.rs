//! Which key does what.

use bevy::prelude::*;

use crate::{formats::settings::Settings, window::action::Action};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>();
}

// leafwing-input-manager 0.21 and bevy_enhanced_input 0.26 bind only physical `KeyCode`s, while
// these shortcuts, and the settings files that players already have, go by the letter typed.

#[derive(Clone)]
pub struct Shortcut {
    /// Its name in the settings file, which must never change.
    pub id: &'static str,
    pub label: &'static str,
    pub action: Action,
    pub firing: Firing,
    pub works_in_menus: bool,
    usual: &'static [&'static str],
    rank: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Firing {
    Once,
    Repeating,
    /// Never triggered: a system asks the keyboard whether it is down.
    Held,
}

impl Shortcut {
    pub fn new(
        id: &'static str,
        label: &'static str,
        action: Action,
        usual: &'static [&'static str],
    ) -> Self {
        Self { id, label, action, firing: Firing::Once, works_in_menus: false, usual, rank: 0 }
    }

    pub fn repeating(self) -> Self {
        Self { firing: Firing::Repeating, ..self }
    }

    pub fn held(self) -> Self {
        Self { firing: Firing::Held, ..self }
    }

    pub fn in_menus(self) -> Self {
        Self { works_in_menus: true, ..self }
    }

    pub fn chords<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        settings.keys.get(self.id).map_or(self.usual.to_vec(), |chord| vec![chord])
    }

    fn is_on(&self, chord: &str, settings: &Settings) -> bool {
        self.chords(settings).iter().any(|own| own.eq_ignore_ascii_case(chord))
    }
}

/// In the order that they are listed. Of two that share a key, the earlier gets it.
#[derive(Resource, Default, Deref, Clone)]
pub struct Shortcuts(Vec<Shortcut>);

impl Shortcuts {
    pub fn on(&self, chord: &str, settings: &Settings) -> Option<&Shortcut> {
        self.iter().find(|shortcut| shortcut.is_on(chord, settings))
    }

    /// " (B)", to follow the name of an action that has a key.
    pub fn suffix(&self, action: impl Into<Action>, settings: &Settings) -> String {
        let action = action.into();
        let own = self.iter().filter(|shortcut| shortcut.action == action);
        own.flat_map(|shortcut| shortcut.chords(settings))
            .find(|chord| self.on(chord, settings).is_some_and(|owner| owner.action == action))
            .map(|chord| format!(" ({chord})"))
            .unwrap_or_default()
    }

    /// Another shortcut that is on one of this one's keys.
    pub fn clashing_with(&self, shortcut: &Shortcut, settings: &Settings) -> Option<&Shortcut> {
        let chords = shortcut.chords(settings);
        self.iter().find(|other| {
            other.id != shortcut.id && chords.iter().any(|chord| other.is_on(chord, settings))
        })
    }
}

pub trait AddShortcuts {
    /// They are listed after those of a lower rank.
    fn add_shortcuts(&mut self, rank: u8, added: impl IntoIterator<Item = Shortcut>) -> &mut Self;
}

impl AddShortcuts for App {
    fn add_shortcuts(&mut self, rank: u8, added: impl IntoIterator<Item = Shortcut>) -> &mut Self {
        let mut all = self.world_mut().get_resource_or_init::<Shortcuts>();
        all.0.extend(added.into_iter().map(|shortcut| Shortcut { rank, ..shortcut }));
        all.0.sort_by_key(|shortcut| shortcut.rank);
        self
    }
}
