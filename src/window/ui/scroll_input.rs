//! Scrolling by a drag, the wheel and the keyboard's focus.

use bevy::{
    input::mouse::MouseScrollUnit,
    input_focus::{InputFocus, tab_navigation::TabGroup},
    picking::{events::Pointer as Picked, hover::DirectlyHovered},
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView, Scrollbar},
    window::{RequestRedraw, WindowEvent},
};

use super::nodes::Revealed;
use crate::window::{
    input::{Pointer, WindowInput},
    sets::GameSystems,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<ScrollArea, Glide>()
        .add_observer(catch)
        .add_observer(drag)
        .add_observer(turn_wheel)
        .add_observer(scroll_dialog)
        .add_systems(
            Update,
            (glide, show_scrollbars, reveal_marked, reveal_focused).in_set(GameSystems::Prepare),
        );
}

/// A finger wanders this many logical pixels in a tap.
const TAP_SLOP: f32 = 10.0;
/// For a notch of the wheel or a press of an arrow key, in interface units.
const LINE: f32 = 56.0;
/// How quickly a glide slows, and its speed follows the finger's, in e-folds a second.
const FRICTION: f32 = 4.0;
const GRIP: f32 = 25.0;
/// A glide ends at this many interface units a second.
const CRAWL: f32 = 60.0;

/// Scrolls the dialog by this many lines.
#[derive(Event)]
pub struct ScrollDialog(pub f32);

/// A list goes on moving after a flick.
#[derive(Component, Default)]
struct Glide {
    is_held: bool,
    /// By the finger, in this frame.
    moved: f32,
    speed: f32,
}

/// How far it can scroll, in interface units.
fn range(node: &ComputedNode) -> Vec2 {
    let range = (node.content_size - node.size) * node.inverse_scale_factor;
    Vec2::select(range.cmpgt(Vec2::splat(1.5)), range, Vec2::ZERO)
}

fn axis(node: &Node) -> Vec2 {
    if node.overflow.x == OverflowAxis::Scroll { Vec2::X } else { Vec2::Y }
}

fn scroll(position: &mut ScrollPosition, node: &ComputedNode, by: Vec2) {
    position.0 = (position.0.min(range(node)) + by).clamp(Vec2::ZERO, range(node));
}

/// A press on a gliding list only stops it.
fn catch(press: On<Picked<Press>>, mut areas: Query<&mut Glide>, mut pointer: ResMut<Pointer>) {
    if let Ok(mut glide) = areas.get_mut(press.entity)
        && std::mem::take(&mut *glide).speed != 0.0
    {
        pointer.spend_press();
    }
}

fn drag(
    drag: On<Picked<Drag>>,
    scale: Res<UiScale>,
    mut areas: Query<(&Node, &ComputedNode, &mut ScrollPosition, &mut Glide)>,
    mut pointer: ResMut<Pointer>,
) {
    let Ok((style, node, mut position, mut glide)) = areas.get_mut(drag.entity) else {
        return;
    };
    let axis = axis(style);
    let moved = match glide.is_held {
        true => drag.delta.dot(axis),
        false if range(node).dot(axis) > 0.0 && drag.distance.dot(axis).abs() > TAP_SLOP => {
            drag.distance.dot(axis)
        }
        false => return,
    } / scale.0;
    (glide.is_held, glide.moved) = (true, glide.moved - moved);
    scroll(&mut position, node, -moved * axis);
    pointer.spend_press();
}

fn glide(
    time: Res<Time<Real>>,
    pointer: Res<Pointer>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut areas: Query<(&Node, &ComputedNode, &mut ScrollPosition, &mut Glide)>,
) {
    let seconds = time.delta_secs().max(0.001);
    for (style, node, mut position, mut glide) in &mut areas {
        if glide.is_held {
            let speed = std::mem::take(&mut glide.moved) / seconds;
            glide.is_held = pointer.press.is_some();
            // The frame in which the finger lifts says nothing of its speed, unless it moved.
            if glide.is_held || speed != 0.0 {
                glide.speed.smooth_nudge(&speed, GRIP, seconds);
            }
        } else if glide.speed != 0.0 {
            redraw.write(RequestRedraw);
            let before = position.0;
            glide.speed.smooth_nudge(&0.0, FRICTION, seconds);
            scroll(&mut position, node, axis(style) * glide.speed * seconds);
            if glide.speed.abs() < CRAWL || position.0 == before {
                glide.speed = 0.0;
            }
        }
    }
}

/// Either way of the wheel scrolls a strip, since most mice have only one.
fn turn_wheel(
    event: On<WindowInput>,
    hovered: Query<(Entity, &DirectlyHovered)>,
    parents: Query<&ChildOf>,
    mut areas: Query<(&Node, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let WindowEvent::MouseWheel(wheel) = &event.0 else {
        return;
    };
    let under = hovered.iter().filter(|(_, hovered)| hovered.get());
    let mut chain =
        under.flat_map(|(node, _)| [node].into_iter().chain(parents.iter_ancestors(node)));
    let area = chain.find(|&node| areas.contains(node));
    if let Some((style, node, mut position)) = area.and_then(|area| areas.get_mut(area).ok()) {
        let step = match wheel.unit {
            MouseScrollUnit::Line => LINE,
            MouseScrollUnit::Pixel => node.inverse_scale_factor,
        };
        scroll(&mut position, node, -axis(style) * (wheel.x + wheel.y) * step);
    }
}

fn scroll_dialog(
    lines: On<ScrollDialog>,
    dialog: Single<Entity, With<TabGroup>>,
    children: Query<&Children>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let area = children.iter_descendants(*dialog).find(|&node| areas.contains(node));
    if let Some((node, mut position)) = area.and_then(|area| areas.get_mut(area).ok()) {
        scroll(&mut position, node, Vec2::Y * lines.0 * LINE);
    }
}

fn show_scrollbars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<(&Node, &ComputedNode)>,
) {
    for (bar, mut visibility) in &mut bars {
        let has_more =
            areas.get(bar.target).is_ok_and(|(style, node)| range(node).dot(axis(style)) > 0.0);
        visibility.set_if_neq(if has_more { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn reveal_marked(new: Query<Entity, Added<Revealed>>, mut commands: Commands) {
    if let Some(entity) = new.iter().next() {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn reveal_focused(focus: Res<InputFocus>, mut last: Local<Option<Entity>>, mut commands: Commands) {
    if std::mem::replace(&mut *last, focus.get()) != focus.get()
        && let Some(entity) = focus.get()
    {
        commands.trigger(ScrollIntoView { entity });
    }
}
