//! Dotted lines: where the selected are going, and where a click would send them.

use bevy::prelude::*;

use super::{
    overlay::Overlay,
    sprites::{MapSprite, SpritePool},
};
use crate::{
    art::{
        Mark,
        stage::{self, Depth},
    },
    grid::{Tile, TileRect},
    sim::{CharacterId, Forecast, ItemId, Leg, Task},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        input::{Hover, Selection},
        palette,
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlannedRoutes>()
        .add_systems(Update, forecast_routes.in_set(GameSystems::Prepare))
        .add_systems(Update, show_routes.in_set(GameSystems::Draw));
}

/// Each leg costs a search at every step, so only so many are drawn.
const MOST_WALKERS: usize = 6;
const MOST_LEGS: usize = 8;
const DOTS_A_STEP: u8 = 3;

/// The orders of the selected, as routes. It changes only when they do.
#[derive(Resource, Default)]
pub struct PlannedRoutes {
    pub legs: Vec<Leg>,
}

/// What one walker's trail depends on.
type RouteInputs = (CharacterId, Tile, Vec<Task>, Vec<ItemId>);

/// The player's orders are always drawn. In Build everyone's are, to show what is in the way.
fn forecast_routes(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    mut routes: ResMut<PlannedRoutes>,
    mut forecast: Local<Forecast>,
    mut made_for: Local<(RoomVersion, Vec<RouteInputs>)>,
) {
    let sim = game.view();
    let others = sim.residents().filter(|resident| {
        (*tool == Tool::BUILD || resident.player_orders().next().is_some())
            && !selection.contains(&resident.id)
    });
    let busy = selection
        .residents(sim)
        .chain(others)
        .filter(|resident| resident.queue().len() > 0 && !tool.draws_routes);
    let walkers: Vec<_> = busy.take(MOST_WALKERS).collect();
    let inputs = walkers.iter().map(|who| {
        (who.id, who.next_tile(), who.queue().take(MOST_LEGS).collect(), who.carrying().to_vec())
    });
    let question = (game.version(), inputs.collect());
    if *made_for != question {
        *made_for = question;
        routes.legs = walkers
            .iter()
            .flat_map(|&who| forecast.legs(sim, who, who.queue().take(MOST_LEGS)))
            .collect();
    }
}

fn show_routes(
    game: Res<Game>,
    camera: Res<MapCamera>,
    routes: Res<PlannedRoutes>,
    hover: Res<Hover>,
    (overlay, tool): (Res<Overlay>, Res<Tool>),
    mut pool: SpritePool<(Mark, IVec2)>,
) {
    let visible = camera.visible(game.view().grid().size());
    let proposed = hover
        .legs
        .iter()
        .map(|leg| (leg, palette::PROPOSED_ROUTE))
        .chain(hover.quickest.iter().map(|leg| (leg, palette::QUICKEST_ROUTE)));
    // The scent, and a tool that tints the floor, mark their own routes.
    let walked = routes.legs.iter().filter(|_| *overlay != Overlay::SCENT && !tool.tints_floor);
    let legs =
        walked.map(|leg| (leg, Color::WHITE)).chain(proposed).filter(|_| camera.is_detailed());
    let dots = legs.flat_map(|(leg, tint)| {
        dots(leg.route.tiles(), visible).map(move |point| (Mark::Dot, point, tint))
    });
    let ends = routes.legs.iter().filter(|leg| {
        visible.contains(leg.route.end())
            && leg.route.steps() > 0
            && leg.trouble.is_none()
            && game.view().items_on(leg.route.end()).is_empty()
    });
    let flags = ends.map(|leg| (Mark::Flag, stage::centre_of(leg.route.end()), Color::WHITE));
    pool.show(dots.chain(flags).map(|(mark, point, tint)| {
        ((mark, point.as_ivec2()), MapSprite::mark(mark, point, Depth::Marking).tinted(tint))
    }));
}

pub fn dots(tiles: &[Tile], visible: TileRect) -> impl Iterator<Item = Vec2> {
    tiles.array_windows().filter(move |[from, _]| visible.contains(*from)).flat_map(
        |&[from, to]| {
            (1..=DOTS_A_STEP).map(move |dot| {
                stage::centre_of(from)
                    .lerp(stage::centre_of(to), f32::from(dot) / f32::from(DOTS_A_STEP))
            })
        },
    )
}
