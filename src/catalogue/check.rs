//! Checks the catalogues before any is used.

use super::{
    DyeEntry, Entry, FlooringEntry, FurnitureEntry, FurnitureKind, ItemEntry, Look, LookEntry,
    RoomEntry, WallpaperEntry, check_file,
};
use crate::bad_input::BadInput;

/// A catalogue names rows only of those checked before it.
pub fn check_assets() -> Result<(), BadInput> {
    check_file::<DyeEntry>()?;
    check_file::<FlooringEntry>()?;
    check_file::<WallpaperEntry>()?;
    check_file::<ItemEntry>()?;
    check_file::<FurnitureEntry>()?;
    if FurnitureKind::bookcase().id != "bookcase" {
        return Err(FurnitureEntry::file()?.error_at_key("id", "the bookcase must come first"));
    }
    check_file::<RoomEntry>()?;
    check_file::<LookEntry>()?;
    if Look::everyday().next().is_none() {
        return Err(LookEntry::file()?.error_at_key("cast", "one look at least must not be cast"));
    }
    Ok(())
}
