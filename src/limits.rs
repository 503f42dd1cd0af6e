//! The sizes past which input is refused.

use crate::grid::{Extent, Size};

pub const MAP_SIDE: usize = 2048;
pub const FLOORS: usize = 8;
/// On each floor.
pub const WINDOW_TILES: usize = 512 * 512;
/// Of a board that `solve` takes. Each thread holds several copies of it.
pub const SOLVER_TILES: usize = WINDOW_TILES;
pub const CHARACTERS: usize = 20_000;

pub const ITEMS: usize = 100_000;
/// How many of the latest to leave, or to be used up or removed, are still known by name.
pub const GONE_CHARACTERS: usize = 1_000;
pub const GONE_ITEMS: usize = ITEMS;
/// Bookcases aside. Enough to fill the window's largest floor.
pub const FURNITURE: usize = WINDOW_TILES;
pub const FLOORINGS: usize = 1_000;
/// The tiles that one edit may cover, as in 128 x 128.
pub const EDITED_TILES: usize = 16_384;
/// In one blueprint, so that its order line stays within [`ORDER_LINE`].
pub const BLUEPRINT_PIECES: usize = 200;
/// In characters, of a name or a tip.
pub const NAME: usize = 500;
/// In one run.
pub const ORDER_LINES: usize = 200_000;
/// A save keeps every line that has yet to end, and this many of the latest that have.
pub const ENDED_LINES_SAVED: usize = 20_000;
/// In bytes.
pub const ORDER_LINE: usize = 10_000;
/// These two leave room for the most characters and items together, with every key given.
pub const TOML_KEYS: usize = 600_000;
pub const TOML_TOKENS: usize = 6_000_000;
/// Enough bookcases to fill the largest map.
pub const BUDGET: usize = MAP_SIDE * MAP_SIDE;
pub const FILE_BYTES: usize = 64 << 20;
/// Of the saves and levels in one backup, and of all their bytes once unpacked.
pub const BACKUP_FILES: usize = 10_000;
pub const BACKUP_BYTES: usize = 512 << 20;
/// In pixels: at least one for each tile of the largest map.
pub const PICTURE_SIDE: u32 = MAP_SIDE as u32;
/// Of a picture that is read as a maze.
pub const PICTURE_PIXELS: u64 = 32_000_000;
/// The different symbols, or tiles of a tile set, in one maze.
pub const SYMBOLS: usize = 10_000;
/// In a JSON file: enough values for two layers of the largest map.
pub const JSON_VALUES: usize = 2 * MAP_SIDE * MAP_SIDE + 100_000;
pub const JSON_OBJECTS: usize = 300_000;
/// Far beyond any real game, and far enough from `u64::MAX` that the clock cannot overflow.
pub const TICKS: u64 = 1_000_000_000_000_000;

pub fn map_size(width: usize, height: usize) -> Result<Size, String> {
    if width == 0 || height == 0 {
        Err("the map is empty".into())
    } else if width > MAP_SIDE || height > MAP_SIDE {
        Err(format!(
            "the map is {width} x {height} tiles, and the limit is {MAP_SIDE} x {MAP_SIDE}"
        ))
    } else {
        Ok(Size::new(width as i32, height as i32))
    }
}

pub fn file_size(bytes: usize) -> Result<(), String> {
    if bytes > FILE_BYTES {
        return Err(format!("the limit is {} MB a file", FILE_BYTES >> 20));
    }
    Ok(())
}

pub fn backup_size(files: usize, bytes: usize) -> Result<(), String> {
    if files > BACKUP_FILES || bytes > BACKUP_BYTES {
        let megabytes = BACKUP_BYTES >> 20;
        return Err(format!("the limit is {BACKUP_FILES} files and {megabytes} MB a backup"));
    }
    Ok(())
}

pub fn floors(count: usize) -> Result<(), String> {
    if count > FLOORS {
        return Err(format!("the map has {count} floors, and the limit is {FLOORS} floors"));
    }
    Ok(())
}

/// `size` is one floor's, since the window shows one at a time.
pub fn fits_window(size: Size) -> Result<(), String> {
    if size.area() > WINDOW_TILES {
        return Err(format!(
            "the map is {size} tiles, and the window's limit is 262,144 tiles a floor, as in 512 x 512"
        ));
    }
    Ok(())
}

/// Of a map that grows in play.
pub fn extent(Extent { size, floors: count }: Extent) -> Result<(), String> {
    map_size(size.width.max(0) as usize, size.height.max(0) as usize)?;
    floors(count.max(0) as usize).and(fits_window(size))
}

pub fn fits_solver(size: Size) -> Result<(), String> {
    if size.area() > SOLVER_TILES {
        return Err(format!("the map is {size} tiles, and the solver's limit is {SOLVER_TILES}"));
    }
    Ok(())
}
