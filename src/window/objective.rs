//! Where the room's walkers are meant to get to, for a mode that has such a place.

use bevy::prelude::*;

use crate::{
    grid::Tile,
    path::Route,
    window::{scoped::ScopedResources, screen::AnyRoom},
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Objective>(AnyRoom);
}

/// The scent spreads from it, and an exported picture shows the way to it.
#[derive(Resource, Default)]
pub struct Objective {
    /// What the scent's legend calls it.
    pub name: &'static str,
    pub tiles: Vec<Tile>,
    pub start: Option<Tile>,
    pub route: Option<Route>,
}
