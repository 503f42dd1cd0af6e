//! The camera, in whole physical pixels so that the art stays sharp.

use bevy::{
    camera::{CameraMainTextureUsages, visibility::RenderLayers},
    prelude::*,
    render::render_resource::TextureUsages,
    window::PrimaryWindow,
};

use crate::{
    art::TILE,
    grid::{Size, TileRect},
    window::{
        game::Game, geometry::Point, layout::MapArea, mode_config::ModeConfig, palette,
        scoped::ScopedResources, screen::AnyRoom, sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT))
        .init_resource::<MapCamera>()
        .reset_on_exit::<Following>(AnyRoom)
        .add_systems(OnEnter(AnyRoom), frame_new_room)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, stay_on_a_floor.in_set(GameSystems::Control))
        .add_systems(Update, aim_camera.after(GameSystems::Prepare).before(GameSystems::Draw));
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
/// People and items stay big enough to find when the map is seen from far away.
const LEAST_ART_ZOOM: f32 = 0.375;

#[derive(Resource, Clone, PartialEq)]
pub struct MapCamera {
    /// The point of the map in the middle of the window.
    centre: Vec2,
    pub floor: i32,
    tile_pixels: u32,
    window: Vec2,
    map_area: usize,
    /// Until the player moves the camera, it shows the whole room at any window size.
    fitted: bool,
}

impl Default for MapCamera {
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

impl MapCamera {
    pub fn tile_pixels(&self) -> u32 {
        self.tile_pixels
    }

    /// In pixels.
    pub fn window(&self) -> Vec2 {
        self.window
    }

    /// Pixels an art unit.
    pub fn zoom(&self) -> f32 {
        self.tile_pixels as f32 / TILE
    }

    /// The zoom at which sprites are drawn.
    pub fn art_zoom(&self) -> f32 {
        if self.is_detailed() { self.zoom() } else { self.zoom().max(LEAST_ART_ZOOM) }
    }

    pub fn is_fitted(&self) -> bool {
        self.fitted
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

    pub fn shows(&self, point: Point) -> bool {
        let window = Rect::from_corners(Vec2::ZERO, self.window);
        point.floor == self.floor && window.contains(self.on_screen(point.at))
    }

    /// The tiles whose sprites may show, with a margin for tall and wide ones.
    pub fn visible(&self, size: Size) -> TileRect {
        let (first, last) = (self.on_map(Vec2::ZERO).tile(), self.on_map(self.window).tile());
        let min = IVec2::new(first.x - 1, first.y - 1).max(IVec2::ZERO);
        TileRect {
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
        self.put(anchor, self.window / 2.0 + offset);
    }

    /// Zooms to the last stop that `factor` times `tile_pixels` has reached, so that fingers
    /// which mean only to pan leave the zoom alone.
    pub fn scale_from(&mut self, tile_pixels: u32, factor: f32) {
        let (wanted, mut stops) = (tile_pixels as f32 * factor, STOPS.into_iter());
        let stop = match factor >= 1.0 {
            true => stops.rfind(|&pixels| pixels as f32 <= wanted),
            false => stops.find(|&pixels| pixels as f32 >= wanted),
        };
        self.tile_pixels = stop.unwrap_or(tile_pixels);
    }

    /// Moves the map so that `point` is at `pixel`.
    pub fn put(&mut self, point: Vec2, pixel: Vec2) {
        self.look_at(point - (pixel - self.window / 2.0) / self.zoom());
    }

    pub fn fit_room(&mut self) {
        self.fitted = true;
    }

    fn origin(&self) -> Vec2 {
        (self.window / 2.0 - self.centre * self.zoom()).round()
    }

    fn settle(&mut self, size: Size, clear: Rect, interface_scale: f32) {
        let tiles = Vec2::new(size.width as f32, size.height as f32);
        self.map_area = size.area();
        if self.fitted {
            let room = (clear.size() / tiles).min_element().min(64.0 * interface_scale);
            self.tile_pixels =
                STOPS.into_iter().rfind(|&pixels| pixels as f32 <= room).unwrap_or(1);
            self.centre = tiles * TILE / 2.0 + (self.window / 2.0 - clear.center()) / self.zoom();
        } else {
            self.centre = self.centre.clamp(Vec2::ZERO, tiles * TILE);
        }
    }
}

fn frame_new_room(game: Res<Game>, mut camera: ResMut<MapCamera>) {
    camera.floor = game.view().residents().next().map_or(0, |first| first.tile.floor);
    camera.fit_room();
}

/// Undo may take away the one in view.
fn stay_on_a_floor(game: Res<Game>, mut camera: ResMut<MapCamera>) {
    let top = game.view().grid().floors() - 1;
    if camera.floor > top {
        camera.floor = top;
    }
}

fn spawn_camera(mut commands: Commands) {
    // So that a frame can begin as a copy of a picture.
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    commands.spawn((Camera2d, Msaa::Off, IsDefaultUiCamera, RenderLayers::default(), usages));
}

fn aim_camera(
    game: Res<Game>,
    config: Res<ModeConfig>,
    window: Single<&Window, With<PrimaryWindow>>,
    (interface_scale, area): (Res<UiScale>, Res<MapArea>),
    mut camera: ResMut<MapCamera>,
    view: Single<(&mut Transform, &mut Projection), With<IsDefaultUiCamera>>,
) {
    camera.window = window.physical_size().as_vec2();
    let scale = interface_scale.0 * window.scale_factor();
    let ((left, right), (top, bottom)) = (config.side_margins, BAR_MARGINS);
    let clear = area.0.unwrap_or(Rect {
        min: Vec2::new(left, top) * scale,
        max: camera.window - Vec2::new(right, bottom) * scale,
    });
    camera.settle(game.view().grid().size(), clear, scale);

    let (mut transform, mut projection) = view.into_inner();
    let middle = camera.on_map(camera.window / 2.0).at;
    transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / camera.zoom();
    }
}

/// What the roomy layout's top and bottom bars take from the map, in interface units.
const BAR_MARGINS: (f32, f32) = (62.0, 110.0);

/// Whether the camera stays on the selected character.
#[derive(Resource, Default)]
pub struct Following(pub bool);
