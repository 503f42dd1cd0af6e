//! Positions and extents, counted in tiles.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Direction;

/// A position counted from the top left. Files hold it as `[x, y]` or `[x, y, floor]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "Vec<i32>", into = "Vec<i32>")]
pub struct Tile {
    pub floor: i32,
    pub y: i32,
    pub x: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y, floor: 0 }
    }

    pub const fn on_floor(self, floor: i32) -> Self {
        Self { floor, ..self }
    }

    /// Saturates, because a tile that a player typed may lie anywhere.
    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), floor: self.floor }
    }

    pub fn towards(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.shifted(dx, dy).on_floor(self.floor.saturating_add(direction.rise()))
    }

    /// The four that share a side with it.
    pub fn beside(self) -> impl Iterator<Item = Self> {
        Direction::STRAIGHT.into_iter().map(move |way| self.towards(way))
    }

    /// As the crow flies, with a diagonal as one. No route between the two has fewer steps.
    #[inline]
    pub fn apart(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The direction of a tile that touches this one on the same floor.
    #[inline]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use Direction::*;
        const COMPASS: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        let place = |from: i32, to: i32| to.wrapping_sub(from).wrapping_add(1) as usize;
        let way = COMPASS.get(place(self.y, other.y))?.get(place(self.x, other.x))?;
        way.filter(|_| self.floor == other.floor)
    }

    /// The tiles after this one up to `to`, each sharing a side with the last, so that a wall drawn
    /// along them has no chink.
    pub fn line_to(self, to: Self) -> impl Iterator<Item = Self> {
        let apart = move |tile: Self| (i64::from(tile.x - self.x), i64::from(tile.y - self.y));
        let (across, down) = apart(to);
        let next = move |&tile: &Self| {
            let (x_done, y_done) = apart(tile);
            let is_behind_across =
                (2 * x_done.abs() + 1) * down.abs() < (2 * y_done.abs() + 1) * across.abs();
            ((x_done, y_done) != (across, down)).then(|| match is_behind_across {
                true => tile.shifted((to.x - self.x).signum(), 0),
                false => tile.shifted(0, (to.y - self.y).signum()),
            })
        };
        std::iter::successors(Some(self), next).skip(1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floor {
            0 => write!(f, "{},{}", self.x, self.y),
            floor => write!(f, "{},{},{floor}", self.x, self.y),
        }
    }
}

impl FromStr for Tile {
    type Err = String;

    /// Takes `5,1`, and the ways people also type it: `5, 1`, `5;1`, `5 1`, `(5,1)`, `[5, 1]`.
    fn from_str(text: &str) -> Result<Self, String> {
        text.trim_matches(['(', ')', '[', ']', ' '])
            .split([',', ';'])
            .map(|part| part.split_whitespace().map(|number| number.parse().ok()))
            .flat_map(|mut numbers| [numbers.next().flatten()].into_iter().chain(numbers))
            .collect::<Option<Vec<i32>>>()
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(|| format!("{text:?} is not a tile; write x,y as in 5,1"))
    }
}

impl TryFrom<Vec<i32>> for Tile {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Self::new(x, y)),
            [x, y, floor] => Ok(Self { x, y, floor }),
            _ => Err("a tile is written [x, y], or [x, y, floor] upstairs"),
        }
    }
}

impl From<Tile> for Vec<i32> {
    fn from(Tile { x, y, floor }: Tile) -> Self {
        match floor {
            0 => vec![x, y],
            _ => vec![x, y, floor],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Of the ground floor. [`Grid::contains`](super::Grid::contains) knows the others.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        tile.floor == 0 && (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    pub fn is_on_border(self, Tile { x, y, .. }: Tile) -> bool {
        x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
    }

    /// Every tile of the ground floor, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.tiles_on(0)
    }

    pub fn tiles_on(self, floor: i32) -> impl Iterator<Item = Tile> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Tile { x, y, floor }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_reads_as_people_type_it() {
        for text in ["5,1", "5, 1", "5;1", "5 1", "(5,1)", "[5, 1]", "5,1,0"] {
            assert_eq!(text.parse(), Ok(Tile::new(5, 1)), "{text}");
        }
    }

    #[test]
    fn a_missing_or_broken_number_is_not_skipped() {
        for text in ["", "5", "5,,1", "5,1,", "5.5,1", "a,b", "1,2,3,4", "99999999999,1"] {
            assert!(text.parse::<Tile>().is_err(), "{text}");
        }
    }
}
