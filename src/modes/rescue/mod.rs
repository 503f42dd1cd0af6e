//! Rescue: plan the hero's stops so as to free everyone in the least time.
//!
//! `docs/rescue.md` has the rules as a player meets them.

mod board;
pub mod campaign;
mod estimate;
mod hint;
mod plan;
mod preview;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    hint::Hint,
    plan::{Plan, Stop},
    preview::{Offer, Preview, Stage, Subject},
    solver::Solution,
};
use crate::{
    grid::{Flags, Grid, Tile},
    path::Regions,
    sim::{Character, Item, Level, Piece},
};

/// A position keeps one bit for each.
const MOST_OF_A_KIND: usize = u64::BITS as usize;

/// What a plan can do in a level. Make one when the level opens, and keep it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// With all the furniture but the doors and the bookcases on wheels.
    grid: Grid,
    hero: (Character, Tile),
    captives: Vec<(Character, Tile)>,
    /// The boosts and the keys.
    items: Vec<(Item, Tile)>,
    doors: Vec<Piece>,
    shelves: Vec<Piece>,
    /// Where the captives and the other items are, which stop a bookcase that rolls.
    obstacles: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    #[error("a rescue needs two characters at least: the hero first, then those to free")]
    TooFewCharacters,
    #[error("a rescue cannot be planned while the residents have free will")]
    FreeWill,
    #[error("the limit is {MOST_OF_A_KIND} each of captives, doors, and boosts and keys together")]
    TooLarge,
}

impl Puzzle {
    /// The first character is the hero, and the others are to be freed.
    pub fn new(level: &Level) -> Result<Self, NoPuzzle> {
        let cast = level.characters.split_first().filter(|(_, captives)| !captives.is_empty());
        let (hero, captives) = cast.ok_or(NoPuzzle::TooFewCharacters)?;
        let (mut grid, mut doors, mut shelves) = (level.grid.clone(), Vec::new(), Vec::new());
        for &piece in level.furniture.iter().filter(|piece| !piece.kind.walkable) {
            if piece.kind.lock.is_some() {
                doors.push(piece);
            } else if piece.kind.wheeled {
                shelves.push(piece);
            } else {
                piece.tiles().for_each(|tile| block(&mut grid, tile));
            }
        }
        let (items, others): (Vec<_>, Vec<_>) =
            level.items.iter().cloned().partition(|(item, _)| {
                item.design.kind.boost.is_some() || item.design.kind.is_key()
            });
        if level.free_will {
            return Err(NoPuzzle::FreeWill);
        } else if captives.len().max(doors.len()).max(items.len()) > MOST_OF_A_KIND {
            return Err(NoPuzzle::TooLarge);
        }
        let obstacles =
            others.iter().map(|it| it.1).chain(captives.iter().map(|it| it.1)).collect();
        let (hero, captives) = (hero.clone(), captives.to_vec());
        Ok(Self { grid, hero, captives, items, doors, shelves, obstacles })
    }

    pub fn hero(&self) -> &str {
        &self.hero.0.name
    }

    /// Even with every door open. A search would try every plan before it found that out.
    fn is_anyone_sealed_in(&self) -> bool {
        let (grid, regions) = (&self.grid, Regions::of(&self.grid));
        self.captives.iter().any(|&(_, cell)| {
            !grid.tiles_reaching(cell).any(|tile| regions.are_joined(grid, self.hero.1, tile))
        })
    }
}

fn block(grid: &mut Grid, tile: Tile) {
    grid.set(tile, grid.flags(tile) | Flags::FURNITURE);
}
