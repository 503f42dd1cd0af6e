use std::collections::HashSet;

use jiff::civil::date;

use super::{
    judge::{DULL_PERCENT, best_score, is_dull},
    recipe::Recipe,
};
use crate::{
    formats::{Source, level},
    modes::villain::{
        Board, Daily, Marker, Scale, Side, daily, daily_work, endless, search_v1::StableRng,
    },
    platform::work::Work,
    sim::Level,
};

const PINNED: [&str; 3] = [
    include_str!("../../../../../tests/fixtures/daily/small.toml"),
    include_str!("../../../../../tests/fixtures/daily/medium.toml"),
    include_str!("../../../../../tests/fixtures/daily/large.toml"),
];

fn drafts(scale: Scale) -> impl Iterator<Item = Level> {
    (0..40).filter_map(move |seed| Recipe::of(scale).draft("draft", &mut StableRng::new(seed)))
}

#[test]
fn a_date_gives_the_puzzles_that_it_always_has() {
    for (scale, pinned) in Scale::ALL.into_iter().zip(PINNED) {
        assert_eq!(level::write(&daily(date(2027, 1, 1), scale)), pinned.replace("\r\n", "\n"));
    }
}

#[test]
fn many_drafts_succeed_and_each_is_a_sound_level_of_its_own() {
    for scale in Scale::ALL {
        let digests = drafts(scale).map(|draft| {
            let read = level::read(&Source::new("draft", &level::write(&draft))).unwrap();
            assert_eq!(Board::of(&read), Board::of(&draft));
            Board::of(&draft).digest()
        });
        let digests: Vec<_> = digests.collect();
        assert!(digests.len() >= 10, "{scale}: {}", digests.len());
        assert_eq!(HashSet::<_>::from_iter(&digests).len(), digests.len());
    }
}

#[test]
fn a_large_puzzle_has_every_kind_of_tile_and_a_small_one_no_rival() {
    let has = |level: &Level, marker| {
        crate::modes::villain::Markings::of_level(level).markers.values().any(|&it| it == marker)
    };
    let sided = [Side::Hero, Side::Rival].map(|side| [Marker::Start(side), Marker::Barrier(side)]);
    let numbered = [Marker::Princess(2), Marker::Trapdoor(1), Marker::Landing(1)];
    let plain = [Marker::Finish, Marker::Wax, Marker::Reserved];
    for marker in [sided.as_flattened(), &numbered, &plain].concat() {
        assert!(drafts(Scale::Large).all(|level| has(&level, marker)), "{marker}");
    }
    assert!(!drafts(Scale::Small).any(|level| has(&level, Marker::Start(Side::Rival))));
}

#[test]
fn greedy_placement_stays_well_short_of_gold() {
    for seed in [0, 1, 2, u64::MAX] {
        let level = endless(seed, Scale::Small);
        let (board, gold) = (Board::of(&level), level.info.medals.unwrap().gold);
        assert!(board.score(&board.greedy()) * 100 < gold * DULL_PERCENT, "{seed}");
    }
}

#[test]
fn a_map_that_greedy_solves_or_nobody_can_walk_is_dull() {
    for drawing in ["S..F .##. ....", "S.#F"] {
        let board = Board::drawn(1, drawing);
        let judging = Work::new(|meter| async move {
            is_dull(&board, best_score(&board, 100, &meter).await).await
        });
        assert!(judging.finish(), "{drawing}");
    }
}

#[test]
fn a_puzzle_is_made_in_many_slices_and_shows_its_progress() {
    let mut work = daily_work(Daily { date: date(2027, 1, 1), scale: Scale::Small });
    let made = (1..).find_map(|slices| Some((slices, work.advance().break_value()?)));
    let (slices, made) = made.unwrap();
    assert!(slices > 10, "{slices}");
    assert_eq!((&*level::write(&made), work.meter().progress()), (PINNED[0], 1.0));
}
