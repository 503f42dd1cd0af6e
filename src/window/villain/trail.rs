//! The route on the floor. Each leg has its own lane and its own bead, so none relies on colour.

use bevy::prelude::*;

use super::{Ploy, Scheme};
use crate::{
    art::{
        Drawing,
        stage::{
            Depth, Staged, {self},
        },
    },
    modes::villain::Leg,
    window::{
        Frame,
        action::Action,
        input::Pointer,
        lens::{Lens, Sight},
        palette,
        session::RoomOpened,
        view::{Shown, Troupe},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>()
        .add_observer(|_: On<RoomOpened>, mut spotlight: ResMut<Spotlight>| spotlight.0 = None)
        .add_observer(move_spotlight)
        .add_systems(Update, show_trail.in_set(Frame::Stage));
}

const LANES: usize = 4;
const LANE_WIDTH: f32 = 9.0;
const BEADS_A_STEP: u8 = 3;

/// The leg that is shown alone.
#[derive(Resource, Default)]
pub struct Spotlight(pub Option<usize>);

fn move_spotlight(action: On<Action>, mut spotlight: ResMut<Spotlight>) {
    if let Action::Ploy(Ploy::Spotlight(leg)) = *action {
        spotlight.0 = Some(leg).filter(|_| spotlight.0 != Some(leg));
    }
}

pub fn bead_of(leg: usize) -> (Drawing, Color) {
    (Drawing::Bead(leg as u8), palette::LEGS[leg % palette::LEGS.len()])
}

fn show_trail(
    scheme: Option<Res<Scheme>>,
    spotlight: Res<Spotlight>,
    pointer: Res<Pointer>,
    lens: Res<Lens>,
    mut troupe: Troupe<usize>,
) {
    let mut beads = Vec::new();
    if let Some(Scheme { walk: Ok(walk), board, .. }) = scheme.as_deref() {
        let alone = match pointer.over.action() {
            Some(&Action::Ploy(Ploy::Spotlight(leg))) => Some(leg),
            _ => spotlight.0.filter(|&leg| leg < walk.legs.len()),
        };
        let lanes = if alone.is_some() { 1 } else { walk.legs.len().min(LANES) };
        let legs = walk.legs.iter().enumerate();
        for (index, leg) in legs.filter(|&(index, _)| alone.is_none_or(|alone| alone == index)) {
            let lane = ((index % lanes) as f32 - (lanes - 1) as f32 / 2.0) * LANE_WIDTH;
            beads.extend(string_of(leg, index, lane, lens.sight(board.size())));
        }
    }
    troupe.show(beads.into_iter().enumerate());
}

/// A lane is shifted along both axes, so that it stays a lane round every corner.
fn string_of(leg: &Leg, index: usize, lane: f32, sight: Sight) -> impl Iterator<Item = Shown> {
    let (drawing, tint) = bead_of(index);
    let steps = leg.tiles.array_windows().filter(move |[from, _]| sight.contains(*from));
    steps.flat_map(move |step| {
        let [from, to] = step.map(|tile| stage::centre_of(tile) + lane);
        (0..BEADS_A_STEP).map(move |bead| {
            let centre = from.lerp(to, (f32::from(bead) + 0.5) / f32::from(BEADS_A_STEP));
            let staged = Staged::new(drawing, centre, Depth::Marking);
            Shown { staged, tint, turn: -(to - from).to_angle() }
        })
    })
}
