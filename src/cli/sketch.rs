//! Maps small enough for a terminal.

use std::collections::HashMap;

use crate::{
    grid::{Grid, Size, Tile},
    maze::Maze,
    path::{Route, Scent},
};

const SCREEN: Size = Size::new(100, 60);

/// The map with `S`, `E`, and `o` along the route but for the stairs that it takes.
pub fn route(maze: &Maze, route: Option<&Route>) -> String {
    let scale = Scale::fitting(&maze.grid);
    let way = route.iter().flat_map(|route| route.tiles()).map(|&tile| (tile, 'o'));
    let steps = route.iter().flat_map(|route| route.tiles().array_windows());
    let stairs = steps.filter(|[from, to]| from.floor != to.floor).flatten();
    let way = way.chain(stairs.map(|&tile| (tile, maze.grid.flags(tile).symbol())));
    let goals = maze.goals.iter().map(|&goal| (goal, 'E'));
    let marks = way.chain(goals).chain(maze.start.map(|start| (start, 'S')));
    let marks: HashMap<_, _> = marks.map(|(tile, mark)| (scale.corner_of(tile), mark)).collect();
    scale.draw(|corner| marks.get(&corner).copied().unwrap_or_else(|| scale.terrain(corner)))
}

/// Every tile's steps if they fit, and otherwise a digit for how far each part of the map is.
pub fn scent(grid: &Grid, scent: &Scent) -> String {
    let scale = Scale::fitting(grid);
    let unreached = |corner| if scale.terrain(corner) == '#' { '#' } else { '/' };
    let column = scent.farthest().to_string().len() + 1;
    if scale.block == 1 && grid.size().width * column as i32 <= SCREEN.width {
        return scale.draw(|tile| match scent.steps(grid, tile) {
            Some(steps) => format!("{steps:>column$}"),
            None => format!("{:>column$}", unreached(tile)),
        });
    }
    let tenth = scent.farthest() / 10 + 1;
    let drawing = scale.draw(|corner| {
        let nearest = scale.tiles(corner).filter_map(|tile| scent.steps(grid, tile)).min();
        nearest.map_or_else(|| unreached(corner), |steps| char::from(b'0' + (steps / tenth) as u8))
    });
    format!("{drawing}Digits count steps in units of {tenth}\n")
}

/// Squares of tiles, each shown as one character and known by its top left corner.
struct Scale<'a> {
    grid: &'a Grid,
    block: i32,
}

impl<'a> Scale<'a> {
    fn fitting(grid: &'a Grid) -> Self {
        let Size { width, height } = grid.size();
        Self { grid, block: ((width - 1) / SCREEN.width).max((height - 1) / SCREEN.height) + 1 }
    }

    fn corner_of(&self, tile: Tile) -> Tile {
        tile.shifted(-(tile.x % self.block), -(tile.y % self.block))
    }

    fn tiles(&self, corner: Tile) -> impl Iterator<Item = Tile> {
        let offsets = Size::new(self.block, self.block).tiles();
        offsets.map(move |offset| corner.shifted(offset.x, offset.y))
    }

    /// A maze is half solid all over, and is shown as floor so that the route stands out.
    fn terrain(&self, corner: Tile) -> char {
        let floor = self.tiles(corner).filter(|&tile| self.grid.is_walkable(tile)).count() as i32;
        match self.block {
            _ if floor * 4 < self.block * self.block => '#',
            1 => self.grid.flags(corner).symbol(),
            _ => '.',
        }
    }

    fn draw<T: ToString>(&self, show: impl Fn(Tile) -> T) -> String {
        let (size, block) = (self.grid.size(), self.block as usize);
        let mut text = String::new();
        for floor in 0..self.grid.floors() {
            match floor {
                0 if self.grid.floors() == 1 => {}
                0 => text += "Ground floor\n",
                _ => text += &format!("Floor {floor}\n"),
            }
            for y in (0..size.height).step_by(block) {
                let row = (0..size.width).step_by(block).map(|x| Tile { x, y, floor });
                text.extend(row.map(|tile| show(tile).to_string()));
                text.push('\n');
            }
        }
        if block > 1 {
            text += &format!("The map is {size}; a character stands for {block} x {block} tiles\n");
        }
        text
    }
}
