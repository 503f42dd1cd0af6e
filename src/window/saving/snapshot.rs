//! What a save holds of the room in play.

use bevy::prelude::*;

use crate::{
    art::picture::Picture,
    formats::save::{Slot, Snapshot},
    platform::IS_BROWSER,
    sim::Simulation,
    window::{game::Game, mode_config::ModeConfig, pace::Pace},
};

/// A browser has little room, and draws it between two frames.
const THUMBNAIL_PIXELS: u32 = if IS_BROWSER { 208 } else { 416 };

pub fn snapshot(world: &World, slot: Slot) -> Snapshot {
    let checkpoint = (world.resource::<ModeConfig>().checkpoint)(world);
    let game = world.resource::<Game>();
    let sim = checkpoint.as_ref().map_or(game.view(), Simulation::view);
    Snapshot::take(slot, game.playthrough, sim).paused(world.resource::<Pace>().paused)
}

/// A PNG. It is empty for a game that does not open again, which saving will refuse.
pub fn thumbnail(snapshot: &Snapshot) -> Vec<u8> {
    let draw = |copy: Simulation| Picture::of(copy.view()).png(THUMBNAIL_PIXELS);
    snapshot.reopen().map(draw).unwrap_or_default()
}
