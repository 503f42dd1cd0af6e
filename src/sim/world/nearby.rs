//! What someone can get to, nearest first.

use std::collections::HashSet;

use crate::{
    grid::{Direction, Flags, Grid, Tile},
    path::BreadthFirst,
};

/// Every tile that the last flood covered or could reach across to, with the steps to it.
/// It is lazy, so finding the nearest of something costs little.
pub fn nearby<'a>(
    grid: &'a Grid,
    flood: &'a BreadthFirst,
) -> impl Iterator<Item = (Tile, u32)> + use<'a> {
    let mut seen = HashSet::new();
    let with_furniture = flood.visited(grid).flat_map(move |(stand, steps)| {
        let furniture =
            Direction::ALL.into_iter().map(move |way| stand.towards(way)).filter(move |&tile| {
                grid.flags(tile).intersects(Flags::BOOKCASE | Flags::FURNITURE)
                    && grid.tiles_reaching(tile).any(|from| from == stand)
            });
        [stand].into_iter().chain(furniture).map(move |tile| (tile, steps))
    });
    with_furniture.filter(move |&(tile, _)| grid.is_walkable(tile) || seen.insert(tile))
}
