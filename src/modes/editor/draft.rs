//! From a level to a draft, and from a draft to a level that can be played.

use std::collections::HashSet;

use super::mode::MODE;
use crate::{
    modes::{
        library::{self, scenario},
        maze,
        rescue::{self, NoPuzzle, Puzzle},
        villain::{self, Board, Layout, Marker, Markings, Sealed, Side},
    },
    sim::{Level, ModeParts, Piece},
};

/// What keeps a level from being played, or from getting its medals.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("Only Library, Maze, Rescue and Villain levels are made in the editor")]
    OtherKind,
    #[error("The library needs {0}")]
    LibraryLacks(&'static str),
    #[error("The maze needs someone to walk it")]
    NoWalker,
    #[error("The maze needs a prize to walk to")]
    NoPrize,
    #[error("No prize can be reached from the start")]
    NoWay,
    #[error("The rescue needs a hero, and someone to free")]
    NoCaptive,
    #[error("The rescue cannot be played: {0}")]
    NoRescue(NoPuzzle),
    #[error("{0} is walled off from the hero")]
    WalledOff(String),
    #[error("No plan frees everyone")]
    Hopeless,
    #[error("No plan frees everyone. There is no {0} key for the {0} door")]
    NoKey(String),
    #[error("No plan was found in the time allowed. Try a smaller level")]
    TooHard,
    #[error("The hero needs a start")]
    NoStart,
    #[error("The hero needs a finish")]
    NoFinish,
    #[error("Trapdoor {0} needs a landing")]
    NoLanding(u8),
    #[error("The villain needs a budget of one bookcase at least")]
    NoBudget,
    #[error("Even with no bookcases, {0}")]
    Sealed(Sealed),
    #[error("No bookcase was found that makes the way longer")]
    NothingToGain,
}

/// A house or a date becomes the draft of a maze. A villain's own bookcases are left behind.
pub fn draft(mut level: Level) -> Level {
    if level.info.mode == villain::MODE {
        level.lift_bookcases();
    }
    let kind = Some(level.info.kind()).filter(|kind| kind.can_be_drafted());
    level.info.draft_of = kind.or(Some(maze::MODE));
    level.info.mode = MODE;
    level.free_will = false;
    let markings = level.parts.get::<Markings>().cloned();
    let terms = scenario::parts_for_draft(&level);
    level.parts = ModeParts::default();
    terms.into_iter().for_each(|terms| level.parts.insert(terms));
    markings.into_iter().for_each(|markings| level.parts.insert(markings));
    level
}

/// The level as its kind is played. The bookcases in the draft of a Villain level become pillars.
pub fn finished(level: &Level) -> Result<Level, Fault> {
    let mut level = level.clone();
    if level.info.draft_of == Some(villain::MODE) {
        let rocks = level.lift_bookcases();
        level.furniture.extend(rocks.into_iter().map(Piece::pillar));
        level.furniture.sort_by_key(|piece| (piece.at, !piece.kind.walkable));
    }
    level.info.mode = level.info.kind();
    level.info.draft_of = None;
    match level.info.mode {
        library::MODE => scenario::lack(&level).map(Fault::LibraryLacks).map_or(Ok(()), Err),
        maze::MODE => check_maze(&level),
        rescue::MODE => rescue_of(&level).map(drop),
        villain::MODE => bare_score(&level).map(drop),
        _ => Err(Fault::OtherKind),
    }?;
    Ok(level)
}

fn check_maze(level: &Level) -> Result<(), Fault> {
    level.characters.first().ok_or(Fault::NoWalker)?;
    level.items.iter().any(|(item, _)| maze::is_prize(item)).then_some(()).ok_or(Fault::NoPrize)
}

pub fn rescue_of(level: &Level) -> Result<Puzzle, Fault> {
    let puzzle = Puzzle::new(level).map_err(|cause| match cause {
        NoPuzzle::TooFewCharacters => Fault::NoCaptive,
        cause => Fault::NoRescue(cause),
    })?;
    let walled_off = puzzle.walled_off().map(|captive| Fault::WalledOff(captive.name.clone()));
    walled_off.map_or(Ok(puzzle), Err)
}

/// The steps of a Villain level before any bookcase is placed.
pub fn bare_score(level: &Level) -> Result<u32, Fault> {
    let markings = Markings::of_level(level);
    let kinds: HashSet<Marker> = markings.markers.values().copied().collect();
    let has = |wanted| kinds.contains(&wanted);
    let no_landing = markings.markers.values().find_map(|&marker| match marker {
        Marker::Trapdoor(number) if !has(Marker::Landing(number)) => Some(number),
        _ => None,
    });
    if !has(Marker::Start(Side::Hero)) && !has(Marker::Start(Side::Rival)) {
        Err(Fault::NoStart)
    } else if !has(Marker::Finish) {
        Err(Fault::NoFinish)
    } else if let Some(number) = no_landing {
        Err(Fault::NoLanding(number))
    } else if markings.budget == 0 {
        Err(Fault::NoBudget)
    } else {
        Board::of(level).steps(&Layout::new()).map_err(Fault::Sealed)
    }
}
