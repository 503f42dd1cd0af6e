//! A library as a draft in the editor.

use std::{fmt, str::FromStr};

use bevy::ecs::prelude::*;

use super::{
    content::{
        fittings::{Fitting, Purpose},
        goal::{Goal, Measure},
        terms::{Terms, check_extent},
    },
    level_keys::stated,
    mode::MODE,
    state::standing::Standing,
};
use crate::{
    catalogue::{FurnitureKind, Look},
    grid::{Size, Tile},
    maze::Maze,
    plural::count,
    sim::{
        Build, Character, Facing, Level, LevelBuilder, ModeCommand, ModeParts, Piece, Quoted,
        Reason, SimView, TileMap,
    },
};

/// Replaces a draft's whole `[library]` table.
#[derive(Debug)]
pub struct SetTerms(pub Terms);

impl ModeCommand for SetTerms {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        if sim.info().draft_of != Some(MODE) {
            return Err(Reason::Other("That can be done only to a library in the editor".into()));
        }
        self.0.check().map_err(|(_, cause)| Reason::Unsuitable(cause))
    }

    fn apply(&self, world: &mut World) {
        world.resource_mut::<ModeParts>().insert(self.0.clone());
        world.resource_mut::<TileMap>().revision += 1;
    }
}

impl FromStr for SetTerms {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let terms = text.parse::<toml::Value>().and_then(toml::Value::try_into);
        terms.map(Self).map_err(|error| error.message().into())
    }
}

impl fmt::Display for SetTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "scenario {}", Quoted(&toml::Value::from(stated(&self.0)).to_string()))
    }
}

fn is_entrance(fitting: &Fitting) -> bool {
    fitting.purpose == Some(Purpose::Entrance)
}

fn is_desk(fitting: &Fitting) -> bool {
    fitting.counters > 0
}

/// With a door, a desk, a row of shelves, one member of staff and one goal, as far as they fit.
pub fn blank(name: &str, size: Size) -> Level {
    let mut level = Level::bare(name, Maze::empty(size).grid);
    level.info.mode = MODE;
    let (middle, look) = (Tile::new(size.width / 2, size.height / 2), Look::nth(0));
    let piece = |is_it: fn(&Fitting) -> bool, at| {
        Some(Piece::new(
            FurnitureKind::all().find(|&it| Fitting::of(it).is_some_and(is_it))?,
            at,
            Facing::South,
        ))
    };
    let pieces = [piece(is_entrance, Tile::new(middle.x, size.height - 2)), piece(is_desk, middle)];
    let shelves = (-3..=3).map(|across| Piece::bookcase(middle.shifted(across, -3)));
    let hire = Build::AddCharacter(Character::new(look.name.clone(), look), middle.shifted(1, -1));
    let mut builder = LevelBuilder::of(level);
    for build in pieces.into_iter().flatten().chain(shelves).map(Build::Place).chain([hire]) {
        let _left_out = builder.admit(&build);
    }
    let mut level = builder.finish();
    level.parts.insert(Terms {
        goals: vec![Goal { star: true, ..Goal::new(Measure::Served, 100) }],
        ..Terms::default()
    });
    level
}

/// What a draft still needs, to be played.
pub fn lack(level: &Level) -> Option<&'static str> {
    let has_door = level.furniture.iter().any(|it| Fitting::of(it.kind).is_some_and(is_entrance));
    let lacks =
        [(check_extent(level.grid.extent()).is_err(), "to be smaller"), (!has_door, "a doormat")];
    lacks.into_iter().find_map(|(is_so, what)| is_so.then_some(what))
}

/// The terms, without what depends on the shelves, the career or the player's progress.
pub fn parts_for_draft(level: &Level) -> Option<Terms> {
    level.parts.get().map(|terms: &Terms| Terms {
        books: None,
        career: None,
        guests: Vec::new(),
        ..terms.clone()
    })
}

/// Of a library that nobody has kept.
pub fn verdict(sim: SimView) -> Option<String> {
    let Standing { library, terms } = Standing::of(sim)?;
    let totals = library.ledger.totals();
    Some(format!(
        "Left alone until day {}, it serves {} and loses {}, has {}, and meets {} out of {}.",
        library.ledger.today.day,
        totals.all_served(),
        totals.all_gave_up(),
        count(library.ledger.money, "coin"),
        library.goals.met.len(),
        count(terms.goals.len(), "goal"),
    ))
}

pub fn has_issue_desk(level: &Level) -> bool {
    level.furniture.iter().any(|piece| Fitting::of(piece.kind).is_some_and(|it| it.counters > 0))
}
