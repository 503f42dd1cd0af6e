//! The commands that set a draft's name, budget and medals.

use std::fmt;

use bevy::ecs::prelude::*;

use crate::{
    formats::order_lines::{OrderLines, Words, keyword},
    modes::villain::Markings,
    sim::{LevelInfo, Medals, ModeCommand, Quoted, Reason, SimView, TileMap, check_name},
};

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| {
    Ok(Some(match verb {
        "budget" => SetBudget(words.number("a number of bookcases")?).into(),
        "rename" => Rename(check_name(&words.next("a name")?)?).into(),
        "medals" => SetMedals(read_medals(words)?).into(),
        _ => return Ok(None),
    }))
});

fn read_medals(words: &mut Words) -> Result<Option<Medals>, String> {
    if words.0.pop_front_if(|word| keyword(word) == "none").is_some() {
        return Ok(None);
    }
    Ok(Some(Medals {
        gold: words.number("a number for gold")?,
        silver: words.number("a number for silver")?,
        bronze: words.number("a number for bronze")?,
    }))
}

#[derive(Debug)]
pub struct SetBudget(pub usize);

impl ModeCommand for SetBudget {
    fn check(&self, _: SimView) -> Result<(), Reason> {
        Markings { budget: self.0, ..Markings::default() }
            .check_budget(0)
            .map_err(Reason::Unsuitable)
    }

    fn apply(&self, world: &mut World) {
        Markings::edit(world, |markings| markings.budget = self.0);
        world.resource_mut::<TileMap>().revision += 1;
    }
}

impl fmt::Display for SetBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "budget {}", self.0)
    }
}

#[derive(Debug)]
pub struct Rename(pub String);

impl ModeCommand for Rename {
    fn check(&self, _: SimView) -> Result<(), Reason> {
        check_name(&self.0).map(drop).map_err(Reason::Unsuitable)
    }

    fn apply(&self, world: &mut World) {
        world.resource_mut::<LevelInfo>().name = self.0.trim().into();
    }
}

impl fmt::Display for Rename {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rename {}", Quoted(&self.0))
    }
}

/// They last until the puzzle is next changed.
#[derive(Debug)]
pub struct SetMedals(pub Option<Medals>);

impl ModeCommand for SetMedals {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        let checked = self.0.map(|medals| sim.info().check_medals(medals));
        checked.transpose().map(drop).map_err(Reason::Unsuitable)
    }

    fn apply(&self, world: &mut World) {
        world.resource_mut::<LevelInfo>().medals = self.0;
    }
}

impl fmt::Display for SetMedals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("medals none"),
            Some(Medals { gold, silver, bronze }) => write!(f, "medals {gold} {silver} {bronze}"),
        }
    }
}
