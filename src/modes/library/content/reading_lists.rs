//! The lists of books that the college's van may ask for.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::catalogue::{Entry, Kind, load, within};

pub type ReadingList = Kind<ReadingListEntry>;

/// How many the van brings to choose from.
pub const ON_OFFER: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadingListEntry {
    id: String,
    pub name: String,
    pub text: String,
    pub pick: Pick,
    pub books: usize,
    /// For which the books are away.
    pub days: u64,
    /// For the whole list, as is the next.
    #[serde(default)]
    pub fee: u16,
    #[serde(default)]
    pub reputation: u8,
}

/// Which titles it wants first.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    Popular,
    Fashionable,
    Obscure,
    Nearest,
    Furthest,
}

/// The lists take turns. Calls are counted from any number.
pub fn lists_on_call(call: u64) -> [ReadingList; ON_OFFER] {
    let first = call % ReadingList::all().len() as u64 * ON_OFFER as u64;
    std::array::from_fn(|place| ReadingList::nth(first as usize + place))
}

impl Entry for ReadingListEntry {
    const NAME: &str = "reading-lists";
    const NOUN: &str = "reading list";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<ReadingListEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        within("books", self.books, 1..=12)?;
        within("days", self.days, 1..=14)
    }
}
