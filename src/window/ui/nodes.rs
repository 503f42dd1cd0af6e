//! From widgets to Bevy's nodes.

use std::{mem::discriminant, time::Duration};

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::{EditableText, TextCursorStyle},
    ui::IgnoreScroll,
    ui_widgets::{
        ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb, Slider, SliderPrecision,
        SliderRange, SliderThumb, SliderValue, TrackClick,
    },
    window::PrimaryWindow,
};

use super::widget::{Content, Picture, Widget, WidgetNode};
use crate::window::{input::Solid, palette, sets::GameSystems, view::TextureCache};

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().add_systems(Update, paint_pictures.in_set(GameSystems::Rasterise));
}

/// Bevy's own font has no accents.
#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { regular, bold }
    }
}

impl Fonts {
    fn font(&self, size: f32, is_bold: bool) -> TextFont {
        let font = if is_bold { &self.bold } else { &self.regular };
        TextFont { font: font.clone().into(), font_size: FontSize::Px(size), ..default() }
    }
}

/// A widget's colour when the pointer is elsewhere.
#[derive(Component)]
pub struct Fill(pub Color);

/// It is scrolled into view when it gains this.
#[derive(Component)]
pub struct Revealed;

/// A widget as it was last spawned.
pub struct SpawnedWidget {
    entity: Entity,
    face: WidgetNode,
    children: Vec<SpawnedWidget>,
}

impl SpawnedWidget {
    pub fn entity(&self) -> Entity {
        self.entity
    }

    /// Reuses nodes for as long as they are of the right sort, and respawns the rest.
    pub fn update(
        built: &mut Vec<Self>,
        wanted: &[Widget],
        parent: Entity,
        fonts: &Fonts,
        commands: &mut Commands,
    ) {
        let is_reusable = |(old, new): &(&Self, &Widget)| {
            discriminant(&old.face.content) == discriminant(&new.face.content)
        };
        let reusable = built.iter().zip(wanted).take_while(is_reusable).count();
        for stale in built.drain(reusable..) {
            commands.entity(stale.entity).despawn();
        }
        for (index, widget) in wanted.iter().enumerate() {
            if index == built.len() {
                built.push(Self {
                    entity: commands.spawn(ChildOf(parent)).id(),
                    face: default(),
                    children: Vec::new(),
                });
            }
            let node = &mut built[index];
            if index >= reusable || node.face != widget.face {
                node.face = widget.face.clone();
                apply_face(commands.entity(node.entity), widget.face.clone(), parent, fonts);
            }
            Self::update(&mut node.children, &widget.children, node.entity, fonts, commands);
        }
    }
}

fn apply_face(mut entity: EntityCommands, face: WidgetNode, parent: Entity, fonts: &Fonts) {
    let fill = face.fill.unwrap_or(Color::NONE);
    entity.insert((face.node, Fill(fill), BackgroundColor(fill), BorderColor::all(palette::NIGHT)));
    match face.solid.as_ref().and_then(|solid| solid.action.as_ref()) {
        Some(_) => entity.insert(TabIndex(0)),
        None => entity.remove::<TabIndex>(),
    };
    match face.solid {
        Some(solid) => entity.insert(solid),
        None => entity.remove_with_requires::<Solid>().remove::<Outline>(),
    };
    match face.is_revealed {
        true => entity.insert_if_new(Revealed),
        false => entity.remove::<Revealed>(),
    };
    match face.content {
        Content::Nothing => {}
        Content::Photo(image) => _ = entity.insert(ImageNode::new(image)),
        Content::Picture(picture) => {
            entity.insert(picture).insert_if_new(ImageNode::default());
        }
        Content::TextBox => {
            entity.insert((
                // A caret that blinked would keep the window from resting.
                EditableText { cursor_blink_period: Duration::MAX, ..default() },
                fonts.font(17.0, true),
                TextColor(palette::INK),
                TextCursorStyle {
                    color: palette::INK,
                    selection_color: palette::PALE_AMBER,
                    ..default()
                },
                TextLayout::no_wrap(),
            ));
        }
        Content::Slider { notches, fraction } => {
            let last = notches.0.len().saturating_sub(1) as f32;
            entity.insert((
                Slider { track_click: TrackClick::Snap, ..default() },
                SliderRange::new(0.0, last),
                SliderValue(fraction * last),
                SliderPrecision(0),
                notches,
            ));
        }
        Content::Knob => _ = entity.insert(SliderThumb),
        Content::ScrollArea(_) => _ = entity.insert((ScrollArea, ScrollPosition::default())),
        Content::Scrollbar(orientation) => {
            let bar = Scrollbar::new(parent, orientation, 24.0);
            entity.insert((bar, IgnoreScroll(BVec2::TRUE), ZIndex(1), Visibility::Hidden));
            let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(4)), ..default() };
            let thumb = (thumb, BackgroundColor(palette::FAINT_INK));
            // A strip's bar is too thin to take hold of.
            match orientation {
                ControlOrientation::Horizontal => entity.despawn_children().with_child(thumb),
                ControlOrientation::Vertical => {
                    entity.despawn_children().with_child((thumb, Solid::default()))
                }
            };
        }
        Content::Words { text, size, bold, colour, wraps } => {
            entity.insert((
                Text(text),
                fonts.font(size, bold),
                TextColor(colour),
                TextLayout::linebreak(if wraps {
                    LineBreak::WordOrCharacter
                } else {
                    LineBreak::NoWrap
                }),
            ));
        }
    }
}

fn paint_pictures(
    window: Single<&Window, With<PrimaryWindow>>,
    interface_scale: Res<UiScale>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Query<(Ref<Picture>, &mut ImageNode)>,
    mut painted_at: Local<f32>,
) {
    let scale = interface_scale.0 * window.scale_factor();
    let has_scaled = std::mem::replace(&mut *painted_at, scale) != scale;
    for (picture, mut node) in &mut pictures {
        if has_scaled || picture.is_changed() {
            node.image = textures.fitted(
                &mut images,
                picture.drawing,
                (picture.size * scale).round().as_uvec2(),
            );
            node.color = picture.tint;
        }
    }
}
