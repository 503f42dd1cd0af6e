//! The steps that the adjacency rule allows on a grid.

use super::{Direction, Grid, Tile};

impl Grid {
    /// The walkable cells one step from `cell`, in tie order, which has stairs last. `cell`
    /// itself may be solid, and then these are the cells that can reach it.
    #[inline]
    pub fn steps_from(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        self.steps_across(cell).chain(self.stair_step(cell))
    }

    /// Those of [`Self::steps_from`] that stay on the floor.
    #[inline]
    pub fn steps_across(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        let ways = self.adjacency.steps(self.open[cell]);
        ways.map(move |way| (way, cell.wrapping_add_signed(self.cell_offset(way))))
    }

    /// Whether `to` is one of the steps from `from`.
    #[inline]
    pub fn allows_step(&self, from: Tile, to: Tile) -> bool {
        self.cell(from).is_some_and(|cell| match from.direction_to(to) {
            Some(way) => self.adjacency.steps(self.open[cell]).has(way),
            None => self.stair_step(cell).is_some_and(|(way, _)| from.towards(way) == to),
        })
    }

    /// Where someone can stand to handle what is on `tile`.
    pub fn tiles_reaching(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let around = self.cell(tile).into_iter().flat_map(|cell| self.steps_from(cell));
        let on_it = self.is_walkable(tile).then_some(tile);
        on_it.into_iter().chain(around.map(move |(direction, _)| tile.towards(direction)))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::grid::{Corners, Moves};

    fn reaching(grid: &Grid, x: i32, y: i32) -> String {
        let tiles = grid.tiles_reaching(Tile::new(x, y));
        tiles.map(|tile| format!("{tile} ")).collect()
    }

    #[test]
    fn a_diagonal_needs_both_tiles_beside_it() {
        assert_eq!(reaching(&Grid::drawn(".. .."), 0, 0), "0,0 1,0 0,1 1,1 ");
        assert_eq!(reaching(&Grid::drawn(".B .."), 0, 0), "0,0 0,1 ");
    }

    #[test]
    fn a_step_is_allowed_if_and_only_if_it_is_listed() {
        for seed in 0..10 {
            let grid = Grid::random_floors(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            for from in grid.tiles() {
                let mut listed = Vec::from_iter(grid.tiles_reaching(from).filter(|&to| to != from));
                let mut allowed =
                    Vec::from_iter(grid.tiles().filter(|&to| grid.allows_step(from, to)));
                [&mut listed, &mut allowed].into_iter().for_each(|it| it.sort());
                assert_eq!(allowed, listed, "seed {seed}, from {from}");
            }
        }
    }

    #[test]
    fn a_bookcase_is_reached_from_beside_it_but_not_stood_on() {
        assert_eq!(reaching(&Grid::drawn("BBB ..."), 1, 0), "1,1 ");
    }

    #[test]
    fn a_level_may_cut_corners_or_forbid_diagonals() {
        let mut grid = Grid::drawn(".B B.");
        grid.adjacency.corners = Corners::Cut;
        assert_eq!(reaching(&grid, 0, 0), "0,0 1,1 ");
        grid.adjacency.moves = Moves::Four;
        assert_eq!(reaching(&grid, 0, 0), "0,0 ");
    }
}
