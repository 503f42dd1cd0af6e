//! Every colour that is not in a sprite.

use bevy::{color::Color, prelude::*};

use super::scoring::ScoredLayout;
use crate::{
    art::{
        Drawing,
        stage::{self, Depth, Staged},
    },
    grid::TileRect,
    modes::villain::{Leg, MODE},
    window::{
        action::Action,
        camera::MapCamera,
        input::Pointer,
        palette,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        view::{MapSprite, SpritePool},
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

/// There are five to the beads' six shapes, so 30 legs differ.
const COLOURS: [Color; 5] =
    [Color::WHITE, palette::QUICKEST_ROUTE, palette::PINK, LIME, palette::PROPOSED_ROUTE];
const LIME: Color = Color::srgb_u8(0xa8, 0xe8, 0x6c);

const LANES: usize = 4;
const LANE_WIDTH: f32 = 9.0;
const BEADS_A_STEP: u8 = 3;

/// The leg that is shown alone.
#[derive(Resource, Default)]
pub struct HighlightedLeg(pub Option<usize>);

fn highlight_leg(leg: On<HighlightLeg>, mut highlighted: ResMut<HighlightedLeg>) {
    highlighted.0 = Some(leg.0).filter(|&leg| highlighted.0 != Some(leg));
}

pub fn bead_of(leg: usize) -> (Drawing, Color) {
    (Drawing::Bead(leg as u8), COLOURS[leg % COLOURS.len()])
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
        let lanes = if alone.is_some() { 1 } else { walk.legs.len().min(LANES) };
        let legs = walk.legs.iter().enumerate();
        for (index, leg) in legs.filter(|&(index, _)| alone.is_none_or(|alone| alone == index)) {
            let lane = ((index % lanes) as f32 - (lanes - 1) as f32 / 2.0) * LANE_WIDTH;
            beads.extend(beads_along(leg, index, lane, camera.visible(board.size())));
        }
    }
    pool.show(beads.into_iter().enumerate());
}

/// A lane is shifted along both axes, so that it stays a lane round every corner.
fn beads_along(
    leg: &Leg,
    index: usize,
    lane: f32,
    visible: TileRect,
) -> impl Iterator<Item = MapSprite> {
    let (drawing, tint) = bead_of(index);
    let steps = leg.tiles.array_windows().filter(move |[from, _]| visible.contains(*from));
    steps.flat_map(move |step| {
        let [from, to] = step.map(|tile| stage::centre_of(tile) + lane);
        (0..BEADS_A_STEP).map(move |bead| {
            let centre = from.lerp(to, (f32::from(bead) + 0.5) / f32::from(BEADS_A_STEP));
            let staged = Staged::new(drawing, centre, Depth::Marking);
            MapSprite { staged, tint, turn: -(to - from).to_angle() }
        })
    })
}
