//! The switch that unlocks the whole catalogue.

use std::fmt;

use bevy::ecs::prelude::*;

use crate::{
    formats::order_lines::OrderLines,
    sim::{ModeCommand, SimView},
};

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| match verb {
    "sandbox" => Ok(Some(SetSandbox(words.switch()?).into())),
    _ => Ok(None),
});

#[derive(Resource, Default)]
pub struct Sandbox(pub bool);

pub fn is_sandbox(sim: SimView) -> bool {
    sim.resource::<Sandbox>().0
}

#[derive(Debug)]
pub struct SetSandbox(pub bool);

impl ModeCommand for SetSandbox {
    fn apply(&self, world: &mut World) {
        world.insert_resource(Sandbox(self.0));
    }
}

impl fmt::Display for SetSandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sandbox {}", if self.0 { "on" } else { "off" })
    }
}
