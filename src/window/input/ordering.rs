//! The Live tool: selecting people and giving them orders with the mouse.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    aim::{Aim, PickRules},
    keys::Keyboard,
    order_options::OrderOptions,
    pointer::{Gesture, Phase},
    proposal::{propose, spread_around},
    selection::Selection,
};
use crate::{
    sim::{CharacterId, Command, ItemId, Order},
    window::{game::CommandSender, notice::Notice, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_observer(click_on_map).add_observer(apply_order_action);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OrderAction {
    ToggleQueueing,
    ToggleHurry,
    /// One entry of the selected character's queue, counted from 1, or all of it.
    Cancel(Option<usize>),
    /// Asks where a carried item should go.
    Deliver(ItemId),
    /// Answers that question with a person.
    HandTo(CharacterId),
    Drop(ItemId),
    Enjoy(ItemId),
}

#[derive(SystemParam)]
pub struct OrderInput<'w, 's> {
    pub sender: CommandSender<'w, 's>,
    pub selection: ResMut<'w, Selection>,
    pub options: ResMut<'w, OrderOptions>,
    keyboard: Res<'w, Keyboard>,
}

impl OrderInput<'_, '_> {
    fn is_queueing(&self) -> bool {
        self.options.queueing || self.keyboard.shift()
    }

    pub fn order_at(&mut self, aim: Aim) {
        let sim = self.sender.view();
        let (lead, errand) = (self.selection.lead(sim), self.options.errand);
        if let (Some(_), Aim::Tile(tile)) = (errand, aim)
            && let Err(reason) = sim.check_item_may_lie(tile)
        {
            return self.sender.refuse_at(tile, reason);
        }
        let Some(proposal) = propose(sim, lead, aim, errand, self.is_queueing()) else {
            return self.sender.commands.trigger(match aim {
                Aim::Character(_) => {
                    Notice::advice("Right-click a place, an item or someone else to give an order")
                }
                _ => Notice::trouble("Nobody can stand there"),
            });
        };
        self.options.errand = None;
        match (lead.map(|lead| lead.id), &proposal.orders[..]) {
            (None, _) => self.delegate(proposal.orders),
            (Some(_), &[Order::Go(tile)]) => {
                let tiles = spread_around(sim, tile, self.selection.len());
                let walk = if self.options.hurrying || self.keyboard.ctrl() {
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
        let taker = self.sender.view().taker_of(&first);
        if let (true, Ok(who)) = (self.sender.issue(Command::Anyone(first)), taker) {
            for order in orders
                .into_iter()
                .filter(|order| !matches!(order, Order::Give { to, .. } if *to == who.into()))
            {
                self.sender.issue(Command::Order { who: who.into(), order });
            }
        }
    }

    fn assign(&mut self, who: CharacterId, orders: Vec<Order>) {
        if !self.is_queueing() {
            self.cancel(who, None);
        }

        for order in orders {
            self.sender.issue(Command::Order { who: who.into(), order });
        }
    }

    /// Says whether there was anything to cancel.
    fn cancel(&mut self, who: CharacterId, entry: Option<usize>) -> bool {
        let resident = self.sender.view().resident(who);
        resident.is_some_and(|resident| resident.player_orders().next().is_some())
            && self.sender.issue(Command::Cancel { who: who.into(), entry })
    }

    fn left_click(&mut self, aim: Option<Aim>) {
        match (aim, self.selection.is_empty()) {
            (Some(Aim::Item(item)), _) => self.options.errand = Some(item),
            (Some(Aim::Tile(_)), false) => {
                self.sender.commands.trigger(Notice::advice("Right-click to give an order"))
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
    rules: Res<PickRules>,
    mut pressed: Local<Option<Aim>>,
    mut input: OrderInput,
) {
    let aim = |point| Aim::at(input.sender.view(), *rules, point);
    match (gesture.button, gesture.phase) {
        _ if *tool != Tool::LIVE => {}
        (_, Phase::Begin) => *pressed = aim(gesture.from),
        (PointerButton::Primary, Phase::Release)
            if gesture.dragged && input.options.errand.is_none() =>
        {
            let OrderInput { sender, selection, keyboard, .. } = &mut input;
            selection.pick_within(sender.view(), [gesture.from, gesture.to], keyboard.shift());
        }
        (PointerButton::Primary | PointerButton::Secondary, Phase::Release) if !gesture.covered => {
            let orders =
                gesture.button == PointerButton::Secondary || input.options.errand.is_some();
            match if gesture.dragged { aim(gesture.to) } else { *pressed } {
                Some(aim) if orders => input.order_at(aim),
                None if orders => {
                    input.sender.commands.trigger(Notice::trouble("That is outside the room"))
                }
                Some(Aim::Character(who)) => input.selection.pick(who, input.keyboard.shift()),
                aim => input.left_click(aim),
            }
        }
        _ => {}
    }
}

fn apply_order_action(action: On<OrderAction>, mut input: OrderInput) {
    let lead = input.selection.first().copied();
    match (&*action, lead) {
        (OrderAction::ToggleHurry, _) => input.options.hurrying ^= true,
        (OrderAction::ToggleQueueing, _) => input.options.queueing ^= true,
        (&OrderAction::Deliver(item), _) => input.options.errand = Some(item),
        (&(OrderAction::Drop(item) | OrderAction::Enjoy(item)), Some(lead)) => {
            input.options.errand = None;
            let order = if *action == OrderAction::Drop(item) { Order::Drop } else { Order::Enjoy };

            input.assign(lead, vec![order(item.into())]);
        }
        (&OrderAction::HandTo(who), _) => input.order_at(Aim::Character(who)),
        (&OrderAction::Cancel(Some(entry)), Some(lead)) => _ = input.cancel(lead, Some(entry)),
        (OrderAction::Cancel(None), _) => {
            let everyone = input.selection.to_vec();
            if everyone.into_iter().filter(|&who| input.cancel(who, None)).count() == 0 {
                input.sender.commands.trigger(Notice::trouble("There are no orders to cancel"));
            }
        }
        _ => {}
    }
}
