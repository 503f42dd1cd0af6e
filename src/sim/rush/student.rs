//! One of the crowd.

use serde::{Deserialize, Serialize};

use crate::{
    catalogue::Look,
    grid::{Direction, Tile},
    sim::{Design, walking::Step},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Fetch(Design),
    Deliver(Design),
    Leave,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Student {
    pub look: Look,
    /// Any number, from which the view picks where on a tile to draw them.
    pub spot: u8,
    /// The tile last arrived on.
    pub tile: Tile,
    /// One that ends where it began is the time taken to handle a book.
    pub step: Option<Step>,
    pub facing: Direction,
    /// There is no way to where they want to go.
    pub is_stuck: bool,
    pub(super) errand: Errand,
}

impl Student {
    pub(super) fn entering(look: Look, spot: u8, door: Tile, errand: Errand) -> Self {
        Self {
            look,
            spot,
            tile: door,
            step: None,
            facing: Direction::default(),
            is_stuck: false,
            errand,
        }
    }

    /// Where the step under way ends. They count towards the crowd on that tile.
    pub fn next_tile(&self) -> Tile {
        self.step.map_or(self.tile, |step| step.to)
    }

    pub fn book(&self) -> Option<Design> {
        match self.errand {
            Errand::Deliver(book) => Some(book),
            Errand::Fetch(_) | Errand::Leave => None,
        }
    }

    pub(super) fn advance(&mut self) {
        if let Some(step) = &mut self.step {
            step.elapsed += 1;
            if step.elapsed >= step.ticks {
                (self.tile, self.step) = (step.to, None);
            }
        }
    }
}
