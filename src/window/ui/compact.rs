//! What the compact layout does to every panel, without being asked.

use bevy::prelude::*;

use super::widget::{Content, Widget};
use crate::window::layout::FINGER;

/// Buttons grow to suit a finger, and a line of words that spans a column breaks to fit it.
pub fn make_compact(widget: &mut Widget) {
    let face = &mut widget.face;
    let is_button = face.solid.as_ref().is_some_and(|solid| solid.action.is_some());
    if is_button {
        for least in [&mut face.node.min_width, &mut face.node.min_height] {
            *least = px(if let Val::Px(own) = *least { own.max(FINGER) } else { FINGER });
        }
    }
    let is_spanned = face.node.flex_direction == FlexDirection::Column
        && face.node.align_items == AlignItems::Default;
    for child in &mut widget.children {
        if let Content::Words { wraps, .. } = &mut child.face.content {
            *wraps |= is_spanned;
        }
        make_compact(child);
    }
}
