//! What a click would order, worked out before the click.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    aim::{Aim, PickRules},
    keys::Keyboard,
    order_options::OrderOptions,
    pointer::Pointer,
    proposal::{Proposal, propose},
    selection::Selection,
};
use crate::{
    grid::Tile,
    sim::{CharacterId, Forecast, ItemId, Leg, Order, Reason, Resident, Task},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hover>().add_systems(Update, preview_order.in_set(GameSystems::Prepare));
}

#[derive(Resource, Default)]
pub struct Hover {
    pub aim: Option<Aim>,
    /// With who would carry it out, or why nobody could.
    pub proposal: Option<(Proposal, Result<CharacterId, Reason>)>,
    pub legs: Vec<Leg>,
    /// For a walk, the way that a hurry would take, if it is quicker.
    pub quickest: Option<Leg>,
}

/// Everything that a preview depends on, so that a still pointer costs no search.
#[derive(PartialEq)]
struct Inputs {
    version: RoomVersion,
    aim: (Aim, Option<Tile>),
    lead: Option<(CharacterId, Tile, Vec<ItemId>)>,
    errand: Option<ItemId>,
    first: Vec<Task>,
    /// With nobody selected, who is nearest changes as they all move.
    moment: Option<u64>,
}

const TICKS_A_MOMENT: u64 = 12;

#[derive(SystemParam)]
struct Pointed<'w> {
    pointer: Res<'w, Pointer>,
    camera: Res<'w, MapCamera>,
    tool: Res<'w, Tool>,
    keyboard: Res<'w, Keyboard>,
    rules: Res<'w, PickRules>,
}

fn preview_order(
    game: Res<Game>,
    pointed: Pointed,
    selection: Res<Selection>,
    options: Res<OrderOptions>,
    mut hover: ResMut<Hover>,
    mut forecast: Local<Forecast>,
    mut answered: Local<Option<Inputs>>,
) {
    let sim = game.view();
    let Pointed { pointer, camera, tool, keyboard, rules } = pointed;
    let is_boxing = options.errand.is_none()
        && pointer.drag_on_map(PointerButton::Primary).is_some_and(|press| press.dragged);
    let aim = match pointer.previewed() {
        _ if *tool != Tool::LIVE || is_boxing => None,
        Some(spot) => spot.aim,
        None => pointer.on_map(&camera).and_then(|point| Aim::at(sim, *rules, point)),
    };
    let lead = selection.lead(sim);
    // With nobody selected, a route to every bare tile under the pointer would only distract.
    let is_bare = |tile| sim.top_piece(tile).is_none_or(|piece| piece.kind.walkable);
    let is_idle = |aim: &Aim| {
        lead.is_none()
            && pointer.spot.is_none()
            && options.errand.is_none()
            && matches!(*aim, Aim::Tile(tile) if is_bare(tile))
    };
    let Some(aim) = aim.filter(|aim| !is_idle(aim)) else {
        (*hover, *answered) = default();
        return;
    };
    let queueing = options.queueing || keyboard.shift();
    let inputs = Inputs {
        version: game.version(),
        aim: (aim, aim.tile(sim)),
        lead: lead.map(|lead| (lead.id, lead.next_tile(), lead.carrying().to_vec())),
        errand: options.errand,
        first: lead.filter(|_| queueing).into_iter().flat_map(Resident::player_orders).collect(),
        moment: lead.is_none().then_some(sim.ticks() / TICKS_A_MOMENT),
    };
    if answered.as_ref() == Some(&inputs) {
        return;
    }
    *hover = Hover { aim: Some(aim), ..default() };
    if let Some(proposal) = propose(sim, lead, aim, options.errand, queueing) {
        let taker = lead.map_or_else(
            || sim.taker_of(&proposal.orders[0]),
            |lead| lead.check_willing(&proposal.orders[0]).map(|()| lead.id),
        );
        if let Some(walker) = taker.as_ref().ok().and_then(|&who| sim.resident(who)) {
            let tasks = proposal.orders.iter().filter_map(|order| sim.task_for(order).ok());
            hover.legs = forecast
                .legs(sim, walker, inputs.first.iter().copied().chain(tasks))
                .split_off(inputs.first.len());
            if let (&[Order::Go(tile)], [shortest], Some(_)) =
                (&proposal.orders[..], &hover.legs[..], lead)
            {
                let hurry = forecast
                    .legs(sim, walker, inputs.first.iter().copied().chain([Task::Hurry(tile)]))
                    .pop();
                hover.quickest =
                    hurry.filter(|hurry| hurry.trouble.is_none() && hurry.ticks < shortest.ticks);
            }
        }
        hover.proposal = Some((proposal, taker));
    }
    *answered = Some(inputs);
}
