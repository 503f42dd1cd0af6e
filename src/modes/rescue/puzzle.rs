//! A level as a plan meets it.

use super::position::Position;
use crate::{
    grid::{Flags, Grid, Tile},
    path::Reachability,
    sim::{Character, Item, Level, Piece},
};

/// A position keeps one bit for each.
pub(super) const MOST_OF_A_KIND: usize = u64::BITS as usize;

/// What a plan can do in a level. Make one when the level opens, and keep it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// With all the furniture but the doors and the bookcases on wheels.
    pub(super) grid: Grid,
    pub(super) hero: (Character, Tile),
    pub(super) captives: Vec<(Character, Tile)>,
    /// The boosts and the keys.
    pub(super) items: Vec<(Item, Tile)>,
    pub(super) doors: Vec<Piece>,
    pub(super) shelves: Vec<Piece>,
    /// Where the captives and the other items are, which stop a bookcase that rolls.
    pub(super) obstacles: Vec<Tile>,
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

    /// Those still to be freed.
    pub(super) fn waiting(&self, position: Position) -> impl Iterator<Item = Tile> {
        let captives = self.captives.iter().enumerate();
        captives.filter(move |&(captive, _)| !position.freed.has(captive)).map(|(_, it)| it.1)
    }

    /// Someone who cannot be reached even with every door open. A search would try every plan before it found that out.
    pub fn walled_off(&self) -> Option<&Character> {
        let (grid, reachability) = (&self.grid, Reachability::of(&self.grid));
        let is_reached = |cell| {
            grid.tiles_reaching(cell).any(|tile| reachability.are_joined(grid, self.hero.1, tile))
        };
        self.captives.iter().find(|&&(_, cell)| !is_reached(cell)).map(|(captive, _)| captive)
    }
}

pub(super) fn block(grid: &mut Grid, tile: Tile) {
    grid.set(tile, grid.flags(tile) | Flags::FURNITURE);
}
