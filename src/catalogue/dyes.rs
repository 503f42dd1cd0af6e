//! The colours that furniture and clothes can be given.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, Kind, load};

pub type Dye = Kind<DyeEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DyeEntry {
    pub id: String,
    pub rgb: [u8; 3],
}

impl Entry for DyeEntry {
    const NAME: &str = "dyes";
    const NOUN: &str = "colour";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<DyeEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }
}
