//! A game copied out of the simulation, so that it can be written while play goes on.

use super::{
    format,
    header::{Header, Playthrough, Slot},
    stored::SavedGame,
};
use crate::{
    platform::work::end_slice,
    sim::{SimView, Simulation},
};

pub struct Snapshot {
    pub(super) header: Header,
    game: SavedGame,
    /// The JSON of the game, once that is known to open again.
    checked: Option<Vec<u8>>,
}

impl Snapshot {
    pub fn take(slot: Slot, playthrough: Playthrough, sim: SimView) -> Self {
        Self { header: Header::now(slot, playthrough, sim), game: sim.saved_game(), checked: None }
    }

    pub fn paused(mut self, is_paused: bool) -> Self {
        self.header.is_paused = is_paused;
        self
    }

    /// Does most of the work of saving, a slice at a time. If it fails, saving will find out why.
    pub async fn check(&mut self) -> Option<()> {
        let json = serde_json::to_vec(&self.game).ok()?;
        end_slice().await;
        let game: SavedGame = serde_json::from_slice(&json).ok()?;
        end_slice().await;
        game.restore().ok()?;
        self.checked = Some(json);
        Some(())
    }

    pub(super) fn encode(&self, picture: Option<&[u8]>) -> Result<Vec<u8>, String> {
        match &self.checked {
            Some(game) => format::seal_json(&self.header, game, picture),
            None => format::encode(&self.header, &self.game, picture),
        }
    }

    /// The game as loading it would find it.
    pub fn reopen(&self) -> Option<Simulation> {
        let bytes = format::seal(&self.header, &self.game, None).ok()?;
        Some(format::decode(&bytes).ok()?.simulation)
    }
}
