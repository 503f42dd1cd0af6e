//! What building costs, in a level where it costs anything.

use bevy::ecs::prelude::*;

use crate::{catalogue::FurnitureKind, sim::world::SimView};

/// A mode's prices. Whatever is taken away, or undone, gives its whole price back, less any `Edit::Fee`.
#[derive(Clone, Copy)]
pub struct Tariff {
    /// What prices are counted in, in the singular.
    pub unit: &'static str,
    /// What there is to spend, or nothing where this tariff does not apply.
    pub funds: fn(SimView) -> Option<i64>,
    pub price: fn(Purchase) -> u32,
    /// A refund is less than zero.
    pub charge: fn(&mut World, i64),
}

#[derive(Clone, Copy)]
pub enum Purchase {
    Piece(FurnitureKind),
    Resident { others: usize },
    Land { tiles: usize },
}
