//! The levels that ship with the game.

use std::sync::LazyLock;

use super::{Board, BoardKey};
use crate::{assets, formats::level, sim::Level};

pub struct DesignedLevel {
    pub level: Level,
    pub board: Board,
    pub key: BoardKey,
}

impl DesignedLevel {
    /// In the order of play.
    pub fn all() -> &'static [Self] {
        static LEVELS: LazyLock<Vec<DesignedLevel>> = LazyLock::new(|| {
            let levels = shipped_ids().filter_map(|id| level::read(&level::shipped(id)).ok());
            levels.map(DesignedLevel::new).collect()
        });
        &LEVELS
    }

    /// The place in [`Self::all`] of a board under any name, or of a level with other decor.
    pub fn number_of(name: &str, key: &BoardKey) -> Option<usize> {
        Self::all().iter().position(|own| {
            own.key == *key || (own.key.outline == key.outline && own.level.info.name == name)
        })
    }

    fn new(level: Level) -> Self {
        let board = Board::of(&level);
        Self { key: board.key(), board, level }
    }
}

pub(super) fn shipped_ids() -> impl Iterator<Item = &'static str> {
    assets::names_in("levels").filter(|id| id.starts_with("villain-"))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::{
        formats::walls,
        modes::villain::{Layout, Marker, Side},
        sim::Medal,
    };

    const GOLD_LAYOUTS: &str = include_str!("../../../tests/fixtures/villain-gold.toml");
    /// These teach the rules, and so can be won without looking ahead.
    const LESSONS: usize = 2;

    fn levels() -> impl Iterator<Item = (&'static str, Level)> {
        shipped_ids().map(|id| (id, level::read(&level::shipped(id)).unwrap()))
    }

    fn medal(level: &Level, layout: &Layout) -> Option<Medal> {
        level.info.medals.unwrap().medal_for_steps(Board::of(level).steps(layout).unwrap())
    }

    #[test]
    fn every_level_has_a_stored_layout_that_earns_gold() {
        let layouts: BTreeMap<String, String> = toml::from_str(GOLD_LAYOUTS).unwrap();
        assert!(shipped_ids().eq(layouts.keys()));
        for (id, level) in levels() {
            let layout = walls::read_walls(&layouts[id]).unwrap();
            assert_eq!(Board::of(&level).check(&layout), Ok(()), "{id}");
            assert_eq!(medal(&level, &layout), Some(Medal::Gold), "{id}");
        }
    }

    #[test]
    fn doing_nothing_earns_nothing_and_greed_earns_gold_only_in_the_lessons() {
        for (index, (id, level)) in levels().enumerate() {
            assert_eq!(medal(&level, &Layout::new()), None, "{id}");
            let greedy = medal(&level, &Board::of(&level).greedy());
            assert_eq!(greedy == Some(Medal::Gold), index < LESSONS, "{id}");
        }
    }

    #[test]
    fn each_kind_of_tile_comes_in_a_level_of_its_own_and_every_level_has_a_tip() {
        let mut awaited = vec![
            Marker::Princess(1),
            Marker::Princess(2),
            Marker::Reserved,
            Marker::Trapdoor(1),
            Marker::Wax,
            Marker::Start(Side::Rival),
            Marker::Barrier(Side::Hero),
        ];
        for (id, level) in levels() {
            let markers: HashSet<_> = crate::modes::villain::Markings::of_level(&level)
                .markers
                .values()
                .copied()
                .collect();
            let introduced = awaited.extract_if(.., |marker| markers.contains(marker)).count();
            assert!(introduced <= 1 && level.info.tip.is_some(), "{id}");
        }
        assert_eq!(awaited, []);
    }
}
