//! The overlays: steps from a desk, noise and smell.

use std::{collections::HashMap, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    grid::Tile,
    modes::{
        house::{
            self,
            window::{TRAFFIC, TrafficSource},
        },
        library::{layout::floorplan::Floorplan, mode::MODE, work::shift::Scratch},
    },
    sim::SimView,
    window::{
        camera::MapCamera,
        game::Game,
        layout::Layout,
        screen::{InMode, in_mode},
        sets::GameSystems,
        settings::Preferences,
        ui::{Slot, Widget, card, fill, note, row, text_button},
        view::{Arrows, Overlay, TileTints, Tint, ToggleOverlay, needs_new_tints},
    },
};

pub fn plugin(app: &mut App) {
    let is_due = needs_new_tints.or_eager(on_real_timer(Duration::from_millis(250)));
    let systems = (tint_floor.run_if(is_due).in_set(GameSystems::Tint), fill(Slot::Legend, legend));
    app.add_systems(OnEnter(InMode(MODE)), count_visitors_too)
        .add_systems(Update, systems.run_if(in_mode(MODE)));
}

pub const FETCH_MAP: Overlay = Overlay { name: "Distance", outlasts_room: false };
pub const NOISE_MAP: Overlay = Overlay { name: "Noise", outlasts_room: false };
const SMELL_MAP: Overlay = Overlay { name: "Smell", outlasts_room: false };
const MAPS: [Overlay; 4] = [FETCH_MAP, NOISE_MAP, SMELL_MAP, TRAFFIC];

/// That of Traffic's own legend, so that the buttons stay put from map to map.
const CAPTION_WIDTH: f32 = 384.0;

pub fn is_one(overlay: Overlay) -> bool {
    MAPS.contains(&overlay)
}

fn count_visitors_too(mut source: ResMut<TrafficSource>) {
    let counts = |sim: SimView| {
        let mut counts = HashMap::from_iter(house::traffic(sim));
        sim.resource::<Scratch>()
            .footfall
            .iter()
            .for_each(|(&tile, steps)| *counts.entry(tile).or_default() += steps);
        counts
    };
    *source = TrafficSource { counts, about: |_| "Everyone's steps" };
}

fn tint_floor(
    game: Res<Game>,
    (overlay, preferences): (Res<Overlay>, Res<Preferences>),
    camera: Res<MapCamera>,
    mut tints: ResMut<TileTints>,
    mut arrows: ResMut<Arrows>,
) {
    let plan = game.view().resource::<Floorplan>();
    let figure: fn(&Floorplan, Tile) -> Option<u32> = match *overlay {
        FETCH_MAP => |plan, tile| plan.to_desks.steps(&plan.grid, tile),
        NOISE_MAP => |plan, tile| Some(plan.noise_at(tile).into()),
        SMELL_MAP => |plan, tile| Some(plan.smell.at(&plan.grid, tile).into()),
        _ => return,
    };
    let most = plan.grid.tiles().filter_map(|tile| figure(plan, tile)).max().unwrap_or(0).max(1);
    *arrows = default();
    *tints = TileTints::new(plan.grid.size(), camera.floor, |tile| match figure(plan, tile) {
        _ if !plan.grid.is_walkable(tile) => Tint::Clear,
        None => Tint::Hatched,
        Some(steps) if *overlay == FETCH_MAP => Tint::Coloured {
            colour: preferences.ramp.colour(steps as f32 / most as f32),
            number: Some(steps),
        },
        Some(0) => Tint::Clear,
        Some(strength) => {
            let ramp = if *overlay == NOISE_MAP { colorous::RED_PURPLE } else { colorous::ORANGES };
            let colour = ramp
                .eval_continuous(0.25 + 0.55 * f64::from(strength) / f64::from(most))
                .into_array();
            Tint::Coloured { colour, number: Some(strength) }
        }
    });
}

fn legend(overlay: Res<Overlay>, layout: Res<Layout>) -> Option<Widget> {
    let about = match *overlay {
        FETCH_MAP => "Steps from an issue desk",
        NOISE_MAP => "A seat is quiet if no colour touches it",
        SMELL_MAP => "Visitors who leave across the colour go to the café",
        // It has a legend of its own.
        TRAFFIC if !layout.is_compact => "",
        _ => return None,
    };
    let choices =
        MAPS.map(|map| text_button(ToggleOverlay(map), map.name).tall(26.0).lit(map == *overlay));
    let about = (!layout.is_compact && !about.is_empty())
        .then(|| note(about).padded(8.0, 0.0).wide(CAPTION_WIDTH));
    Some(card(row(choices).and(about)).padded(6.0, 3.0))
}
