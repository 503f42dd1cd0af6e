//! Every title and copy that the library owns, and where each belongs.

use std::collections::{BTreeMap, BTreeSet};

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    assets,
    grid::Tile,
    modes::library::content::{
        labels::Label,
        titles::{Subject, Title},
    },
    sim::{Design, Item, ItemId, SimView},
};

/// The copies that a bookcase holds.
pub const SHELF_ROOM: usize = 12;
/// One title in this many counts as popular.
const POPULAR_SHARE: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BookCopy {
    pub title: usize,
    /// Among those of its title, from 1.
    pub number: u32,
    /// Its place is kept for it while it is out.
    pub home: Option<Tile>,
    /// The desk or the seat at which someone is waiting for it, or reading it.
    pub wanted_at: Option<Tile>,
    pub away: Option<Away>,
}

/// A copy that is away is no item until it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Away {
    WithVisitor,
    Lent,
    /// In the raid under way.
    Raided,
    Stolen,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Collection {
    pub titles: Vec<Title>,
    pub copies: BTreeMap<ItemId, BookCopy>,
    /// A list, since JSON has only text for keys.
    #[serde(with = "pairs")]
    pub labels: BTreeMap<Tile, Label>,
    /// Lent copies, by the age of the library at which they come back.
    pub due: BTreeSet<(u64, ItemId)>,
    /// Crates on their way, likewise. One with no subject holds a rare book.
    pub crates: Vec<(u64, Option<Subject>)>,
    /// Copies that stand on a shelf which is not their own.
    pub strays: BTreeSet<ItemId>,
    #[serde(skip)]
    index: Index,
}

/// It follows from the rest.
#[derive(Clone, Default)]
struct Index {
    by_title: Vec<Vec<ItemId>>,
    homes: FnvHashMap<Tile, usize>,
    least_popular: u32,
    rare: Vec<ItemId>,
}

impl Collection {
    /// Call it after loading, or after adding titles or copies.
    pub fn reindex(&mut self) {
        let mut index = Index { by_title: vec![Vec::new(); self.titles.len()], ..Index::default() };
        for (&id, copy) in &self.copies {
            index.by_title[copy.title].push(id);
            index.rare.extend(self.titles[copy.title].is_rare.then_some(id));
            copy.home.into_iter().for_each(|home| *index.homes.entry(home).or_default() += 1);
        }
        let mut popularities = Vec::from_iter(self.titles.iter().map(|title| title.popularity));
        popularities.sort_unstable();
        index.least_popular = popularities
            .iter()
            .rev()
            .nth(popularities.len() / POPULAR_SHARE)
            .map_or(0, |&it| it.max(1));
        self.index = index;
    }

    pub fn copies_of(&self, title: usize) -> &[ItemId] {
        &self.index.by_title[title]
    }

    /// The oldest first, without any that has been stolen.
    pub fn rare_books(&self) -> impl Iterator<Item = ItemId> {
        self.index.rare.iter().copied().filter(|it| self.copies[it].away != Some(Away::Stolen))
    }

    /// Where a copy will spend the night.
    pub fn lair_of(&self, sim: SimView, copy: ItemId) -> Option<Tile> {
        self.copies.get(&copy).filter(|it| it.away.is_none())?.home.or_else(|| sim.item_tile(copy))
    }

    pub fn title_of(&self, copy: ItemId) -> Option<&Title> {
        Some(&self.titles[self.copies.get(&copy)?.title])
    }

    pub fn is_popular(&self, title: &Title) -> bool {
        title.popularity >= self.index.least_popular
    }

    /// Requests that found every copy out, since its last crate.
    pub fn misses_of(&self, subject: Subject) -> u64 {
        self.titles.iter().filter(|it| it.subject == subject).map(|it| u64::from(it.misses)).sum()
    }

    /// How many copies belong there, whether they are in or out.
    pub fn homed_at(&self, shelf: Tile) -> usize {
        self.index.homes.get(&shelf).copied().unwrap_or(0)
    }

    /// The tiles on which any copy belongs, in no order.
    pub fn homes(&self) -> impl Iterator<Item = Tile> {
        self.index.homes.iter().filter(|(_, count)| **count > 0).map(|(&home, _)| home)
    }

    /// Gives every copy that has a home another, or none.
    pub fn rehome(&mut self, new_home: impl Fn(Tile) -> Option<Tile>) {
        self.copies.values_mut().for_each(|copy| copy.home = copy.home.and_then(&new_home));
        self.reindex();
    }

    pub fn set_home(&mut self, copy: ItemId, home: Option<Tile>) {
        if let Some(copy) = self.copies.get_mut(&copy) {
            std::mem::replace(&mut copy.home, home)
                .into_iter()
                .for_each(|old| *self.index.homes.entry(old).or_default() -= 1);
            home.into_iter().for_each(|new| *self.index.homes.entry(new).or_default() += 1);
        }
    }

    pub fn wanted_at(&self, copy: ItemId) -> Option<Tile> {
        self.copies.get(&copy)?.wanted_at
    }

    pub fn set_wanted(&mut self, copy: ItemId, at: Option<Tile>) {
        self.copies.entry(copy).and_modify(|copy| copy.wanted_at = at);
    }

    pub fn item_for(&self, copy: &BookCopy) -> Item {
        let title = &self.titles[copy.title];
        let kind = "volume".parse().expect(assets::CHECKED);
        let colour = if title.is_rare { "gold".into() } else { title.subject.colour().to_string() };
        let name = if copy.number > 1 {
            format!("{} ({})", title.name, copy.number)
        } else {
            title.name.clone()
        };
        Item { name, design: Design::coloured(kind, &colour).unwrap_or(Design::plain(kind)) }
    }
}

pub mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K: Serialize, V: Serialize, S: Serializer>(
        map: &BTreeMap<K, V>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<
        'de,
        K: Deserialize<'de> + Ord,
        V: Deserialize<'de>,
        D: Deserializer<'de>,
    >(
        deserializer: D,
    ) -> Result<BTreeMap<K, V>, D::Error> {
        Vec::deserialize(deserializer).map(BTreeMap::from_iter)
    }
}
