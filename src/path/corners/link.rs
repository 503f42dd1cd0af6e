//! A straight run to a corner, and the turns that a best route can make there.

use crate::grid::{
    Direction::{self, *},
    Grid, Tile, Ways,
};

/// A set of sixteen headings, clockwise from north: the eight directions, and between each two
/// the runs that mix them.
pub type Headings = u16;

const CLOCKWISE: [Direction; 8] =
    [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];

/// The steps that cross open floor between two tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub straight: u16,
    pub diagonal: u16,
}

impl Span {
    /// Takes no account of floors.
    #[inline]
    pub fn between(from: Tile, to: Tile) -> Self {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        Self { straight: dx.abs_diff(dy) as u16, diagonal: dx.min(dy) as u16 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The corner's id.
    pub to: u32,
    pub span: Span,
    pub heading: Headings,
    /// After this link, any other heading makes a detour.
    pub onward: Headings,
}

impl Link {
    /// To corner `id` on tile `to`, which is `from` itself, in plain sight of it, or at the other
    /// end of its stairs.
    pub fn new(grid: &Grid, from: Tile, to: Tile, id: u32) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        if (dx, dy) == (0, 0) {
            let span = Span { straight: (from.floor != to.floor).into(), diagonal: 0 };
            return Self { to: id, span, heading: Headings::MAX, onward: Headings::MAX };
        }
        // The two directions that the run mixes, which may be the same.
        let first = hour(dx, dy);
        let second =
            hour(dx * i32::from(dx.abs() >= dy.abs()), dy * i32::from(dy.abs() >= dx.abs()));
        let heading = if first.abs_diff(second) > 1 { 15 } else { first + second };
        let open = grid.cell(to).map_or(Ways::NONE, |cell| grid.open_around(cell));
        let onward = turns_after(first, open) & turns_after(second, open);
        Self { to: id, span: Span::between(from, to), heading: 1 << heading, onward }
    }
}

/// The place in [`CLOCKWISE`] of the direction with these signs.
fn hour(dx: i32, dy: i32) -> usize {
    [[7, 0, 1], [6, 0, 2], [5, 4, 3]][(dy.signum() + 1) as usize][(dx.signum() + 1) as usize]
}

/// A best route turns by an eighth at most, or by a quarter round an obstacle that it has just
/// passed straight.
fn turns_after(hour: usize, open: Ways) -> Headings {
    let has_passed =
        |eighths: usize| hour.is_multiple_of(2) & !open.has(CLOCKWISE[(hour + eighths) % 8]);
    let (left, right) = (Headings::from(has_passed(5)), Headings::from(has_passed(3)));
    let from_a_quarter_left = (left * 0b11) | 0b111_1100 | (right * 0b1_1000_0000);
    from_a_quarter_left.rotate_right(4).rotate_left(2 * hour as u32)
}
