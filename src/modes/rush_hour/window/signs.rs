//! Signs over Rush Hour's stacks and desks, which are too small to make out from far away.

use bevy::prelude::*;

use super::places::Places;
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
    },
    grid::Tile,
    modes::rush_hour::{layout::Layout, mode::MODE, terms::Terms},
    sim::SimView,
    window::{
        camera::MapCamera,
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_signs.run_if(in_mode(MODE)).in_set(GameSystems::Draw));
}

/// Tiles this near to the first of a group share its sign.
const GROUP: u32 = 8;
const GROUP_ON_A_LARGE_FLOOR: u32 = 24;
const CLOSE_TILE_PIXELS: u32 = 24;

fn show_signs(
    game: Res<Game>,
    camera: Res<MapCamera>,
    places: Res<Places>,
    mut known: Local<Vec<(Drawing, Vec2)>>,
    mut pool: SpritePool<usize>,
) {
    if places.is_changed() {
        *known = signs(game.view(), &places);
    }
    // They keep their size on the screen, until they would hide the library.
    let size = (camera.tile_pixels() as f32 / 8.0).clamp(0.5, 1.0);
    let (scale, lift) = (size / camera.art_zoom(), 4.0 * size / camera.zoom());
    // Close up, the books speak for themselves, and a sign would hide its desk.
    let is_close = camera.tile_pixels() > CLOSE_TILE_PIXELS;
    let shown =
        known.iter().filter(|(drawing, _)| !(is_close && matches!(drawing, Drawing::Item(_))));
    let sprites = shown.flat_map(|&(drawing, centre)| {
        let centre = if is_close { centre + OVERHEAD * 0.7 } else { centre };
        let inside = Staged::new(drawing, centre - Vec2::Y * lift, Depth::Topmost);
        let bubble = Staged::new(Drawing::Mark(Mark::Bubble), centre, Depth::Overhead);
        [Staged { scale, ..bubble }, Staged { scale: 0.75 * scale, ..inside }]
    });
    pool.show(sprites.map(Into::into).enumerate());
}

fn signs(sim: SimView, layout: &Layout) -> Vec<(Drawing, Vec2)> {
    let stacks = layout.stacks.iter().map(|(book, tiles)| (Drawing::Item(*book), tiles));
    // In a game each desk shows its load instead.
    let desks = Terms::of(sim).is_none().then_some((Drawing::Icon(Icon::Check), &layout.desks));
    let places = stacks.chain(desks);
    let reach = if sim.grid().is_large() { GROUP_ON_A_LARGE_FLOOR } else { GROUP };
    places
        .flat_map(|(drawing, tiles)| middles(tiles.clone(), reach).map(move |at| (drawing, at)))
        .collect()
}

fn middles(mut tiles: Vec<Tile>, reach: u32) -> impl Iterator<Item = Vec2> {
    std::iter::from_fn(move || {
        let first = *tiles.first()?;
        let group: Vec<Tile> = tiles.extract_if(.., |tile| tile.apart(first) <= reach).collect();
        Some(group.iter().copied().map(stage::centre_of).sum::<Vec2>() / group.len() as f32)
    })
}
