//! What a room's floor can look like.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, Kind, load};

pub type Flooring = Kind<FlooringEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlooringEntry {
    pub id: String,
}

impl Entry for FlooringEntry {
    const NAME: &str = "floorings";
    const NOUN: &str = "flooring";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<FlooringEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }
}
