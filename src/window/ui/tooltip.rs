//! The card beside the pointer, and a button's tip in it.

use std::time::Duration;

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
    sets::GameSystems,
    settings::Preferences,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LongPress>().add_systems(
        Update,
        (
            time_press.in_set(GameSystems::Prepare),
            fill(Slot::Pointer, button_tip.pipe(beside_pointer)),
        ),
    );
}

const WIDEST: f32 = 300.0;
/// For the card, a notice and the bottom bar.
const ROOM_BELOW: f32 = 240.0;

/// A finger that rests this long on a button is asking what it does.
const LONG_PRESS: Duration = Duration::from_millis(500);

/// How long a finger has rested on something with a tip.
#[derive(Resource, Default)]
struct LongPress(Option<Duration>);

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
            false => node.right = px((size.x - at.x + 22.0).min(size.x - WIDEST - 28.0).max(0.0)),
        }
        match at.y > (size.y / 2.0).min(190.0) && !(comes_from.y < 0 && at.y + ROOM_BELOW < size.y)
        {
            true => node.bottom = px(size.y - at.y + 26.0),
            false => node.top = px(at.y + 26.0),
        }
    }))
}

fn time_press(
    time: Res<Time<Real>>,
    pointing: Res<Pointing>,
    mut pointer: ResMut<Pointer>,
    mut held: ResMut<LongPress>,
) {
    let is_long = held.0 >= Some(LONG_PRESS);
    let is_resting = pointer.press.as_ref().is_some_and(|press| {
        matches!(press.on, Zone::Panel(Solid { tip: Some(_), .. })) && (is_long || !press.dragged)
    });
    // The frame in which it came down does not count, since that may have been a slow one.
    held.0 = (is_resting && *pointing == Pointing::Touch)
        .then(|| held.0.map_or(Duration::ZERO, |so_far| so_far + time.delta()));
    if held.0 >= Some(LONG_PRESS) {
        pointer.spend_press();
    }
}

/// A click puts the tip away, or it would cover the answer.
fn button_tip(
    (pointer, pointing, held): (Res<Pointer>, Res<Pointing>, Res<LongPress>),
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
) -> Vec<Widget> {
    let is_asked_for = match *pointing {
        Pointing::Mouse => !pointer.has_clicked,
        Pointing::Touch => held.0 >= Some(LONG_PRESS),
    };
    let (Zone::Panel(Solid { action, tip: Some(tip), .. }), true) = (&pointer.over, is_asked_for)
    else {
        return Vec::new();
    };
    let tip = pointing.reword(tip);
    let mut lines = tip.lines();
    let action = action.as_ref().filter(|_| *pointing == Pointing::Mouse);
    let key = action.map(|action| shortcuts.suffix(action.clone(), &preferences));
    let first = label(format!("{}{}", lines.next().unwrap_or_default(), key.unwrap_or_default()));
    [first].into_iter().chain(lines.map(note)).collect()
}
