//! The campaign's levels, and knowing one of them again in a save or a share code.

use std::sync::LazyLock;

use super::{
    Puzzle,
    campaign::{Campaign, Episode},
};
use crate::{
    catalogue::Look,
    formats::level,
    sim::{Level, SimView, Simulation},
};

pub struct CampaignLevel {
    pub episode: &'static Episode,
    pub level: Level,
}

impl CampaignLevel {
    /// In the order of play.
    pub fn all() -> &'static [Self] {
        static LEVELS: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
            let with_level = |episode: &'static Episode| {
                let level = level::read(&level::shipped(&episode.level)).ok()?;
                Some(CampaignLevel { episode, level })
            };
            Campaign::get().episodes().filter_map(with_level).collect()
        });
        &LEVELS
    }

    /// The place in [`Self::all`] of the level that a game is of. Floorings, the tip, looks, rugs
    /// and the kind of piece on a solid tile do not count, since they change no plan.
    pub fn number_of(sim: SimView) -> Option<usize> {
        Self::all().iter().position(|Self { level, .. }| {
            let is_named = level.info.name == sim.info().name && level.info.mode == sim.info().mode;
            // A save from the middle of a run no longer shows the level as it began.
            is_named
                && match sim.ticks() {
                    0 => bare_puzzle(Simulation::new(level.clone()).view()) == bare_puzzle(sim),
                    _ => {
                        level.info.medals == sim.info().medals
                            && level.grid.size() == sim.grid().size()
                    }
                }
        })
    }
}

fn bare_puzzle(sim: SimView) -> Option<Puzzle> {
    let mut level = sim.as_level();
    level.characters.iter_mut().for_each(|(character, _)| character.look = Look::nth(0));
    Puzzle::new(&level).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number_of(level: &Level) -> Option<usize> {
        CampaignLevel::number_of(Simulation::new(level.clone()).view())
    }

    #[test]
    fn a_level_is_known_whatever_its_decor_but_not_once_its_puzzle_has_changed() {
        for (number, CampaignLevel { level, .. }) in CampaignLevel::all().iter().enumerate() {
            let mut level = level.clone();
            (level.info.tip, level.info.floorings) = (None, Vec::new());
            level.characters[0].0.look = Look::nth(1);
            level.furniture.retain(|piece| !piece.kind.walkable);
            for plant in level.furniture.iter_mut().filter(|piece| piece.kind.id == "plant") {
                plant.kind = "globe".parse().unwrap();
            }
            assert_eq!(number_of(&level), Some(number));
            level.characters.pop();
            assert_eq!(number_of(&level), None);
        }
    }
}
