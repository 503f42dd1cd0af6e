//! What the stars of a career can be spent on.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{levers::Levers, titles::Subject};
use crate::catalogue::{Entry, FurnitureKind, Kind, Look, load, within};

pub type Favour = Kind<FavourEntry>;

/// In a career, its pieces, staff and subjects are not to be had without it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FavourEntry {
    id: String,
    pub name: String,
    pub about: String,
    pub stars: usize,
    #[serde(default)]
    pub pieces: Vec<FurnitureKind>,
    #[serde(default)]
    pub staff: Vec<Look>,
    #[serde(default)]
    pub subjects: Vec<Subject>,
    #[serde(default)]
    pub levers: Levers,
}

impl Entry for FavourEntry {
    const NAME: &str = "favours";
    const NOUN: &str = "favour";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<FavourEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        within("stars", self.stars, 1..=24)?;
        if self.subjects.contains(&Subject::Poetry) {
            return Err("every library has poetry, so that it has some subject".into());
        }
        self.levers.check()
    }
}
