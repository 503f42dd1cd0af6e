use std::{num::NonZeroUsize, ops::ControlFlow};

use super::{
    Slice, StableRng,
    anneal::Annealer,
    flood::{self, Bits, Flood, Queue},
    graph::{self, Graph},
    scorer::Scorer,
};
use crate::{
    formats::{level, walls},
    grid::Size,
    modes::villain::{Board, Cell, Effort, Found, Layout, Marker, Side},
    platform::work::Work,
};

const HALL: &str = "S...#....F S..~..1..F S.a..#.A.F S....~...F R.2....s.F";

/// Any kind of tile may be there many times, once or not at all.
fn random_board(rng: &mut StableRng) -> Board {
    let (long, short) = match rng.below(8) {
        0 => (60 + rng.below(8), 1 + rng.below(6)),
        1 => (15 + rng.below(14), 10 + rng.below(10)),
        _ => (3 + rng.below(14), 2 + rng.below(8)),
    };
    let (width, height) = if rng.chance(0.5) { (long, short) } else { (short, long) };
    let size = Size::new(width as i32, height as i32);
    let mut board = Board::new(size, 1 + rng.below(size.area() / 3 + 1));
    let common = size.area() / 8 + 1;
    let terrain = [Marker::Wax, Marker::Reserved];
    let barriers = [Marker::Barrier(Side::Hero), Marker::Barrier(Side::Rival)];
    let mut counts = vec![(Cell::Rock, rng.below(common))];
    counts.extend(terrain.map(|it| (Cell::Marked(it), rng.below(2) * rng.below(2 * common))));
    counts.extend(barriers.map(|it| (Cell::Marked(it), rng.below(common.min(5)))));
    let mut markers = vec![Marker::Finish, Marker::Start(Side::Hero)];
    markers.extend(rng.chance(0.4).then_some(Marker::Start(Side::Rival)));
    markers.extend((1..=rng.below(4) as u8).map(Marker::Princess));
    for number in [1, 2, 7].into_iter().take(rng.below(4)) {
        markers.push(Marker::Trapdoor(number));
        markers.extend(rng.chance(0.9).then_some(Marker::Landing(number)));
    }
    counts.extend(markers.iter().rev().map(|&it| (Cell::Marked(it), 1 + rng.below(3))));
    let tiles: Vec<_> = size.tiles().collect();
    for (cell, count) in counts {
        (0..count).for_each(|_| board.set(rng.pick(&tiles).unwrap(), cell));
    }
    board
}

/// The queue, and the bits both as tightly packed as they go and spread over the most words.
fn floods(graph: &Graph) -> Vec<Box<dyn Flood + Send + '_>> {
    let mut floods = vec![flood::best_for(graph), Box::new(Queue::new(graph))];
    if flood::words_needed(graph.size).is_some_and(|words| words <= 10) {
        floods.push(Box::new(Bits::<10>::new(graph)));
    }
    floods
}

fn layout(graph: &Graph, walls: &[graph::Node]) -> Layout {
    walls.iter().map(|&wall| graph.tile(wall)).collect()
}

fn solve(
    board: &Board,
    effort: Effort,
    watch: impl Fn(&Found) -> ControlFlow<()> + Send + Sync,
) -> Found {
    Work::new(|_| super::search(board, effort, Slice::WholeRound, watch)).finish()
}

fn search(board: &Board, seed: u64, iterations: u64, threads: usize) -> Found {
    let effort = Effort { seed, iterations: Some(iterations), threads: NonZeroUsize::new(threads) };
    solve(board, effort, |_| ControlFlow::Continue(()))
}

#[test]
fn the_fast_scorer_walks_as_the_plain_one_does_while_bookcases_come_and_go() {
    let (mut rng, mut open, mut sealed) = (StableRng::new(1), 0, 0);
    for _ in 0..400 {
        let board = random_board(&mut rng);
        let graph = Graph::new(&board);
        let mut scorers: Vec<_> =
            floods(&graph).into_iter().map(|flood| Scorer::new(&graph, flood)).collect();
        let (mut built, mut route) = (Layout::new(), Vec::new());
        for _ in 0..16 {
            let walk = board.walk(&built).ok();
            let legs = walk.iter().flat_map(|walk| &walk.legs);
            let tiles: Vec<_> = legs.flat_map(|leg| &leg.tiles[1..]).copied().collect();
            let steps = walk.map(|walk| walk.steps());
            for scorer in &mut scorers {
                assert_eq!(scorer.score(|_, _| true), steps, "{board:?} {built:?}");
                assert_eq!(scorer.walk(&mut route), steps, "{board:?} {built:?}");
                let walked: Vec<_> = route.iter().map(|&node| graph.tile(node)).collect();
                assert!(steps.is_none() || walked == tiles, "{board:?} {built:?}");
            }
            *(if steps.is_some() { &mut open } else { &mut sealed }) += 1;
            let on_route = rng.pick(&route).filter(|node| graph.floor.contains(node));
            let placed = rng.pick(&built.iter().map(|&it| graph.node(it)).collect::<Vec<_>>());
            let choice = if steps.is_some() && rng.chance(0.8) { on_route } else { placed };
            let Some(node) = choice.or(rng.pick(&graph.floor)) else { break };
            built = &built ^ &layout(&graph, &[node]);
            scorers.iter_mut().for_each(|scorer| scorer.toggle(&[node]));
        }
    }
    assert!(open > 3000 && sealed > 500, "{open} open and {sealed} sealed");
}

#[test]
fn moves_that_are_kept_or_taken_back_leave_a_lawful_layout_and_its_true_score() {
    let (mut rng, mut kept) = (StableRng::new(2), 0);
    for _ in 0..60 {
        let board = random_board(&mut rng);
        let graph = Graph::new(&board);
        for flood in floods(&graph).into_iter().filter(|_| graph.budget > 0) {
            let mut annealer = Annealer::new(&graph, Scorer::new(&graph, flood));
            annealer.start_from(&[]);
            for _ in 0..60 {
                kept += u32::from(annealer.try_move(1.0, graph.budget, &mut rng));
                let built = layout(&graph, &annealer.draft.walls);
                assert_eq!(board.check(&built), Ok(()));
                assert_eq!(annealer.score, board.score(&built), "{board:?} {built:?}");
            }
        }
    }
    assert!(kept > 2000, "{kept}");
}

#[test]
fn the_answer_is_lawful_and_as_good_as_the_best_of_all_pairs_of_bookcases() {
    let mut rng = StableRng::new(3);
    let boards = std::iter::repeat_with(|| random_board(&mut rng));
    for mut board in boards.filter(|board| board.size().area() <= 48).take(25) {
        board.budget = 2;
        let floor: Vec<_> = board.cells().filter(|it| it.1 == Cell::Floor).map(|it| it.0).collect();
        let pairs = floor.iter().flat_map(|&one| floor.iter().map(move |&other| [one, other]));
        let layouts = pairs.map(Layout::from).chain([Layout::new()]);
        let best = layouts.map(|layout| board.score(&layout)).max();
        let found = search(&board, 0, 30_000, 1);
        assert_eq!(board.check(&found.layout), Ok(()));
        assert_eq!(found.score, board.score(&found.layout));
        assert_eq!(Some(found.score), best, "{board:?}");
    }
}

#[test]
fn the_answer_depends_on_the_seed_and_not_on_the_threads() {
    let board = Board::drawn(12, HALL);
    let alone = search(&board, 1, 70_001, 1);
    assert_eq!(alone.iterations, 70_001);
    assert_eq!(search(&board, 1, 70_001, 2), alone);
    assert_eq!(search(&board, 1, 70_001, 7), alone);
    assert_ne!(search(&board, 1, 300, 1), search(&board, 2, 300, 1));
}

#[test]
fn a_search_that_is_stopped_gives_its_best_so_far() {
    let board = Board::drawn(12, HALL);
    let bare = board.score(&Layout::new());
    let found = solve(&board, Effort::default(), |found| {
        assert_eq!(found.score, board.score(&found.layout));
        if found.score > 2 * bare { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(found.score > 2 * bare);
    assert_eq!(solve(&board, Effort::default(), |_| ControlFlow::Break(())).iterations, 0);
}

#[test]
fn there_is_no_search_where_no_bookcase_could_matter() {
    for (budget, drawing, score) in [(0, "S.F ...", 2), (3, "S_F", 2), (3, "S.#F", 0)] {
        let never = |_: &Found| unreachable!();
        let found = solve(&Board::drawn(budget, drawing), Effort::default(), never);
        assert_eq!(found, Found { score, ..Found::default() });
    }
}

#[test]
fn a_bookcase_can_open_a_board_that_a_trapdoor_seals() {
    let board = Board::drawn(1, ".....## S.a.F#A");
    assert_eq!(board.score(&Layout::new()), 0);
    assert_eq!(search(&board, 0, 1000, 1).score, 6);
}

#[test]
fn the_answers_are_those_that_were_released() {
    for (id, seed, iterations, score, walls) in [
        ("villain-03", 0, 5_000, 28, ".2,6.3,5.4,2.5,1.5,4.:"),
        ("villain-10", 1, 20_000, 103, ".2,12.3,12.4,10.4,13.5,11.6,4.6,14.7,11.7,15.8,11.:"),
        ("villain-11", 2, 20_000, 38, ".4,7.4,10.4,11.5,9.6,13.7,5.7,14.8,13.:"),
        (
            "villain-14",
            3,
            40_000,
            336,
            ".2,12.2,15.3,13.4,14.4,16.5,13.5,16.6,17.7,18.7,19.7,21.8,10.8,17.8,20.10,16.11,15.:",
        ),
    ] {
        let board = Board::of(&level::read(&level::shipped(id)).unwrap());
        let found = search(&board, seed, iterations, 2);
        assert_eq!((found.score, &*walls::write_walls(&found.layout)), (score, walls), "{id}");
    }
}

#[test]
fn short_slices_give_the_same_answer() {
    let board = Board::drawn(12, HALL);
    let whole = search(&board, 1, 70_001, 1);
    for threads in [1, 3].map(NonZeroUsize::new) {
        let effort = Effort { seed: 1, iterations: Some(70_001), threads };
        let go_on = |_: &Found| ControlFlow::Continue(());
        let mut work = Work::new(|_| super::search(&board, effort, Slice::Short, go_on));
        let answers = (1..).find_map(|slices| Some((slices, work.advance().break_value()?)));
        let (slices, found) = answers.unwrap();
        assert!(slices > 5, "{slices}");
        assert_eq!(found, whole);
    }
}

#[test]
fn a_long_walk_can_be_stopped_before_its_end() {
    let mut board = Board::new(Size::new(300, 300), 5);
    let princesses = (1..=8).map(Marker::Princess);
    for (x, marker) in (0..).zip(princesses.chain([Marker::Finish, Marker::Start(Side::Hero)])) {
        board.set(crate::grid::Tile::new(x, 0), Cell::Marked(marker));
    }
    let graph = Graph::new(&board);
    let mut scorer = Scorer::new(&graph, flood::best_for(&graph));
    assert_eq!(scorer.score(|_, _| true), Some(17));
    scorer.is_stopped = &|| true;
    assert_eq!(scorer.score(|_, _| true), None);
    assert!(scorer.splits.len() < 4);
}
