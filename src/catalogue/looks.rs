//! The ways a character can look, and the tastes that go with each.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Entry, FurnitureKind, ItemKind, Kind, Need, load, within};

pub type Look = Kind<LookEntry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LookEntry {
    pub id: String,
    /// What a new resident with this look is called.
    pub name: String,
    /// Their tastes in a line, for the player.
    pub about: String,
    /// Belongs to the campaign, so it is worn only where it is asked for by name.
    #[serde(default)]
    pub cast: bool,
    /// The need that runs down faster than other people's.
    pub keen_on: Need,
    /// The need that runs down more slowly.
    pub easy_on: Need,
    pub favourite_furniture: Vec<FurnitureKind>,
    pub favourite_items: Vec<ItemKind>,
    /// The hour, from 0 to 23.
    pub bedtime: u32,
}

impl Look {
    /// Every look but those of the campaign's cast.
    pub fn everyday() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|look| !look.cast)
    }

    /// For someone who was given no look: the one of their name, or the `index`th everyday one.
    pub fn suiting(name: &str, index: usize) -> Self {
        let everyday: Vec<Self> = Self::everyday().collect();
        name.parse().unwrap_or(everyday[index % everyday.len()])
    }
}

impl Entry for LookEntry {
    const NAME: &str = "looks";
    const NOUN: &str = "look";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<LookEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        within("the length of name", self.name.trim().chars().count(), 1..=24)?;
        within("bedtime", self.bedtime, 0..=23)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_gets_a_look_of_the_cast_by_chance() {
        assert!((0..Look::all().len()).all(|index| !Look::suiting("Hero", index).cast));
        assert_eq!(Look::suiting("Nkechi", 0).id, "nkechi");
    }
}
