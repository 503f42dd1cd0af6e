//! The choice at each bell, and what there is left to build with.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{
    layout::{SIGN, SPARE_DESK},
    refusal::Refusal,
    reward::Reward,
    round::Round,
    terms::Terms,
};
use crate::{
    grid::Flags,
    sim::{ModeCommand, Piece, Reason, SimView, TileMap},
};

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
    /// For the first bell that has not been answered.
    pub fn on_offer(sim: SimView) -> Option<[Self; 2]> {
        let (terms, round) = Terms::of(sim).zip(Round::of(sim))?;
        let bell = Some(round.rewards.len()).filter(|&it| it < round.bells() && !round.is_over)?;
        Some(OFFERS[(bell + terms.seed as usize % OFFERS.len()) % OFFERS.len()])
    }

    pub fn for_piece(piece: Piece) -> Option<Self> {
        match &*piece.kind.id {
            SIGN => Some(Self::Signs),
            SPARE_DESK => Some(Self::Desk),
            _ => piece.is_bookcase().then_some(Self::Bookcases),
        }
    }

    /// Whatever the player placed comes back into stock when it is lifted.
    pub fn left(self, sim: SimView) -> usize {
        let Some((terms, round)) = Terms::of(sim).zip(Round::of(sim)) else {
            return 0;
        };
        let (grid, won) =
            (sim.grid(), self.amount() * round.rewards.iter().filter(|&&it| it == self).count());
        let (at_first, in_use) = match self {
            Self::Bookcases => {
                let own =
                    round.built_in.iter().filter(|&&it| grid.flags(it).contains(Flags::BOOKCASE));
                (terms.bookcases as usize, sim.resource::<TileMap>().bookcases - own.count())
            }
            Self::Polish => {
                (0, grid.tiles().filter(|&it| grid.flags(it).contains(Flags::POLISHED)).count())
            }
            _ => (0, sim.furniture().filter(|&it| Self::for_piece(it) == Some(self)).count()),
        };
        (at_first + won).saturating_sub(in_use)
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
        world.resource_mut::<Round>().rewards.push(self.0);
    }
}

impl fmt::Display for TakeReward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reward {}", self.0.word())
    }
}
