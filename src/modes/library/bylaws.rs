//! What a library refuses, or holds back.

use super::{
    content::{
        fittings::{Purpose, has_purpose},
        terms::{Fixture, check_extent},
    },
    refusal::Refusal,
    state::{library::Library, standing::Standing},
};
use crate::{
    grid::Extent,
    sim::{Build, Command, Edit, Lockable, Piece, Reason, SimView, Thing},
};

pub fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    let extent = sim.grid().extent();
    match command {
        Command::Build { .. } | Command::Undo | Command::Redo
            if Library::of(sim).is_some_and(|it| it.nights.raid.is_some()) =>
        {
            Err(Refusal::InMidRaid.into())
        }
        Command::Tidy
        | Command::Build {
            build: Build::AddItem(..) | Build::RemoveItem(_) | Build::MoveItem(..),
            ..
        } => Err(Refusal::NotByHand.into()),
        &Command::Build { build: Build::Extend(side, tiles), .. } => {
            check_extent(side.extended(extent, tiles)).map_err(Reason::TooMuchHouse)
        }
        Command::Build { build: Build::Stairs(foot), .. } if foot.floor == extent.floors - 1 => {
            check_extent(Extent { floors: extent.floors + 1, ..extent })
                .map_err(Reason::TooMuchHouse)
        }
        _ => Ok(()),
    }
}

/// A level is furnished before it has its terms, so it may have what its keeper may not build.
pub fn check_edits(sim: SimView, edits: &[Edit]) -> Result<(), Refusal> {
    let Some(Standing { terms, .. }) = Standing::of(sim) else {
        return Ok(());
    };
    let keep =
        |fixture, refusal| if terms.fixed.contains(&fixture) { Err(refusal) } else { Ok(()) };
    let check_piece = |piece: &Piece| match piece.kind {
        kind if has_purpose(kind, Purpose::Nuisance) => Err(Refusal::NotYours(kind.name.clone())),
        kind if has_purpose(kind, Purpose::Entrance) => {
            keep(Fixture::Doormats, Refusal::DoorsFixed)
        }
        _ => Ok(()),
    };
    if edits.iter().any(|edit| matches!(edit, Edit::Resize { .. })) {
        keep(Fixture::Land, Refusal::LandFixed)?;
    }
    edits.iter().try_for_each(|edit| match edit {
        Edit::Add(thing) | Edit::Remove(thing) => match thing {
            Thing::Piece(piece, _) => check_piece(piece),
            Thing::Wall(_) | Thing::Stairs(_) => keep(Fixture::Walls, Refusal::WallsFixed),
            _ => Ok(()),
        },
        Edit::Refinish { from, to, .. } if from.window != to.window => {
            keep(Fixture::Walls, Refusal::WallsFixed)
        }
        Edit::Rearrange(moves) => moves.iter().try_for_each(|[piece, _]| check_piece(piece)),
        _ => Ok(()),
    })
}

pub fn lock_on(sim: SimView, wanted: Lockable) -> Option<Reason> {
    Some(Refusal::NeedsFavour(Standing::of(sim)?.favour_for(wanted)?.name.clone()).into())
}
