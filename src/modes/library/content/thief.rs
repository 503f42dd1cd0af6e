//! Who comes in the night, and the way that he takes.

use serde::{Deserialize, Serialize};

use super::balance::Balance;
use crate::{
    grid::{Flags, Tile},
    sim::ItemId,
};

/// The ticks of a step on tiptoe, in which a night is counted.
pub const PACE: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thief {
    Prowler,
    Skater,
    Locksmith,
    /// They come from two sides, and one warden catches only one.
    Pair,
}

impl Thief {
    /// Where a level names none.
    pub const USUAL: [Self; 6] =
        [Self::Prowler, Self::Prowler, Self::Skater, Self::Locksmith, Self::Prowler, Self::Pair];

    pub fn step_ticks(self, floor: Flags) -> u32 {
        let ticks = if self == Self::Skater { floor.skating_ticks() } else { floor.step_ticks() };
        ticks * PACE / Flags::empty().step_ticks()
    }
}

/// From midnight to dawn.
pub fn night_ticks() -> u32 {
    u32::from(Balance::get().night) * PACE
}

/// A whole raid, worked out before it begins. The forecast is one, and the night plays the same one out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heist {
    pub thief: Thief,
    pub book: ItemId,
    /// Where the book is kept.
    pub case: Tile,
    /// One for each thief, the quickest first.
    pub prowls: Vec<Prowl>,
}

/// In, to the book, and out again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prowl {
    pub moves: Vec<Move>,
    pub capture: Option<Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub to: Tile,
    pub how: How,
    /// In ticks from midnight, as are all of a raid's times.
    pub ends: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum How {
    Walk,
    Climb,
    Pick,
    /// By a door or a window, in or out.
    Slip,
    Take,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capture {
    pub chair: Tile,
    /// The warden takes it at a thief's pace.
    pub way: Vec<Tile>,
    pub sets_off: u32,
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    Stolen,
    Dawn,
    Caught,
}

impl Prowl {
    pub fn ticks(&self) -> u32 {
        self.moves.last().map_or(0, |it| it.ends)
    }

    pub fn takes_at(&self) -> u32 {
        self.moves.iter().find(|it| it.how == How::Take).map_or(0, |it| it.ends)
    }

    /// With when it comes.
    pub fn ending(&self) -> (Ending, u32) {
        match &self.capture {
            Some(capture) => (Ending::Caught, capture.at),
            None if self.ticks() < night_ticks() => (Ending::Stolen, self.ticks()),
            None => (Ending::Dawn, night_ticks()),
        }
    }
}

impl Heist {
    /// The one that does best.
    pub fn lead(&self) -> Option<&Prowl> {
        self.prowls.iter().min_by_key(|it| it.ending())
    }

    pub fn ending(&self) -> Ending {
        self.lead().map_or(Ending::Dawn, |it| it.ending().0)
    }

    /// How long the lead would take if nothing stopped him.
    pub fn steps(&self) -> u32 {
        self.lead().map_or(0, Prowl::ticks) / PACE
    }

    /// When the last of them is out, caught or shown up.
    pub fn ends(&self) -> u32 {
        self.prowls.iter().map(|it| it.ending().1).max().unwrap_or(0)
    }
}
