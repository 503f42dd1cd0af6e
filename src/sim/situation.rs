//! What an order asks of someone next. The tick and the previews both ask here.

use serde::{Deserialize, Serialize};

use super::{
    CharacterId, HAND_SLOTS, ItemId, Layer, Pastime, Piece, Place, Reason, Resident, SimView, Task,
    feats::Feat, item::Piles, life::Spot,
};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::{Grid, Tile},
    limits,
    path::{Boost, Boosts, Gait, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Goal {
    StandOn(Tile),
    /// To stand on it, in the least time.
    HurryTo(Tile),
    Reach(Tile),
    /// Within reach of any of its tiles.
    Beside(Piece),
}

impl Goal {
    /// The tiles on which the goal is met.
    pub fn tiles(self, grid: &Grid) -> Vec<Tile> {
        match self {
            Self::StandOn(tile) | Self::HurryTo(tile) => vec![tile],
            Self::Reach(tile) => grid.tiles_reaching(tile).collect(),
            Self::Beside(piece) => {
                piece.tiles().flat_map(|tile| grid.tiles_reaching(tile)).collect()
            }
        }
    }

    pub fn tile(self) -> Tile {
        let (Self::StandOn(tile)
        | Self::HurryTo(tile)
        | Self::Reach(tile)
        | Self::Beside(Piece { at: tile, .. })) = self;
        tile
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    pub item: ItemId,
    pub from: Place,
    pub to: Place,
    /// False only when picking up is the first half of the order.
    pub ends_order: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    End(Result<(), Reason>),
    Wait(Reason),
    Walk { goal: Goal, if_no_way: Reason },
    Handle(Handling),
    TakeSupply(Piece),
    Spend(Pastime),
    Perform(Feat),
}

/// A resident's surroundings, as they are or as a forecast supposes that they will be.
pub struct Situation<'w> {
    pub sim: SimView<'w>,
    pub resident: Resident<'w>,
    pub here: Tile,
    pub gait: Gait,
    supposed: Vec<Handling>,
    supposed_supplies: usize,
}

impl<'w> Situation<'w> {
    pub fn new(sim: SimView<'w>, resident: Resident<'w>) -> Self {
        Self {
            sim,
            resident,
            here: resident.tile,
            gait: resident.walker().gait,
            supposed: Vec::new(),
            supposed_supplies: 0,
        }
    }

    pub fn suppose(&mut self, handling: Handling) {
        self.supposed.push(handling);
    }

    pub fn suppose_supply(&mut self) {
        self.supposed_supplies += 1;
    }

    pub fn suppose_served(&mut self) {
        self.supposed_supplies -= 1;
    }

    pub fn suppose_used_up(&mut self, item: ItemId) {
        self.suppose(Handling { item, from: self.place(item), to: Place::Gone, ends_order: true });
    }

    /// Gives the ticks that the walk takes.
    pub fn suppose_walk(&mut self, route: &Route) -> u64 {
        let steps = route.tiles()[1..].iter().map(|&tile| {
            let ticks = self.gait.step(self.sim.grid().flags(tile));
            self.suppose_arrival(tile);
            u64::from(ticks)
        });
        steps.sum()
    }

    pub fn suppose_arrival(&mut self, tile: Tile) {
        self.here = tile;
        for &item in self.sim.items_on(tile) {
            if let Some(boost) = self.boost_left(item) {
                self.gait.take(boost);
                self.suppose_used_up(item);
            }
        }
    }

    pub fn boosts(&self) -> Boosts {
        self.sim.resource::<Piles>().boosts(|item| self.boost_left(item))
    }

    fn boost_left(&self, item: ItemId) -> Option<Boost> {
        self.sim.boost_of(item).filter(|_| !self.is_gone(item))
    }

    pub fn is_gone(&self, item: ItemId) -> bool {
        self.place(item) == Place::Gone
    }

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

    fn use_piece(&self, kind: FurnitureKind, at: Tile) -> Result<Verdict, Reason> {
        let piece = self.sim.piece_in(at, Layer::Standing).filter(|piece| piece.kind == kind);
        let spot = Spot::on(piece.ok_or_else(|| Reason::ItemAbsent(kind.name.clone()))?, at);
        if let Some(offer) = kind.offer {
            return self.spend_at(spot, Pastime::of(offer));
        }
        if kind.supplies.is_empty() {
            return Err(Reason::NoUse(kind.name.clone()));
        }
        self.check_free_hand(self.resident)?;
        if self.sim.items().len() >= limits::ITEMS {
            return Err(Reason::TooManyItems);
        }
        Ok(self.walk_to(spot).unwrap_or(Verdict::TakeSupply(spot.piece)))
    }

    /// Only a forecast gets past the check: in play, taking the supply has replaced the order.
    fn serve(&self, to: Tile, if_no_way: Reason) -> Result<Verdict, Reason> {
        if self.supposed_supplies == 0 {
            return Err(Reason::NothingToServe);
        }
        let goal = Goal::Reach(to);
        Ok(if self.is_at(goal) { Verdict::End(Ok(())) } else { Verdict::Walk { goal, if_no_way } })
    }

    /// Someone whose seat is taken away goes on standing.
    fn enjoy(&self, item: ItemId, seat: Option<Tile>) -> Result<Verdict, Reason> {
        let held = self.sim.item(item);
        let offer = held.design.kind.offer.ok_or_else(|| Reason::NoUse(held.name.clone()))?;
        let pastime = Pastime { item: Some(item), ..Pastime::of(offer) };
        let seat = seat.and_then(|tile| self.sim.spot_at(tile));
        match seat.filter(|spot| spot.piece.kind.is_for(Activity::Sit)) {
            Some(spot) => self.spend_at(spot, pastime),
            None => Ok(Verdict::Spend(pastime)),
        }
    }

    fn chat(&self, with: CharacterId) -> Result<Verdict, Reason> {
        let partner =
            self.sim.resident(with).ok_or_else(|| Reason::CharacterAbsent(self.name_of(with)))?;
        let goal = Goal::Reach(partner.tile);
        Ok(match self.is_at(goal) {
            true => Verdict::Spend(Pastime::chat(with)),
            false => {
                Verdict::Walk { goal, if_no_way: Reason::NoWayToCharacter(self.name_of(with)) }
            }
        })
    }

    fn spend_at(&self, spot: Spot, pastime: Pastime) -> Result<Verdict, Reason> {
        if let Some(walk) = self.walk_to(spot) {
            return Ok(walk);
        }
        let has_begun = self.resident.orders().spent > 0;
        if !has_begun && let Some(user) = self.sim.user_of(spot) {
            let piece = spot.piece.kind.name.clone();
            return Err(Reason::InUse { who: user.name().into(), piece });
        }
        Ok(Verdict::Spend(Pastime { spot: Some(spot), ..pastime }))
    }

    fn walk_to(&self, spot: Spot) -> Option<Verdict> {
        let goal = spot.goal();
        let if_no_way = || Reason::NoWayToItem(spot.piece.kind.name.clone());
        (!self.is_at(goal)).then(|| Verdict::Walk { goal, if_no_way: if_no_way() })
    }

    pub fn is_at(&self, goal: Goal) -> bool {
        goal.tiles(self.sim.grid()).contains(&self.here)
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

    /// Reach comes first: nobody walks who need not.
    fn within_reach(&self, tile: Tile, handling: Handling, if_no_way: Reason) -> Verdict {
        match self.sim.grid().tiles_reaching(tile).any(|stand| stand == self.here) {
            true => Verdict::Handle(handling),
            false => Verdict::Walk { goal: Goal::Reach(tile), if_no_way },
        }
    }

    fn part_with(&self, item: ItemId, to: Place) -> Result<Handling, Reason> {
        if !self.holds(item) {
            let item = self.sim.item(item).name.clone();
            return Err(Reason::NotCarrying { who: self.resident.name().into(), item });
        }
        Ok(Handling { item, from: Place::HeldBy(self.resident.id), to, ends_order: true })
    }

    fn check_free_hand(&self, resident: Resident) -> Result<(), Reason> {
        let hands = Place::HeldBy(resident.id);
        let gained = self.supposed.iter().filter(|handling| handling.to == hands).count();
        let lost = self.supposed.iter().filter(|handling| handling.from == hands).count();
        let supplied = if resident.id == self.resident.id { self.supposed_supplies } else { 0 };
        match resident.carrying().len() + supplied + gained - lost < HAND_SLOTS {
            true => Ok(()),
            false => Err(Reason::HandsFull(resident.name().into())),
        }
    }

    pub fn carried(&self) -> impl Iterator<Item = ItemId> {
        let handled = self.supposed.iter().map(|handling| handling.item);
        self.resident.carrying().iter().copied().chain(handled).filter(|&item| self.holds(item))
    }

    fn holds(&self, item: ItemId) -> bool {
        self.place(item) == Place::HeldBy(self.resident.id)
    }

    fn place(&self, item: ItemId) -> Place {
        let latest = self.supposed.iter().rfind(|handling| handling.item == item);
        latest.map_or_else(|| self.sim.place(item), |handling| handling.to)
    }

    fn name_of(&self, who: CharacterId) -> String {
        self.sim.character(who).name.clone()
    }
}
