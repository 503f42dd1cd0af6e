//! Rectangles of tiles.

use std::fmt;

use bevy::math::IVec2;

use super::{Size, Tile};

/// A rectangle of one floor's tiles, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRect {
    pub min: IVec2,
    pub max: IVec2,
    pub floor: i32,
}

impl TileRect {
    pub fn between(one: Tile, other: Tile) -> Self {
        let [a, b] = [one, other].map(|tile| IVec2::new(tile.x, tile.y));
        Self { min: a.min(b), max: a.max(b), floor: one.floor }
    }

    /// The least that holds them all.
    pub fn around(tiles: impl IntoIterator<Item = Tile>) -> Option<Self> {
        let grow = |all: Self, one: Self| Self {
            min: all.min.min(one.min),
            max: all.max.max(one.max),
            ..all
        };
        tiles.into_iter().map(Self::from).reduce(grow)
    }

    /// With a margin of so many tiles all round.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin, ..self }
    }

    /// The top left and the bottom right.
    pub fn corners(self) -> [Tile; 2] {
        [self.min, self.max].map(|corner| Tile::new(corner.x, corner.y).on_floor(self.floor))
    }

    pub fn size(self) -> Size {
        let sides = self.max.saturating_sub(self.min).saturating_add(IVec2::ONE);
        Size::new(sides.x, sides.y)
    }

    pub fn contains(self, tile: Tile) -> bool {
        tile.floor == self.floor
            && (self.min.x..=self.max.x).contains(&tile.x)
            && (self.min.y..=self.max.y).contains(&tile.y)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (self.min.y..=self.max.y).flat_map(move |y| {
            (self.min.x..=self.max.x).map(move |x| Tile::new(x, y).on_floor(self.floor))
        })
    }

    pub fn outline(self) -> impl Iterator<Item = Tile> {
        let Self { min, max, .. } = self;
        self.tiles()
            .filter(move |it| [min.x, max.x].contains(&it.x) || [min.y, max.y].contains(&it.y))
    }
}

impl From<Tile> for TileRect {
    fn from(tile: Tile) -> Self {
        Self::between(tile, tile)
    }
}

/// As order lines hold it: two corners, or one tile.
impl fmt::Display for TileRect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.corners() {
            [first, last] if first == last => write!(f, "{first}"),
            [first, last] => write!(f, "{first} {last}"),
        }
    }
}
