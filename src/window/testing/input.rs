//! A hand on the rig's mouse, keyboard and touch screen.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{FileDragAndDrop, WindowEvent, WindowFocused},
};

use super::rig::Rig;
use crate::{platform::clipboard, window::action::Action};

impl Rig {
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        if self.is_stalled { self } else { self.frames(1) }
    }

    pub fn in_one_frame(&mut self, events: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        self.is_stalled = true;
        events(self).is_stalled = false;
        self.frames(1)
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { id, phase, position, force: None, window: self.window })
    }

    pub fn move_to(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn point_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.move_to(self.pixel_of(x, y))
    }

    pub fn press(&mut self, button: PointerButton) -> &mut Self {
        self.mouse_button(button, ButtonState::Pressed)
    }

    pub fn release(&mut self, button: PointerButton) -> &mut Self {
        self.mouse_button(button, ButtonState::Released)
    }

    fn mouse_button(&mut self, button: PointerButton, state: ButtonState) -> &mut Self {
        let button = match button {
            PointerButton::Primary => MouseButton::Left,
            PointerButton::Secondary => MouseButton::Right,
            PointerButton::Middle => MouseButton::Middle,
        };
        self.send(MouseButtonInput { button, state, window: self.window })
    }

    pub fn click(&mut self, button: PointerButton) -> &mut Self {
        self.press(button).release(button)
    }

    pub fn drag(&mut self, button: PointerButton, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.point_at(from.0, from.1).press(button).point_at(to.0, to.1).release(button)
    }

    pub fn click_button(&mut self, action: impl Into<Action>) -> &mut Self {
        let pixel = self.button(action);
        self.move_to(pixel).click(PointerButton::Primary)
    }

    /// Leaves the game to go by the key's place, except for modifiers and Esc.
    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) -> &mut Self {
        let meaning = match key_code {
            KeyCode::Escape => Key::Escape,
            KeyCode::ShiftLeft => Key::Shift,
            KeyCode::ControlLeft => Key::Control,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        self.key_as(key_code, meaning, state)
    }

    /// The key at a place, and what the layout makes of it.
    pub fn key_as(&mut self, key_code: KeyCode, meaning: Key, state: ButtonState) -> &mut Self {
        let text = match &meaning {
            Key::Character(text) if state.is_pressed() => Some(text.clone()),
            _ => None,
        };
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key: meaning,
            state,
            text,
            repeat: false,
            window,
        })
    }

    pub fn tap_as(&mut self, place: KeyCode, meaning: Key) -> &mut Self {
        self.key_as(place, meaning.clone(), ButtonState::Pressed);
        self.key_as(place, meaning, ButtonState::Released)
    }

    pub fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed)
    }

    pub fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.hold(key).key(key, ButtonState::Released)
    }

    pub fn type_line(&mut self, text: &str) -> &mut Self {
        self.type_text(text).tap(KeyCode::Enter)
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(String::from) {
            let place = KeyCode::Unidentified(NativeKeyCode::Unidentified);
            self.key_as(place, Key::Character(letter.into()), ButtonState::Pressed);
        }
        self
    }

    pub fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        let path_buf = self.home.path().join(name);
        std::fs::write(&path_buf, text).unwrap();
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.frames(2)
    }

    pub fn ctrl(&mut self, key: KeyCode) -> &mut Self {
        self.hold(KeyCode::ControlLeft).tap(key).key(KeyCode::ControlLeft, ButtonState::Released)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.insert_resource(clipboard::Backend(text.into()));
        self.ctrl(KeyCode::KeyV)
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused: false })
    }
}
