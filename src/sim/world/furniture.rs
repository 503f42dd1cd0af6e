//! A piece of furniture and the tiles that it covers.

use std::{fmt, str::FromStr};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Dye, FurnitureKind},
    grid::{Direction, Size, Tile, TileRect},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: FurnitureKind,
    /// The top left tile, whichever way the piece faces.
    pub at: Tile,
    pub facing: Facing,
    /// In place of the colour that it is drawn in.
    pub colour: Option<Dye>,
}

impl Piece {
    /// A piece that looks the same from behind keeps one facing for both.
    pub fn new(kind: FurnitureKind, at: Tile, facing: Facing) -> Self {
        let facing = Facing::ALL[facing as usize % kind.turns];
        Self { kind, at, facing, colour: None }
    }

    /// A piece with no choice of colour stays as it is.
    pub fn dyed(self, colour: Option<Dye>) -> Self {
        Self { colour: colour.filter(|_| self.kind.dyeable), ..self }
    }

    /// The same, for a colour that a file has asked for.
    pub fn coloured(self, colour: Option<Dye>) -> Result<Self, String> {
        let dyed = Some(self.dyed(colour)).filter(|dyed| dyed.colour == colour);
        dyed.ok_or_else(|| format!("the {} has no choice of colour", self.kind.name))
    }

    pub fn rect(self) -> TileRect {
        TileRect::between(self.at, self.at.shifted(self.size().width - 1, self.size().height - 1))
    }

    pub fn bookcase(at: Tile) -> Self {
        Self::new(FurnitureKind::bookcase(), at, Facing::South)
    }

    pub fn pillar(at: Tile) -> Self {
        Self::new(FurnitureKind::pillar(), at, Facing::South)
    }

    pub fn is_bookcase(self) -> bool {
        self.kind == FurnitureKind::bookcase()
    }

    pub fn size(self) -> Size {
        let [width, depth] = self.kind.size;
        match self.facing {
            Facing::South | Facing::North => Size::new(width, depth),
            Facing::West | Facing::East => Size::new(depth, width),
        }
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.size().tiles().map(move |offset| self.at.shifted(offset.x, offset.y))
    }

    pub fn covers(self, tile: Tile) -> bool {
        self.size().contains(Tile {
            x: tile.x - self.at.x,
            y: tile.y - self.at.y,
            floor: tile.floor - self.at.floor,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Facing {
    #[default]
    South,
    West,
    North,
    East,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    pub fn direction(self) -> Direction {
        [Direction::South, Direction::West, Direction::North, Direction::East][self as usize]
    }

    pub fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["south", "west", "north", "east"][*self as usize])
    }
}

impl FromStr for Facing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|facing| facing.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("furniture faces south, west, north or east, not {text:?}"))
    }
}
