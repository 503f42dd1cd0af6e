//! Each tile's steps from the target.

use bevy::prelude::*;

use super::{
    overlay::{Overlay, overlay_shows},
    routes::PlannedRoutes,
    tints::{Arrows, TileTints, Tint, needs_new_tints, tints_by_steps},
};
use crate::{
    grid::Tile,
    path::Scent,
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        geometry::Point,
        input::{Pointer, Selection},
        objective::Objective,
        pointing::Pointing,
        sets::GameSystems,
        settings::Preferences,
    },
};

pub fn plugin(app: &mut App) {
    let tint = tint_floor.run_if(resource_changed::<ScentMap>.or_eager(needs_new_tints));
    app.init_resource::<ScentMap>().add_systems(
        Update,
        (spread_scent, tint, mark_downhill)
            .chain()
            .run_if(overlay_shows(Overlay::SCENT))
            .in_set(GameSystems::Tint),
    );
}

#[derive(Resource, Default)]
pub struct ScentMap {
    pub scent: Scent,
    /// What the legend calls the target.
    pub source: &'static str,
    targets: Vec<Tile>,
    version: RoomVersion,
}

/// The target is the room's objective, else where the selected are going, else the pointer.
fn spread_scent(
    game: Res<Game>,
    objective: Res<Objective>,
    routes: Res<PlannedRoutes>,
    (pointer, pointing): (Res<Pointer>, Res<Pointing>),
    camera: Res<MapCamera>,
    mut map: ResMut<ScentMap>,
) {
    let grid = game.view().grid();
    let pointed_at =
        pointer.on_map(&camera).map(Point::tile).into_iter().chain(map.targets.first().copied());

    let (source, targets) = match routes.legs.iter().find_map(|leg| leg.target) {
        _ if !objective.tiles.is_empty() => (objective.name, objective.tiles.clone()),
        Some(target) => ("the goal", vec![target]),
        None => {
            let fallback = game.view().residents().map(|resident| resident.tile);
            (
                pointing.choose("the pointer", "your last tap"),
                pointed_at.chain(fallback).filter(|&tile| grid.contains(tile)).take(1).collect(),
            )
        }
    };
    if (game.version(), source, &targets) != (map.version, map.source, &map.targets) {
        map.scent.spread(grid, targets.iter().copied());
        (map.version, map.source, map.targets) = (game.version(), source, targets);
    }
}

fn tint_floor(
    game: Res<Game>,
    map: Res<ScentMap>,
    preferences: Res<Preferences>,
    camera: Res<MapCamera>,
    mut tints: ResMut<TileTints>,
) {
    let (grid, by_steps) =
        (game.view().grid(), tints_by_steps(preferences.ramp, map.scent.farthest()));
    *tints = TileTints::new(grid.size(), camera.floor, |tile| match map.scent.steps(grid, tile) {
        Some(steps) => by_steps[steps as usize],
        None if grid.is_walkable(tile) => Tint::Hatched,
        None => Tint::Clear,
    });
}

fn mark_downhill(
    game: Res<Game>,
    map: Res<ScentMap>,
    objective: Res<Objective>,
    selection: Res<Selection>,
    mut arrows: ResMut<Arrows>,
) {
    let walker = selection
        .lead(game.view())
        .filter(|lead| lead.queue().len() > 0 || objective.start.is_none());
    let from = walker.map(|walker| walker.next_tile()).or(objective.start);
    let route = from.and_then(|from| map.scent.downhill(game.view().grid(), from));
    arrows.0 = route.map_or_else(Vec::new, |route| route.tiles().to_vec());
}
