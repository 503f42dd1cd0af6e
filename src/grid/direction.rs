//! The eight ways out of a tile, and the two that only stairs have.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    North,
    East,
    #[default]
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
    Up,
    Down,
}

impl Direction {
    /// The ways across a floor, in the order that breaks ties between equal routes. Stored order
    /// lines depend on it.
    /// Saves store places in this list, so its order is fixed.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
            Self::NorthEast => (1, -1),
            Self::SouthEast => (1, 1),
            Self::SouthWest => (-1, 1),
            Self::NorthWest => (-1, -1),
            Self::Up | Self::Down => (0, 0),
        }
    }

    /// In floors.
    #[inline]
    pub const fn rise(self) -> i32 {
        match self {
            Self::Up => 1,
            Self::Down => -1,
            _ => 0,
        }
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self.sides().is_some()
    }

    /// The two straight directions that a diagonal passes between.
    #[inline]
    pub const fn sides(self) -> Option<[Self; 2]> {
        match self {
            Self::NorthEast => Some([Self::North, Self::East]),
            Self::SouthEast => Some([Self::South, Self::East]),
            Self::SouthWest => Some([Self::South, Self::West]),
            Self::NorthWest => Some([Self::North, Self::West]),
            Self::North | Self::East | Self::South | Self::West | Self::Up | Self::Down => None,
        }
    }
}
