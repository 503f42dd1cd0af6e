//! What a room is called, how good it is, and what would make it better.

use super::{room::Room, tally::Tally};
use crate::{
    catalogue::{FurnitureKind, RoomKind},
    plural,
};

pub const MOST_STARS: u32 = 5;
/// Of different kinds of piece, added up.
const CHARMS_FOR_STARS: [u32; 2] = [8, 20];
/// The tiles of floor that a piece needs, bookcases aside, for a room not to be cramped.
const ELBOW_ROOM: usize = 2;
const MAZE_TILES: usize = 12;
/// The steps to the heart of a maze that earn a star each.
const DEPTHS_FOR_STARS: [u32; 2] = [12, 30];
const GOOD_FORKS: usize = 3;
const GOOD_DEAD_ENDS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub kind: RoomKind,
    pub stars: u32,
    /// What would earn the next star.
    pub advice: Option<String>,
}

impl Room<'_> {
    /// It loses a star for each thing that it lacks. With no way in it has none.
    pub fn rating(&self) -> Rating {
        let suits = |kind: &RoomKind| match kind.is_maze {
            true => self.is_maze(),
            false => self.count(&kind.made_by) >= kind.least.max(1),
        };
        let kind = RoomKind::all().find(suits).unwrap_or(RoomKind::nth(RoomKind::all().len() - 1));
        if self.tally.entrances.is_empty() {
            return Rating { kind, stars: 0, advice: Some("It needs a way in".into()) };
        }
        let lacks = if kind.is_maze { self.lacks_as_maze() } else { self.lacks_as(kind) };
        let stars = MOST_STARS.saturating_sub(lacks.len() as u32).max(1);
        Rating {
            kind,
            stars,
            advice: lacks.first().map(|lack| format!("It would be better with {lack}")),
        }
    }

    fn count(&self, kinds: &[FurnitureKind]) -> usize {
        self.kinds().filter(|(kind, _)| kinds.contains(kind)).map(|(_, count)| count).sum()
    }

    fn lacks_as(&self, kind: RoomKind) -> Vec<String> {
        let charm: u32 = self.kinds().map(|(kind, _)| kind.charm).sum();
        let standing =
            self.kinds().filter(|&(kind, _)| !kind.walkable && kind != FurnitureKind::bookcase());
        let standing: usize = standing.map(|(_, count)| count).sum();
        let others = [
            (!self.kinds().any(|(kind, _)| kind.glows), "a lamp"),
            (self.tally.tiles < standing * ELBOW_ROOM, "more room to walk"),
            (charm < CHARMS_FOR_STARS[0], "some decor"),
            (charm < CHARMS_FOR_STARS[1], "more kinds of decor"),
            (self.tally.windows == 0, "a window with floor in front of it"),
        ];
        let missing = kind.wants.iter().filter(|any| self.count(any) == 0);
        missing.map(|any| plural::one(&any[0].name)).chain(lacking(others)).collect()
    }

    fn lacks_as_maze(&self) -> Vec<String> {
        let depth = self.depth(DEPTHS_FOR_STARS[1]);
        let lacks = [
            (depth < DEPTHS_FOR_STARS[0], "a longer walk from its door to its far end"),
            (self.tally.forks < GOOD_FORKS, "more forks"),
            (self.tally.dead_ends < GOOD_DEAD_ENDS, "more dead ends"),
            (depth < DEPTHS_FOR_STARS[1], "an even longer walk to its far end"),
        ];
        lacking(lacks).collect()
    }

    /// Most of it is corridor, and there is a wrong way to go.
    fn is_maze(&self) -> bool {
        let Tally { tiles, corridors, dead_ends, .. } = *self.tally;
        tiles >= MAZE_TILES && 3 * corridors >= 2 * tiles && dead_ends > 0
    }
}

fn lacking<const N: usize>(checks: [(bool, &str); N]) -> impl Iterator<Item = String> {
    checks.into_iter().filter(|&(lacks, _)| lacks).map(|(_, what)| what.into())
}
