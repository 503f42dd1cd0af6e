//! The columns of each catalogue.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Activity, Entry, FurnitureKind, GoalEntry, ItemKind, Look, Need, Offer};
use crate::{assets, path::Boost};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FurnitureEntry {
    pub id: String,
    pub name: String,
    pub shelf: Shelf,
    /// Width and height when it faces south.
    #[serde(default = "one_tile")]
    pub size: [i32; 2],
    /// How many ways it can face: 1, 2 or 4.
    #[serde(default = "one")]
    pub turns: usize,
    /// How many drawings there are to vary a row of them.
    #[serde(default = "one")]
    pub variants: usize,
    /// Lies flat, so that it can be walked on and built over.
    #[serde(default)]
    pub walkable: bool,
    /// Items can be put on it.
    #[serde(default)]
    pub surface: bool,
    /// How far above the floor an item on it is drawn, in art units.
    #[serde(default = "table_height")]
    pub top: f32,
    pub offer: Option<Offer>,
    /// Using it hands out one of these, and it never runs dry.
    #[serde(default)]
    pub supplies: Vec<ItemKind>,
    /// The comfort that it adds to whatever is done near it.
    #[serde(default)]
    pub charm: u32,
    /// Gives light at night.
    #[serde(default)]
    pub glows: bool,
    /// A door: the colour of the key that unlocks it.
    pub lock: Option<String>,
    /// It can be pushed.
    #[serde(default)]
    pub wheeled: bool,
}

impl FurnitureEntry {
    pub fn is_for(&self, activity: Activity) -> bool {
        self.offer.is_some_and(|offer| offer.activity == activity)
    }

    pub fn is_seat_or_bed(&self) -> bool {
        self.is_for(Activity::Sit) || self.is_for(Activity::Sleep)
    }
}

impl FurnitureKind {
    /// The piece that the tile map holds by itself.
    pub fn bookcase() -> Self {
        Self::nth(0)
    }

    /// What stands for a lone rock on a Villain board.
    pub fn pillar() -> Self {
        "pillar".parse().expect("the catalogue has a pillar")
    }

    /// What a door becomes when it is unlocked.
    pub fn open_door() -> Self {
        "door-open".parse().expect("the catalogue has an open door")
    }
}

/// The tab of the build catalogue that shows a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Furniture,
    Kitchen,
    Decor,
}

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

    pub fn rival() -> Self {
        "rival".parse().expect("the catalogue has a rival")
    }

    pub fn villain() -> Self {
        "coc".parse().expect("the catalogue has the CoC")
    }

    /// For someone who was given no look: the one of their name, or the `index`th everyday one.
    pub fn suiting(name: &str, index: usize) -> Self {
        let everyday: Vec<Self> = Self::everyday().collect();
        name.parse().unwrap_or(everyday[index % everyday.len()])
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlooringEntry {
    pub id: String,
}

fn one() -> usize {
    1
}

fn table_height() -> f32 {
    16.0
}

fn one_tile() -> [i32; 2] {
    [1, 1]
}

fn load<E: DeserializeOwned>(name: &str) -> Vec<E> {
    let text = assets::text(&format!("catalogue/{name}.toml")).expect("the catalogue is built in");
    let mut tables: BTreeMap<String, Vec<E>> =
        toml::from_str(text).expect("the built-in catalogues are tested");
    tables.remove(name).expect("a catalogue's rows are named after its file")
}

macro_rules! catalogue {
    ($entry:ty, $file:literal, $noun:literal) => {
        impl Entry for $entry {
            const NOUN: &str = $noun;

            fn all() -> &'static [Self] {
                static ROWS: LazyLock<Vec<$entry>> = LazyLock::new(|| load($file));
                &ROWS
            }

            fn id(&self) -> &str {
                &self.id
            }
        }
    };
}

catalogue!(FurnitureEntry, "furniture", "kind of furniture");
catalogue!(ItemEntry, "items", "kind of item");
catalogue!(LookEntry, "looks", "look");
catalogue!(GoalEntry, "goals", "goal");
catalogue!(FlooringEntry, "floorings", "flooring");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bookcase_comes_first_and_fills_one_tile() {
        let bookcase = FurnitureKind::bookcase();
        assert_eq!((bookcase.id.as_str(), bookcase.size), ("bookcase", [1, 1]));
    }

    #[test]
    fn every_offer_takes_time_and_every_supply_can_be_used_up() {
        let offers = FurnitureKind::all().map(|kind| kind.offer);
        for offer in offers.chain(ItemKind::all().map(|kind| kind.offer)).flatten() {
            assert!(offer.seconds > 0 && (1..=100).contains(&offer.gain), "{offer:?}");
        }
        for kind in FurnitureKind::all() {
            assert!(kind.supplies.iter().all(|item| item.is_refreshment()), "{kind}");
            assert!(kind.supplies.iter().all(|item| item.meets() == kind.supplies[0].meets()));
        }
    }

    #[test]
    fn nobody_gets_a_look_of_the_cast_by_chance() {
        assert!((0..Look::all().len()).all(|index| !Look::suiting("Hero", index).cast));
        assert_eq!(Look::suiting("Nkechi", 0).id, "nkechi");
    }

    #[test]
    fn a_kind_is_found_in_any_case_and_spelling() {
        let kind: FurnitureKind = "Coffee Machine".parse().unwrap();
        assert_eq!(kind.id, "coffee-machine");
    }
}
