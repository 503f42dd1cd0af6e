//! A maze as text.

use crate::maze::Maze;

/// Bare rows of `#`, `.`, `S` and `E`. They cannot show stairs, so this is the ground floor alone.
pub fn write(maze: &Maze) -> String {
    let size = maze.grid.size();
    let plain = |tile| if maze.grid.is_walkable(tile) { b'.' } else { b'#' };
    let mut symbols: Vec<u8> = size.tiles().map(plain).collect();
    let goals = maze.goals.iter().map(|&goal| (goal, b'E'));
    let marks = goals.chain(maze.start.map(|start| (start, b'S')));
    for (tile, mark) in marks.filter(|(tile, _)| tile.floor == 0) {
        symbols[(tile.y * size.width + tile.x) as usize] = mark;
    }
    symbols.chunks(size.width as usize).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}
