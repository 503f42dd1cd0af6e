//! A game copied out of the simulation, so that it can be written while play goes on.

use super::{
    format,
    header::{Header, Playthrough, Slot},
    stored::SavedGame,
};
use crate::sim::{SimView, Simulation};

pub struct Snapshot {
    pub(super) header: Header,
    pub(super) game: SavedGame,
}

impl Snapshot {
    pub fn take(slot: Slot, playthrough: Playthrough, sim: SimView) -> Self {
        Self { header: Header::now(slot, playthrough, sim), game: sim.saved_game() }
    }

    pub fn paused(mut self, is_paused: bool) -> Self {
        self.header.is_paused = is_paused;
        self
    }

    /// The game as loading it would find it.
    pub fn reopen(&self) -> Option<Simulation> {
        let bytes = format::seal(&self.header, &self.game, None).ok()?;
        Some(format::decode(&bytes).ok()?.simulation)
    }
}
