//! A maze: its grid, its start and its goals.

use crate::grid::{Flags, Grid, Size, Tile};

/// One read from a file may lack its start or its goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub grid: Grid,
    pub start: Option<Tile>,
    /// The nearest counts.
    pub goals: Vec<Tile>,
}

impl Maze {
    /// A bare room, of a size that [`check_size`](super::check_size) accepts.
    pub fn empty(size: Size) -> Self {
        Self::corner_to_corner(size, |tile| size.is_on_border(tile))
    }

    /// What is solid becomes a bookcase that a player can erase, but for a border that is nearly
    /// closed, which becomes wall.
    pub fn unmarked(size: Size, is_solid: impl Fn(Tile) -> bool) -> Self {
        let border = size.tiles().filter(|&tile| size.is_on_border(tile));
        let has_wall = border.clone().filter(|&tile| !is_solid(tile)).count() * 4 <= border.count();
        let grid = Grid::from_fn(size, |tile| match is_solid(tile) {
            false => Flags::empty(),
            true if has_wall && size.is_on_border(tile) => Flags::WALL,
            true => Flags::BOOKCASE,
        });
        Self { grid, start: None, goals: Vec::new() }
    }

    /// A closed border gets a gap as near as may be to the start, and another by the first goal.
    pub fn with_ways_in(mut self) -> Self {
        let (size, grid) = (self.grid.size(), &self.grid);
        let border = Vec::from_iter(size.tiles().filter(|&it| size.is_on_border(it)));
        let is_closed = border.iter().all(|&it| !grid.is_walkable(it));
        let doors = border
            .iter()
            .filter(|it| is_closed && it.beside().any(|inside| grid.is_walkable(inside)));
        let ends = [
            self.start.unwrap_or_default(),
            self.goals.first().copied().unwrap_or(Tile::new(size.width, size.height)),
        ];
        let gaps = ends.map(|end| {
            doors.clone().copied().min_by_key(|it| it.x.abs_diff(end.x) + it.y.abs_diff(end.y))
        });
        gaps.into_iter().flatten().for_each(|it| self.grid.set(it, Flags::empty()));
        self
    }

    pub(super) fn corner_to_corner(size: Size, is_solid: impl Fn(Tile) -> bool) -> Self {
        Self {
            start: Some(Tile::new(1, 1)),
            goals: vec![Tile::new(size.width - 2, size.height - 2)],
            ..Self::unmarked(size, is_solid)
        }
    }
}
