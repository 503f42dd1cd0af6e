//! The things that can be carried.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, Kind, Need, Offer, load};
use crate::path::Boost;

pub type ItemKind = Kind<ItemEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemEntry {
    pub id: String,
    /// The colours it comes in, if it has a choice.
    #[serde(default)]
    pub colours: Vec<String>,
    pub offer: Option<Offer>,
    /// Tidying takes it to a bookcase.
    #[serde(default)]
    pub shelved: bool,
    /// A mode makes these and keeps track of them, so they are not built, nor written into a level.
    #[serde(default)]
    pub stock: bool,
    /// Taken by stepping onto it, and never carried.
    pub boost: Option<Boost>,
}

impl ItemEntry {
    pub fn is_key(&self) -> bool {
        self.id == "key"
    }

    pub fn meets(&self) -> Option<Need> {
        self.offer.map(|offer| offer.activity.need())
    }

    pub fn is_refreshment(&self) -> bool {
        self.offer.is_some_and(|offer| offer.activity.uses_up_item())
    }
}

impl Entry for ItemEntry {
    const NAME: &str = "items";
    const NOUN: &str = "kind of item";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<ItemEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        self.offer.map_or(Ok(()), Offer::check)
    }
}
