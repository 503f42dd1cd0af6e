//! The checks that modes plug into the simulation.

use bevy::ecs::prelude::*;

use super::{
    command::Command,
    edit::{Edit, Thing},
    tariff::Tariff,
};
use crate::{
    catalogue::{FurnitureKind, Look, Need},
    grid::Tile,
    sim::world::{ItemId, Piece, Reason, Resident, SimView},
};

pub type CommandRule = fn(SimView, &Command) -> Result<(), Reason>;
pub type Rider = fn(SimView, &[Edit]) -> Result<Vec<Edit>, Reason>;
pub type SpaceRule = fn(SimView, Piece, Tile) -> Result<(), Reason>;

/// Each list is asked in the order in which the modes are registered.
#[derive(Resource, Default)]
pub struct Rules {
    /// May refuse any command, before the simulation's own checks.
    pub commands: Vec<CommandRule>,
    /// May refuse a piece one of the tiles that it would cover.
    pub space: Vec<SpaceRule>,
    /// What `remove` takes from a tile before any furniture.
    pub removable: Vec<fn(SimView, Tile) -> Option<Thing>>,
    /// Why something cannot be built yet.
    pub locks: Vec<fn(SimView, Lockable) -> Option<Reason>>,
    pub tariffs: Vec<Tariff>,
    /// May refuse the edits of a build, or add others that are undone with them.
    pub riders: Vec<Rider>,
    /// Items that residents do not take of their own accord.
    pub reserved_items: Vec<fn(SimView) -> Vec<ItemId>>,
    /// Whether a resident leaves a need unmet for now.
    pub postponed_needs: Vec<fn(Resident, Need) -> bool>,
    /// Whether ticks would change something, even with every order ended.
    pub busy: Vec<fn(SimView) -> bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lockable {
    Piece(FurnitureKind),
    Look(Look),
}

/// Triggered for a command that has passed its checks, just before it is carried out.
#[derive(Event)]
pub struct CommandAccepted(pub Command);

impl SimView<'_> {
    pub fn lock_on(self, wanted: Lockable) -> Option<Reason> {
        self.resource::<Rules>().locks.iter().find_map(|lock| lock(self, wanted))
    }
}
