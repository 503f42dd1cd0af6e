//! From an order as it is given to the task that is queued.

use crate::{
    grid::Tile,
    sim::{
        commands::Order,
        world::{Layer, Reason, SimView, Task},
    },
};

impl SimView<'_> {
    pub fn task_for(self, order: &Order) -> Result<Task, Reason> {
        let on_map =
            |tile: Tile| self.grid().contains(tile).then_some(tile).ok_or(Reason::OffTheMap);
        Ok(match order {
            Order::Go(tile) => Task::Go(on_map(*tile)?),
            Order::Hurry(tile) => Task::Hurry(on_map(*tile)?),
            Order::PickUp(item) => Task::PickUp(self.find_item(item)?),
            Order::Drop(item) => Task::Drop(self.find_item(item)?),
            Order::Give { item, to } => {
                Task::Give { item: self.find_item(item)?, to: self.find_resident(to)?.id }
            }
            Order::Fetch { item, to } => Task::Fetch {
                item: self.find_item(item)?,
                to: on_map(*to)?,
                onto_furniture: !self.grid().is_walkable(*to),
            },
            Order::Use(at) => {
                let piece = self.piece_in(on_map(*at)?, Layer::Standing);
                let kind = piece.ok_or(Reason::NothingToUse)?.kind;
                if kind.offer.is_none() && kind.supplies.is_empty() {
                    return Err(Reason::NoUse(kind.name.clone()));
                }
                Task::Use { kind, at: *at }
            }
            Order::Serve(to) => Task::Serve(on_map(*to)?),
            Order::ServeTo(who) => Task::ServeTo(self.find_resident(who)?.id),
            Order::Unlock(at) => Task::Unlock(on_map(*at)?),
            Order::Push(at, way) => Task::Push(on_map(*at)?, *way),
            Order::Free(who) => Task::Free(self.find_resident(who)?.id),
            Order::Enjoy(wanted) => {
                let item = self.find_item(wanted)?;
                let no_use = || Reason::NoUse(self.item_name(wanted).into());
                self.item(item).design.kind.offer.ok_or_else(no_use)?;
                Task::Enjoy { item, seat: None }
            }
        })
    }
}
