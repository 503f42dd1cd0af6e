//! How a control shows that it has the pointer or the focus.

use bevy::{
    input_focus::InputFocus, picking::hover::DirectlyHovered, prelude::*, ui_widgets::Slider,
};

use super::{focus::reset_for_new_dialog, nodes::Fill};
use crate::window::{
    input::{Pointer, Solid},
    palette,
    sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (shade_hovered, outline_focused.after(reset_for_new_dialog)).in_set(GameSystems::Rasterise),
    );
}

fn shade_hovered(
    pointer: Res<Pointer>,
    mut nodes: Query<(&Solid, Has<Slider>, &DirectlyHovered, &Fill, &mut BackgroundColor)>,
) {
    for (solid, is_slider, hovered, fill, mut background) in &mut nodes {
        let is_lit = hovered.get() && (solid.action.is_some() || is_slider);
        background.set_if_neq(BackgroundColor(match (is_lit, &pointer.press) {
            (false, _) => fill.0,
            (true, None) => fill.0.mix(&palette::PALE_AMBER, 0.6),
            (true, Some(_)) => palette::AMBER.darker(0.08),
        }));
    }
}

fn outline_focused(
    focus: Res<InputFocus>,
    nodes: Query<(Entity, &Solid, Has<Outline>)>,
    mut commands: Commands,
) {
    for (entity, solid, is_outlined) in &nodes {
        match (focus.get() == Some(entity) && solid.action.is_some(), is_outlined) {
            (true, false) => {
                commands.entity(entity).insert(Outline::new(px(3), px(0), palette::INK));
            }
            (false, true) => _ = commands.entity(entity).remove::<Outline>(),
            _ => {}
        }
    }
}
