//! The overlay that shows where people walk most.

use std::{collections::HashMap, time::Duration};

use bevy::{
    prelude::*,
    time::common_conditions::{on_real_timer, paused},
};

use crate::{
    grid::Tile,
    modes::house,
    sim::SimView,
    window::{
        camera::MapCamera,
        game::Game,
        input::{AddShortcuts, Shortcut},
        scoped::ScopedResources,
        screen::AnyRoom,
        sets::GameSystems,
        ui::{Slot, Widget, card, fill, label, note, row, swatches},
        view::{Arrows, Overlay, TileTints, Tint, ToggleOverlay, needs_new_tints, overlay_shows},
    },
};

pub fn plugin(app: &mut App) {
    let has_aged = on_real_timer(Duration::from_millis(250)).and_then(not(paused));
    let is_due = overlay_shows(TRAFFIC).and_eager(needs_new_tints.or_eager(has_aged));
    let shortcut = Shortcut::new("traffic", "Traffic", ToggleOverlay(TRAFFIC).into(), &["T"]);
    app.add_shortcuts(20, [shortcut]).reset_on_exit::<TrafficSource>(AnyRoom).add_systems(
        Update,
        (
            tint_traffic.run_if(is_due).in_set(GameSystems::Tint),
            fill(Slot::Legend, legend).run_if(resource_equals(TRAFFIC)),
        ),
    );
}

pub const TRAFFIC: Overlay = Overlay { name: "Traffic", outlasts_room: false };

/// So that one person alone on a tile does not make it the darkest.
const LEAST_BUSIEST: u32 = 6;

/// What is counted. Another mode may replace it as its room opens.
#[derive(Resource)]
pub struct TrafficSource {
    pub counts: fn(SimView) -> HashMap<Tile, u32>,
    /// What the legend says of it.
    pub about: fn(SimView) -> &'static str,
}

impl Default for TrafficSource {
    fn default() -> Self {
        Self {
            counts: |sim| house::traffic(sim).collect(),
            about: |sim| match sim.is_alive() {
                true => "Steps onto each tile. The counts halve each morning",
                false => "Nothing is counted until free will is on, under House",
            },
        }
    }
}

/// Pale for a tile seldom trodden, and dark red for the busiest.
fn heat(fraction: f32) -> [u8; 3] {
    colorous::YELLOW_ORANGE_RED.eval_continuous(0.15 + 0.85 * f64::from(fraction)).into_array()
}

fn tint_traffic(
    game: Res<Game>,
    source: Res<TrafficSource>,
    camera: Res<MapCamera>,
    mut tints: ResMut<TileTints>,
    mut arrows: ResMut<Arrows>,
) {
    let sim = game.view();
    let counts = (source.counts)(sim);
    let busiest = counts.values().copied().fold(LEAST_BUSIEST, u32::max);
    (*tints, *arrows) =
        (TileTints::new(sim.grid().size(), camera.floor, |_| Tint::Clear), default());
    for (tile, steps) in counts {
        tints.set(
            tile,
            Tint::Coloured { colour: heat(steps as f32 / busiest as f32), number: Some(steps) },
        );
    }
}

fn legend(game: Res<Game>, source: Res<TrafficSource>) -> Widget {
    let ramp = row([note("quiet"), swatches(heat), note("busy")]);
    card(row([label("Traffic"), ramp, note((source.about)(game.view())).shrinking()]))
        .shrinking()
        .gap(18.0)
        .padded(12.0, 5.0)
}
