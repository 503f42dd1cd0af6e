//! For sprites that need showing again only when the room or the camera has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    grid::TileRect,
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
    },
};

#[derive(SystemParam)]
pub struct InView<'w, 's> {
    pub game: Res<'w, Game>,
    camera: Res<'w, MapCamera>,
    last: Local<'s, Option<(RoomVersion, Option<TileRect>)>>,
}

impl InView<'_, '_> {
    /// Nothing from so far off that details are not drawn.
    pub fn area(&self) -> Option<TileRect> {
        self.camera.is_detailed().then(|| self.camera.visible(self.game.view().grid().size()))
    }

    /// Since this system last asked.
    pub fn has_changed(&mut self) -> bool {
        let now = (self.game.version(), self.area());
        self.last.replace(now) != Some(now)
    }
}
