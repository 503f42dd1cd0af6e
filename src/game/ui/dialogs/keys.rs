//! Working the top dialog from the keyboard.

use bevy::prelude::*;

use super::{Dialog, Dialogs};
use crate::game::{
    action::Action,
    ui::{Solid, slots::Slot},
};

pub fn plugin(app: &mut App) {
    app.add_observer(work_by_keys);
}

/// A key pressed while a dialog is open, with what it would otherwise have done.
#[derive(Event)]
pub struct DialogKey {
    /// The one that was on top, whatever another observer of this key has since done.
    pub dialog: Dialog,
    pub chord: String,
    pub text: Option<String>,
    pub action: Option<Action>,
    pub shift: bool,
    pub repeat: bool,
}

fn work_by_keys(
    key: On<DialogKey>,
    slots: Query<(Entity, &Slot)>,
    children: Query<&Children>,
    solids: Query<(&Solid, &UiGlobalTransform)>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let nodes = slots
        .iter()
        .filter(|&(_, &slot)| slot == Slot::Dialog)
        .flat_map(|(slot, _)| children.iter_descendants_depth_first(slot));
    let buttons: Vec<(Entity, &Action, Vec2)> = nodes
        .filter_map(|node| {
            solids
                .get(node)
                .ok()
                .and_then(|(solid, place)| Some((node, solid.action.as_ref()?, place.translation)))
        })
        .collect();
    let focused = buttons.iter().position(|&(button, ..)| Some(button) == dialogs.focus);
    // A stray Enter must not delete or discard anything.
    let is_grave = matches!(key.dialog, Dialog::Confirm(_));
    let first =
        buttons.iter().position(|(_, action, _)| is_grave || **action != Action::Back).unwrap_or(0);
    let places: Vec<Vec2> = buttons.iter().map(|&(.., place)| place).collect();

    let is_typing = matches!(key.dialog, Dialog::Prompt(_));
    let next = match (key.chord.as_str(), focused) {
        _ if matches!(key.dialog, Dialog::NewKey(_)) => return,
        _ if is_typing
            && key.text.as_ref().is_some_and(|text| !text.contains(char::is_control)) =>
        {
            return;
        }
        ("Tab" | "Up" | "Down" | "Left" | "Right", None) => first,
        ("Tab", Some(index)) => {
            (index + if key.shift { buttons.len() - 1 } else { 1 }) % buttons.len()
        }
        ("Up", Some(index)) => nearest(&places, index, Vec2::NEG_Y),
        ("Down", Some(index)) => nearest(&places, index, Vec2::Y),
        ("Left", Some(index)) => nearest(&places, index, Vec2::NEG_X),
        ("Right", Some(index)) => nearest(&places, index, Vec2::X),
        _ if key.repeat => return,
        ("Enter" | "NumpadEnter" | "Space", _) => {
            return buttons
                .get(focused.unwrap_or(first))
                .map_or((), |(_, action, _)| commands.trigger((*action).clone()));
        }
        ("Esc", _) => return commands.trigger(Action::Back),
        _ => {
            return key
                .action
                .clone()
                .filter(|action| match action {
                    Action::Paste => !is_typing,
                    action => matches!(action, Action::Show(_) | Action::Back | Action::Quit),
                })
                .map_or((), |action| commands.trigger(action));
        }
    };
    dialogs.focus = buttons.get(next).map(|&(button, ..)| button);
}

/// The button that lies most directly `way` from the one at `from`, or that one if none does.
fn nearest(places: &[Vec2], from: usize, way: Vec2) -> usize {
    let offsets = places.iter().map(|&place| place - places[from]).enumerate();
    let ahead = offsets.filter(|(_, offset)| offset.dot(way) > 4.0);
    ahead
        .min_by_key(|(_, offset)| {
            (offset.dot(way) * 3.0 + offset.perp_dot(way).abs() * (1.0 + way.x.abs() * 20.0)) as u32
        })
        .map_or(from, |(index, _)| index)
}
