//! Checks that a saved game holds to everything that the systems take for granted.

use std::collections::HashSet;

use super::SavedGame;
use crate::{
    grid::{Grid, Tile},
    limits,
    path::SODA_STEPS,
    sim::{
        Build, CharacterId, Command, Design, HAND_SLOTS, Item, ItemId, LineId, Mode, Piece, Place,
        Resident, SimView, TICKS_PER_SECOND, Task, Want, check_name,
        edit::{Edit, Thing},
        folded,
        handling::HANDLING_TICKS,
        planning::Plan,
        situation::Goal,
        snapshot::CharacterSnapshot,
        tile_map::TileMap,
        villain_terms::Markings,
    },
};

/// No counter gets here in play, and from here none can overflow.
const COUNTER_LIMIT: u64 = u64::MAX / 4;

type Checked = Result<(), String>;

fn require(holds: bool, fault: &str) -> Checked {
    holds.then_some(()).ok_or_else(|| fault.into())
}

/// Before the world is built: every id, tile and number is in range.
pub fn check_references(game: &SavedGame, grid: &Grid) -> Checked {
    let audit = Audit { game, grid };
    audit.cast()?;
    audit.places()?;
    audit.history()?;
    audit.ledger()?;
    audit.life()?;
    audit.planning()?;
    let snapshot = &game.snapshot;
    counters([snapshot.ticks, snapshot.revision, game.ledger.lines_given])?;
    require(!game.info.name.contains(char::is_control), "the room's name is not plain text")?;
    require(game.info.name.chars().count() <= limits::NAME, "the room's name is too long")?;
    require(game.info.floorings.len() <= limits::FLOORINGS, "it has too many floorings")?;
    game.info.floorings.iter().try_for_each(|area| area.check_on(grid))?;
    if let Some(terms) = &game.info.date {
        terms.check_fits(game.info.mode, grid)?;
    }
    game.info.tip.as_deref().map(check_name).transpose()?;
    game.info.check_draft()?;
    game.info.medals.map(|medals| medals.check(game.info.kind())).transpose()?;
    snapshot.freed.0.iter().try_for_each(|&who| audit.character(who))?;
    snapshot.furniture.iter().try_for_each(|&piece| audit.piece(piece))?;
    snapshot.characters.iter().try_for_each(|saved| audit.resident(saved))
}

/// Once the furniture stands: people, routes and items are where they may be.
pub fn check_footing(sim: SimView) -> Checked {
    markings(sim)?;
    sim.check_library()?;
    require(sim.has_sound_students(), "its students make no sense")?;
    for (tile, _) in sim.piles() {
        sim.check_item_may_lie(tile)
            .map_err(|reason| format!("an item cannot be at {tile}. {reason}"))?;
    }
    sim.residents().try_for_each(|resident| {
        require(has_footing(resident), &format!("{} is somewhere impossible", resident.name()))
    })
}

fn markings(sim: SimView) -> Checked {
    let info = sim.info();
    if info.kind() != Mode::Villain {
        return require(sim.resource::<Markings>().is_empty(), "only a Villain level has markers");
    }
    require(sim.grid().floors() == 1, "a Villain level has one floor")?;
    let is_deserted = sim.residents().next().is_none() && sim.items().len() == 0;
    require(is_deserted, "a Villain level has no characters or items")?;
    info.check_budget(sim.budget(), sim.resource::<TileMap>().bookcases)?;
    sim.markers().try_for_each(|(tile, marker)| {
        sim.check_marker_may_lie(marker, tile)
            .map_err(|reason| format!("{marker} cannot be at {tile}. {reason}"))
    })?;
    let has_ends = info.mode == Mode::Editor || sim.as_level().has_start_and_finish();
    require(has_ends, "a Villain level needs a start and a finish")
}

fn has_footing(resident: Resident) -> bool {
    let (grid, plan) = (resident.sim.grid(), resident.part::<Plan>());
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

fn counters(values: impl IntoIterator<Item = u64>) -> Checked {
    require(values.into_iter().all(|value| value <= COUNTER_LIMIT), "a counter is out of range")
}

fn names<'a>(mut names: impl Iterator<Item = &'a String>) -> Checked {
    let mut seen = HashSet::new();
    names.try_for_each(|name| {
        check_name(name)?;
        require(seen.insert(folded(name)), &format!("the name {name:?} is repeated"))
    })
}

fn design(item: &Item) -> Checked {
    let Design { kind, .. } = item.design;
    let has_colour = item.design.colour().is_some() || item.design == Design::plain(kind);
    require(has_colour, "an item has an unknown colour")
}

fn facing(piece: Piece) -> Checked {
    require(piece == Piece::new(piece.kind, piece.at, piece.facing), "a piece cannot face that way")
}

struct Audit<'a> {
    game: &'a SavedGame,
    grid: &'a Grid,
}

impl Audit<'_> {
    fn cast(&self) -> Checked {
        let (characters, items) = (&self.game.snapshot.characters, &self.game.snapshot.items);
        require(characters.len() <= limits::CHARACTERS, "it has too many characters")?;
        require(items.len() <= limits::ITEMS, "it has too many items")?;
        let pieces = self.game.snapshot.furniture.iter().filter(|piece| !piece.is_bookcase());
        require(pieces.count() <= limits::FURNITURE, "it has too much furniture")?;
        names(characters.iter().map(|saved| &saved.character.name))?;
        names(items.iter().map(|(item, _)| &item.name))?;
        items.iter().try_for_each(|(item, _)| design(item))
    }

    /// Hands and places tell the same story.
    fn places(&self) -> Checked {
        let snapshot = &self.game.snapshot;
        let mut in_hands = Vec::new();
        for (who, saved) in (0..).map(CharacterId).zip(&snapshot.characters) {
            let room = if saved.at.is_some() { HAND_SLOTS } else { 0 };
            require(saved.hands.items.len() <= room, "someone carries too much")?;
            in_hands.extend(saved.hands.items.iter().map(|&item| (item, who)));
        }
        in_hands.sort();
        let held = (0..).map(ItemId).zip(&snapshot.items).filter_map(|(id, item)| match item.1 {
            Place::HeldBy(who) => Some((id, who)),
            _ => None,
        });
        require(held.eq(in_hands), "an item is not in exactly one place")
    }

    fn resident(&self, saved: &CharacterSnapshot) -> Checked {
        counters([saved.walker.steps])?;
        require(saved.hands.busy <= HANDLING_TICKS, "a handling is too long")?;
        require(saved.walker.gait.soda <= SODA_STEPS, "a soda lasts too long")?;
        require(saved.needs.are_in_range(), "a need is out of range")?;
        let is_still = saved.orders.queue.is_empty() && saved.walker.step.is_none();
        require(saved.at.is_some() || is_still, "someone who has left is still busy")?;
        saved.plan.ahead.iter().try_for_each(|&tile| self.grid.check_contains(tile))?;
        saved.plan.goal().map_or(Ok(()), |goal| self.goal(goal))?;
        saved.mind.finished_with.map_or(Ok(()), |item| self.item(item))?;
        for queued in &saved.orders.queue {
            self.task(queued.task)?;
            match queued.line {
                Some(_) if matches!(queued.task, Task::Chat(_)) => Err("a chat has a line".into()),
                Some(line) => self.line(line),
                None => require(saved.orders.queue.len() == 1, "an order has no line"),
            }?;
        }
        Ok(())
    }

    fn task(&self, task: Task) -> Checked {
        task.item().map_or(Ok(()), |item| self.item(item))?;
        task.partner().map_or(Ok(()), |who| self.character(who))?;
        match task {
            Task::Go(tile)
            | Task::Hurry(tile)
            | Task::Serve(tile)
            | Task::Unlock(tile)
            | Task::Push(tile, _)
            | Task::Fetch { to: tile, .. }
            | Task::Use { at: tile, .. }
            | Task::Enjoy { seat: Some(tile), .. } => self.grid.check_contains(tile),
            _ => Ok(()),
        }
    }

    fn history(&self) -> Checked {
        self.game.snapshot.history.edits().try_for_each(|edit| {
            let (Edit::Add(thing) | Edit::Remove(thing)) = edit;
            match thing {
                Thing::Piece(piece, resting) => {
                    self.piece(*piece).and(resting.iter().try_for_each(|&item| self.item(item)))
                }
                Thing::Item(item, tile) => self.item(*item).and(self.grid.check_contains(*tile)),
                Thing::Surface(_, tile) => self.grid.check_contains(*tile),
                Thing::Wall(tile) | Thing::Marker(_, tile) => {
                    require(self.game.info.mode == Mode::Editor, "only a draft has such edits")
                        .and(self.grid.check_contains(*tile))
                }
                Thing::Character(who, tile) => {
                    self.character(*who).and(self.grid.check_contains(*tile))
                }
            }
        })
    }

    fn ledger(&self) -> Checked {
        let is_plain = |text: &str| !text.contains(|c: char| c.is_control() && c != '\t');
        let ledger = &self.game.ledger;
        require(
            ledger.entries.values().all(|entry| is_plain(&entry.text)),
            "a line is not plain text",
        )?;
        ledger.postponed.iter().try_for_each(|(&(tick, line), command)| {
            self.line(line).and(counters([tick]))?;
            require(tick > self.game.snapshot.ticks, "a line is overdue")?;
            match command {
                Command::Build { build: Build::Place(piece), .. } => facing(*piece),
                Command::Build { build: Build::AddItem(item, _), .. } => {
                    check_name(&item.name).and(design(item))
                }
                Command::Build { build: Build::AddCharacter(character, _), .. } => {
                    check_name(&character.name).map(drop)
                }
                _ => Ok(()),
            }
        })
    }

    fn life(&self) -> Checked {
        let life = &self.game.snapshot.life;
        counters(life.diary.today.counters().into_iter().chain([life.household.age]))?;
        life.diary.traffic.keys().try_for_each(|&tile| self.grid.check_contains(tile))?;
        life.used_up.0.iter().try_for_each(|&item| self.item(item))?;
        life.wishes.open.iter().try_for_each(|wish| match wish.want {
            Want::Item(item) => self.character(wish.who).and(self.item(item)),
            _ => self.character(wish.who),
        })
    }

    fn planning(&self) -> Checked {
        let snapshot = &self.game.snapshot;
        snapshot.changed.iter().try_for_each(|&tile| self.grid.check_contains(tile))?;
        snapshot.planning.scented.goals.iter().try_for_each(|&goal| self.goal(goal))
    }

    fn goal(&self, goal: Goal) -> Checked {
        match goal {
            Goal::Beside(piece) => self.piece(piece),
            _ => self.grid.check_contains(goal.tile()),
        }
    }

    fn piece(&self, piece: Piece) -> Checked {
        facing(piece).and(piece.tiles().try_for_each(|tile| self.grid.check_contains(tile)))
    }

    fn item(&self, ItemId(id): ItemId) -> Checked {
        require((id as usize) < self.game.snapshot.items.len(), "it speaks of an unknown item")
    }

    fn character(&self, CharacterId(id): CharacterId) -> Checked {
        let known = self.game.snapshot.characters.len();
        require((id as usize) < known, "it speaks of an unknown character")
    }

    fn line(&self, LineId(id): LineId) -> Checked {
        require(id < self.game.ledger.lines_given, "it speaks of an unknown line")
    }
}
