//! A room as it is before anything has happened in it.

use super::world::{Character, Item, LevelInfo, ModeParts, Piece, SimView};
use crate::grid::{Flags, Grid, Tile};

/// Whoever makes one has checked that everything in it fits, as a `LevelBuilder` does.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub info: LevelInfo,
    /// The residents have needs, and act on them.
    pub free_will: bool,
    /// Their moods have consequences.
    pub has_moods: bool,

    pub grid: Grid,
    pub furniture: Vec<Piece>,
    pub characters: Vec<(Character, Tile)>,
    pub items: Vec<(Item, Tile)>,
    pub parts: ModeParts,
}

impl Level {
    pub fn bare(name: impl Into<String>, grid: Grid) -> Self {
        Self {
            info: LevelInfo { name: name.into(), ..LevelInfo::default() },
            free_will: false,
            has_moods: false,

            grid,
            furniture: Vec::new(),
            characters: Vec::new(),
            items: Vec::new(),
            parts: ModeParts::default(),
        }
    }

    /// Returns where they stood.
    pub fn lift_bookcases(&mut self) -> Vec<Tile> {
        let tiles: Vec<Tile> = self.grid.bookcases().collect();
        for &tile in &tiles {
            self.grid.set(tile, self.grid.flags(tile) - Flags::BOOKCASE);
        }
        tiles
    }
}

impl SimView<'_> {
    /// The room as it stands, as a level. What is carried lies at its holder's feet.
    pub fn as_level(self) -> Level {
        let mut grid = self.grid().clone();
        for tile in self.furniture().flat_map(Piece::tiles) {
            grid.set(tile, grid.flags(tile) - Flags::FURNITURE);
        }
        let own = self.items().filter(|&item| !self.item(item).design.kind.stock);
        let items = own.filter_map(|item| Some((self.item(item).clone(), self.item_tile(item)?)));
        Level {
            info: self.info().clone(),
            free_will: self.has_free_will(),
            has_moods: self.has_moods(),

            grid,
            furniture: self.furniture().collect(),
            characters: self
                .residents()
                .map(|resident| (resident.character().clone(), resident.tile))
                .collect(),
            items: items.collect(),
            parts: self.resource::<ModeParts>().clone(),
        }
    }
}
