//! Working a dialog or the title screen from the keyboard.

use bevy::{input_focus::tab_navigation::NavAction, math::CompassOctant, prelude::*};

use super::{focus::MenuFocus, question::Prompt, scroll_input::ScrollDialog};
use crate::window::{
    action::{Action, Back, Paste, Requested},
    dialogs::DialogStyle,
    input::MenuKey,
};

pub fn plugin(app: &mut App) {
    app.add_observer(navigate);
}

fn navigate(key: On<MenuKey>, mut focus: MenuFocus, mut commands: Commands) {
    let is_prompt = key.pressed_in::<Prompt>().is_some();
    let is_edit =
        key.text.is_some() || (!focus.is_on_button() && matches!(&*key.chord, "Left" | "Right"));
    let lines = match key.chord.as_str() {
        "PageUp" => -4.0,
        "PageDown" => 4.0,
        "Up" if !focus.can_step(CompassOctant::North) => -1.0,
        "Down" if !focus.can_step(CompassOctant::South) => 1.0,
        _ => 0.0,
    };
    if lines != 0.0 {
        commands.trigger(ScrollDialog(lines));
    }
    let mut request = |action| commands.trigger(Requested(action));
    match key.chord.as_str() {
        _ if key.dialog.as_ref().is_some_and(|it| it.style == DialogStyle::TakesEveryKey) => {}
        _ if is_prompt && is_edit => focus.reset(),
        "Tab" => focus.tab(if key.shift { NavAction::Previous } else { NavAction::Next }),
        "Up" => focus.step(CompassOctant::North),
        "Down" => focus.step(CompassOctant::South),
        "Left" => focus.step(CompassOctant::West),
        "Right" => focus.step(CompassOctant::East),
        "PageUp" | "PageDown" => {}
        _ if key.repeat => {}
        "Enter" | "Space" => match focus.action() {
            Some(action) => request(action),
            None if key.chord == "Enter" => focus.tab(NavAction::Next),
            None => {}
        },
        "Esc" => {
            focus.reset();
            request(Back.into());
        }
        // In a prompt, the same keys paste text.
        _ if is_prompt && key.action.as_ref().is_some_and(Action::is::<Paste>) => {}
        _ => key.action.clone().map_or((), request),
    }
}
