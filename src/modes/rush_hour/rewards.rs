//! The choice at each bell, and what there is left to build with.

use std::{fmt, str::FromStr};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    layout::{SIGN, SPARE_DESK},
    rules::Refusal,
    shift::Shift,
    terms::Terms,
};
use crate::{
    grid::Flags,
    sim::{ModeCommand, Piece, Reason, SimView, TileMap},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    Bookcases,
    Desk,
    Signs,
    Polish,
}

/// Each pair comes once in six bells, and a desk is never more than two bells away.
const OFFERS: [[Reward; 2]; 6] = {
    use Reward::*;
    [
        [Desk, Bookcases],
        [Signs, Polish],
        [Desk, Polish],
        [Bookcases, Signs],
        [Desk, Signs],
        [Polish, Bookcases],
    ]
};

impl Reward {
    pub const ALL: [Self; 4] = [Self::Bookcases, Self::Desk, Self::Signs, Self::Polish];

    /// For the first bell that has not been answered.
    pub fn on_offer(sim: SimView) -> Option<[Self; 2]> {
        let (terms, shift) = Terms::of(sim).zip(Shift::of(sim))?;
        let bell = Some(shift.rewards.len()).filter(|&it| it < shift.bells() && !shift.is_over)?;
        Some(OFFERS[(bell + terms.seed as usize % OFFERS.len()) % OFFERS.len()])
    }

    pub fn for_piece(piece: Piece) -> Option<Self> {
        match &*piece.kind.id {
            SIGN => Some(Self::Signs),
            SPARE_DESK => Some(Self::Desk),
            _ => piece.is_bookcase().then_some(Self::Bookcases),
        }
    }

    /// The pieces, or the tiles of polish, in one.
    pub fn amount(self) -> usize {
        [5, 1, 2, 10][self as usize]
    }

    /// Whatever is lifted comes back into stock.
    pub fn left(self, sim: SimView) -> usize {
        let Some((terms, shift)) = Terms::of(sim).zip(Shift::of(sim)) else {
            return 0;
        };
        let (grid, won) =
            (sim.grid(), self.amount() * shift.rewards.iter().filter(|&&it| it == self).count());
        let (at_first, in_use) = match self {
            Self::Bookcases => (terms.bookcases as usize, sim.resource::<TileMap>().bookcases),
            Self::Polish => {
                (0, grid.tiles().filter(|&it| grid.flags(it).contains(Flags::POLISHED)).count())
            }
            _ => (0, sim.furniture().filter(|&it| Self::for_piece(it) == Some(self)).count()),
        };
        (at_first + won).saturating_sub(in_use)
    }

    fn word(self) -> &'static str {
        ["bookcases", "desk", "signs", "polish"][self as usize]
    }
}

impl FromStr for Reward {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
        found.ok_or_else(|| format!("{word:?} is no reward; use bookcases, desk, signs or polish"))
    }
}

#[derive(Debug)]
pub struct TakeReward(pub Reward);

impl ModeCommand for TakeReward {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        let offer = Reward::on_offer(sim).ok_or(Refusal::NoBell)?;
        offer
            .contains(&self.0)
            .then_some(())
            .ok_or_else(|| Refusal::NotOnOffer(offer.map(Reward::word)).into())
    }

    fn apply(&self, world: &mut World) {
        world.resource_mut::<Shift>().rewards.push(self.0);
    }
}

impl fmt::Display for TakeReward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reward {}", self.0.word())
    }
}
