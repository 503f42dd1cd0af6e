//! The pieces that can be built.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Activity, Entry, ItemKind, Kind, Need, Offer, load, within};
use crate::assets;

pub type FurnitureKind = Kind<FurnitureEntry>;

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
    /// It is set into a wall, and people pass through it.
    #[serde(default)]
    pub doorway: bool,
    /// It can be pushed.
    #[serde(default)]
    pub wheeled: bool,
    /// It can be given a colour.
    #[serde(default)]
    pub dyeable: bool,
    /// What it costs, in a level where things cost.
    #[serde(default)]
    pub price: u32,
}

impl FurnitureEntry {
    pub fn is_for(&self, activity: Activity) -> bool {
        self.offer.is_some_and(|offer| offer.activity == activity)
    }

    /// The need that using it meets, or that its supplies do.
    pub fn meets(&self) -> Option<Need> {
        self.offer.map(|offer| offer.activity.need()).or_else(|| self.supplies.first()?.meets())
    }

    /// Whether a row of them makes a wall with no gaps.
    pub fn is_one_solid_tile(&self) -> bool {
        self.size == [1, 1] && !self.walkable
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

    /// What a map draws as `O`.
    pub fn pillar() -> Self {
        "pillar".parse().expect(assets::CHECKED)
    }

    /// What a door becomes when it is unlocked.
    pub fn open_door() -> Self {
        "door-open".parse().expect(assets::CHECKED)
    }
}

/// The tab of the build catalogue that shows a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Furniture,
    Kitchen,
    Decor,
    Walls,
    /// These four are offered only where the public come in.
    Service,
    Study,
    Extras,
    Locks,
    /// What a mode puts in the player's way. It is on no tab.
    Unsold,
}

impl Entry for FurnitureEntry {
    const NAME: &str = "furniture";
    const NOUN: &str = "kind of furniture";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<FurnitureEntry>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        self.size.into_iter().try_for_each(|side| within("size", side, 1..=8))?;
        within("variants", self.variants, 1..=32)?;
        within("top", self.top, 0.0..=96.0)?;
        within("charm", self.charm, 0..=100)?;
        within("price", self.price, 0..=10_000)?;
        self.offer.map_or(Ok(()), Offer::check)?;
        let is_one_solid_tile = self.is_one_solid_tile();
        let is_like_the_first =
            |item: &ItemKind| item.is_refreshment() && item.meets() == self.supplies[0].meets();
        let is_a_key =
            |colour: &String| ItemKind::all().any(|it| it.is_key() && it.colours.contains(colour));
        let cause = match self.id.as_str() {
            _ if ![1, 2, 4].contains(&self.turns) => "turns is 1, 2 or 4",
            "bookcase" | "pillar" if !is_one_solid_tile || self.turns > 1 => {
                "it must fill one tile, and have one facing"
            }
            "bookcase" if self.dyeable => "it cannot be dyeable",
            "door-open" if self.size != [1, 1] || !self.walkable => "it must be one walkable tile",
            _ if self.doorway && (self.size != [1, 1] || !self.walkable) => {
                "a doorway must be one walkable tile"
            }
            _ if (self.lock.is_some() || self.wheeled) && !is_one_solid_tile => {
                "a piece with a lock or wheels must fill one tile"
            }
            _ if !self.lock.iter().all(is_a_key) => "no key has the colour of its lock",
            _ if !self.supplies.iter().all(is_like_the_first) => {
                "its supplies must be all food or all drink"
            }
            _ => return Ok(()),
        };
        Err(cause.into())
    }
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
    fn a_kind_is_found_in_any_case_and_spelling() {
        let kind: FurnitureKind = "Coffee Machine".parse().unwrap();
        assert_eq!(kind.id, "coffee-machine");
    }
}
