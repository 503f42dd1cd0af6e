//! Turns the keyboard into actions.

use std::collections::HashMap;

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use super::{
    events::WindowInput,
    keystroke::Keystroke,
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

/// The keys that are down. They are kept by place, since a key's meaning may change while it is.
#[derive(Resource, Default)]
pub struct Keyboard(HashMap<KeyCode, HeldKey>);

struct HeldKey {
    /// What the layout made of it: Caps Lock may be a Ctrl.
    meaning: Key,
    begun: Option<Action>,
}

impl Keyboard {
    pub fn shift(&self) -> bool {
        self.holds(Key::Shift)
    }

    /// Command counts too. A browser on Windows sends a Ctrl with each AltGr, which does not.
    pub fn ctrl(&self) -> bool {
        (self.holds(Key::Control) || self.holds(Key::Super)) && !self.holds(Key::AltGraph)
    }

    pub fn held_actions(&self) -> impl Iterator<Item = &Action> {
        self.0.values().filter_map(|key| key.begun.as_ref())
    }

    fn holds(&self, meaning: Key) -> bool {
        self.0.values().any(|key| key.meaning == meaning)
    }

    fn has_modifier(&self) -> bool {
        self.shift() || self.ctrl() || self.holds(Key::Alt) || self.holds(Key::AltGraph)
    }
}

/// A key pressed in a dialog or on the title screen.
#[derive(Event)]
pub struct MenuKey {
    /// The one that was on top, whatever another observer of this key has since done.
    pub dialog: Option<Dialog>,
    pub chord: String,
    pub stroke: Keystroke,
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
    (mut shortcuts, preferences): (ResMut<Shortcuts>, Res<Preferences>),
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
    let stroke = Keystroke::new(input, keyboard.ctrl(), keyboard.shift());
    if let Some(stroke) = stroke.as_ref().filter(|_| !keyboard.has_modifier()) {
        shortcuts.learn_layout(stroke);
    }
    let found = stroke.as_ref().and_then(|stroke| shortcuts.find(stroke, &preferences));
    let shortcut = found.map(|(shortcut, _)| shortcut);
    let dialog = dialogs.top().cloned();
    let is_in_menu = in_menu(dialogs, screen);
    let begun = shortcut.filter(|_| !is_in_menu);
    let held =
        HeldKey { meaning: input.logical_key.clone(), begun: begun.map(|it| it.action.clone()) };
    keyboard.0.insert(input.key_code, held);

    if let Some(stroke) = stroke.filter(|_| is_in_menu) {
        let is_plain = |text: &&str| !keyboard.ctrl() && !text.contains(char::is_control);
        let text = input.text.as_deref().filter(is_plain).map(String::from);
        let action = shortcut.filter(|it| it.works_in_menus).map(|it| it.action.clone());
        commands.trigger(MenuKey {
            dialog,
            chord: stroke.chord(),
            stroke,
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
