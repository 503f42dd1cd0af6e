//! The grounds round the map, as far as the screen shows them.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::sprites::{MapSprite, SpritePool};
use crate::{
    art::{Drawing, Park, stage::Staged},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_park.in_set(GameSystems::Draw));
}

/// The grounds shrink no further than this with the zoom, which bounds the sprites on a screen.
const LEAST_CELL_PIXELS: u32 = 8;

/// What the window shows, on the map and off it.
#[derive(SystemParam)]
pub struct Outlook<'w, 's> {
    pub game: Res<'w, Game>,
    pub camera: Res<'w, MapCamera>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Outlook<'_, '_> {
    /// In art units.
    pub fn area(&self) -> Rect {
        let corners = [Vec2::ZERO, self.window.physical_size().as_vec2()];
        let [min, max] = corners.map(|pixel| self.camera.on_map(pixel).at);
        Rect { min, max }
    }

    pub fn park(&self) -> Park {
        let stride = LEAST_CELL_PIXELS.div_ceil(self.camera.tile_pixels());
        Park::around(self.game.view(), self.camera.floor, stride as i32)
    }

    /// Differs whenever the same area has to be drawn afresh.
    pub fn stamp(&self) -> ViewStamp {
        (self.game.version(), self.camera.floor, self.camera.tile_pixels())
    }
}

pub type ViewStamp = (RoomVersion, i32, u32);

fn show_park(
    outlook: Outlook,
    mut pool: SpritePool<(Drawing, IVec2)>,
    mut shown_for: Local<Option<(ViewStamp, IRect)>>,
) {
    let park = outlook.park();
    let cells = park.cells_near(outlook.area());
    if shown_for.replace((outlook.stamp(), cells)) == Some((outlook.stamp(), cells)) {
        return;
    }
    // From far away other sprites are enlarged, but these have to fit together.
    let true_size = outlook.camera.zoom() / outlook.camera.art_zoom();
    pool.show(park.staged(cells).into_iter().map(|staged| {
        let sprite = MapSprite::from(Staged { scale: staged.scale * true_size, ..staged });
        ((staged.drawing, staged.centre.as_ivec2()), sprite)
    }));
}
