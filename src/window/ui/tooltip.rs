//! The card beside the pointer, and the card that explains a button.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, picking::hover::DirectlyHovered, prelude::*, window::PrimaryWindow,
};

use super::{
    elements::{card, label, note},
    panel::fill,
    slots::Slot,
    widget::{Widget, column, row},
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
            fill(Slot::Pointer, button_tip.pipe(clear_of_button)),
        ),
    );
}

const WIDEST: f32 = 300.0;
/// For the card, a notice and the bottom bar.
const ROOM_BELOW: f32 = 240.0;
/// Enough for the longest tip.
const ROOM_ABOVE: f32 = 190.0;
/// Between a tip and its button, or the window's edge.
const GAP: f32 = 6.0;
const CURSOR_HEIGHT: f32 = 20.0;

/// A finger that rests this long on a button is asking what it does.
const LONG_PRESS: Duration = Duration::from_millis(500);

/// How long a finger has rested on something with a tip.
#[derive(Resource, Default)]
struct LongPress(Option<Duration>);

#[derive(SystemParam)]
pub struct UiUnits<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    scale: Res<'w, UiScale>,
}

impl UiUnits<'_, '_> {
    /// From physical pixels to interface units.
    pub fn measure(&self, pixels: Vec2) -> Vec2 {
        pixels / (self.scale.0 * self.window.scale_factor())
    }
}

impl Widget {
    /// Gives a tip to the button at each end of a stepper.
    pub fn step_tips(mut self, less: &str, more: &str) -> Self {
        if let [first, .., last] = &mut self.children[..] {
            (*first, *last) = (std::mem::take(first).tip(less), std::mem::take(last).tip(more));
        }
        self
    }
}

fn tip_card(lines: Vec<Widget>) -> Widget {
    let lines = lines.into_iter().map(|line| line.within(WIDEST));
    card(column(lines)).gap(0.0).padded(10.0, 5.0).see_through()
}

/// The card hangs where there is room, and if it can, clear of the route.
pub fn beside_pointer(
    In(lines): In<Vec<Widget>>,
    pointer: Res<Pointer>,
    hover: Res<Hover>,
    camera: Res<MapCamera>,
    canvas: UiUnits,
) -> Option<Widget> {
    let at = canvas.measure(pointer.on_screen(&camera).filter(|_| !lines.is_empty())?);
    let size = canvas.measure(canvas.window.physical_size().as_vec2());
    let route = hover.legs.last().map_or(&[][..], |leg| leg.route.tiles());
    let last_steps = route.iter().rev().take(8).map(|tile| IVec2::new(tile.x, tile.y));
    let end = last_steps.clone().next().unwrap_or_default();
    let comes_from: IVec2 = last_steps.map(|tile| tile - end).sum();
    Some(tip_card(lines).styled(|node| {
        node.position_type = PositionType::Absolute;
        match at.x + WIDEST + 50.0 < size.x && !(comes_from.x > 0 && at.x > WIDEST + 50.0) {
            true => node.left = px(at.x + 22.0),
            false => node.right = px((size.x - at.x + 22.0).min(size.x - WIDEST - 28.0).max(0.0)),
        }
        match at.y > (size.y / 2.0).min(ROOM_ABOVE)
            && !(comes_from.y < 0 && at.y + ROOM_BELOW < size.y)
        {
            true => node.bottom = px(size.y - at.y + 26.0),
            false => node.top = px(at.y + 26.0),
        }
    }))
}

/// Above the node under the pointer if there is room, since a hand hides what is below.
fn clear_of_button(
    In(lines): In<Vec<Widget>>,
    pointer: Res<Pointer>,
    solids: Query<(&DirectlyHovered, &ComputedNode, &UiGlobalTransform), With<Solid>>,
    canvas: UiUnits,
) -> Option<Widget> {
    let at = canvas.measure(pointer.at.filter(|_| !lines.is_empty())?);
    let size = canvas.measure(canvas.window.physical_size().as_vec2());
    let (_, node, place) = solids.iter().find(|(hovered, ..)| hovered.get())?;
    let button =
        Rect::from_center_size(canvas.measure(place.translation), canvas.measure(node.size));
    // The card's width is not known yet. These give way equally, which centres it on the button
    // until one of them is used up.
    let [before, after] = [button.center().x, size.x - button.center().x].map(|room| {
        let room = (room - GAP).max(1.0);
        row([]).wide(room).styled(|node| node.flex_shrink = size.x / room)
    });
    Some(row([before, tip_card(lines), after]).gap(0.0).padded(GAP, 0.0).styled(|node| {
        (node.position_type, node.width) = (PositionType::Absolute, percent(100));
        match button.min.y > (size.y - button.max.y).min(ROOM_ABOVE) {
            true => node.bottom = px(size.y - button.min.y + GAP),
            false => node.top = px((button.max.y + GAP).max(at.y + CURSOR_HEIGHT)),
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
