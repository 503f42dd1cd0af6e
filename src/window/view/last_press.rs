//! Where a click has just built something, its own work is in the way, and that is no news.

use crate::{
    grid::Tile,
    window::{camera::MapCamera, input::Pointer},
};

/// The tile that the mouse last pressed, for as long as it stays there.
#[derive(Default)]
pub struct LastPress(Option<Tile>);

impl LastPress {
    /// Ask in every frame.
    pub fn is_under(&mut self, pointer: &Pointer, camera: &MapCamera) -> bool {
        let under = pointer.on_map(camera).map(|point| point.tile());
        self.0 = under
            .filter(|_| pointer.spot.is_none() && (pointer.press.is_some() || under == self.0));
        self.0.is_some()
    }
}
