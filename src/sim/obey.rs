//! Commands are tried without changing anything, and only then carried out.

use bevy::ecs::prelude::*;

use super::{
    building::{Built, Change, History, charge, redo_stroke, undo_stroke},
    commands::{
        Boxed, Build, Command, CommandAccepted, Edit, Lockable, ModeCommand, OrderLog, Outcome,
        Rules, cancel_orders,
    },
    life::{defer_to_player, replace_character, set_free_will, yield_claims},
    routing::Routing,
    world::{
        Character, CharacterId, Clock, LineId, Orders, Queued, Reason, Roster, SimView, Task,
        TileMap,
    },
};
use crate::grid::Moves;

/// A command that has passed its checks, with ids in place of names.
enum Approved {
    Enqueue(Vec<(CharacterId, Task)>),
    Cancel(CharacterId, Option<usize>),
    /// This, `Undo` and `Redo` come with their cost.
    Build {
        change: Change,
        joined: bool,
        cost: i64,
    },
    Warp(Change),
    Set(CharacterId, Character),
    Undo(i64),
    Redo(i64),
    SetMoves(Moves),
    SetFreeWill(bool),
    Mode(Boxed<dyn ModeCommand>),
}

impl SimView<'_> {
    /// Says whether a command would be refused. The previews use it too.
    pub fn check(self, command: &Command) -> Result<(), Reason> {
        self.approve(command).map(drop)
    }

    /// What a build would change if it can be paid for, or why else it would be refused.
    pub fn quote(self, build: &Build) -> Result<Change, Reason> {
        self.check_rules(&build.clone().into())?;
        self.check_unlocked(build)?;
        self.approve_build(build)
    }

    fn check_rules(self, command: &Command) -> Result<(), Reason> {
        self.resource::<Rules>().commands.iter().try_for_each(|rule| rule(self, command))
    }

    fn approve(self, command: &Command) -> Result<Approved, Reason> {
        self.check_rules(command)?;
        let history = self.resource::<History>();
        Ok(match command {
            Command::Order { who, order } => {
                let resident = self.find_resident(who)?;
                resident.check_willing(order)?;
                Approved::Enqueue(vec![(resident.id, self.task_for(order)?)])
            }
            Command::Anyone(order) => {
                Approved::Enqueue(vec![(self.taker_of(order)?, self.task_for(order)?)])
            }
            Command::Tidy => Approved::Enqueue(self.share_tidying()?),
            Command::Cancel { who, entry } => {
                let resident = self.find_resident(who)?;
                let orders = resident.orders();
                let count = orders.aside.as_ref().map_or(&orders.queue, |aside| &aside.queue).len();
                if entry.is_some_and(|entry| entry == 0 || entry > count) {
                    return Err(Reason::NoSuchOrder(resident.name().into()));
                }
                Approved::Cancel(resident.id, entry.map(|entry| entry - 1))
            }
            Command::Build { build, joined } => {
                self.check_unlocked(build)?;
                let change = self.approve_build(build)?;
                let cost = self.check_funds(self.cost_of(&change))?;
                Approved::Build { change, joined: *joined, cost }
            }
            Command::Warp { who, to } => {
                Approved::Warp(self.approve_build(&Build::MoveCharacter(who.clone(), *to))?)
            }
            Command::Set { who, detail } => {
                let resident = self.find_resident(who)?;
                Approved::Set(resident.id, resident.with_detail(detail)?)
            }
            Command::Undo => Approved::Undo(
                self.approve_reversal(history.next_undo().ok_or(Reason::NothingToUndo)?)?,
            ),
            Command::Redo => Approved::Redo(
                self.approve_reversal(history.next_redo().ok_or(Reason::NothingToRedo)?)?,
            ),
            Command::SetMoves(moves) => Approved::SetMoves(*moves),
            Command::SetFreeWill(on) => Approved::SetFreeWill(*on),
            Command::Mode(command) => {
                command.0.check(self)?;
                Approved::Mode(command.clone())
            }
        })
    }

    fn approve_reversal(self, stroke: &[Edit]) -> Result<i64, Reason> {
        self.check_reversal(stroke)?;
        self.check_funds(self.cost_of_reversing(stroke))
    }

    fn check_unlocked(self, build: &Build) -> Result<(), Reason> {
        let lock = match build {
            Build::Place(piece) => self.lock_on(Lockable::Piece(piece.kind)),
            Build::PlaceAll(pieces) => {
                pieces.iter().find_map(|piece| self.lock_on(Lockable::Piece(piece.kind)))
            }
            Build::Maze(fill) => self.lock_on(Lockable::Piece(fill.kind)),
            Build::Arrange(arrangement) if arrangement.is_copy => {
                let pieces = self.pieces_in(arrangement.from)?;
                pieces.iter().find_map(|piece| self.lock_on(Lockable::Piece(piece.kind)))
            }
            Build::AddCharacter(character, _) => self.lock_on(Lockable::Look(character.look)),
            _ => None,
        };
        lock.map_or(Ok(()), Err)
    }
}

pub fn obey_due_lines(world: &mut World) {
    let now = world.resource::<Clock>().0;
    while let Some((line, command)) = world.resource_mut::<OrderLog>().take_due(now) {
        // The log has the refusal, and nobody else is waiting to hear of it.
        let _ = obey_command(world, line, &command);
    }
}

pub fn obey_command(world: &mut World, line: LineId, command: &Command) -> Result<(), Reason> {
    let approved = SimView::of(world).approve(command).inspect_err(|reason| {
        world.resource_mut::<OrderLog>().close(line, Outcome::Refused(reason.clone()));
    })?;
    world.trigger(CommandAccepted(command.clone()));
    match approved {
        Approved::Enqueue(tasks) => {
            world.resource_mut::<OrderLog>().split(line, tasks.len());
            for (who, task) in tasks {
                enqueue(world, who, task, line);
            }
            return Ok(());
        }
        Approved::Cancel(who, entry) => {
            cancel_orders(world, who, entry);
            defer_to_player(world, who);
        }
        Approved::Build { change, joined, cost } => {
            charge(world, cost);
            let edits = change.carry_out(world);
            world.trigger(Built::by(&edits, false));
            world.resource_mut::<History>().record(edits, joined);
        }
        Approved::Warp(change) => _ = change.carry_out(world),
        Approved::Set(who, character) => replace_character(world, who, character),
        Approved::Undo(cost) => {
            charge(world, cost);
            undo_stroke(world);
        }
        Approved::Redo(cost) => {
            charge(world, cost);
            redo_stroke(world);
        }
        Approved::SetMoves(moves) => {
            let mut map = world.resource_mut::<TileMap>();
            map.set_moves(moves);
            world.resource_mut::<Routing>().trusted_from = map.revision;
        }
        Approved::SetFreeWill(on) => set_free_will(world, on),
        Approved::Mode(command) => command.0.apply(world),
    }
    // What observers of the edits have queued.
    world.flush();
    world.resource_mut::<OrderLog>().close(line, Outcome::Done);
    Ok(())
}

fn enqueue(world: &mut World, who: CharacterId, task: Task, line: LineId) {
    defer_to_player(world, who);
    yield_claims(world, task);
    let entity = world.resource::<Roster>().character(who);
    if let Some(mut orders) = world.get_mut::<Orders>(entity) {
        orders.queue.push_back(Queued { task, line: Some(line) });
    }
}
