//! The small widgets that panels are made of.

use bevy::prelude::*;

use super::widget::{Content, Picture, Widget, leaf, row};
use crate::{
    art::{Appearance, Drawing, Icon},
    window::palette,
};

/// Takes up the slack in a row.
pub fn spacer() -> Widget {
    leaf(Content::Nothing).styled(|node| node.flex_grow = 1.0)
}

/// Makes a row or column a panel.
pub fn card(body: Widget) -> Widget {
    body.filled(palette::CREAM, 14.0)
        .padded(7.0, 5.0)
        .solid()
        .styled(|node| node.border = UiRect::all(px(2)))
}

fn text_leaf(text: impl Into<String>, size: f32, bold: bool, colour: Color) -> Widget {
    leaf(Content::Words { text: text.into(), size, bold, colour, wraps: false })
}

pub fn title(text: impl Into<String>) -> Widget {
    text_leaf(text, 24.0, true, palette::INK)
}

pub fn heading(text: impl Into<String>) -> Widget {
    text_leaf(text, 17.0, true, palette::INK)
}

pub fn label(text: impl Into<String>) -> Widget {
    text_leaf(text, 14.0, true, palette::INK)
}

pub fn note(text: impl Into<String>) -> Widget {
    text_leaf(text, 14.0, false, palette::FAINT_INK)
}

pub fn text_box(width: f32) -> Widget {
    leaf(Content::TextBox).wide(width).solid()
}

pub fn banner(drawing: Drawing, size: Vec2) -> Widget {
    leaf(Content::Picture(Picture { drawing, size, tint: Color::WHITE })).wide(size.x).tall(size.y)
}

pub fn photo(image: Handle<Image>, size: Vec2) -> Widget {
    leaf(Content::Photo(image)).wide(size.x).tall(size.y)
}

/// A bar that is red when nearly empty.
pub fn meter(fraction: f32, width: f32) -> Widget {
    let colour = if fraction < 0.25 { palette::TROUBLE } else { palette::CONTENT };
    gauge(fraction, width, colour)
}

pub fn gauge(fraction: f32, width: f32, colour: Color) -> Widget {
    let level =
        row([]).wide((width * fraction.clamp(0.0, 1.0)).round()).tall(8.0).filled(colour, 4.0);
    // With nothing left to colour, the whole track has to raise the alarm.
    let track = if colour == palette::TROUBLE {
        colour.with_alpha(0.5)
    } else {
        palette::INK.with_alpha(0.3)
    };
    row([level]).wide(width).filled(track, 4.0)
}

pub fn picture(drawing: Drawing, side: f32) -> Widget {
    banner(drawing, Vec2::splat(side))
}

pub fn icon(icon: Icon, side: f32) -> Widget {
    picture(Drawing::Icon(icon), side)
}

pub fn portrait(look: impl Into<Appearance>, side: f32) -> Widget {
    row([picture(Drawing::portrait(look), side)]).filled(palette::SKY, 12.0)
}

/// A ramp of colours, from 0 on the left to 1 on the right.
pub fn swatches(colour_at: impl Fn(f32) -> [u8; 3]) -> Widget {
    const SWATCHES: u8 = 12;
    let swatch = |index: u8| {
        let [red, green, blue] = colour_at(f32::from(index) / f32::from(SWATCHES - 1));
        row([]).wide(10.0).tall(14.0).filled(Color::srgb_u8(red, green, blue), 0.0).shrinking()
    };
    row((0..SWATCHES).map(swatch)).gap(0.0).shrinking()
}
