//! Where a click has just built something, its own work is in the way, and that is no news.

use crate::{
    grid::Tile,
    window::{camera::MapCamera, game::Game, input::Pointer},
};

/// The tile that the mouse last pressed, for as long as it stays there.
#[derive(Default)]
pub struct LastPress {
    tile: Option<Tile>,
    commands_given: u64,
}

impl LastPress {
    /// Ask in every frame.
    pub fn is_under(&mut self, game: &Game, pointer: &Pointer, camera: &MapCamera) -> bool {
        // In a slow frame a whole click may come and go, and only its command shows.
        let has_built = std::mem::replace(&mut self.commands_given, game.commands_given())
            < game.commands_given();
        let under = pointer.on_map(camera).map(|point| point.tile());
        let is_pressed = pointer.press.is_some() || has_built || under == self.tile;
        self.tile = under.filter(|_| pointer.spot.is_none() && is_pressed);
        self.tile.is_some()
    }
}
