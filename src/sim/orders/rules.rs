//! The rules of orders: what each asks of someone next. The tick and the previews both ask here.

use super::{situation::Situation, verdict::Verdict};
use crate::{
    grid::Tile,
    sim::world::{CharacterId, Goal, Handling, ItemId, Pastime, Place, Reason, Task},
};

impl Situation<'_> {
    pub fn verdict(&self, task: Task) -> Verdict {
        self.next_move(task).unwrap_or_else(|reason| Verdict::End(Err(reason)))
    }

    fn next_move(&self, task: Task) -> Result<Verdict, Reason> {
        if self.resident.is_captive() {
            return Err(Reason::Captive(self.resident.name().into()));
        }
        Ok(match task {
            Task::Go(tile) => self.go(Goal::StandOn(tile)),
            Task::Hurry(tile) => self.go(Goal::HurryTo(tile)),
            Task::PickUp(item) if self.holds(item) => Verdict::End(Ok(())),
            Task::PickUp(item) => self.take(item, true)?,
            Task::Drop(item) => Verdict::Handle(self.part_with(item, Place::On(self.here))?),
            Task::Give { item, to } => self.give(item, to)?,
            Task::Fetch { item, to, .. } if self.place(item) == Place::On(to) => {
                Verdict::End(Ok(()))
            }
            Task::Fetch { item, .. } if !self.holds(item) => self.take(item, false)?,
            Task::Fetch { item, to, onto_furniture } => self.deliver(item, to, onto_furniture)?,
            Task::Shelve { item, to } => match self.other_bookcase(item, to) {
                Some(to) => Verdict::Rethink(Task::Shelve { item, to }),
                None => self.next_move(Task::Fetch { item, to, onto_furniture: true })?,
            },
            Task::Use { kind, at } => self.use_piece(kind, at)?,
            Task::Enjoy { item, .. } if !self.holds(item) => self.take(item, false)?,
            Task::Enjoy { item, seat } => self.enjoy(item, seat)?,
            Task::Serve(to) => self.serve(to, Reason::NoWayToTile(to))?,
            Task::ServeTo(to) => {
                let absent = || Reason::CharacterAbsent(self.name_of(to));
                let receiver = self.sim.resident(to).ok_or_else(absent)?;
                self.serve(receiver.tile, Reason::NoWayToCharacter(self.name_of(to)))?
            }
            Task::Unlock(at) => self.unlock(at)?,
            Task::Push(at, way) => self.push(at, way)?,
            Task::Free(who) => self.free(who)?,
            Task::Chat(with) => self.chat(with)?,
            Task::Doze => Verdict::Spend(Pastime::doze()),
        })
    }

    fn go(&self, goal: Goal) -> Verdict {
        let tile = goal.tile();
        match self.sim.check_walkable(tile) {
            _ if tile == self.here => Verdict::End(Ok(())),
            Ok(()) => Verdict::Walk { goal, if_no_way: Reason::NoWayToTile(tile) },
            Err(reason) => Verdict::Wait(reason),
        }
    }

    fn take(&self, item: ItemId, ends_order: bool) -> Result<Verdict, Reason> {
        let name = self.sim.item(item).name.clone();
        match self.place(item) {
            Place::Gone => Err(Reason::ItemAbsent(name)),
            Place::HeldBy(holder) => {
                Err(Reason::Taken { item: name, holder: self.name_of(holder) })
            }
            Place::On(tile) if self.sim.boost_of(item).is_some() => {
                if !ends_order || tile == self.here || !self.sim.grid().is_walkable(tile) {
                    return Err(Reason::StepOnto(name));
                }
                Ok(Verdict::Walk {
                    goal: Goal::StandOn(tile),
                    if_no_way: Reason::NoWayToItem(name),
                })
            }
            from @ Place::On(tile) => {
                self.check_free_hand(self.resident)?;
                let handling =
                    Handling { item, from, to: Place::HeldBy(self.resident.id), ends_order };
                Ok(self.within_reach(tile, handling, Reason::NoWayToItem(name)))
            }
        }
    }

    fn give(&self, item: ItemId, to: CharacterId) -> Result<Verdict, Reason> {
        let handling = self.part_with(item, Place::HeldBy(to))?;
        if to == self.resident.id {
            return Err(Reason::Taken {
                item: self.sim.item(item).name.clone(),
                holder: self.name_of(to),
            });
        }
        let receiver =
            self.sim.resident(to).ok_or_else(|| Reason::CharacterAbsent(self.name_of(to)))?;
        self.check_free_hand(receiver)?;
        Ok(self.within_reach(receiver.tile, handling, Reason::NoWayToCharacter(self.name_of(to))))
    }

    fn deliver(&self, item: ItemId, to: Tile, onto_furniture: bool) -> Result<Verdict, Reason> {
        let handling = self.part_with(item, Place::On(to))?;
        let room = match onto_furniture {
            true => self.sim.check_item_may_lie(to),
            false => self.sim.check_walkable(to),
        };
        Ok(room.map_or_else(Verdict::Wait, |()| {
            self.within_reach(to, handling, Reason::NoWayToTile(to))
        }))
    }

    fn within_reach(&self, tile: Tile, handling: Handling, if_no_way: Reason) -> Verdict {
        self.once_at(Goal::Reach(tile), Verdict::Handle(handling), if_no_way)
    }

    fn part_with(&self, item: ItemId, to: Place) -> Result<Handling, Reason> {
        if !self.holds(item) {
            let item = self.sim.item(item).name.clone();
            return Err(Reason::NotCarrying { who: self.resident.name().into(), item });
        }
        Ok(Handling { item, from: Place::HeldBy(self.resident.id), to, ends_order: true })
    }
}
