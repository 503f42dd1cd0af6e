//! The drawing in a level's `map`.

use crate::{
    grid::{Flags, Grid, Tile},
    limits,
};

/// A fault comes with its line within the drawing, counted from 0.
pub fn parse(drawing: &str) -> Result<Grid, (usize, String)> {
    let rows = || drawing.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty());
    let (first_line, first_row) = rows().next().unwrap_or_default();
    let width = first_row.chars().count();
    let size = limits::map_size(width, rows().count()).map_err(|cause| (first_line, cause))?;

    let mut grid = Grid::new(size);
    for (y, (line, row)) in rows().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let tile = Tile::new(x as i32, y as i32);
            let flags = Flags::from_symbol(symbol).ok_or_else(|| {
                (
                    line,
                    format!("unknown tile {symbol:?} at {tile}; a map is drawn with . # B = and ~"),
                )
            })?;
            grid.set(tile, flags);
        }
        if row.len() != width {
            return Err((
                line,
                format!(
                    "the map is ragged: this row has {} tiles and the first has {width}",
                    row.len()
                ),
            ));
        }
    }
    Ok(grid)
}
