//! The camera, in whole physical pixels so that the art stays sharp.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Frame, palette,
    session::{Game, RoomOpened},
    ui,
};
use crate::{
    art::{TILE, stage},
    grid::{Size, Tile},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT))
        .init_resource::<Lens>()
        .add_observer(frame_new_room)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, aim_camera.after(Frame::Consider).before(Frame::Stage));
}

/// The pixels to a tile at each stop of the zoom.
const STOPS: [u32; 26] = [
    1, 2, 3, 4, 6, 8, 9, 10, 11, 14, 18, 22, 26, 30, 34, 38, 42, 48, 56, 64, 76, 88, 104, 128, 160,
    192,
];
/// Below this a number on a tile cannot be read, and a large map is one plain picture, since it
/// would take too many sprites.
const LEAST_CLOSE: u32 = 18;
/// A map of at most this many tiles keeps its sprites down to the smaller size.
const MODEST_AREA: usize = 8192;
const LEAST_DETAILED: u32 = 8;

#[derive(Resource, Clone, PartialEq)]
pub struct Lens {
    /// The point of the map in the middle of the window.
    centre: Vec2,
    pub floor: i32,
    tile_pixels: u32,
    window: Vec2,
    map_area: usize,
    /// Until the player moves the camera, it shows the whole room at any window size.
    fitted: bool,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            floor: 0,
            tile_pixels: 48,
            window: Vec2::ONE,
            map_area: 0,
            fitted: true,
        }
    }
}

impl Lens {
    pub fn tile_pixels(&self) -> u32 {
        self.tile_pixels
    }

    /// Pixels an art unit.
    pub fn zoom(&self) -> f32 {
        self.tile_pixels as f32 / TILE
    }

    pub fn is_close(&self) -> bool {
        self.tile_pixels >= LEAST_CLOSE
    }

    pub fn is_detailed(&self) -> bool {
        self.is_close() || (self.map_area <= MODEST_AREA && self.tile_pixels >= LEAST_DETAILED)
    }

    pub fn on_map(&self, pixel: Vec2) -> Point {
        Point { at: (pixel - self.origin()) / self.zoom(), floor: self.floor }
    }

    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.origin() + point * self.zoom()
    }

    /// The tiles whose sprites may show, with a margin for tall and wide ones.
    pub fn sight(&self, size: Size) -> Sight {
        let (first, last) = (self.on_map(Vec2::ZERO).tile(), self.on_map(self.window).tile());
        let min = IVec2::new(first.x - 1, first.y - 1).max(IVec2::ZERO);
        Sight {
            floor: self.floor,
            min,
            max: IVec2::new(last.x + 1, last.y + 2)
                .min(IVec2::new(size.width - 1, size.height - 1)),
        }
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.look_at(self.centre + pixels / self.zoom());
    }

    pub fn look_at(&mut self, point: Vec2) {
        self.centre = point;
        self.fitted = false;
    }

    /// What is under `pixel` stays there. With none, the middle of the window does.
    pub fn zoom_by(&mut self, stops: i32, pixel: Option<Vec2>) {
        let offset = pixel.map_or(Vec2::ZERO, |pixel| pixel - self.window / 2.0);
        let anchor = self.centre + offset / self.zoom();
        let stop = STOPS.partition_point(|&pixels| pixels < self.tile_pixels);
        self.tile_pixels = STOPS[stop.saturating_add_signed(stops as isize).min(STOPS.len() - 1)];
        self.look_at(anchor - offset / self.zoom());
    }

    pub fn fit_room(&mut self) {
        self.fitted = true;
    }

    fn origin(&self) -> Vec2 {
        (self.window / 2.0 - self.centre * self.zoom()).round()
    }

    fn settle(&mut self, size: Size, bars: ui::Margins, interface_scale: f32) {
        let tiles = Vec2::new(size.width as f32, size.height as f32);
        self.map_area = size.area();
        if self.fitted {
            let (before, after) =
                (bars.top_left * interface_scale, bars.bottom_right * interface_scale);
            let room =
                ((self.window - before - after) / tiles).min_element().min(64.0 * interface_scale);
            self.tile_pixels =
                STOPS.into_iter().rfind(|&pixels| pixels as f32 <= room).unwrap_or(1);
            self.centre = tiles * TILE / 2.0 + (after - before) / 2.0 / self.zoom();
        } else {
            self.centre = self.centre.clamp(Vec2::ZERO, tiles * TILE);
        }
    }
}

/// A place on the map, in art units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub at: Vec2,
    pub floor: i32,
}

impl Point {
    pub fn tile(self) -> Tile {
        stage::tile_at(self.at).on_floor(self.floor)
    }

    pub fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }
}

/// A rectangle of one floor's tiles, both corners included.
#[derive(Clone, Copy, PartialEq)]
pub struct Sight {
    pub min: IVec2,
    pub max: IVec2,
    pub floor: i32,
}

impl Sight {
    pub fn between(one: Tile, other: Tile) -> Self {
        let [a, b] = [one, other].map(|tile| IVec2::new(tile.x, tile.y));
        Self { min: a.min(b), max: a.max(b), floor: one.floor }
    }

    pub fn contains(self, tile: Tile) -> bool {
        tile.floor == self.floor
            && (self.min.x..=self.max.x).contains(&tile.x)
            && (self.min.y..=self.max.y).contains(&tile.y)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.min.y..=self.max.y).flat_map(move |y| {
            (self.min.x..=self.max.x).map(move |x| Tile::new(x, y).on_floor(self.floor))
        })
    }
}

fn frame_new_room(_: On<RoomOpened>, game: Res<Game>, mut lens: ResMut<Lens>) {
    lens.floor = game.view().residents().next().map_or(0, |first| first.tile.floor);
    lens.fit_room();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn aim_camera(
    game: Res<Game>,
    window: Single<&Window, With<PrimaryWindow>>,
    interface_scale: Res<UiScale>,
    mut lens: ResMut<Lens>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
) {
    lens.window = window.physical_size().as_vec2();
    lens.settle(
        game.view().grid().size(),
        ui::margins(game.view()),
        interface_scale.0 * window.scale_factor(),
    );

    let (mut transform, mut projection) = camera.into_inner();
    let middle = lens.on_map(lens.window / 2.0).at;
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / lens.zoom();
    }
}
