//! What each kind of furniture does in a library, and what it costs there.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use crate::catalogue::{Entry, FurnitureKind, load, within};

/// For furniture with no row of its own, each unit of its usual price costs this much. Nothing is free.
const COINS_A_UNIT: u32 = 15;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fitting {
    /// Of the furniture.
    id: String,
    pub price: u32,
    /// An issue desk: how many borrowers it takes requests from at once.
    #[serde(default)]
    pub counters: usize,
    /// A scholar's seat, with what it adds to their satisfaction.
    pub seat: Option<i32>,
    /// The steps that its noise carries.
    #[serde(default)]
    pub noise: u8,
    pub cafe: Option<Cafe>,
    /// A door: the steps that a thief takes to pick it.
    #[serde(default)]
    pub lock: u8,
    /// A day, for whoever comes with it.
    #[serde(default)]
    pub wage: u16,
    #[serde(rename = "use")]
    pub purpose: Option<Purpose>,
    /// In tiles, of a purpose that acts on its surroundings.
    #[serde(default)]
    pub reach: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cafe {
    pub price: u32,
    pub serves: usize,
    /// The steps that its smell carries.
    pub smell: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Entrance,
    Returns,
    Trolley,
    Case,
    Mop,
    Catalogue,
    Ladder,
    Patience,
    Bin,
    Hush,
    Light,
    Research,
    Appeal,
    Souvenirs,
    Donations,
    Wonder,
    Treasure,
    Roller,
    Warden,
    Nuisance,
}

impl Fitting {
    pub fn of(kind: FurnitureKind) -> Option<&'static Self> {
        static BY_KIND: LazyLock<HashMap<FurnitureKind, &'static Fitting>> = LazyLock::new(|| {
            Fitting::all().iter().filter_map(|it| Some((it.id.parse().ok()?, it))).collect()
        });
        BY_KIND.get(&kind).copied()
    }
}

pub fn price_of(kind: FurnitureKind) -> u32 {
    Fitting::of(kind).map_or(kind.price.max(1) * COINS_A_UNIT, |fitting| fitting.price)
}

pub fn has_purpose(kind: FurnitureKind, purpose: Purpose) -> bool {
    Fitting::of(kind).is_some_and(|fitting| fitting.purpose == Some(purpose))
}

impl Entry for Fitting {
    const NAME: &str = "fittings";
    const NOUN: &str = "fitting";

    fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<Fitting>> = LazyLock::new(load);
        &ROWS
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn check(&self) -> Result<(), String> {
        let kind: FurnitureKind = self.id.parse()?;
        within("price", self.price, 0..=100_000)?;
        within("reach", self.reach, 0..=16)?;
        within("seat", self.seat.unwrap_or(0), -100..=100)?;
        let holds_books = self.counters > 0
            || self.seat.is_some()
            || matches!(self.purpose, Some(Purpose::Returns | Purpose::Case));
        (kind.surface || !holds_books)
            .then_some(())
            .ok_or_else(|| "it needs a surface, to put books on".into())
    }
}
