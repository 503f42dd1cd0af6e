//! What a share code holds.

use std::collections::BTreeSet;

use super::envelope;
use crate::{
    bad_input::BadInput,
    formats::{Source, level, order_lines, walls},
    grid::{Flags, Tile},
    registry::Registered,
    sim::{Level, Mode, Simulation},
};

/// Comes between the level, the kind of solution and the solution. No level file can hold it.
const SEPARATOR: char = '\0';
const LAYOUT: &str = "layout";
const ORDERS: &str = "orders";
/// Comes before either of those.
const CHALLENGE: &str = "challenge ";
const UNTITLED: &str = "Shared level";

#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub level: Level,
    pub solution: Option<Solution>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Where bookcases stand.
    Layout(BTreeSet<Tile>),
    /// Order lines.
    Orders(String),
    /// One of those, to be beaten. It is not shown until it is asked for.
    Challenge(Box<Solution>),
}

/// For a mode whose levels are solved by a layout.
pub struct LayoutCheck {
    pub mode: Mode,
    pub fits: fn(&Level, &BTreeSet<Tile>) -> Result<(), String>,
}

impl Shared {
    /// The level, with a layout's bookcases standing in it in place of any others.
    pub fn into_built_level(self) -> Level {
        let Self { mut level, solution } = self;
        if let Some(Solution::Layout(layout)) = solution {
            level.lift_bookcases();
            for tile in layout {
                level.grid.set(tile, level.grid.flags(tile) | Flags::BOOKCASE);
            }
        }
        level
    }

    /// The same as a game, in which a solution's orders have been given.
    pub fn into_game(self) -> Result<Simulation, BadInput> {
        let orders = match &self.solution {
            Some(Solution::Orders(lines)) => Some(Source::new(UNTITLED, lines)),
            _ => None,
        };
        let mut game = Simulation::new(self.into_built_level());
        game.schedule(order_lines::read(orders.as_slice(), game.view())?);
        Ok(game)
    }
}

impl Solution {
    /// Without being a challenge.
    pub fn revealed(&self) -> &Self {
        if let Self::Challenge(solution) = self { solution } else { self }
    }

    /// Its kind, and its text.
    fn parts(&self) -> [String; 2] {
        match self {
            Self::Layout(layout) => [LAYOUT.into(), walls::write_walls(layout)],
            Self::Orders(lines) => [ORDERS.into(), lines.clone()],
            Self::Challenge(solution) => {
                let [kind, text] = solution.parts();
                [format!("{CHALLENGE}{kind}"), text]
            }
        }
    }
}

pub fn write(shared: &Shared) -> String {
    let solution = shared.solution.iter().flat_map(Solution::parts);
    let parts: Vec<String> = [level::write(&shared.level)].into_iter().chain(solution).collect();
    envelope::seal(parts.join(SEPARATOR.encode_utf8(&mut [0])).as_bytes())
}

/// The code may have any text around it. The error is a cause, with no file or line.
pub fn read(text: &str) -> Result<Shared, String> {
    let contents = envelope::open(text)?;
    let mut parts = contents.splitn(3, SEPARATOR);
    let level = level::read(&Source::new(UNTITLED, parts.next().unwrap_or_default()))
        .map_err(|error| format!("the level in the code will not open: {}", error.cause))?;
    let solution = parts
        .next()
        .map(|kind| read_solution(kind, parts.next().unwrap_or_default(), &level))
        .transpose()
        .map_err(|cause| format!("the solution in the code does not suit its level: {cause}"))?;
    Ok(Shared { level, solution })
}

fn read_solution(kind: &str, text: &str, level: &Level) -> Result<Solution, String> {
    match kind {
        LAYOUT => {
            let check = LayoutCheck::all().find(|check| check.mode == level.info.mode);
            let check = check.ok_or_else(|| {
                let modes: Vec<_> = LayoutCheck::all().map(|check| check.mode.name()).collect();
                format!("only a {} level is solved by a layout", modes.join(" or "))
            })?;
            let layout = walls::read_walls(text)?;
            (check.fits)(level, &layout).map(|()| Solution::Layout(layout))
        }
        ORDERS => {
            let simulation = Simulation::new(level.clone());
            order_lines::read(&[Source::new(ORDERS, text)], simulation.view())
                .map(|_| Solution::Orders(text.into()))
                .map_err(|BadInput { cause, .. }| cause)
        }
        _ if let Some(kind @ (LAYOUT | ORDERS)) = kind.strip_prefix(CHALLENGE) => {
            read_solution(kind, text, level).map(|it| Solution::Challenge(Box::new(it)))
        }
        _ => Err("it is of an unknown kind".into()),
    }
}
