//! The Live tool: selecting people and giving them orders with the mouse.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Aim, Keyboard, Selection, Tool,
    pointer::{Gesture, Phase},
    proposal::{propose, spread_around},
};
use crate::{
    sim::{CharacterId, Command, ItemId, Order, Place},
    window::{
        Frame,
        action::Action,
        session::{Game, Player, RoomOpened},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dispatch>()
        .add_observer(|_: On<RoomOpened>, mut dispatch: ResMut<Dispatch>| dispatch.errand = None)
        .add_observer(click_on_map)
        .add_observer(obey_order_actions)
        .add_systems(Update, drop_stale_errand.in_set(Frame::Direct));
}

#[derive(Resource, Default)]
pub struct Dispatch {
    /// An item whose destination the next click chooses.
    pub errand: Option<ItemId>,
    /// The button that stands in for holding Shift.
    pub queueing: bool,
    /// The button that stands in for holding Ctrl: walks take the quickest way, not the shortest.
    pub hurrying: bool,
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
        let sim = self.player.view();
        let (lead, errand) = (self.selection.lead(sim), self.dispatch.errand);
        if let (Some(_), Aim::Tile(tile)) = (errand, aim)
            && let Err(reason) = sim.check_item_may_lie(tile)
        {
            return self.player.refuse_at(tile, reason);
        }
        let Some(proposal) = propose(sim, lead, aim, errand, self.is_queueing()) else {
            return self.player.commands.trigger(match aim {
                Aim::Character(_) => Notice::advice(
                    "Left-click selects. Right-click a place, an item or someone else",
                ),
                _ => Notice::trouble("Nobody can stand there"),
            });
        };
        self.dispatch.errand = None;
        match (lead.map(|lead| lead.id), &proposal.orders[..]) {
            (None, _) => self.delegate(proposal.orders),
            (Some(_), &[Order::Go(tile)]) => {
                let tiles = spread_around(sim, tile, self.selection.len());
                let walk = if self.dispatch.hurrying || self.keyboard.ctrl() {
                    Order::Hurry
                } else {
                    Order::Go
                };
                for (who, tile) in self.selection.clone().into_iter().zip(tiles) {
                    self.assign(who, vec![walk(tile)]);
                }
            }
            (Some(lead), _) => self.assign(lead, proposal.orders),
        }
    }

    /// Whoever takes the first order takes the rest, unless that is to give to themselves.
    fn delegate(&mut self, mut orders: Vec<Order>) {
        let first = orders.remove(0);
        let sim = self.player.view();
        let taker = sim.taker_of(&first).map(|who| sim.character(who).name.clone());
        if let (true, Ok(who)) = (self.player.issue(Command::Anyone(first)), taker) {
            for order in orders
                .into_iter()
                .filter(|order| !matches!(order, Order::Give { to, .. } if *to == who))
            {
                self.player.issue(Command::Order { who: who.clone(), order });
            }
        }
    }

    fn assign(&mut self, who: CharacterId, orders: Vec<Order>) {
        if !self.is_queueing() {
            self.cancel(who, None);
        }
        let name = self.player.view().character(who).name.clone();
        for order in orders {
            self.player.issue(Command::Order { who: name.clone(), order });
        }
    }

    /// Says whether there was anything to cancel.
    fn cancel(&mut self, who: CharacterId, entry: Option<usize>) -> bool {
        let busy = self
            .player
            .view()
            .resident(who)
            .filter(|resident| resident.player_orders().next().is_some());
        let name = busy.map(|resident| resident.name().to_owned());
        name.is_some_and(|who| self.player.issue(Command::Cancel { who, entry }))
    }

    fn left_click(&mut self, aim: Option<Aim>) {
        match (aim, self.selection.is_empty()) {
            (Some(Aim::Item(item)), _) => self.dispatch.errand = Some(item),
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
    let aim = |point| Aim::at(dispatcher.player.view(), point);
    match (gesture.button, gesture.phase) {
        _ if *tool != Tool::Live => {}
        (_, Phase::Begin) => *pressed = aim(gesture.from),
        (MouseButton::Left, Phase::Release)
            if gesture.dragged && dispatcher.dispatch.errand.is_none() =>
        {
            let Dispatcher { player, selection, keyboard, .. } = &mut dispatcher;
            selection.pick_within(player.view(), [gesture.from, gesture.to], keyboard.shift());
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
        (Action::ToggleHurry, _) => dispatcher.dispatch.hurrying ^= true,
        (Action::ToggleQueueing, _) => dispatcher.dispatch.queueing ^= true,
        (&Action::Deliver(item), _) => dispatcher.dispatch.errand = Some(item),
        (&(Action::Drop(item) | Action::Enjoy(item)), Some(lead)) => {
            dispatcher.dispatch.errand = None;
            let order = if *action == Action::Drop(item) { Order::Drop } else { Order::Enjoy };
            let name = dispatcher.player.view().item(item).name.clone();
            dispatcher.assign(lead, vec![order(name)]);
        }
        (&Action::Cancel(Some(entry)), Some(lead)) => _ = dispatcher.cancel(lead, Some(entry)),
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
    dispatch.errand.take_if(|&mut item| match (game.view().place(item), selection.first()) {
        _ if *tool != Tool::Live => true,
        (Place::On(_), _) => false,
        (Place::HeldBy(holder), lead) => Some(&holder) != lead,
        (Place::Gone, _) => true,
    });
}
