//! What the player of Rush Hour may do.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{
    layout::{has_door, has_sign},
    making_way::make_way,
    mode::MODE,
    refusal::Refusal,
    reward::Reward,
    round::Round,
    steering::steer_students,
    stock::TakeReward,
    students::{RushHour, most_students, students},
    terms::Terms,
};
use crate::{
    formats::order_lines::OrderLines,
    sim::{
        Arrangement, Build, Command, ModeCommand, Reason, SimBuilder, SimPlugin, SimView, Surface,
        TickSet, unless,
    },
};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| match verb {
    "students" => Ok(Some(SetStudents(words.number("a number of students")?).into())),
    "reward" => Ok(Some(TakeReward(words.next("a reward")?.parse()?).into())),
    _ => Ok(None),
});

fn plugin(sim: &mut SimBuilder) {
    if sim.view().info().mode != MODE {
        return;
    }
    sim.world.init_resource::<RushHour>();
    let view = sim.view();
    let built_in = Terms::of(view).into_iter().flat_map(|_| view.grid().bookcases()).collect();
    sim.world.insert_resource(Round { built_in, ..Round::default() });
    sim.world.add_observer(make_way);
    sim.rules().commands.push(|sim, command| match Round::of(sim) {
        Some(round) => {
            unless(!round.is_over, Refusal::Over).and_then(|()| check_in_game(sim, round, command))
        }
        None => check_in_sandbox(sim, command),
    });
    // After the doors have closed, those inside still finish their steps.
    sim.rules()
        .busy
        .push(|sim| is_running(sim) || students(sim).any(|it| it.walker.step.is_some()));
    sim.add_systems(
        TickSet::Route,
        steer_students.run_if(|world: &World| is_running(SimView::of(world))),
    );
}

fn is_running(sim: SimView) -> bool {
    Round::of(sim).map_or_else(|| !RushHour::of(sim).is_empty(), |round| !round.is_over)
}

fn check_in_game(sim: SimView, round: &Round, command: &Command) -> Result<(), Reason> {
    let check_stock = |stock: Reward| unless(stock.left(sim) > 0, Refusal::NoneLeft);
    match *command {
        Command::Undo | Command::Redo => Ok(()),
        Command::Build { build: Build::Place(piece), .. }
            if let Some(stock) = Reward::for_piece(piece) =>
        {
            unless(!has_door(sim, piece.at), Refusal::Doorway)?;
            sim.check_space_for(piece)?;
            unless(!has_sign(sim, piece.at), Refusal::OnASign)?;
            let is_put_back = piece.is_bookcase() && round.built_in.contains(&piece.at);
            if is_put_back { Ok(()) } else { check_stock(stock) }
        }
        Command::Build { build: Build::Arrange(how), .. } => {
            let turn = Arrangement { turns: how.turns, ..Arrangement::of(how.to.into()) };
            unless(has_sign(sim, how.to) && how == turn, Refusal::NotInStock)
        }
        Command::Build { build: Build::Remove(tile), .. } => {
            let piece = sim.top_piece(tile).ok_or(Reason::NothingToRemove)?;
            unless(Reward::for_piece(piece).is_some(), Refusal::NotInStock)?;
            unless(sim.items_on(tile).is_empty(), Refusal::StackStays)
        }
        Command::Build { build: Build::RemoveItem(_), .. } => Err(Refusal::StackStays.into()),
        Command::Build { build: Build::Surface(surface, tile), .. } => {
            match (Surface::of(sim.grid().flags(tile)), surface) {
                (Surface::Clutter, Surface::Polished) => Err(Refusal::Cluttered.into()),
                (Surface::Clutter, _) | (_, Surface::Clutter) => Err(Refusal::NotInStock.into()),
                (Surface::Plain, Surface::Polished) => check_stock(Reward::Polish),
                _ => Ok(()),
            }
        }
        _ if command.of_mode::<SetStudents>().is_some() => Err(Refusal::ComeByThemselves.into()),
        _ => unless(command.of_mode::<TakeReward>().is_some(), Refusal::NotInStock),
    }
}

fn check_in_sandbox(sim: SimView, command: &Command) -> Result<(), Reason> {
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
        unless(sim.info().mode == MODE, Refusal::RushHourOnly)?;
        let most = most_students(sim.grid());
        unless(self.0 <= most, Refusal::TooManyStudents(most))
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
