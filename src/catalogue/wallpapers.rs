//! What the face of a wall can look like.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, Kind, load};

pub type Wallpaper = Kind<WallpaperEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallpaperEntry {
    pub id: String,
}

impl Entry for WallpaperEntry {
    const NAME: &str = "wallpapers";
    const NOUN: &str = "wallpaper";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<WallpaperEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }
}
