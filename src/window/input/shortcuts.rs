//! Which key does what.

use bevy::prelude::*;

use super::keystroke::Keystroke;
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
    /// A key that it answers to besides, whichever one the player has chosen.
    spare: Option<&'static str>,
    place: Option<Place>,
    /// The id of the shortcut whose place types this one's usual letter.
    displaced_by: Option<&'static str>,
    rank: u8,
}

/// Where a shortcut's first usual key is, if that matters more than its letter.
#[derive(Clone)]
struct Place {
    code: KeyCode,
    /// What it typed when it was last pressed. No other way to ask works on every platform.
    letter: String,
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
        Self {
            id,
            label,
            action,
            firing: Firing::Once,
            works_in_menus: false,
            usual,
            spare: None,
            place: None,
            displaced_by: None,
            rank: 0,
        }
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

    pub fn with_spare(self, chord: &'static str) -> Self {
        Self { spare: Some(chord), ..self }
    }

    /// Its first usual key is the one at this place, whatever the layout.
    pub fn at(self, code: KeyCode) -> Self {
        Self { place: Some(Place { code, letter: self.usual[0].into() }), ..self }
    }

    /// As the player is shown them.
    pub fn chords(&self, settings: &Settings) -> Vec<String> {
        let mut chords = self.bare_chords(settings);
        if !self.is_rebound(settings)
            && self.displaced_by.is_some_and(|id| !settings.keys.contains_key(id))
        {
            chords[0].insert_str(0, "Shift+");
        }
        chords
    }

    /// The key that it hands over in a swap.
    pub fn first_chord(&self, settings: &Settings) -> String {
        self.bare_chords(settings).swap_remove(0)
    }

    fn bare_chords(&self, settings: &Settings) -> Vec<String> {
        let at_place = self.place(settings).map(|place| place.letter.as_str());
        at_place.into_iter().chain(self.named_chords(settings)).map(String::from).collect()
    }

    /// Those that do not go by place.
    fn named_chords<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        let usual = &self.usual[usize::from(self.place.is_some())..];
        settings.keys.get(self.id).map_or(usual.to_vec(), |chord| vec![chord])
    }

    fn place(&self, settings: &Settings) -> Option<&Place> {
        self.place.as_ref().filter(|_| !self.is_rebound(settings))
    }

    fn is_rebound(&self, settings: &Settings) -> bool {
        settings.keys.contains_key(self.id)
    }

    fn is_at(&self, stroke: &Keystroke, settings: &Settings) -> bool {
        !stroke.ctrl && self.place(settings).is_some_and(|place| place.code == stroke.place)
    }

    fn is_named(&self, chord: &str, settings: &Settings) -> bool {
        self.named_chords(settings).iter().any(|own| own.eq_ignore_ascii_case(chord))
    }

    fn is_on(&self, chord: &str, settings: &Settings) -> bool {
        self.chords(settings).iter().any(|own| own.eq_ignore_ascii_case(chord))
    }
}

/// In the order that they are listed. Of two that share a key, the earlier gets it.
#[derive(Resource, Default, Deref, Clone)]
pub struct Shortcuts(Vec<Shortcut>);

impl Shortcuts {
    /// What a press asks for, and the chord by which it does.
    pub fn find(&self, stroke: &Keystroke, settings: &Settings) -> Option<(&Shortcut, String)> {
        let by_alias = stroke.alias().and_then(|alias| {
            let mut rebound = self.iter().filter(|it| it.is_rebound(settings));
            Some((rebound.find(|it| it.is_named(&alias, settings))?, alias))
        });
        let by_name = stroke.chords().find_map(|chord| {
            let is_usual = |it: &Shortcut| it.is_at(stroke, settings) && it.usual[0] == chord;
            let owner = self.iter().find(|it| it.is_named(&chord, settings) || is_usual(it));
            Some((owner.or_else(|| self.iter().find(|it| it.spare == Some(&chord)))?, chord))
        });
        let by_place = self.iter().find(|it| it.is_at(stroke, settings));
        match by_alias.or(by_name) {
            // The player's own choice comes before a place, and Shift asks for the letter.
            Some(named) if named.0.is_rebound(settings) || stroke.shift => Some(named),
            named => by_place.map(|it| (it, stroke.chord())).or(named),
        }
    }

    /// The shortcut that would lose this key if it were given to another, and its name for it.
    pub fn holder(&self, stroke: &Keystroke, settings: &Settings) -> Option<(&Shortcut, String)> {
        match stroke.shifted_chord() {
            Some(chord) => self.on(&chord, settings).map(|holder| (holder, chord)),
            None => self.find(stroke, settings),
        }
    }

    /// Takes note of what a key types with no modifier.
    pub fn learn_layout(&mut self, stroke: &Keystroke) {
        let mut places = self.0.iter_mut().filter_map(|it| Some((it.id, it.place.as_mut()?)));
        let Some((id, place)) = places.find(|(_, place)| place.code == stroke.place) else {
            return;
        };
        place.letter.clone_from(&stroke.key);
        for other in self.0.iter_mut().filter(|other| other.place.is_none()) {
            if other.usual[0] == stroke.key {
                other.displaced_by = Some(id);
            } else if other.displaced_by == Some(id) {
                other.displaced_by = None;
            }
        }
    }

    fn on(&self, chord: &str, settings: &Settings) -> Option<&Shortcut> {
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
