//! The map as the player sees it. It reads the simulation, and holds no rule.

mod effects;
mod gallery;
mod ground;
mod night;
mod overview;
mod people;
mod preview;
mod routes;
mod shown;
mod signs;
mod students;
mod things;

use bevy::prelude::*;

pub use self::{
    effects::Effects,
    gallery::Gallery,
    overview::{sheet, tile_picture},
    preview::EditPreview,
    routes::{Trails, dots},
    shown::{Shown, Troupe, z_of},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_plugins((
        shown::plugin,
        ground::plugin,
        overview::plugin,
        things::plugin,
        people::plugin,
        signs::plugin,
        students::plugin,
        routes::plugin,
        preview::plugin,
        effects::plugin,
        night::plugin,
    ));
}
