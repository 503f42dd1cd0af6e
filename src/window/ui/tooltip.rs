//! The card beside the pointer, and a button's tip in it.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    elements::{card, label, note},
    panel::fill,
    slots::Slot,
    widget::{Widget, column},
};
use crate::window::{
    camera::MapCamera,
    input::{Hover, Pointer, Shortcuts, Solid, Zone},
    pointing::Pointing,
    settings::Preferences,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Pointer, button_tip.pipe(beside_pointer)));
}

const WIDEST: f32 = 300.0;
/// For the card, a notice and the bottom bar.
const ROOM_BELOW: f32 = 240.0;

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    scale: Res<'w, UiScale>,
}

impl Canvas<'_, '_> {
    /// From physical pixels to interface units.
    pub fn measure(&self, pixels: Vec2) -> Vec2 {
        pixels / (self.scale.0 * self.window.scale_factor())
    }
}

/// The card hangs where there is room, and if it can, clear of the route.
pub fn beside_pointer(
    In(lines): In<Vec<Widget>>,
    pointer: Res<Pointer>,
    hover: Res<Hover>,
    camera: Res<MapCamera>,
    canvas: Canvas,
) -> Option<Widget> {
    let at = canvas.measure(pointer.on_screen(&camera).filter(|_| !lines.is_empty())?);
    let size = canvas.measure(canvas.window.physical_size().as_vec2());
    let route = hover.legs.last().map_or(&[][..], |leg| leg.route.tiles());
    let last_steps = route.iter().rev().take(8).map(|tile| IVec2::new(tile.x, tile.y));
    let end = last_steps.clone().next().unwrap_or_default();
    let comes_from: IVec2 = last_steps.map(|tile| tile - end).sum();
    let card =
        card(column(lines.into_iter().map(|line| line.within(WIDEST)))).gap(0.0).padded(10.0, 5.0);
    Some(card.see_through().styled(|node| {
        node.position_type = PositionType::Absolute;
        match at.x + WIDEST + 50.0 < size.x && !(comes_from.x > 0 && at.x > WIDEST + 50.0) {
            true => node.left = px(at.x + 22.0),
            false => node.right = px(size.x - at.x + 22.0),
        }
        match at.y > 190.0 && !(comes_from.y < 0 && at.y + ROOM_BELOW < size.y) {
            true => node.bottom = px(size.y - at.y + 26.0),
            false => node.top = px(at.y + 26.0),
        }
    }))
}

/// A click puts the tip away, or it would cover the answer.
fn button_tip(
    pointer: Res<Pointer>,
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    pointing: Res<Pointing>,
) -> Vec<Widget> {
    let (Zone::Panel(Solid { action, tip: Some(tip), .. }), false) =
        (&pointer.over, pointer.has_clicked)
    else {
        return Vec::new();
    };
    let tip = pointing.reword(tip);
    let mut lines = tip.lines();
    let key = action
        .as_ref()
        .filter(|_| *pointing == Pointing::Mouse)
        .map(|action| shortcuts.suffix(action.clone(), &preferences));
    let first = label(format!("{}{}", lines.next().unwrap_or_default(), key.unwrap_or_default()));
    [first].into_iter().chain(lines.map(note)).collect()
}
