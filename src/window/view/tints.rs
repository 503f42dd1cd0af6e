//! Draws the overlay: one image for the colours, and sprites for what is near enough to read.

use bevy::prelude::*;

use super::{
    overlay::{Overlay, overlay_shows},
    overview::{sheet, tile_picture},
    sprites::{MapSprite, SpritePool, z_of},
};
use crate::{
    art::{
        Mark, Ramp, far,
        stage::{self, Depth},
    },
    grid::{Size, Tile, TileRect},
    window::{camera::MapCamera, game::Game, sets::GameSystems, settings::Preferences, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<TileTints>()
        .init_resource::<Arrows>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Sheet, sheet(z_of(Depth::Tint))));
        })
        .add_systems(Update, wipe.run_if(overlay_shows(Overlay::NONE)).in_set(GameSystems::Tint))
        .add_systems(Update, (draw_tints, show_details, show_arrows).in_set(GameSystems::Draw));
}

const LEAST_PIXELS_FOR_NUMBERS: u32 = 34;
const OPACITY: u8 = 235;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tint {
    #[default]
    Clear,
    Hatched,
    Coloured {
        colour: [u8; 3],
        number: Option<u32>,
    },
}

/// What the overlay says of each tile of the floor in view, in reading order. Empty with none on.
#[derive(Resource, Default)]
pub struct TileTints {
    by_tile: Vec<Tint>,
    width: usize,
    floor: i32,
}

/// A route to mark with arrows.
#[derive(Resource, Default)]
pub struct Arrows(pub Vec<Tile>);

impl TileTints {
    pub fn new(size: Size, floor: i32, tint_of: impl FnMut(Tile) -> Tint) -> Self {
        Self {
            by_tile: size.tiles_on(floor).map(tint_of).collect(),
            width: size.width as usize,
            floor,
        }
    }

    pub fn set(&mut self, tile: Tile, tint: Tint) {
        if tile.floor == self.floor {
            self.by_tile[tile.y as usize * self.width + tile.x as usize] = tint;
        }
    }

    pub fn at(&self, tile: Tile) -> Tint {
        self.by_tile
            .get(tile.y as usize * self.width + tile.x as usize)
            .copied()
            .unwrap_or_default()
    }
}

/// The tint for each number of steps up to `farthest`.
pub fn tints_by_steps(ramp: Ramp, farthest: u32) -> Vec<Tint> {
    let tint = |steps: u32| Tint::Coloured {
        colour: ramp.colour(steps as f32 / farthest.max(1) as f32),
        number: Some(steps),
    };
    (0..=farthest).map(tint).collect()
}

/// A run condition: something has happened that any overlay must be redrawn for.
pub fn needs_new_tints(
    overlay: Res<Overlay>,
    tool: Res<Tool>,
    preferences: Res<Preferences>,
    (game, camera): (Res<Game>, Res<MapCamera>),
    tints: Res<TileTints>,
) -> bool {
    let is_resized = tints.by_tile.len() != game.view().grid().size().area();
    (is_resized && !tints.by_tile.is_empty())
        || overlay.is_changed()
        || tool.is_changed()
        || preferences.is_changed()
        || camera.floor != tints.floor
}

#[derive(Component)]
struct Sheet;

fn wipe(mut tints: ResMut<TileTints>, mut arrows: ResMut<Arrows>) {
    if !tints.by_tile.is_empty() {
        (*tints, *arrows) = default();
    }
}

fn draw_tints(
    game: Res<Game>,
    tints: Res<TileTints>,
    mut images: ResMut<Assets<Image>>,
    sheet: Single<(&mut Sprite, &mut Visibility), With<Sheet>>,
) {
    let (mut sprite, mut visibility) = sheet.into_inner();
    visibility.set_if_neq(if tints.by_tile.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
    if tints.is_changed() && !tints.by_tile.is_empty() {
        *sprite =
            tile_picture(&mut images, game.view().grid().size(), |tile| match tints.at(tile) {
                Tint::Clear => default(),
                Tint::Hatched => (far::hatch(tile), u8::MAX),
                Tint::Coloured { colour, .. } => (colour, OPACITY),
            });
    }
}

fn show_details(
    game: Res<Game>,
    camera: Res<MapCamera>,
    tints: Res<TileTints>,
    mut pool: SpritePool<(Tile, usize)>,
    mut shown_for: Local<Option<(TileRect, u32)>>,
) {
    let view = (camera.visible(game.view().grid().size()), camera.tile_pixels());
    if shown_for.replace(view) == Some(view) && !tints.is_changed() {
        return;
    }
    let mut sprites = Vec::new();
    for tile in view.0.tiles().take_while(|_| camera.is_close() && !tints.by_tile.is_empty()) {
        let centre = stage::centre_of(tile);
        match tints.at(tile) {
            Tint::Hatched => {
                sprites.push(((tile, 0), MapSprite::mark(Mark::Hatch, centre, Depth::Tint)))
            }
            Tint::Coloured { number: Some(number), .. } if view.1 >= LEAST_PIXELS_FOR_NUMBERS => {
                let digits = stage::corner_number(number, tile).into_iter().enumerate();
                sprites.extend(digits.map(|(place, digit)| ((tile, place), digit.into())));
            }
            _ => {}
        }
    }
    pool.show(sprites);
}

fn show_arrows(
    game: Res<Game>,
    camera: Res<MapCamera>,
    arrows: Res<Arrows>,
    mut pool: SpritePool<Tile>,
) {
    let visible = camera.visible(game.view().grid().size());
    // From far away an arrow is wider than a tile, so only every so many tiles have one.
    let spacing =
        if camera.is_close() { 1 } else { 8usize.div_ceil(camera.tile_pixels() as usize) };
    let steps = arrows
        .0
        .array_windows()
        .rev()
        .step_by(spacing)
        .filter(|[from, to]| visible.contains(*from) && from.floor == to.floor);
    pool.show(steps.map(|&[from, to]| {
        let way = stage::centre_of(to) - stage::centre_of(from);
        (
            from,
            MapSprite {
                turn: -way.to_angle(),
                ..MapSprite::mark(
                    Mark::Arrow,
                    stage::centre_of(from) + Vec2::Y * 2.0,
                    Depth::Marking,
                )
            },
        )
    }));
}
