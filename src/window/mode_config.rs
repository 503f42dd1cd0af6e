//! How each mode has the shared window behave.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    catalogue::FurnitureKind,
    formats::share::Solution,
    sim::{Level, Mode, SimView, Simulation},
    window::{
        action::{Action, Requested},
        game::Game,
        notice::Notice,
        palette,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ModeConfig>().init_resource::<ModeConfigs>().add_observer(grant_or_refuse);
}

const SLEEPING_SPEED: u8 = 8;

/// As a resource, that of the mode in play.
#[derive(Resource, Clone)]
pub struct ModeConfig {
    /// In hand when a room opens, and after backing out of another.
    pub tool: Tool,
    /// What the roomy layout's panels take from each side of the map, in interface units.
    pub side_margins: (f32, f32),
    /// Whether time passes, and has buttons.
    pub has_clock: bool,
    /// How many times as fast time flies, while there is nothing to watch.
    pub lull_speed: fn(SimView) -> Option<u8>,
    /// Whether the night is kept light, since there is something to see.
    pub is_moonlit: fn(SimView) -> bool,
    /// What the catalogue says of a piece, in place of its usual words.
    pub about_piece: fn(FurnitureKind) -> Option<String>,
    /// Behind a price in the catalogue, to match what it is paid in.
    pub price_tag: Color,
    /// Whether the music is for thinking. Otherwise it follows the time of day.
    pub has_puzzle_music: bool,
    /// What to say in place of carrying out an action that makes no sense here.
    pub refusal: fn(&Action) -> Option<Notice>,
    /// What an action, such as undo, means here in place of its usual self.
    pub substitute: fn(&Action) -> Option<Action>,
    /// Whether an autosave is due. By default, a room that is untouched can be had again.
    pub has_unsaved_play: fn(&Game) -> bool,
    /// What to save, if not the simulation as it stands.
    pub checkpoint: fn(&World) -> Option<Simulation>,
    /// The level apart from what the player has done to solve it.
    pub unsolved_level: fn(&World) -> Level,
    /// For a mode whose solutions can be shared.
    pub solution: Option<fn(&World) -> Option<Solution>>,
    /// What the solution in play scores, in words, if it is whole.
    pub score: fn(&World) -> Option<String>,
}

impl Default for ModeConfig {
    fn default() -> Self {
        Self {
            tool: Tool::LIVE,
            side_margins: (80.0, 80.0),
            has_clock: true,
            lull_speed: |sim| sim.is_dead_of_night().then_some(SLEEPING_SPEED),
            is_moonlit: |_| false,
            about_piece: |_| None,
            price_tag: palette::PALE_AMBER,
            has_puzzle_music: false,
            refusal: |_| None,
            substitute: |_| None,
            has_unsaved_play: Game::has_unsaved_commands,
            checkpoint: |_| None,
            unsolved_level: level_in_play,
            solution: None,
            score: |_| None,
        }
    }
}

pub fn level_in_play(world: &World) -> Level {
    world.resource::<Game>().view().as_level()
}

pub fn unsolved_level(world: &World) -> Level {
    (world.resource::<ModeConfig>().unsolved_level)(world)
}

#[derive(Resource, Default, Deref)]
pub struct ModeConfigs(HashMap<Mode, ModeConfig>);

pub trait AddMode {
    fn add_mode(&mut self, mode: Mode, config: ModeConfig) -> &mut Self;
}

impl AddMode for App {
    fn add_mode(&mut self, mode: Mode, config: ModeConfig) -> &mut Self {
        self.world_mut().get_resource_or_init::<ModeConfigs>().0.insert(mode, config);
        self
    }
}

fn grant_or_refuse(request: On<Requested>, config: Res<ModeConfig>, mut commands: Commands) {
    let action = (config.substitute)(&request.0).unwrap_or_else(|| request.0.clone());
    match (config.refusal)(&action) {
        Some(refusal) => commands.trigger(refusal),
        None => action.trigger(&mut commands),
    }
}
