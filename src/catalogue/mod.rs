//! The furniture, items, looks, finishes and kinds of room that exist, read from `assets/catalogue`.

mod check;
mod dyes;
mod entry;
mod floorings;
mod furniture;
mod items;
mod kind;
mod looks;
mod offers;
mod rooms;
mod wallpapers;

pub use check::check_assets;
pub use dyes::{Dye, DyeEntry};
pub use entry::{Entry, check_file, check_rows, load, within};
pub use floorings::{Flooring, FlooringEntry};
pub use furniture::{FurnitureEntry, FurnitureKind, Shelf};
pub use items::{ItemEntry, ItemKind};
pub use kind::Kind;
pub use looks::{Look, LookEntry};
pub use offers::{Activity, Need, Offer};
pub use rooms::{RoomEntry, RoomKind};
pub use wallpapers::{Wallpaper, WallpaperEntry};
