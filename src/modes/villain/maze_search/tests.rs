use std::{num::NonZeroUsize, ops::ControlFlow};

use super::MazeSearch;
use crate::{
    modes::villain::{
        Board, Effort, Found,
        search_v1::{self, Slice, StableRng},
    },
    platform::work::Work,
};

/// With no marker twice, so that no tie can arise.
const HALL: &str = "
    S.................
    ....#....a......2.
    ..1......#........
    .......~......B...
    ...A..............
    ......#....3...#..
    .b................
    ........~......_..
    ...4..............
    .................F";

fn go_on(_: &Found) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn solve(board: &Board, iterations: u64, threads: usize) -> Found {
    let effort =
        Effort { seed: 3, iterations: Some(iterations), threads: NonZeroUsize::new(threads) };
    Work::new(|_| MazeSearch::of(board).unwrap().search(effort, Slice::Short, go_on)).finish()
}

#[test]
fn the_running_score_is_that_of_the_rules_after_every_move() {
    let search = MazeSearch::of(&Board::drawn(999, HALL)).unwrap();
    let (mut annealer, mut scores) = (search.annealer(), std::collections::BTreeSet::new());
    for seed in 0..4 {
        let rng = &mut StableRng::new(seed);
        assert!(annealer.plant(rng));
        for tried in 0..4000 {
            annealer.try_move(f64::from(tried) / 4000.0, rng);
            let walls = annealer.tree.walls();
            assert_eq!(annealer.verify(&walls), annealer.score, "seed {seed}, try {tried}");
            scores.insert(annealer.score);
        }
    }
    assert!(scores.len() > 50, "{scores:?}");
}

#[test]
fn the_answer_is_legal_and_the_same_with_any_number_of_threads() {
    let board = Board::drawn(999, HALL);
    let found = solve(&board, 30_000, 1);
    assert_eq!((board.check(&found.layout), board.score(&found.layout)), (Ok(()), found.score));
    assert_eq!(found.iterations, 30_000);
    assert_eq!(solve(&board, 30_000, 3), found);
}

#[test]
fn it_does_as_well_as_the_general_search_in_as_many_iterations() {
    let board = Board::drawn(999, HALL);
    let effort = Effort { seed: 3, iterations: Some(60_000), threads: None };
    let general =
        Work::new(|_| search_v1::search(&board, effort, Slice::WholeRound, go_on)).finish();
    assert!(solve(&board, 60_000, 2).score >= general.score);
}

#[test]
fn other_boards_are_left_to_the_general_search() {
    assert!(MazeSearch::of(&Board::drawn(40, HALL)).is_none(), "few bookcases");
    assert!(MazeSearch::of(&Board::drawn(999, &HALL.replace('_', "s"))).is_none(), "a barrier");
    let ring = HALL.replace("S..", "S_.").replace("....#....a", "__..#....a");
    assert!(MazeSearch::of(&Board::drawn(999, &ring)).is_none(), "a loop that cannot be closed");
}
