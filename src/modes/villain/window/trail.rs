//! The walk, drawn on the floor.

use bevy::prelude::*;

use super::scoring::ScoredLayout;
use crate::{
    modes::villain::MODE,
    window::{
        action::Action,
        camera::MapCamera,
        input::Pointer,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        view::{SpritePool, Trail, trail_sprites},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<HighlightedLeg>(InMode(MODE))
        .add_observer(highlight_leg.run_if(in_mode(MODE)))
        .add_systems(Update, show_trail.run_if(in_mode(MODE)).in_set(GameSystems::Draw));
}

/// Shows one leg of the route alone, or all of them again.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct HighlightLeg(pub usize);

/// The leg that is shown alone.
#[derive(Resource, Default)]
pub struct HighlightedLeg(pub Option<usize>);

fn highlight_leg(leg: On<HighlightLeg>, mut highlighted: ResMut<HighlightedLeg>) {
    highlighted.0 = Some(leg.0).filter(|&leg| highlighted.0 != Some(leg));
}

fn show_trail(
    scored: Res<ScoredLayout>,
    highlighted: Res<HighlightedLeg>,
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let mut beads = Vec::new();
    if let ScoredLayout { walk: Ok(walk), board, .. } = &*scored {
        let alone = match pointer.over.action().and_then(Action::get) {
            Some(&HighlightLeg(leg)) => Some(leg),
            _ => highlighted.0.filter(|&leg| leg < walk.legs.len()),
        };
        let legs =
            walk.legs.iter().enumerate().filter(|&(index, _)| alone.is_none_or(|it| it == index));
        let trails = Vec::from_iter(legs.map(|(index, leg)| Trail::new(index, &leg.tiles)));
        beads = trail_sprites(&trails, camera.visible(board.size()));
    }
    pool.show(beads.into_iter().enumerate());
}
