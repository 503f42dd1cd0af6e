//! Widgets that scroll when what they hold does not fit.

use bevy::{prelude::*, ui_widgets::ControlOrientation};

use super::widget::{Content, Widget, column, leaf, row};
use crate::window::{layout::FINGER, palette};

/// Room round the content for the focus outline.
const MARGIN: f32 = 3.0;
pub const STRIP_HEIGHT: f32 = FINGER + 2.0 * MARGIN;

/// Takes up the slack in a row, and scrolls sideways. It starts afresh when `subject` changes.
pub fn strip(subject: &str, items: impl IntoIterator<Item = Widget>) -> Widget {
    let bar = scrollbar(ControlOrientation::Horizontal).tall(MARGIN).styled(|node| {
        (node.left, node.right, node.bottom) = (px(4), px(4), px(0));
    });
    scroll_area(subject, row([bar]).and(items)).gap(3.0).padded(0.0, MARGIN).styled(|node| {
        (node.overflow, node.min_width, node.flex_grow) = (Overflow::scroll_x(), px(0), 1.0);
        (node.flex_basis, node.min_height) = (px(0), px(STRIP_HEIGHT));
    })
}

impl Widget {
    /// Lets a column be lower than what it holds. Its first `fixed` children stay in place, and
    /// the rest scroll, with the bar in the column's right padding.
    pub fn scrolling_after(mut self, fixed: usize) -> Self {
        let Node { row_gap, align_items, padding, .. } = self.face.node;
        let gutter = if let Val::Px(gutter) = padding.right { gutter } else { 0.0 };
        let (margin, thickness) = (gutter.min(MARGIN), (gutter - 4.0).clamp(3.0, 8.0));
        let bar = scrollbar(ControlOrientation::Vertical).wide(thickness).styled(|node| {
            node.right = px(((gutter - thickness) / 2.0).max(0.0));
            (node.top, node.bottom) = (px(6), px(6));
        });
        let rest = self.children.split_off(fixed.min(self.children.len()));
        let area = scroll_area("", column([bar]).and(rest)).styled(|node| {
            (node.row_gap, node.align_items) = (row_gap, align_items);
            (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0));
            node.padding = UiRect { right: px(gutter), ..UiRect::all(px(margin)) };
            node.margin = UiRect { right: px(-gutter), ..UiRect::all(px(-margin)) };
        });
        self.and([area]).styled(|node| {
            (node.flex_shrink, node.min_height) = (1.0, px(0));
            node.justify_content = JustifyContent::Start;
        })
    }
}

fn scroll_area(subject: &str, mut body: Widget) -> Widget {
    body.face.content = Content::ScrollArea(subject.into());
    body.solid().styled(|node| {
        (node.flex_shrink, node.overflow_clip_margin) = (1.0, OverflowClipMargin::padding_box());
    })
}

fn scrollbar(orientation: ControlOrientation) -> Widget {
    leaf(Content::Scrollbar(orientation))
        .filled(palette::INK.with_alpha(0.15), 4.0)
        .styled(|node| node.position_type = PositionType::Absolute)
}
