//! Checks that a loaded game holds to everything that the systems take for granted.

use crate::{
    grid::{Direction, Extent, Tile},
    limits,
    path::SODA_STEPS,
    sim::{
        CharacterId, Edit, Goal, HAND_SLOTS, HANDLING_TICKS, Hands, History, ItemId, LineId,
        OrderLog, Outcome, Person, Piece, Plan, Resident, Roster, Scented, SimView,
        TICKS_PER_SECOND, Task, Thing, TileMap, check_name,
    },
};

/// No counter gets here in play, and from here none can overflow.
const COUNTER_LIMIT: u64 = u64::MAX / 4;

type Checked = Result<(), String>;

pub fn require(holds: bool, fault: &str) -> Checked {
    holds.then_some(()).ok_or_else(|| fault.into())
}

pub fn counters(values: impl IntoIterator<Item = u64>) -> Checked {
    require(values.into_iter().all(|value| value <= COUNTER_LIMIT), "a counter is out of range")
}

fn has_footing(resident: Resident) -> bool {
    let (grid, plan) = (resident.sim.grid(), resident.get::<Plan>());
    let is_walkable = |tile: &Tile| grid.is_walkable(*tile);
    let step_is_sound = resident
        .walker()
        .step
        .is_none_or(|step| step.elapsed < step.ticks && step.ticks <= 60 * TICKS_PER_SECOND);
    // Edits may have spoiled a plan for an earlier map, and a request has no route yet.
    let plan_is_sound = plan.made_for.is_none_or(|(goal, revision)| {
        let end = plan.ahead.first().copied().unwrap_or(resident.next_tile());
        let leads_there = || plan.ahead.iter().all(is_walkable) && goal.tiles(grid).contains(&end);
        let now = resident.sim.revision();
        revision < now || (revision == now && (plan.request.is_some() || leads_there()))
    });
    [resident.tile, resident.next_tile()].iter().all(is_walkable) && step_is_sound && plan_is_sound
}

pub fn check_game(sim: SimView) -> Checked {
    let audit = Audit(sim, sim.grid().extent());
    require(sim.residents().len() <= limits::CHARACTERS, "it has too many characters")?;
    require(sim.items().len() <= limits::ITEMS, "it has too many items")?;
    require(sim.furniture().len() <= limits::FURNITURE, "it has too much furniture")?;
    counters([sim.ticks(), sim.revision(), sim.age(), sim.resource::<OrderLog>().lines_given])?;
    audit.info()?;
    audit.log()?;
    let redone = Audit(sim, sim.greatest_extent());
    sim.resource::<History>().edits().try_for_each(|edit| redone.edit(edit))?;
    sim.resource::<TileMap>().changed.iter().try_for_each(|&tile| audit.tile(tile))?;
    sim.resource::<Scented>().goals.iter().try_for_each(|&goal| audit.goal(goal))?;
    sim.piles().try_for_each(|(tile, _)| {
        sim.check_item_may_lie(tile)
            .map_err(|reason| format!("an item cannot be at {tile}. {reason}"))
    })?;
    sim.residents().try_for_each(|resident| audit.resident(resident))
}

fn plain_text(text: &str) -> Checked {
    require(!text.contains(|c: char| c.is_control() && c != '\t'), "a line is not plain text")
}

fn person(person: &Person) -> Checked {
    check_name(&person.character.name)?;
    counters([person.walker.steps])?;
    require(person.walker.gait.soda <= SODA_STEPS, "a soda lasts too long")?;
    person.character.tastes.check()?;
    require(person.feelings.are_in_range(), "a feeling is out of range")?;
    require(person.needs.are_in_range(), "a need is out of range")
}

/// With how far tiles may lie.
struct Audit<'w>(SimView<'w>, Extent);

impl Audit<'_> {
    fn info(&self) -> Checked {
        let info = self.0.info();
        require(!info.name.contains(char::is_control), "the room's name is not plain text")?;
        require(info.name.chars().count() <= limits::NAME, "the room's name is too long")?;
        require(info.floorings.len() <= limits::FLOORINGS, "it has too many floorings")?;
        info.floorings.iter().try_for_each(|area| area.check_on(self.0.grid()))?;
        info.finishes.keys().try_for_each(|&tile| self.tile(tile))?;
        info.tip.as_deref().map(check_name).transpose()?;
        info.medals.map(|medals| info.check_medals(medals)).transpose()?;
        info.check_draft()
    }

    fn resident(&self, resident: Resident) -> Checked {
        let (orders, plan) = (resident.orders(), resident.get::<Plan>());
        person(&Person::of(resident))?;
        require(resident.carrying().len() <= HAND_SLOTS, "someone carries too much")?;
        require(resident.get::<Hands>().busy <= HANDLING_TICKS, "a handling is too long")?;
        plan.ahead.iter().try_for_each(|&tile| self.tile(tile))?;
        plan.goal().map_or(Ok(()), |goal| self.goal(goal))?;
        resident.waiting_because().map_or(Ok(()), |reason| plain_text(&reason.to_string()))?;
        if let Some(aside) = &orders.aside {
            plain_text(&aside.wait.reason.to_string())?;
            let is_sound = !orders.are_players() && aside.queue.iter().all(|it| it.line.is_some());
            require(is_sound, "the wrong orders are set aside")?;
        }
        for queued in orders.all() {
            self.task(queued.task)?;
            match queued.line {
                Some(_) if matches!(queued.task, Task::Chat(_) | Task::Doze) => {
                    Err("a chat or a doze has a line".into())
                }
                Some(line) => self.line(line),
                None => require(orders.queue.len() == 1, "an order has no line"),
            }?;
        }
        require(has_footing(resident), &format!("{} is somewhere impossible", resident.name()))
    }

    fn edit(&self, edit: &Edit) -> Checked {
        let thing = match *edit {
            Edit::Add(ref thing) | Edit::Remove(ref thing) => thing,
            Edit::Move { from, to, .. } => return self.tile(from).and(self.tile(to)),
            Edit::Refinish { tile, .. } => return self.tile(tile),
            Edit::Fee(_) => return Ok(()),
            Edit::Resize { from, to } => return limits::extent(from).and(limits::extent(to)),
            Edit::Rearrange(ref moves) => {
                require(
                    moves.iter().all(|[from, to]| from.kind == to.kind),
                    "a piece changes kind",
                )?;
                return moves.iter().flatten().try_for_each(|&piece| self.piece(piece));
            }
        };
        match thing {
            Thing::Piece(piece, _) => self.piece(*piece),
            Thing::Item(id, tile, held) => {
                held.as_ref().map(|item| check_name(&item.name)).transpose()?;
                self.item(*id).and(self.tile(*tile))
            }
            Thing::Character(id, tile, held) => {
                if let Some(held) = held {
                    person(held)?;
                }
                self.character(*id).and(self.tile(*tile))
            }
            Thing::Surface(_, tile) | Thing::Wall(tile) => self.tile(*tile),
            Thing::Stairs(foot) => self.tile(*foot).and(self.tile(foot.towards(Direction::Up))),
            Thing::Flooring(_, area) => {
                require(area.from.floor == area.to.floor, "a flooring spans two floors")?;
                self.tile(area.from).and(self.tile(area.to))
            }
            Thing::Mode(edit) => self.tile(edit.0.tile()),
        }
    }

    fn log(&self) -> Checked {
        let log = self.0.resource::<OrderLog>();
        for entry in log.entries.values() {
            plain_text(&entry.text)?;
            if let Some(Outcome::Failed(reason) | Outcome::Refused(reason)) = &entry.outcome {
                plain_text(&reason.to_string())?;
            }
        }
        log.postponed.keys().try_for_each(|&(tick, line)| {
            self.line(line).and(counters([tick]))?;
            require(tick > self.0.ticks(), "a line is overdue")
        })
    }

    fn task(&self, task: Task) -> Checked {
        task.item().map_or(Ok(()), |item| self.item(item))?;
        task.partner().map_or(Ok(()), |who| self.character(who))?;
        task.tile().map_or(Ok(()), |tile| self.tile(tile))
    }

    fn goal(&self, goal: Goal) -> Checked {
        match goal {
            Goal::Beside(piece) => self.piece(piece),
            _ => self.tile(goal.tile()),
        }
    }

    fn line(&self, LineId(id): LineId) -> Checked {
        require(id < self.0.resource::<OrderLog>().lines_given, "it speaks of an unknown line")
    }

    fn piece(&self, piece: Piece) -> Checked {
        self.tile(piece.at)?;
        piece.tiles().try_for_each(|tile| self.tile(tile))
    }

    fn tile(&self, tile: Tile) -> Checked {
        if self.1.contains(tile) { Ok(()) } else { self.0.grid().check_contains(tile) }
    }

    fn item(&self, ItemId(id): ItemId) -> Checked {
        require(id < self.0.resource::<Roster>().items.next_number, "it speaks of an unknown item")
    }

    fn character(&self, CharacterId(id): CharacterId) -> Checked {
        require(
            id < self.0.resource::<Roster>().characters.next_number,
            "it speaks of an unknown character",
        )
    }
}
