//! Working a dialog or the title screen from the keyboard.

use bevy::{
    input_focus::{
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
};

use super::{prompt::Prompt, slots::Slot};
use crate::window::{
    action::{Back, Paste, Requested},
    dialogs::{DialogStyle, Dialogs},
    input::{MenuKey, Solid},
};

pub fn plugin(app: &mut App) {
    app.add_observer(navigate);
}

fn navigate(
    key: On<MenuKey>,
    slots: Query<(Entity, &Slot)>,
    children: Query<&Children>,
    solids: Query<(&Solid, &ComputedNode, &UiGlobalTransform)>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let nodes = slots
        .iter()
        .filter(|&(_, &slot)| slot == Slot::Dialog)
        .flat_map(|(slot, _)| children.iter_descendants_depth_first(slot));
    let button = |entity: Entity| {
        let (solid, node, place) = solids.get(entity).ok()?;
        let area = FocusableArea { entity, position: place.translation, size: node.size };
        Some((area, solid.action.as_ref()?))
    };
    let (areas, actions): (Vec<_>, Vec<_>) = nodes.filter_map(button).unzip();
    let focused = areas.iter().position(|area| Some(area.entity) == dialogs.focus);
    let is_suggested =
        |area: &FocusableArea| solids.get(area.entity).is_ok_and(|(solid, ..)| solid.is_suggested);
    let first = (areas.iter().position(is_suggested))
        .or_else(|| actions.iter().position(|&action| !action.is::<Back>()))
        .unwrap_or(0);
    let nth = |index: usize| areas.get(index).map(|area| area.entity);

    let is_prompt = key.pressed_in::<Prompt>().is_some();
    let is_edit =
        key.text.is_some() || (focused.is_none() && matches!(&*key.chord, "Left" | "Right"));
    dialogs.focus = match (key.chord.as_str(), focused) {
        _ if key.dialog.as_ref().is_some_and(|it| it.style == DialogStyle::TakesEveryKey) => return,
        _ if is_prompt && is_edit => None,
        ("Tab" | "Up" | "Down" | "Left" | "Right", None) => nth(first),
        ("Tab", Some(index)) => {
            nth((index + if key.shift { areas.len() - 1 } else { 1 }) % areas.len())
        }
        ("Up", Some(index)) => Some(beside(&areas, index, CompassOctant::North)),
        ("Down", Some(index)) => Some(beside(&areas, index, CompassOctant::South)),
        ("Left", Some(index)) => Some(beside(&areas, index, CompassOctant::West)),
        ("Right", Some(index)) => Some(beside(&areas, index, CompassOctant::East)),
        _ if key.repeat => return,
        ("Enter" | "NumpadEnter" | "Space", _) => {
            let pressed = actions.get(focused.unwrap_or(first));
            return pressed.map_or((), |&action| commands.trigger(Requested(action.clone())));
        }
        ("Esc", _) => return commands.trigger(Requested(Back.into())),
        _ => {
            // In a prompt, the same keys paste text.
            let action = key.action.clone().filter(|action| !(is_prompt && action.is::<Paste>()));
            return action.map_or((), |action| commands.trigger(Requested(action)));
        }
    };
}

/// The button that lies `way` from the one at `from`, or that one if none does.
fn beside(areas: &[FocusableArea], from: usize, way: CompassOctant) -> Entity {
    // Left and right keep to the row. Up and down may have to step sideways to find the next.
    let is_along_row = matches!(way, CompassOctant::East | CompassOctant::West);
    let config = AutoNavigationConfig {
        min_alignment_factor: if is_along_row { 0.5 } else { 0.0 },
        ..default()
    };
    find_best_candidate(&areas[from], way, areas, &config).unwrap_or(areas[from].entity)
}
