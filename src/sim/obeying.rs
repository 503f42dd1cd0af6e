//! Commands are tried without changing anything, and only then carried out.

use bevy::ecs::prelude::*;

use super::{
    Build, CharacterId, Clock, Command, LevelInfo, Medals, Reason, SimView, Task,
    building::Change,
    check_name,
    history::{
        History, {self},
    },
    ledger::{Ledger, LineId, Outcome},
    life::{
        Household, Ladder, {self},
    },
    orders::{
        Orders, Queued, {self},
    },
    planning::Planning,
    roster::Roster,
    rush::Rush,
    tile_map::TileMap,
    villain_terms::Markings,
};
use crate::{catalogue::Measure, grid::Moves};

/// A command that has passed its checks, with ids in place of names.
enum Approved {
    Enqueue(Vec<(CharacterId, Task)>),
    Cancel(CharacterId, Option<usize>),
    Build(Change, bool),
    Warp(Change),
    Undo,
    Redo,
    SetMoves(Moves),
    SetFreeWill(bool),
    SetSandbox(bool),
    SetStudents(usize),
    SetBudget(usize),
    Rename(String),
    SetMedals(Option<Medals>),
}

impl SimView<'_> {
    /// Says whether a command would be refused. The previews use it too.
    pub fn check(self, command: &Command) -> Result<(), Reason> {
        self.approve(command).map(drop)
    }

    fn approve(self, command: &Command) -> Result<Approved, Reason> {
        self.check_date_terms(command)?;
        self.check_villain_terms(command)?;
        self.check_editing(command)?;
        self.check_rush_terms(command)?;
        let history = self.resource::<History>();
        Ok(match command {
            Command::Order { who, order } => {
                Approved::Enqueue(vec![(self.find_resident(who)?.id, self.task_for(order)?)])
            }
            Command::Anyone(order) => {
                Approved::Enqueue(vec![(self.taker_of(order)?, self.task_for(order)?)])
            }
            Command::Tidy => Approved::Enqueue(self.share_tidying()?),
            Command::Cancel { who, entry } => {
                let resident = self.find_resident(who)?;
                if entry.is_some_and(|entry| entry == 0 || entry > resident.queue().len()) {
                    return Err(Reason::NoSuchOrder(resident.name().into()));
                }
                Approved::Cancel(resident.id, entry.map(|entry| entry - 1))
            }
            Command::Build { build, joined } => {
                self.check_unlocked(build)?;
                Approved::Build(self.approve_build(build)?, *joined)
            }
            Command::Warp { who, to } => {
                Approved::Warp(self.approve_build(&Build::MoveCharacter(who.clone(), *to))?)
            }
            Command::Undo => {
                self.check_reversal(history.next_undo().ok_or(Reason::NothingToUndo)?)?;
                Approved::Undo
            }
            Command::Redo => {
                self.check_reversal(history.next_redo().ok_or(Reason::NothingToRedo)?)?;
                Approved::Redo
            }
            Command::SetMoves(moves) => Approved::SetMoves(*moves),
            Command::SetFreeWill(on) => Approved::SetFreeWill(*on),
            Command::SetSandbox(on) => Approved::SetSandbox(*on),
            Command::SetStudents(count) => Approved::SetStudents(*count),
            Command::SetBudget(budget) => {
                self.info().check_budget(*budget, 0).map_err(Reason::Unsuitable)?;
                Approved::SetBudget(*budget)
            }
            Command::Rename(name) => {
                Approved::Rename(check_name(name).map_err(Reason::Unsuitable)?)
            }
            Command::SetMedals(medals) => {
                let checked = medals.map(|medals| medals.check(self.info().kind()));
                Approved::SetMedals(checked.transpose().map_err(Reason::Unsuitable)?)
            }
        })
    }
}

pub fn obey_due_lines(world: &mut World) {
    let now = world.resource::<Clock>().0;
    while let Some((line, command)) = world.resource_mut::<Ledger>().take_due(now) {
        // The ledger has the refusal, and nobody else is waiting to hear of it.
        let _ = obey(world, line, &command);
    }
}

pub fn obey(world: &mut World, line: LineId, command: &Command) -> Result<(), Reason> {
    let approved = SimView::of(world).approve(command).inspect_err(|reason| {
        world.resource_mut::<Ledger>().close(line, Outcome::Refused(reason.clone()));
    })?;
    if let Some(measure) = measure_of(command) {
        world.resource_mut::<Ladder>().count(measure);
    }
    if SimView::of(world).outdates_medals(command) {
        world.resource_mut::<LevelInfo>().medals = None;
    }
    match approved {
        Approved::Enqueue(tasks) => {
            world.resource_mut::<Ledger>().split(line, tasks.len());
            for (who, task) in tasks {
                enqueue(world, who, task, line);
            }
            return Ok(());
        }
        Approved::Cancel(who, entry) => {
            orders::cancel(world, who, entry);
            life::heed_player(world, who);
        }
        Approved::Build(change, joined) => {
            let edits = change.carry_out(world);
            world.resource_mut::<History>().record(edits, joined);
        }
        Approved::Warp(change) => _ = change.carry_out(world),
        Approved::Undo => history::undo(world),
        Approved::Redo => history::redo(world),
        Approved::SetMoves(moves) => {
            let mut map = world.resource_mut::<TileMap>();
            map.set_moves(moves);
            world.resource_mut::<Planning>().trusted_from = map.revision;
        }
        Approved::SetFreeWill(on) => life::set_free_will(world, on),
        Approved::SetSandbox(on) => world.resource_mut::<Household>().sandbox = on,
        Approved::SetStudents(count) => world.resource_mut::<Rush>().wanted = count,
        Approved::SetBudget(budget) => {
            world.resource_mut::<Markings>().budget = budget;
            world.resource_mut::<TileMap>().revision += 1;
        }
        Approved::Rename(name) => world.resource_mut::<LevelInfo>().name = name,
        Approved::SetMedals(medals) => world.resource_mut::<LevelInfo>().medals = medals,
    }
    world.resource_mut::<Ledger>().close(line, Outcome::Done);
    Ok(())
}

fn enqueue(world: &mut World, who: CharacterId, task: Task, line: LineId) {
    life::heed_player(world, who);
    life::yield_claims(world, task);
    let entity = world.resource::<Roster>().character(who);
    if let Some(mut orders) = world.get_mut::<Orders>(entity) {
        orders.queue.push_back(Queued { task, line: Some(line) });
    }
}

/// What a command counts as on the ladder of goals.
fn measure_of(command: &Command) -> Option<Measure> {
    match command {
        Command::Anyone(_) => Some(Measure::Delegations),
        Command::Tidy => Some(Measure::Tidies),
        Command::Build { build: Build::Place(_), .. } => Some(Measure::Builds),
        _ => None,
    }
}
