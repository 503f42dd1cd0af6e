//! What a tile is made of, as far as walking is concerned.

use super::Direction;

bitflags::bitflags! {
    /// No flag at all is plain floor.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Flags: u8 {
        const WALL = 1;
        const BOOKCASE = 1 << 1;
        /// Any other solid piece; the simulation knows which.
        const FURNITURE = 1 << 2;
        const POLISHED = 1 << 3;
        const CLUTTER = 1 << 4;
        const STAIRS_UP = 1 << 5;
        const STAIRS_DOWN = 1 << 6;

        const STAIRS = Self::STAIRS_UP.bits() | Self::STAIRS_DOWN.bits();
        const SOLID = Self::WALL.bits() | Self::BOOKCASE.bits() | Self::FURNITURE.bits();
    }
}

const SYMBOLS: [(char, Flags); 7] = [
    ('#', Flags::WALL),
    ('B', Flags::BOOKCASE),
    ('=', Flags::POLISHED),
    ('~', Flags::CLUTTER),
    ('>', Flags::STAIRS_UP),
    ('<', Flags::STAIRS_DOWN),
    ('.', Flags::empty()),
];

impl Flags {
    #[inline]
    pub fn is_walkable(self) -> bool {
        !self.intersects(Self::SOLID)
    }

    /// The way that the stairs on this tile lead.
    #[inline]
    pub fn stairs(self) -> Option<Direction> {
        if self.contains(Self::STAIRS_UP) {
            Some(Direction::Up)
        } else {
            self.contains(Self::STAIRS_DOWN).then_some(Direction::Down)
        }
    }

    /// The ticks that a step onto this tile takes.
    #[inline]
    pub fn step_ticks(self) -> u32 {
        if self.contains(Self::CLUTTER) {
            36
        } else if self.contains(Self::POLISHED) {
            6
        } else {
            12
        }
    }

    pub fn skating_ticks(self) -> u32 {
        if self.contains(Self::CLUTTER) {
            72
        } else if self.contains(Self::POLISHED) {
            4
        } else {
            8
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        SYMBOLS
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&symbol))
            .map(|(_, flags)| flags)
    }

    /// The topmost thing on the tile that a level's map can draw.
    pub fn symbol(self) -> char {
        SYMBOLS
            .into_iter()
            .find(|&(_, flags)| self.contains(flags))
            .map_or('.', |(symbol, _)| symbol)
    }
}
