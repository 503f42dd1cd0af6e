//! Fills a level one thing at a time, under the rules that hold for building in play.

use bevy::ecs::prelude::*;

use super::{
    commands::Build,
    level::Level,
    plugin::SimBuilder,
    world::{Reason, SimView},
};

pub struct LevelBuilder(World);

impl LevelBuilder {
    pub fn of(level: Level) -> Self {
        Self(SimBuilder::of(level).world)
    }

    pub fn admit(&mut self, build: &Build) -> Result<(), Reason> {
        SimView::of(&self.0).approve_build(build)?.carry_out(&mut self.0);
        Ok(())
    }

    pub fn view(&self) -> SimView<'_> {
        SimView::of(&self.0)
    }

    /// For a mode to add its own part.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.0
    }

    pub fn finish(self) -> Level {
        SimView::of(&self.0).as_level()
    }
}
