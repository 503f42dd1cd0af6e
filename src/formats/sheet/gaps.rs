//! The ways in and out of a maze that does not mark them.

use crate::{
    grid::{Grid, Tile},
    maze::Maze,
};

/// Takes the gaps in the border for the missing ends, if there is exactly one for each.
pub fn supply_missing_ends(maze: &mut Maze) {
    let mut gaps = gaps(&maze.grid);
    gaps.retain(|gap| {
        !gap.iter().any(|tile| maze.start == Some(*tile) || maze.goals.contains(tile))
    });
    let middle = |gap: &[Tile]| Some(gap[(gap.len() - 1) / 2]);
    match (maze.start, maze.goals.is_empty(), &gaps[..]) {
        (None, true, [way_in, way_out]) => {
            (maze.start, maze.goals) = (middle(way_in), way_out.clone());
        }
        (None, false, [way_in]) => maze.start = middle(way_in),
        (Some(_), true, [way_out]) => maze.goals = way_out.clone(),
        _ => {}
    }
}

/// The runs of floor in the border, in reading order. A border that is largely floor is no wall,
/// and has no gaps.
fn gaps(grid: &Grid) -> Vec<Vec<Tile>> {
    let (right, bottom) = (grid.size().width - 1, grid.size().height - 1);
    let mut border: Vec<Tile> = (0..right)
        .map(|x| Tile::new(x, 0))
        .chain((0..bottom).map(|y| Tile::new(right, y)))
        .chain((0..right).map(|x| Tile::new(right - x, bottom)))
        .chain((0..bottom).map(|y| Tile::new(0, bottom - y)))
        .collect();
    let floor = border.iter().filter(|&&tile| grid.is_walkable(tile)).count();
    if right == 0 || bottom == 0 || floor * 3 > border.len() {
        return Vec::new();
    }
    // Starting on a wall keeps a gap at the top left corner in one piece.
    let first_wall = border.iter().position(|&tile| !grid.is_walkable(tile));
    border.rotate_left(first_wall.unwrap_or_default());
    let runs = border.split(|&tile| !grid.is_walkable(tile)).filter(|run| !run.is_empty());
    let mut gaps: Vec<_> = runs.map(<[Tile]>::to_vec).collect();
    gaps.iter_mut().for_each(|gap| gap.sort());
    gaps.sort();
    gaps
}
