//! A panel as plain data.

use bevy::{prelude::*, ui_widgets::ControlOrientation};

use crate::{
    art::Drawing,
    window::{action::Action, input::Solid, palette},
};

#[derive(Clone, Default, PartialEq)]
pub struct Widget {
    pub face: WidgetNode,
    pub children: Vec<Widget>,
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

    pub fn at_least_tall(self, height: f32) -> Self {
        self.styled(|node| node.min_height = px(height))
    }

    /// Takes up the slack in a row.
    pub fn growing(self) -> Self {
        self.styled(|node| node.flex_grow = 1.0)
    }

    /// Gives way in a row that is too narrow. Words then break into lines.
    pub fn shrinking(mut self) -> Self {
        match &mut self.face.content {
            // Bevy would take a least width of theirs for their width.
            Content::Words { wraps, .. } => *wraps = true,
            _ => self.face.node.min_width = px(0),
        }
        self.styled(|node| node.flex_shrink = 1.0)
    }

    /// Lets the words in a row break into lines, and the row give way in its turn.
    pub fn flowing(mut self) -> Self {
        let flow = |child: Widget| match child.face.content {
            Content::Words { .. } => child.shrinking(),
            _ => child,
        };
        self.children = self.children.into_iter().map(flow).collect();
        self.shrinking()
    }

    /// For a row with several parts of the same standing.
    pub fn top_aligned(self) -> Self {
        self.styled(|node| node.align_items = AlignItems::Start)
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
        self.lit(is_suggested).revealed(is_suggested)
    }

    /// Whatever scrolls it brings it into view, at the moment that this becomes true.
    pub fn revealed(mut self, is_revealed: bool) -> Self {
        self.face.is_revealed = is_revealed;
        self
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

    /// Shrinks its pictures until none is taller than this.
    pub fn with_pictures_at_most(mut self, height: f32) -> Self {
        if let Content::Picture(Picture { size, .. }) = &mut self.face.content {
            *size *= (height / size.y).min(1.0);
            (self.face.node.width, self.face.node.height) = (px(size.x), px(size.y));
        }
        let children = self.children.into_iter();
        self.children = children.map(|child| child.with_pictures_at_most(height)).collect();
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

/// One node, without its children.
#[derive(Clone, Default, PartialEq)]
pub struct WidgetNode {
    pub node: Node,
    pub content: Content,
    pub fill: Option<Color>,
    pub solid: Option<Solid>,
    pub is_revealed: bool,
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
    Slider {
        notches: Notches,
        fraction: f32,
    },
    /// The part of a slider that moves.
    Knob,
    /// With what it is a list of.
    ScrollArea(String),
    /// For its parent. It shows only while there is more to see.
    Scrollbar(ControlOrientation),
}

/// What a slider does at each of its stops, from the left.
#[derive(Component, Clone, PartialEq)]
pub struct Notches(pub Vec<Action>);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Picture {
    pub drawing: Drawing,
    pub size: Vec2,
    pub tint: Color,
}

pub fn leaf(content: Content) -> Widget {
    Widget {
        face: WidgetNode { content, node: Node { flex_shrink: 0.0, ..default() }, ..default() },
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

/// Columns of one width, filled a row at a time.
pub fn grid(columns: u16, children: impl IntoIterator<Item = Widget>) -> Widget {
    leaf(Content::Nothing).and(children).gap(8.0).styled(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    })
}
