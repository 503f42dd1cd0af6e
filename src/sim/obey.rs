//! Commands are tried without changing anything, and only then carried out.

use bevy::ecs::prelude::*;

use super::{
    building::{Change, History, redo_stroke, undo_stroke},
    commands::{
        Boxed, Build, Command, CommandAccepted, Lockable, ModeCommand, OrderLog, Outcome, Rules,
        cancel_orders,
    },
    life::{defer_to_player, set_free_will, yield_claims},
    routing::Routing,
    world::{CharacterId, Clock, LineId, Orders, Queued, Reason, Roster, SimView, Task, TileMap},
};
use crate::grid::Moves;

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
    Mode(Boxed<dyn ModeCommand>),
}

impl SimView<'_> {
    /// Says whether a command would be refused. The previews use it too.
    pub fn check(self, command: &Command) -> Result<(), Reason> {
        self.approve(command).map(drop)
    }

    fn approve(self, command: &Command) -> Result<Approved, Reason> {
        self.resource::<Rules>().commands.iter().try_for_each(|rule| rule(self, command))?;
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
            Command::Mode(command) => {
                command.0.check(self)?;
                Approved::Mode(command.clone())
            }
        })
    }

    fn check_unlocked(self, build: &Build) -> Result<(), Reason> {
        let lock = match build {
            Build::Place(piece) => self.lock_on(Lockable::Piece(piece.kind)),
            Build::Maze(fill) => self.lock_on(Lockable::Piece(fill.kind)),
            Build::Arrange(arrangement) if arrangement.is_copy => {
                let pieces = self.pieces_in(arrangement.from)?;
                pieces.iter().find_map(|piece| self.lock_on(Lockable::Piece(piece.kind)))
            }
            Build::AddCharacter(character, _) => self.lock_on(Lockable::Look(character.look)),
            _ => None,
        };
        lock.map_or(Ok(()), |key| Err(Reason::Locked(key)))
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
        Approved::Build(change, joined) => {
            let edits = change.carry_out(world);
            world.resource_mut::<History>().record(edits, joined);
        }
        Approved::Warp(change) => _ = change.carry_out(world),
        Approved::Undo => undo_stroke(world),
        Approved::Redo => redo_stroke(world),
        Approved::SetMoves(moves) => {
            let mut map = world.resource_mut::<TileMap>();
            map.set_moves(moves);
            world.resource_mut::<Routing>().trusted_from = map.revision;
        }
        Approved::SetFreeWill(on) => set_free_will(world, on),
        Approved::Mode(command) => command.0.apply(world),
    }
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
