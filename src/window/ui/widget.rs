//! A panel as plain data, and the small functions that panels are made of.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    catalogue::Look,
    window::{action::Action, palette},
};

#[derive(Clone, Default, PartialEq)]
pub struct Widget {
    pub face: Face,
    pub children: Vec<Widget>,
}

/// One node, without its children.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub node: Node,
    pub content: Content,
    pub fill: Option<Color>,
    pub solid: Option<Solid>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Words {
        text: String,
        size: f32,
        bold: bool,
        colour: Color,
        wraps: bool,
    },
    Picture(Picture),
    Photo(Handle<Image>),
    /// A line that the player edits. Its node holds the text.
    TextBox,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Picture {
    pub drawing: Drawing,
    pub size: Vec2,
    pub tint: Color,
}

/// A node that the pointer cannot see through.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Solid {
    pub action: Option<Action>,
    pub tip: Option<String>,
    /// Enter presses it, until the arrow keys choose another.
    pub is_suggested: bool,
}

impl Widget {
    pub fn styled(mut self, style: impl FnOnce(&mut Node)) -> Self {
        style(&mut self.face.node);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn wide(self, width: f32) -> Self {
        self.styled(|node| node.width = px(width))
    }

    pub fn tall(self, height: f32) -> Self {
        self.styled(|node| node.height = px(height))
    }

    pub fn centred(self) -> Self {
        self.styled(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Lets a row run on to further lines.
    pub fn wrapping(self) -> Self {
        self.styled(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn filled(mut self, colour: Color, radius: f32) -> Self {
        self.face.fill = Some(colour);
        self.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Marks a button as the one in force.
    pub fn lit(mut self, lit: bool) -> Self {
        self.face.fill = if lit { Some(palette::AMBER) } else { self.face.fill };
        self
    }

    /// Marks a dialog's button as the obvious next step.
    pub fn suggested(mut self, is_suggested: bool) -> Self {
        self.face.solid.get_or_insert_default().is_suggested = is_suggested;
        self.lit(is_suggested)
    }

    /// Marks a button as having nothing to do just now. It still answers, and says why.
    pub fn faded(mut self, fade: bool) -> Self {
        match &mut self.face.content {
            Content::Picture(picture) if fade => picture.tint.set_alpha(0.3),
            Content::Words { colour, .. } if fade => colour.set_alpha(0.75),
            _ => {}
        }
        self.children = self.children.into_iter().map(|child| child.faded(fade)).collect();
        self
    }

    pub fn tip(mut self, tip: impl Into<String>) -> Self {
        self.face.solid.get_or_insert_default().tip = Some(tip.into());
        self
    }

    pub fn solid(mut self) -> Self {
        self.face.solid.get_or_insert_default();
        self
    }

    /// For a card that comes and goes by itself, and so must not swallow a click meant for the map.
    pub fn see_through(mut self) -> Self {
        self.face.solid = None;
        self
    }

    pub fn coloured(mut self, to: Color) -> Self {
        if let Content::Words { colour, .. } = &mut self.face.content {
            *colour = to;
        }
        self.children = self.children.into_iter().map(|child| child.coloured(to)).collect();
        self
    }

    pub fn tinted(mut self, tint: Color) -> Self {
        if let Content::Picture(picture) = &mut self.face.content {
            picture.tint = tint;
        }
        self
    }

    /// Lets words break into lines of at most this width. A grid track sets the limit, because
    /// under a `max_width` they would be given the height of one line.
    pub fn within(mut self, width: f32) -> Self {
        if let Content::Words { wraps, .. } = &mut self.face.content {
            *wraps = true;
        }
        column([self]).styled(|node| {
            (node.display, node.grid_template_columns) =
                (Display::Grid, vec![GridTrack::fit_content_px(width)])
        })
    }

    pub fn and(mut self, more: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(more);
        self
    }
}

fn leaf(content: Content) -> Widget {
    Widget {
        face: Face { content, node: Node { flex_shrink: 0.0, ..default() }, ..default() },
        children: Vec::new(),
    }
}

pub fn row(children: impl IntoIterator<Item = Widget>) -> Widget {
    leaf(Content::Nothing)
        .and(children)
        .gap(4.0)
        .styled(|node| node.align_items = AlignItems::Center)
}

pub fn column(children: impl IntoIterator<Item = Widget>) -> Widget {
    leaf(Content::Nothing)
        .and(children)
        .gap(4.0)
        .styled(|node| node.flex_direction = FlexDirection::Column)
}

/// Takes up the slack in a row.
pub fn spring() -> Widget {
    leaf(Content::Nothing).styled(|node| node.flex_grow = 1.0)
}

/// Makes a row or column a panel.
pub fn card(body: Widget) -> Widget {
    body.filled(palette::CREAM, 14.0)
        .padded(7.0, 5.0)
        .solid()
        .styled(|node| node.border = UiRect::all(px(2)))
}

fn words(text: impl Into<String>, size: f32, bold: bool, colour: Color) -> Widget {
    leaf(Content::Words { text: text.into(), size, bold, colour, wraps: false })
}

pub fn title(text: impl Into<String>) -> Widget {
    words(text, 24.0, true, palette::INK)
}

pub fn heading(text: impl Into<String>) -> Widget {
    words(text, 17.0, true, palette::INK)
}

pub fn label(text: impl Into<String>) -> Widget {
    words(text, 14.0, true, palette::INK)
}

pub fn note(text: impl Into<String>) -> Widget {
    words(text, 14.0, false, palette::FAINT_INK)
}

pub fn text_box(width: f32) -> Widget {
    leaf(Content::TextBox).wide(width)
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
    let level =
        row([]).wide((width * fraction.clamp(0.0, 1.0)).round()).tall(8.0).filled(colour, 4.0);
    row([level]).wide(width).filled(palette::INK.with_alpha(0.3), 4.0)
}

pub fn picture(drawing: Drawing, side: f32) -> Widget {
    banner(drawing, Vec2::splat(side))
}

pub fn icon(icon: Icon, side: f32) -> Widget {
    picture(Drawing::Icon(icon), side)
}

pub fn portrait(look: Look, side: f32) -> Widget {
    row([picture(Drawing::Portrait(look), side)]).filled(palette::SKY, 12.0)
}

/// A ramp of colours, from 0 on the left to 1 on the right.
pub fn swatches(colour_at: impl Fn(f32) -> [u8; 3]) -> Widget {
    const SWATCHES: u8 = 12;
    let swatch = |index: u8| {
        let [red, green, blue] = colour_at(f32::from(index) / f32::from(SWATCHES - 1));
        row([]).wide(10.0).tall(14.0).filled(Color::srgb_u8(red, green, blue), 0.0)
    };
    row((0..SWATCHES).map(swatch)).gap(0.0)
}
