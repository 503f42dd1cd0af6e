//! The drawings in a level's `map` and `upstairs`.

use crate::{
    grid::{Flags, Grid, Tile},
    limits,
    sim::{Piece, Reason},
};

/// The one piece of furniture, bookcases aside, that a map can draw.
pub const PILLAR: char = 'O';

pub struct Fault {
    pub floor: usize,
    /// Within that floor's drawing, counted from 0.
    pub line: usize,
    pub cause: String,
}

/// The ground floor comes first. A pillar is left as [`Flags::FURNITURE`].
pub fn parse(drawings: &[&str]) -> Result<Grid, Fault> {
    limits::floors(drawings.len()).map_err(|cause| Fault {
        floor: limits::FLOORS,
        line: 0,
        cause,
    })?;
    let floors = drawings.iter().enumerate().map(|(floor, drawing)| {
        parse_floor(drawing, floor as i32).map_err(|(line, cause)| Fault { floor, line, cause })
    });
    Grid::stacked(&floors.collect::<Result<Vec<_>, _>>()?).map_err(|stairs| {
        let (floor, y) = (stairs.tile().floor as usize, stairs.tile().y as usize);
        let (line, _) = numbered_rows(drawings[floor]).nth(y).unwrap_or_default();
        Fault { floor, line, cause: stairs.to_string() }
    })
}

fn numbered_rows(drawing: &str) -> impl Iterator<Item = (usize, &str)> {
    drawing.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty())
}

fn parse_floor(drawing: &str, floor: i32) -> Result<Grid, (usize, String)> {
    let rows = || numbered_rows(drawing);
    let (first_line, first_row) = rows().next().unwrap_or_default();
    let width = first_row.chars().count();
    let size = limits::map_size(width, rows().count()).map_err(|cause| (first_line, cause))?;

    let mut grid = Grid::new(size);
    for (y, (line, row)) in rows().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let tile = Tile::new(x as i32, y as i32);
            let pillar = symbol.eq_ignore_ascii_case(&PILLAR).then_some(Flags::FURNITURE);
            let flags = Flags::from_symbol(symbol).or(pillar).ok_or_else(|| {
                let at = tile.on_floor(floor);
                (
                    line,
                    format!(
                        "unknown tile {symbol:?} at {at}; a map is drawn with . # B O = ~ > and <"
                    ),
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

/// Turns what [`parse`] left for each pillar into a piece on plain floor.
pub fn take_pillars(grid: &mut Grid) -> Result<Vec<Piece>, String> {
    let drawn = grid.tiles().filter(|&tile| grid.flags(tile) == Flags::FURNITURE);
    let pillars: Vec<_> = drawn.take(limits::FURNITURE + 1).map(Piece::pillar).collect();
    if pillars.len() > limits::FURNITURE {
        return Err(Reason::TooMuchFurniture.to_string());
    }
    pillars.iter().for_each(|pillar| grid.set(pillar.at, Flags::empty()));
    Ok(pillars)
}
