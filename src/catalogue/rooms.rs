//! What a room can be, going by what stands in it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, FurnitureKind, Kind, load};

pub type RoomKind = Kind<RoomEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    pub id: String,
    pub name: String,
    /// It is known, and rated, by the shape of its floor.
    #[serde(default)]
    pub is_maze: bool,
    /// A room is of this kind if it holds at `least` so many of these, and one at the least.
    #[serde(default)]
    pub made_by: Vec<FurnitureKind>,
    #[serde(default)]
    pub least: usize,
    /// Any piece from each list raises its rating.
    #[serde(default)]
    pub wants: Vec<Vec<FurnitureKind>>,
}

impl Entry for RoomEntry {
    const NAME: &str = "rooms";
    const NOUN: &str = "kind of room";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<RoomEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        let is_whole = self.wants.iter().all(|any| !any.is_empty());
        is_whole.then_some(()).ok_or_else(|| "a list in wants is empty".into())
    }
}
