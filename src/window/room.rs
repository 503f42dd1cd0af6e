//! Putting another room in play.

use bevy::prelude::*;

use crate::{
    sim::SimEvent,
    window::{game::Game, home::Home, input::EndDrag, mode_config::ModeConfigs, screen::Screen},
};

/// Replaces the game in play, saved or not.
pub fn open_room(world: &mut World, game: Game) {
    swap_room(world, game);
}

/// The same, giving the game that was in play.
pub fn swap_room(world: &mut World, mut game: Game) -> Game {
    // Later, the new mode would hear of it before it had set itself up.
    world.trigger(EndDrag);
    world.flush();
    let levels = world.resource::<Home>().my_levels();
    game.own_level_digest = game.own_level.as_ref().and_then(|id| levels.digest(id));
    let mode = game.view().info().mode;
    let screen = if game.is_backdrop() { Screen::Title } else { Screen::Playing(mode) };
    let config = world.resource::<ModeConfigs>().get(&mode).cloned().unwrap_or_default();
    world.insert_resource(config);
    let last = world.resource_mut::<Game>().succeed(game);
    world.resource_mut::<Messages<SimEvent>>().clear();
    world.resource_mut::<NextState<Screen>>().set(screen);
    // At once, since this frame's next input event belongs to the new room.
    world.run_schedule(StateTransition);
    last
}
