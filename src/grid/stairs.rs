//! Floors laid one above another, and the stairs that join them.

use super::{Direction, Flags, Grid, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LooseStairs {
    #[error("the stairs > at {0} have no < on the same tile of the floor above")]
    Up(Tile),
    #[error("the stairs < at {0} have no > on the same tile of the floor below")]
    Down(Tile),
}

impl LooseStairs {
    pub fn tile(self) -> Tile {
        let (Self::Up(tile) | Self::Down(tile)) = self;
        tile
    }
}

impl Grid {
    /// Joins one-floor grids, the ground floor first. Smaller ones are filled out with wall.
    pub fn stacked(floors: &[Self]) -> Result<Self, LooseStairs> {
        let size = floors.iter().fold(Size::new(0, 0), |most, Self { size, .. }| {
            Size::new(most.width.max(size.width), most.height.max(size.height))
        });
        let mut grid = Self::walled(size, floors.len() as i32);
        for (floor, plan) in (0..).zip(floors) {
            plan.tiles().for_each(|tile| grid.set(tile.on_floor(floor), plan.flags(tile)));
        }
        let loose = grid.tiles().find_map(|tile| grid.loose_stairs_at(tile));
        loose.map_or(Ok(grid), Err)
    }

    fn loose_stairs_at(&self, tile: Tile) -> Option<LooseStairs> {
        let way = self.flags(tile).stairs()?;
        match (way, self.flags(tile.towards(way)).stairs()) {
            (_, Some(back)) if back != way => None,
            (Direction::Up, _) => Some(LooseStairs::Up(tile)),
            _ => Some(LooseStairs::Down(tile)),
        }
    }

    /// The step to the other end of the stairs on `cell`, if it has any.
    #[inline]
    pub fn stair_step(&self, cell: usize) -> Option<(Direction, usize)> {
        if self.floors == 1 {
            return None;
        }
        let way = self.cells[cell].stairs()?;
        let end = cell.wrapping_add_signed(self.cell_offset(way));
        self.cells.get(end).copied().is_some_and(Flags::is_walkable).then_some((way, end))
    }
}

#[cfg(test)]
impl Grid {
    /// Two to four random floors of unlike sizes, with a few stairs wherever they fit.
    pub fn random_floors(rng: &mut impl rand::Rng) -> Self {
        use rand::RngExt;
        let mut floors: Vec<_> = (0..rng.random_range(2..=4)).map(|_| Self::random(rng)).collect();
        for upper in 1..floors.len() {
            let is_free = |floor: &Self, tile| floor.flags(tile).is_empty();
            let [below, above] = floors.get_disjoint_mut([upper - 1, upper]).unwrap();
            for tile in below.size.tiles() {
                if is_free(below, tile) && is_free(above, tile) && rng.random_bool(0.15) {
                    below.set(tile, Flags::STAIRS_UP);
                    above.set(tile, Flags::STAIRS_DOWN);
                }
            }
        }
        Self { adjacency: floors[0].adjacency, ..Self::stacked(&floors).unwrap() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smaller_floors_are_filled_out_with_wall() {
        let grid = Grid::drawn(">.. / < .");
        assert_eq!((grid.size(), grid.floors()), (Size::new(3, 2), 2));
        assert_eq!(grid.rows().collect::<Vec<_>>(), [">..", "###", "<##", ".##"]);
    }

    #[test]
    fn every_tile_has_a_cell_of_its_own() {
        let grid = Grid::drawn("... ... / ... ... / ... ...");
        assert_eq!(grid.tiles().count(), 18);
        assert!(grid.tiles().all(|tile| grid.tile(grid.cell(tile).unwrap()) == tile));
        assert_eq!([-1, 3].map(|floor| grid.cell(Tile::new(0, 0).on_floor(floor))), [None; 2]);
    }

    #[test]
    fn the_far_end_of_the_stairs_is_in_reach_and_comes_last() {
        let grid = Grid::drawn(">. / <.");
        let reaching = |tile: &str| {
            let tiles = grid.tiles_reaching(tile.parse().unwrap());
            tiles.map(|tile| format!("{tile} ")).collect::<String>()
        };
        assert_eq!(reaching("0,0"), "0,0 1,0 0,0,1 ");
        assert_eq!(reaching("0,0,1"), "0,0,1 1,0,1 0,0 ");
        assert_eq!(reaching("1,0,1"), "1,0,1 0,0,1 ");
    }
}
