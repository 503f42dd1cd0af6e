use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::tasks::block_on;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    board::Board, campaign::Campaign, position::Position, puzzle::MOST_OF_A_KIND, solver::Query,
    tinkering::Change, *,
};
use crate::{
    formats::{Source, level},
    platform::work::Work,
    sim::{Level, Medal, Simulation},
};

const GOLD_PLANS: &str = include_str!("../../../tests/fixtures/rescue-gold.toml");
const CHAPTER: usize = 4;
/// The levels after these are each built on an idea that makes the obvious plan wrong.
const STORY: usize = 4 * CHAPTER;

/// Each of the game's levels, with its stored gold plan.
fn campaign() -> Vec<(Level, Puzzle, Plan)> {
    let plans: BTreeMap<String, Vec<String>> = toml::from_str(GOLD_PLANS).unwrap();
    let levels = Campaign::get().episodes().map(|episode| {
        let id = episode.level.clone();
        let level = level::read(&level::shipped(&id)).unwrap();
        let puzzle = Puzzle::new(&level).unwrap();
        (level, puzzle, crate::modes::rescue::Plan::from_lines(&plans[&id]).unwrap())
    });
    levels.collect()
}

fn played(level: &Level, plan: &Plan) -> Simulation {
    let mut simulation = Simulation::new(level.clone());
    plan.commands("Hero").for_each(|command| simulation.submit(command).unwrap());
    simulation.run_to_rest();
    simulation
}

fn all_are_free(simulation: &Simulation) -> bool {
    !simulation.view().residents().any(|resident| resident.is_captive())
}

fn medal(level: &Level, ticks: u64) -> Option<Medal> {
    level.info.medals.unwrap().medal_for_ticks(ticks)
}

#[test]
fn every_stored_plan_replays_to_gold_and_the_solver_finds_none_better() {
    let princesses = ["Ottoline", "Marisol", "Nkechi", "Sunniva"].into_iter().cycle();
    for ((level, puzzle, plan), princess) in campaign().iter().zip(princesses) {
        let (name, gold) = (&level.info.name, level.info.medals.unwrap().ticks(Medal::Gold));
        let simulation = played(level, plan);
        assert!(all_are_free(&simulation) && !simulation.view().report().has_trouble(), "{name}");
        assert_eq!(simulation.view().ticks(), gold, "{name}");
        let solution = puzzle.solve(|| true);
        assert_eq!((solution.best.unwrap().1, solution.is_proved), (gold, true), "{name}");

        let size = level.grid.size();
        assert!(size.width <= 26 && size.height <= 12, "{name} does not fit the window");
        assert!(
            level.info.mode == crate::modes::rescue::MODE && level.info.tip.is_some(),
            "{name}"
        );
        assert!(simulation.view().find_resident(princess).is_ok(), "{name}");
    }
}

#[test]
fn always_going_to_the_nearest_princess_earns_a_medal_but_gold_only_in_the_first_level() {
    for (level, puzzle, _) in &campaign()[1..] {
        let (mut board, start) = Board::new(puzzle);
        let earned =
            medal(level, block_on(board.nearest_first(start, &mut || true)).unwrap().ticks);
        assert_eq!(earned, Some(Medal::Bronze), "{}", level.info.name);
    }
}

#[test]
fn after_the_first_chapter_not_even_the_best_plan_that_takes_every_boost_earns_gold() {
    for (level, puzzle, _) in &campaign()[CHAPTER..STORY] {
        let (mut board, start) = Board::new(puzzle);
        let estimate = &|board: &mut Board, position: Position| {
            let mut items = puzzle.items.iter().enumerate();
            let has_all =
                items.all(|(item, it)| position.taken.has(item) || it.0.design.kind.is_key());
            board.estimator.ticks_left(position).max(u64::from(!has_all))
        };
        let most_ticks = level.info.medals.unwrap().ticks(Medal::Gold);
        let query = Query { moves: &board.moves(), estimate, most_ticks };
        let golden = block_on(board.search(start, query, &mut || true)).unwrap();
        assert!(golden.is_none(), "{}", level.info.name);
    }
}

#[test]
fn a_preview_is_what_the_simulation_then_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (level, puzzle, gold) in campaign() {
        for _ in 0..8 {
            let mut plan = Plan(gold.0[..rng.random_range(0..gold.0.len())].to_vec());
            for _ in 0..6 {
                let offers = puzzle.preview(&plan).offers.into_iter().map(|offer| offer.stop);
                let stops: Vec<_> = offers.chain(gold.0.iter().cloned()).collect();
                plan.0.push(stops.choose(&mut rng).unwrap().clone());
            }
            // A last stop that cannot be done takes the simulation a tick to find out.
            let is_sound = |stage: &Stage| stage.trouble.is_none();
            let last = puzzle.preview(&plan).stages.iter().rposition(is_sound);
            plan.0.truncate(last.map_or(0, |last| last + 1));

            let (preview, simulation) = (puzzle.preview(&plan), played(&level, &plan));
            let (sim, context) = (simulation.view(), (&level.info.name, &plan));
            let steps: usize = preview.stages.iter().map(|stage| stage.route.steps()).sum();
            let hero = sim.find_resident("Hero").unwrap();
            assert_eq!(
                (sim.ticks(), hero.walker().steps),
                (preview.ticks, steps as u64),
                "{context:?}"
            );
            assert_eq!(all_are_free(&simulation), preview.freed_in.is_some(), "{context:?}");
        }
    }
}

#[test]
fn the_estimate_never_hides_a_quicker_plan() {
    for (level, puzzle, gold) in &campaign()[..3 * CHAPTER] {
        let (mut board, start) = Board::new(puzzle);
        let estimate = &|_: &mut Board, position| u64::from(puzzle.waiting(position).count() > 0);
        let query = Query { moves: &board.moves(), estimate, most_ticks: u64::MAX };
        let best = block_on(board.search(start, query, &mut || true)).unwrap().unwrap();
        assert_eq!(Some(best.ticks), puzzle.preview(gold).freed_in, "{}", level.info.name);
    }
}

#[test]
fn following_hints_from_a_poor_plan_ends_in_gold() {
    for (level, puzzle, gold) in campaign().into_iter().step_by(3) {
        let mut plan = Plan(gold.0.into_iter().rev().collect());
        loop {
            match puzzle.hint_work(&plan).finish().unwrap() {
                Hint::Next(offer) => plan.0.push(offer.stop),
                Hint::TakeBack(index) => plan.0.truncate(index),
                Hint::Go => break,
            }
        }
        assert_eq!(medal(&level, puzzle.preview(&plan).freed_in.unwrap()), Some(Medal::Gold));
    }
}

fn corridor(map: &str) -> Puzzle {
    let cast = "characters = [{ name = 'Ada', at = [0, 0] }, { name = 'Bo', at = [4, 0] }]";
    Puzzle::new(&level::read(&Source::new("test", &format!("map = '{map}'\n{cast}"))).unwrap())
        .unwrap()
}

#[test]
fn a_plain_level_is_solved_and_a_sealed_one_is_proved_hopeless() {
    let plan = Plan(vec![Stop::Free("Bo".into())]);
    assert_eq!(corridor(".....").solve(|| true).best, Some((plan.clone(), 3 * 12 + 18)));
    let sealed = corridor("..B..");
    assert_eq!(sealed.solve(|| false), Solution { best: None, is_proved: true });
    assert_eq!(sealed.hint_work(&plan).finish(), None);
    assert_eq!(corridor(".....").solve(|| false), Solution { best: None, is_proved: false });
}

#[test]
fn on_a_large_map_the_search_can_be_stopped_between_the_moves_of_one_position() {
    let cast = (0..=MOST_OF_A_KIND).map(|x| format!("{{ name = 'c{x}', at = [{}, 0] }},", 2 * x));
    let map = (".".repeat(512) + "\n").repeat(512);
    let text = format!("map = '''{map}'''\ncharacters = [{}]", String::from_iter(cast));
    let puzzle = Puzzle::new(&level::read(&Source::new("vast", &text)).unwrap()).unwrap();
    let ((mut board, start), mut asks) = (Board::new(&puzzle), 0..1);
    let estimates = AtomicU64::new(0);
    let estimate = &|_: &mut Board, _| estimates.fetch_add(1, Ordering::Relaxed) + 1;
    let query = Query { moves: &board.moves(), estimate, most_ticks: u64::MAX };
    assert!(block_on(board.search(start, query, &mut || asks.next().is_some())).is_err());
    assert!(estimates.load(Ordering::Relaxed) < 10, "{estimates:?}");
}

#[test]
fn a_hard_level_is_solved_in_many_slices() {
    let (_, puzzle, gold) = campaign().swap_remove(STORY - 1);
    let mut work = Work::new(|_| puzzle.solve_in_slices(|| true));
    let solved = (1..).find_map(|slices| Some((slices, work.advance().break_value()?)));
    let (slices, solution) = solved.unwrap();
    assert!(slices > 2, "{slices}");
    assert_eq!(solution.best.map(|(_, ticks)| ticks), puzzle.preview(&gold).freed_in);
}

/// Nearest first, and then the best single change for as long as any helps.
fn obvious_plan(puzzle: &Puzzle) -> Option<(u64, Plan)> {
    let (mut board, start) = Board::new(puzzle);
    let (first, moves) = (block_on(board.nearest_first(start, &mut || true))?, board.moves());
    let (mut ticks, mut plan) = (first.ticks, first.moves);
    loop {
        let changed = Change::all(plan.len(), &moves)
            .filter_map(|it| board.try_plan(start, &it.made_to(&plan)));
        match changed.min_by_key(|it| it.0).filter(|it| it.0 < ticks) {
            Some(better) => (ticks, plan) = better,
            None => return Some((ticks, board.plan_of(start, &plan))),
        }
    }
}

#[test]
fn the_obvious_plan_misses_gold_by_fifteen_percent_in_every_level_after_the_story() {
    let levels = campaign().split_off(STORY);
    assert_eq!(levels.len(), 12);
    for (level, puzzle, _) in levels {
        let (gold, (obvious, _)) =
            (level.info.medals.unwrap().ticks(Medal::Gold), obvious_plan(&puzzle).unwrap());
        println!(
            "| {} | {gold} | {obvious} | {}% |",
            level.info.name,
            100 * (obvious - gold) / gold
        );
        assert!(100 * obvious >= 115 * gold, "{}", level.info.name);
    }
}

/// For making levels. `LEVELS` has the paths of their files, with spaces between.
#[test]
#[ignore = "needs LEVELS"]
fn measure_levels() {
    for path in std::env::var("LEVELS").unwrap().split_whitespace() {
        let puzzle =
            Puzzle::new(&level::read(&Source::read(path.as_ref()).unwrap()).unwrap()).unwrap();
        let (mut positions, (mut board, start)) = (0, Board::new(&puzzle));
        let Solution { best, is_proved } = puzzle.solve(|| {
            positions += 1;
            positions < 300_000
        });
        let nearest = block_on(board.nearest_first(start, &mut || true)).map(|it| it.ticks);
        let lines = |(ticks, plan): (u64, Plan)| (ticks, plan.lines(puzzle.hero()));
        println!("{path}: proved {is_proved} in {positions} positions, nearest first {nearest:?}");
        println!(
            "  best {:?}\n  obvious {:?}",
            best.map(|(plan, ticks)| lines((ticks, plan))),
            obvious_plan(&puzzle).map(lines)
        );
    }
}

#[test]
fn a_stop_behind_a_locked_door_names_it_and_so_do_those_after() {
    let text = "map = '.....'\nfurniture = [{ kind = 'door-red', at = [2, 0] }]\nitems = [{ name = 'red key', kind = 'key', at = [1, 0] }]
        characters = [{ name = 'Ada', at = [0, 0] }, { name = 'Bo', at = [4, 0] }]";
    let puzzle = Puzzle::new(&level::read(&Source::new("test", text)).unwrap()).unwrap();
    let stages =
        puzzle.preview(&Plan(vec![Stop::Free("Bo".into()), Stop::Take("red key".into())])).stages;
    assert!(
        stages.iter().all(|it| it.trouble.as_ref().unwrap().contains("red door is in the way"))
    );
}

#[test]
fn with_the_most_captives_a_search_that_is_stopped_at_once_still_has_a_plan() {
    let cast = (0..=MOST_OF_A_KIND)
        .map(|it| format!("{{ name = 'c{it}', at = [{}, {}] }},", it * 7 % 40, it / 2));
    let text = format!(
        "map = '''{}'''\ncharacters = [{}]",
        (".".repeat(40) + "\n").repeat(40),
        String::from_iter(cast)
    );
    let puzzle = Puzzle::new(&level::read(&Source::new("many", &text)).unwrap()).unwrap();
    let (plan, ticks) = puzzle.solve(|| false).best.unwrap();
    assert_eq!(puzzle.preview(&plan).freed_in, Some(ticks));
}

#[test]
fn the_solvers_attempts_differ_and_none_beats_gold() {
    let (level, puzzle, _) = campaign().swap_remove(7);
    let times = puzzle.attempts_work().finish();
    assert!(times.iter().any(|&it| it != times[0]));
    assert!(times.iter().all(|&it| it >= level.info.medals.unwrap().ticks(Medal::Gold)));
}
