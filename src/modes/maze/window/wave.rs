//! The watched search: the tiles visited so far, with the newest ring in white.

use bevy::prelude::*;

use super::{tools::WATCH_TOOL, watch::Watch};
use crate::window::{
    camera::MapCamera,
    game::Game,
    sets::GameSystems,
    settings::Preferences,
    view::{Arrows, TileTints, Tint, needs_new_tints, tints_by_steps},
};

pub fn plugin(app: &mut App) {
    let is_due = resource_equals(WATCH_TOOL)
        .and_eager(resource_exists_and_changed::<Watch>.or_eager(needs_new_tints));
    app.add_systems(Update, tint_wave.run_if(is_due).in_set(GameSystems::Tint));
}

fn tint_wave(
    game: Res<Game>,
    watch: Res<Watch>,
    camera: Res<MapCamera>,
    preferences: Res<Preferences>,
    mut tints: ResMut<TileTints>,
    mut arrows: ResMut<Arrows>,
) {
    let by_steps = tints_by_steps(preferences.ramp, watch.farthest());
    let crest = watch.wave().last().map(|&(_, steps)| steps).filter(|_| watch.is_spreading());
    *tints = TileTints::new(game.view().grid().size(), camera.floor, |_| Tint::Clear);
    for &(tile, steps) in watch.wave() {
        let foam = Tint::Coloured { colour: [255; 3], number: Some(steps) };
        tints.set(tile, if Some(steps) == crest { foam } else { by_steps[steps as usize] });
    }
    arrows.0 = watch.trace().to_vec();
}
