//! Dotted lines: where the selected are going, and where a click would send them.

use bevy::prelude::*;

use super::shown::{Shown, Troupe};
use crate::{
    art::{
        Mark,
        stage::{
            Depth, {self},
        },
    },
    grid::Tile,
    sim::{CharacterId, Forecast, ItemId, Leg, Task},
    window::{
        Frame,
        input::{Hover, Selection, Tool},
        lens::{Lens, Sight},
        overlay::Overlay,
        palette,
        session::{Edition, Game},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Trails>()
        .add_systems(Update, forecast_trails.in_set(Frame::Consider))
        .add_systems(Update, show_routes.in_set(Frame::Stage));
}

/// Each leg costs a search at every step, so only so many are drawn.
const MOST_WALKERS: usize = 6;
const MOST_LEGS: usize = 8;
const DOTS_A_STEP: u8 = 3;

/// The orders of the selected, as routes. It changes only when they do.
#[derive(Resource, Default)]
pub struct Trails {
    pub legs: Vec<Leg>,
}

/// What one walker's trail depends on.
type Outset = (CharacterId, Tile, Vec<Task>, Vec<ItemId>);

/// The player's orders are always drawn. In Build everyone's are, to show what a bookcase will block.
fn forecast_trails(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    mut trails: ResMut<Trails>,
    mut forecast: Local<Forecast>,
    mut made_for: Local<(Edition, Vec<Outset>)>,
) {
    let sim = game.view();
    let others = sim.residents().filter(|resident| {
        (*tool == Tool::Build || resident.player_orders().next().is_some())
            && !selection.contains(&resident.id)
    });
    let busy = selection
        .residents(sim)
        .chain(others)
        .filter(|resident| resident.queue().len() > 0 && *tool != Tool::Plan);
    let walkers: Vec<_> = busy.take(MOST_WALKERS).collect();
    let outsets = walkers.iter().map(|who| {
        (who.id, who.next_tile(), who.queue().take(MOST_LEGS).collect(), who.carrying().to_vec())
    });
    let question = (game.edition(), outsets.collect());
    if *made_for != question {
        *made_for = question;
        trails.legs = walkers
            .iter()
            .flat_map(|&who| forecast.legs(sim, who, who.queue().take(MOST_LEGS)))
            .collect();
    }
}

fn show_routes(
    game: Res<Game>,
    lens: Res<Lens>,
    trails: Res<Trails>,
    hover: Res<Hover>,
    (overlay, tool): (Res<Overlay>, Res<Tool>),
    mut troupe: Troupe<(Mark, IVec2)>,
) {
    let sight = lens.sight(game.view().grid().size());
    let proposed = hover
        .legs
        .iter()
        .map(|leg| (leg, palette::PROPOSED_ROUTE))
        .chain(hover.quickest.iter().map(|leg| (leg, palette::QUICKEST_ROUTE)));
    // The scent and the search mark their own routes.
    let walked = trails.legs.iter().filter(|_| *overlay != Overlay::Scent && *tool != Tool::Watch);
    let legs = walked.map(|leg| (leg, Color::WHITE)).chain(proposed).filter(|_| lens.is_detailed());
    let dots = legs.flat_map(|(leg, tint)| {
        dots(leg.route.tiles(), sight).map(move |point| (Mark::Dot, point, tint))
    });
    let ends = trails.legs.iter().filter(|leg| {
        sight.contains(leg.route.end())
            && leg.route.steps() > 0
            && leg.trouble.is_none()
            && game.view().items_on(leg.route.end()).is_empty()
    });
    let flags = ends.map(|leg| (Mark::Flag, stage::centre_of(leg.route.end()), Color::WHITE));
    troupe.show(dots.chain(flags).map(|(mark, point, tint)| {
        ((mark, point.as_ivec2()), Shown::mark(mark, point, Depth::Marking).tinted(tint))
    }));
}

pub fn dots(tiles: &[Tile], sight: Sight) -> impl Iterator<Item = Vec2> {
    tiles.array_windows().filter(move |[from, _]| sight.contains(*from)).flat_map(|&[from, to]| {
        (1..=DOTS_A_STEP).map(move |dot| {
            stage::centre_of(from)
                .lerp(stage::centre_of(to), f32::from(dot) / f32::from(DOTS_A_STEP))
        })
    })
}
