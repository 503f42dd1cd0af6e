//! Someone who has come in.

use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Dye, Look},
    grid::{Direction, Tile},
    modes::library::content::titles::Subject,
    sim::ItemId,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Borrower,
    Browser,
    Scholar,
    Party,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Borrower, Self::Browser, Self::Scholar, Self::Party];

    pub fn name(self) -> &'static str {
        ["Borrower", "Browser", "Scholar", "School party"][self as usize]
    }
}

/// They have no names, orders or entities: there may be thousands, and each is here for minutes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visitor {
    /// Goes up in the order in which they came.
    pub number: u64,
    pub kind: Kind,
    pub look: Look,
    pub colour: Dye,
    pub subject: Subject,
    /// The tile last arrived on.
    pub tile: Tile,
    pub facing: Direction,
    /// One that ends where it began is time spent standing.
    pub stride: Option<Stride>,
    /// The tiles still to come, the next one last. Desks and the way out have scents instead.
    pub path: Vec<Tile>,
    pub stage: Stage,
    /// In ticks. While a scholar reads, it is the reading that is left.
    pub patience: u64,
    /// Out of 100, as it would be if they were served and left now.
    pub satisfaction: i64,
    pub is_served: bool,
    pub is_stuck: bool,
    pub has_snacked: bool,
    pub grievance: Option<Complaint>,
    /// The copy that the staff are to bring, or that a scholar is reading.
    pub request: Option<ItemId>,
    pub books: Vec<ItemId>,
    /// The bookcases that a browser has looked at.
    pub passed: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stride {
    pub to: Tile,
    pub elapsed: u32,
    pub ticks: u32,
}

/// With the tile of the piece, or the place, that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Arriving,
    Queueing(Tile),
    Browsing(Tile),
    Seating(Tile),
    Reading(Tile),
    Running(Tile),
    Snacking(Tile),
    Leaving,
}

impl Stage {
    pub fn place(self) -> Option<Tile> {
        match self {
            Self::Arriving | Self::Leaving => None,
            Self::Queueing(it)
            | Self::Browsing(it)
            | Self::Seating(it)
            | Self::Reading(it)
            | Self::Running(it)
            | Self::Snacking(it) => Some(it),
        }
    }
}

impl Visitor {
    /// They count towards the crowd on that tile.
    pub fn next_tile(&self) -> Tile {
        self.stride.map_or(self.tile, |stride| stride.to)
    }

    pub fn stand_for(&mut self, ticks: u32) {
        self.stride = Some(Stride { to: self.tile, elapsed: 0, ticks });
    }

    pub fn begin(&mut self, stage: Stage) {
        (self.stage, self.path) = (stage, Vec::new());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Complaint {
    NoStaff,
    NoDesk,
    Queue,
    SlowFetch,
    AllOut,
    FewShelves,
    TooFar,
    NoSeat,
    Noise,
    NoMaze,
    DullMaze,
    Litter,
    Crush,
    ShutIn,
}

impl Complaint {
    /// What they say, and what would mend it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoStaff => ("Nobody works here!", "Hire someone, under Staff"),
            Self::NoDesk => {
                ("I cannot get to an issue desk", "Build one, or clear a way to it from the door")
            }
            Self::Queue => {
                ("The queue is too long", "Shorten the fetches, hire, or add a trolley or a desk")
            }
            Self::SlowFetch => (
                "My book took an age to come",
                "Hire, move the desk, or label shelves near it as Front",
            ),
            Self::AllOut => (
                "Everything I wanted was out",
                "Buy a crate under Books, and see that returns are shelved",
            ),
            Self::FewShelves => (
                "I passed hardly any books",
                "Label subjects at the far end of an aisle, so that browsers walk down it",
            ),
            Self::TooFar => {
                ("I never found my subject", "Shorten the way, or put a stand or a bust along it")
            }
            Self::NoSeat => ("There is no free seat", "Build more reading desks"),
            Self::Noise => {
                ("It is too noisy to read", "Put bookcases between the seat and the noise")
            }
            Self::NoMaze => (
                "There is no maze to run in",
                "Build one with a single way in, and watch the maze fee",
            ),
            Self::DullMaze => {
                ("That maze was too easy", "Give it more turns and forks, and only one way in")
            }
            Self::Litter => (
                "There is litter everywhere",
                "Put bins along the way out, or raise cleaning under Staff",
            ),
            Self::Crush => {
                ("What a crush", "Widen the way, or move the desk so that its queue is clear of it")
            }
            Self::ShutIn => ("I am shut in!", "Open a way to the doormat"),
        }
    }
}
