//! A house in which hearts buy furniture, land and new residents.

use bevy::ecs::prelude::*;

use super::{day_summary::DaySummary, sandbox::is_sandbox, wishes::hearts};
use crate::sim::{Build, Command, Purchase, Reason, SimView, Tariff, TileMap};

const TILES_A_HEART: usize = 6;
/// For each resident who is there already. So an empty house can always start again.
const HEARTS_A_HOUSEMATE: u32 = 8;
/// Each resident gives a heart for every so many points of the day's happiness above the least.
const LEAST_THANKED: u64 = 50;
const POINTS_A_HEART: u64 = 5;

/// A part of a level: things cost hearts, and there are this many to start with.
#[derive(Clone, Debug, PartialEq)]
pub struct StartingHearts(pub u32);

/// Less than zero if more has been sold than bought.
#[derive(Resource, Default)]
pub struct Spent(pub i64);

pub const TARIFF: Tariff = Tariff {
    unit: "heart",
    funds: |sim| purse(sim).filter(|_| !is_sandbox(sim)),
    price: |purchase| match purchase {
        Purchase::Piece(kind) => kind.price,
        Purchase::Resident { others } => HEARTS_A_HOUSEMATE * others as u32,
        Purchase::Land { tiles } => tiles.div_ceil(TILES_A_HEART) as u32,
    },
    charge: |world, cost| world.resource_mut::<Spent>().0 += cost,
};

/// What there is to spend, or nothing in a house where everything is free.
pub fn purse(sim: SimView) -> Option<i64> {
    let &StartingHearts(start) = sim.mode_part()?;
    Some(i64::from(start) + i64::from(hearts(sim)) - sim.resource::<Spent>().0)
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("A newcomer needs a spare bed")]
    NoSpareBed,
    #[error("Residents leave only of their own accord")]
    NoEviction,
}

pub fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    let refusal = match command {
        _ if (TARIFF.funds)(sim).is_none() => return Ok(()),
        Command::Build { build: Build::RemoveCharacter(_), .. } => Refusal::NoEviction,
        Command::Build { build: Build::AddCharacter(..), .. }
            if sim.resource::<TileMap>().beds <= sim.residents().len() =>
        {
            Refusal::NoSpareBed
        }
        _ => return Ok(()),
    };
    Err(Reason::Other(refusal.to_string()))
}

/// What those who are not sulking give in the morning for such a day.
pub fn thanks_for(sim: SimView, day: DaySummary) -> Option<u32> {
    let each = day.happiness().saturating_sub(LEAST_THANKED).min(100) / POINTS_A_HEART;
    let grateful = sim.residents().filter(|resident| !resident.is_sulking()).count();
    purse(sim).map(|_| each as u32 * grateful as u32)
}
