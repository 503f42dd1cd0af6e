//! What a mode adds to pictures of the room.

use super::{far::Colour, stage::Staged};
use crate::{grid::Tile, sim::SimView};

pub struct ModeArt {
    /// Its own things, as they stand on the ground floor.
    pub staged: fn(SimView) -> Vec<Staged>,
    /// The same for a map that is too large for sprites.
    pub dots: fn(SimView) -> Vec<(Tile, Colour)>,
    /// Every sprite that it draws by name, for the test that draws them all.
    #[cfg_attr(not(test), expect(dead_code))]
    pub sprites: &'static [&'static str],
}

impl ModeArt {
    pub const NONE: Self = Self { staged: |_| Vec::new(), dots: |_| Vec::new(), sprites: &[] };
}
