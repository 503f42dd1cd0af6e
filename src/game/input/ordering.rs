//! The Live tool: selecting people and giving them orders with the mouse.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Aim, Keyboard, Pointer, Selection, Tool,
    pointer::{Gesture, Phase},
    proposal::{Proposal, propose, spread_around},
};
use crate::{
    game::{
        Frame,
        action::Action,
        lens::Lens,
        session::{Game, Layout, Player, RefusedAt, RoomOpened},
        ui::Notice,
    },
    grid::Tile,
    sim::{CharacterId, Command, Forecast, ItemId, Leg, Order, Place, Task},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dispatch>()
        .init_resource::<Hover>()
        .add_observer(|_: On<RoomOpened>, mut dispatch: ResMut<Dispatch>| dispatch.errand = None)
        .add_observer(click_on_map)
        .add_observer(obey_order_actions)
        .add_systems(Update, (drop_stale_errand, preview_order).chain().in_set(Frame::Consider));
}

#[derive(Resource, Default)]
pub struct Dispatch {
    /// An item whose destination the next click chooses.
    pub errand: Option<ItemId>,
    /// The button that stands in for holding Shift.
    pub queueing: bool,
}

/// What a click would do now.
#[derive(Resource, Default)]
pub struct Hover {
    pub aim: Option<Aim>,
    pub proposal: Option<Proposal>,
    pub legs: Vec<Leg>,
}

#[derive(SystemParam)]
struct Dispatcher<'w, 's> {
    player: Player<'w, 's>,
    selection: ResMut<'w, Selection>,
    dispatch: ResMut<'w, Dispatch>,
    keyboard: Res<'w, Keyboard>,
}

impl Dispatcher<'_, '_> {
    fn is_queueing(&self) -> bool {
        self.dispatch.queueing || self.keyboard.shift()
    }

    fn order_at(&mut self, aim: Aim) {
        let state = self.player.state();
        let Some(lead) = self.selection.lead(state) else {
            return self
                .player
                .commands
                .trigger(Notice::trouble("Left-click a resident first, then right-click"));
        };
        let (Some(tile), errand) = (aim.tile(state), self.dispatch.errand) else {
            return;
        };
        if let (Some(_), Aim::Tile(_), Err(reason)) = (errand, aim, state.check_item_may_lie(tile))
        {
            self.player.commands.trigger(Notice::trouble(reason));
            return self.player.commands.trigger(RefusedAt(tile));
        }
        let Some(proposal) = propose(state, lead, aim, errand, self.is_queueing()) else {
            let notice = if aim == Aim::Character(lead.id) {
                "Right-click a place, an item or someone else"
            } else {
                "Nobody can stand there"
            };
            return self.player.commands.trigger(Notice::trouble(notice));
        };
        let assignments: Vec<(CharacterId, Vec<Order>)> = match proposal.orders[..] {
            [Order::Go(tile)] if self.selection.len() > 1 => {
                let tiles = spread_around(state, tile, self.selection.len());
                self.selection
                    .iter()
                    .zip(tiles)
                    .map(|(&who, tile)| (who, vec![Order::Go(tile)]))
                    .collect()
            }
            _ => vec![(lead.id, proposal.orders)],
        };
        self.dispatch.errand = None;
        for (who, orders) in assignments {
            self.assign(who, orders);
        }
    }

    fn assign(&mut self, who: CharacterId, orders: Vec<Order>) {
        if !self.is_queueing() {
            self.cancel(who, None);
        }
        let name = self.player.state().character(who).name.clone();
        for order in orders {
            self.player.issue(Command::Order { who: name.clone(), order });
        }
    }

    /// Says whether there was anything to cancel.
    fn cancel(&mut self, who: CharacterId, entry: Option<usize>) -> bool {
        let busy = self.player.state().resident(who).filter(|resident| resident.queue().len() > 0);
        let name = busy.map(|resident| resident.name().to_owned());
        name.is_some_and(|who| self.player.issue(Command::Cancel { who, entry }))
    }

    fn left_click(&mut self, aim: Option<Aim>) {
        match (aim, self.selection.is_empty()) {
            (Some(Aim::Item(item)), false) => self.dispatch.errand = Some(item),
            (Some(Aim::Item(_)), true) => {
                self.player.commands.trigger(Notice::advice("Left-click a resident first"))
            }
            (Some(Aim::Tile(_)), false) => {
                self.player.commands.trigger(Notice::advice("Right-click to give an order"))
            }
            (None, _) => self.selection.clear(),
            _ => {}
        }
    }
}

/// A left press is judged as it begins, since a walker may be gone by its release.
fn click_on_map(
    gesture: On<Gesture>,
    tool: Res<Tool>,
    mut pressed: Local<Option<Aim>>,
    mut dispatcher: Dispatcher,
) {
    let aim = |point: Vec2| Aim::at(dispatcher.player.state(), point);
    match (gesture.button, gesture.phase) {
        _ if *tool != Tool::Live => {}
        (_, Phase::Begin) => *pressed = aim(gesture.from),
        (MouseButton::Left, Phase::Release)
            if gesture.dragged && dispatcher.dispatch.errand.is_none() =>
        {
            let Dispatcher { player, selection, keyboard, .. } = &mut dispatcher;
            selection.pick_within(
                player.state(),
                Rect::from_corners(gesture.from, gesture.to),
                keyboard.shift(),
            );
        }
        (MouseButton::Left | MouseButton::Right, Phase::Release) if !gesture.covered => {
            let orders =
                gesture.button == MouseButton::Right || dispatcher.dispatch.errand.is_some();
            match if gesture.dragged { aim(gesture.to) } else { *pressed } {
                Some(aim) if orders => dispatcher.order_at(aim),
                None if orders => {
                    dispatcher.player.commands.trigger(Notice::trouble("That is outside the house"))
                }
                Some(Aim::Character(who)) => {
                    dispatcher.selection.pick(who, dispatcher.keyboard.shift())
                }
                aim => dispatcher.left_click(aim),
            }
        }
        _ => {}
    }
}

fn obey_order_actions(action: On<Action>, mut dispatcher: Dispatcher) {
    let lead = dispatcher.selection.first().copied();
    match (&*action, lead) {
        (Action::ToggleQueueing, _) => dispatcher.dispatch.queueing ^= true,
        (&Action::Deliver(item), _) => dispatcher.dispatch.errand = Some(item),
        (&Action::Drop(item), Some(lead)) => {
            dispatcher.dispatch.errand = None;
            let name = dispatcher.player.state().item(item).name.clone();
            dispatcher.assign(lead, vec![Order::Drop(name)]);
        }
        (&Action::Cancel(Some(entry)), Some(lead)) => drop(dispatcher.cancel(lead, Some(entry))),
        (Action::Cancel(None), _) => {
            let everyone = dispatcher.selection.to_vec();
            if everyone.into_iter().filter(|&who| dispatcher.cancel(who, None)).count() == 0 {
                dispatcher
                    .player
                    .commands
                    .trigger(Notice::trouble("There are no orders to cancel"));
            }
        }
        _ => {}
    }
}

fn drop_stale_errand(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    mut dispatch: ResMut<Dispatch>,
) {
    dispatch.errand.take_if(|&mut item| match (game.state().place(item), selection.first()) {
        _ if *tool != Tool::Live => true,
        (Place::On(_), lead) => lead.is_none(),
        (Place::HeldBy(holder), lead) => Some(&holder) != lead,
        (Place::Gone, _) => true,
    });
}

/// Everything that a preview depends on, so that a still pointer costs no search.
#[derive(PartialEq)]
struct Question {
    layout: Layout,
    aim: (Aim, Option<Tile>),
    lead: (CharacterId, Tile, Vec<ItemId>),
    errand: Option<ItemId>,
    first: Vec<Task>,
}

#[derive(SystemParam)]
struct Pointing<'w> {
    pointer: Res<'w, Pointer>,
    lens: Res<'w, Lens>,
    tool: Res<'w, Tool>,
    keyboard: Res<'w, Keyboard>,
}

fn preview_order(
    game: Res<Game>,
    pointing: Pointing,
    selection: Res<Selection>,
    dispatch: Res<Dispatch>,
    mut hover: ResMut<Hover>,
    mut forecast: Local<Forecast>,
    mut answered: Local<Option<Question>>,
) {
    let state = game.state();
    let is_boxing =
        pointing.pointer.drag_on_map(MouseButton::Left).is_some_and(|press| press.dragged);
    let point = pointing
        .pointer
        .on_map(&pointing.lens)
        .filter(|_| *pointing.tool == Tool::Live && !is_boxing);
    let aim = point.and_then(|point| Aim::at(state, point));
    let (Some(aim), Some(lead)) = (aim, selection.lead(state)) else {
        (*hover, *answered) = (Hover { aim, ..default() }, None);
        return;
    };
    let queueing = dispatch.queueing || pointing.keyboard.shift();
    let question = Question {
        layout: game.layout(),
        aim: (aim, aim.tile(state)),
        lead: (lead.id, lead.next_tile(), lead.carrying().to_vec()),
        errand: dispatch.errand,
        first: lead.queue().filter(|_| queueing).collect(),
    };
    if answered.as_ref() != Some(&question) {
        let proposal = propose(state, lead, aim, dispatch.errand, queueing);
        let tasks = proposal
            .iter()
            .flat_map(|proposal| &proposal.orders)
            .filter_map(|order| state.task_for(order).ok());
        let legs = forecast
            .legs(state, lead, question.first.iter().copied().chain(tasks))
            .split_off(question.first.len());
        (*hover, *answered) = (Hover { aim: Some(aim), proposal, legs }, Some(question));
    }
}
