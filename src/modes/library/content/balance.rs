//! The figures by which the Library is tuned.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    assets::{self, Asset},
    bad_input::BadInput,
    catalogue::within,
};

/// Lists of four go by the kind of visitor.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    /// In tenths, on an ordinary day, with 200 books and a reputation of 50.
    pub visitors: [u16; 4],
    /// In seconds.
    pub patience: [u16; 4],
    /// The chance in a hundred that a browser takes a book from a full shelf.
    pub temptation: u8,
    /// The ticks that finding a copy on its shelf takes, with no ladder near.
    pub searching: u16,
    pub loan_fee: u16,
    /// From one who is wholly satisfied. The next two are added to it.
    pub scholar_fee: u16,
    pub rare_fee: u16,
    pub research_fee: u16,
    pub crate_price: u16,
    pub rare_price: u16,
    /// A day, in percent of the furniture's price.
    pub upkeep: u8,
    /// A day, by trait.
    pub wages: [u16; 6],
    /// In a thief's steps, as are the rest: from midnight to dawn.
    pub night: u8,
    pub climb: u8,
    pub window: u8,
    /// From the book being lifted to a warden being on her feet.
    pub waking: u8,
}

impl Balance {
    pub fn get() -> &'static Self {
        static FIGURES: LazyLock<Balance> =
            LazyLock::new(|| Balance::read().expect(assets::CHECKED));
        &FIGURES
    }

    pub fn read() -> Result<Self, BadInput> {
        let file = Asset::open("library/balance.toml")?;
        let balance: Self = file.parse()?;
        within("climb", balance.climb, 1..=u8::MAX)
            .map_err(|cause| file.error_at_key("climb", cause))?;
        Ok(balance)
    }
}
