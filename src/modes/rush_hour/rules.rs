//! What the player of Rush Hour may do.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{
    layout::has_door,
    making_way::make_way,
    mode::MODE,
    steering::steer_students,
    students::{MOST_STUDENTS, RushHour},
};
use crate::{
    formats::order_lines::OrderLines,
    sim::{Build, Command, ModeCommand, Reason, SimBuilder, SimPlugin, SimView, TickSet},
};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| match verb {
    "students" => Ok(Some(SetStudents(words.number("a number of students")?).into())),
    _ => Ok(None),
});

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Students come only in Rush Hour")]
    RushHourOnly,
    #[error("The limit is {MOST_STUDENTS} students")]
    TooManyStudents,
    #[error("In Rush Hour you can only place and lift bookcases")]
    NotInRushHour,
    #[error("The students come in there")]
    Doorway,
    #[error("The students fetch their books from that one")]
    StackStays,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}

fn plugin(sim: &mut SimBuilder) {
    if sim.view().info().mode != MODE {
        return;
    }
    sim.world.init_resource::<RushHour>();
    sim.world.add_observer(make_way);
    sim.rules().commands.push(check_command);
    sim.rules().busy.push(|sim| !RushHour::of(sim).is_empty());
    sim.add_systems(TickSet::Route, steer_students.run_if(|rush: Res<RushHour>| !rush.is_empty()));
}

fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    let unless = |holds: bool, refusal: Refusal| holds.then_some(()).ok_or_else(|| refusal.into());
    match *command {
        Command::Undo | Command::Redo => Ok(()),
        Command::Build { build: Build::Place(piece), .. } if piece.is_bookcase() => {
            unless(!has_door(sim, piece.at), Refusal::Doorway)
        }
        Command::Build { build: Build::Remove(tile), .. } => {
            sim.top_piece(tile).filter(|piece| piece.is_bookcase()).ok_or(Reason::NoBookcase)?;
            unless(sim.items_on(tile).is_empty(), Refusal::StackStays)
        }
        _ => unless(command.of_mode::<SetStudents>().is_some(), Refusal::NotInRushHour),
    }
}

/// How many are to be inside.
#[derive(Debug)]
pub struct SetStudents(pub usize);

impl ModeCommand for SetStudents {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        match self.0 {
            _ if sim.info().mode != MODE => Err(Refusal::RushHourOnly.into()),
            ..=MOST_STUDENTS => Ok(()),
            _ => Err(Refusal::TooManyStudents.into()),
        }
    }

    fn apply(&self, world: &mut World) {
        world.resource_mut::<RushHour>().wanted = self.0;
    }
}

impl fmt::Display for SetStudents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "students {}", self.0)
    }
}
