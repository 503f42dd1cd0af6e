//! The watched search: the tiles visited so far, with the newest ring in white.

use bevy::prelude::*;

use super::wash::{Arrows, Stain, Wash, is_switched, stains_by_steps};
use crate::window::{
    Frame, input::Tool, lens::Lens, maze::Watch, session::Game, settings::Preferences,
};

pub fn plugin(app: &mut App) {
    let is_due =
        resource_equals(Tool::Watch).and_eager(resource_changed::<Watch>.or_eager(is_switched));
    app.add_systems(Update, stain_wave.run_if(is_due).in_set(Frame::Wash));
}

fn stain_wave(
    game: Res<Game>,
    watch: Res<Watch>,
    lens: Res<Lens>,
    preferences: Res<Preferences>,
    mut wash: ResMut<Wash>,
    mut arrows: ResMut<Arrows>,
) {
    let stains = stains_by_steps(preferences.ramp, watch.farthest());
    let crest = watch.wave().last().map(|&(_, steps)| steps).filter(|_| watch.is_spreading());
    *wash = Wash::new(game.view().grid().size(), lens.floor, |_| Stain::Clear);
    for &(tile, steps) in watch.wave() {
        let foam = Stain::Coloured { colour: [255; 3], number: Some(steps) };
        wash.set(tile, if Some(steps) == crest { foam } else { stains[steps as usize] });
    }
    arrows.0 = watch.trace().to_vec();
}
