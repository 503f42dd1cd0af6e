//! What is near, in view and straight ahead.

use super::seating::Seat;
use crate::{
    grid::{Flags, Grid, Tile},
    sim::Facing,
};

/// Only walls and bookcases are tall enough to hide anything.
pub fn can_see(grid: &Grid, from: Tile, to: Tile) -> bool {
    let length = from.apart(to) as i32;
    // A line midway between two tiles needs both clear, so that sight is the same both ways.
    let nearest = |span: i32, step: i32| {
        [length - 1, length].map(|half| (2 * span * step + half).div_euclid(2 * length))
    };
    (1..length).all(|step| {
        let mut offsets =
            nearest(to.x - from.x, step).into_iter().zip(nearest(to.y - from.y, step));
        offsets.all(|(dx, dy)| {
            !grid.flags(from.shifted(dx, dy)).intersects(Flags::WALL | Flags::BOOKCASE)
        })
    })
}

/// In view, and in the quarter of the compass that the seat is turned to.
pub fn faces(grid: &Grid, seat: Seat, tile: Tile) -> bool {
    let (dx, dy) = (tile.x - seat.tile.x, tile.y - seat.tile.y);
    let (ahead, aside) = match seat.facing {
        Facing::South => (dy, dx),
        Facing::North => (-dy, dx),
        Facing::East => (dx, dy),
        Facing::West => (-dx, dy),
    };
    ahead > 0 && aside.abs() <= ahead && can_see(grid, seat.tile, tile)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_bookcase_hides_what_is_behind_it_and_not_itself() {
        let grid = Grid::drawn("..B.. ..... .....");
        let seen = |x, y| can_see(&grid, Tile::new(0, 0), Tile::new(x, y));
        assert_eq!([seen(2, 0), seen(4, 0), seen(4, 1), seen(4, 2)], [true, false, false, true]);
    }

    #[test]
    fn sight_is_the_same_both_ways() {
        let grid = Grid::random(&mut Xoshiro256PlusPlus::seed_from_u64(3));
        for a in grid.size().tiles() {
            assert!(grid.size().tiles().all(|b| can_see(&grid, a, b) == can_see(&grid, b, a)));
        }
    }

    #[test]
    fn a_seat_faces_a_quarter_of_the_room() {
        let grid = Grid::drawn("... ... ...");
        let seat = Seat { tile: Tile::new(1, 1), facing: Facing::West };
        let ahead: Vec<Tile> =
            grid.size().tiles().filter(|&tile| faces(&grid, seat, tile)).collect();
        assert_eq!(ahead, [0, 1, 2].map(|y| Tile::new(0, y)));
    }
}
