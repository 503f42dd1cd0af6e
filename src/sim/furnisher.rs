//! Fills a level one thing at a time, under the rules that hold for building in play.

use bevy::ecs::prelude::*;

use super::{Build, Level, Reason, SimView};

pub struct Furnisher(World);

impl Furnisher {
    pub fn of(level: Level) -> Self {
        Self(level.into_world())
    }

    pub fn admit(&mut self, build: &Build) -> Result<(), Reason> {
        SimView::of(&self.0).approve_build(build)?.carry_out(&mut self.0);
        Ok(())
    }

    pub fn view(&self) -> SimView<'_> {
        SimView::of(&self.0)
    }

    pub fn finish(self) -> Level {
        SimView::of(&self.0).as_level()
    }
}
