//! The map as the player sees it. It reads the simulation, and holds no rule.

mod box_preview;
mod crowd;
mod daylight;
mod effects;
mod ground;
mod in_view;
mod lamplight;
mod last_press;
mod night;
mod overlay;
mod overview;
mod park;
mod people;
mod preview;
mod reactions;
mod routes;
mod scent;
mod sprites;
mod still;
mod textures;
mod things;
mod underlay;

mod tints;
mod trails;
mod wallpaper;

use bevy::prelude::*;

#[cfg(test)]
pub use self::underlay::Underlay;
pub use self::{
    box_preview::BoxPreview,
    crowd::CrowdCanvas,
    effects::{Cheer, Confetti, Effects},
    overlay::{Overlay, ToggleOverlay, overlay_shows, refuse_other_overlays},
    overview::{sheet, tile_picture},
    people::{OVERHEAD, Thought},
    preview::EditPreview,
    routes::dots,
    scent::ScentMap,
    sprites::{MapSprite, SpritePool, z_of},
    textures::{TextureCache, image_of, smooth},
    things::{Nudged, most_seen},
    tints::{Arrows, TileTints, Tint, needs_new_tints, tints_by_steps},
    trails::{Trail, trail_sprites},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        box_preview::plugin,
        crowd::plugin,
        daylight::plugin,
        ground::plugin,
        night::plugin,
        park::plugin,
        underlay::plugin,
        wallpaper::plugin,
    ));
    app.add_plugins((
        effects::plugin,
        overlay::plugin,
        overview::plugin,
        people::plugin,
        preview::plugin,
        reactions::plugin,
        routes::plugin,
        scent::plugin,
        sprites::plugin,
        still::plugin,
        textures::plugin,
        things::plugin,
        tints::plugin,
    ));
}
