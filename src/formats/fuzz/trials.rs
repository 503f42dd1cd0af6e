//! What a player might do with whatever has opened.

use rand::{RngExt, seq::IndexedRandom};

use super::CaseRng;
use crate::{
    formats::{Source, level, progress::Progress},
    grid::Tile,
    modes::{
        date::Date,
        editor,
        rescue::Puzzle,
        villain::{Board, layout_of},
    },
    sim::{Build, Command, Level, Order, Piece, SimView, Simulation},
};

/// A mutated number can ask for a map that is sound, but slow to play with.
const MOST_TILES: usize = 10_000;

pub fn try_level(level: Level, rng: &mut CaseRng) {
    if level.grid.size().area() > MOST_TILES {
        return;
    }
    assert_eq!(reopened(&level), level);
    let (width, height) = (rng.random_range(4..12), rng.random_range(3..8));
    let draft = editor::resized(&level, width, height).unwrap();
    assert_eq!(reopened(&draft), draft);
    if let Ok(finished) = editor::finished(&draft) {
        assert_eq!(reopened(&finished), finished);
    }
    if let Ok(puzzle) = Puzzle::new(&level) {
        let mut positions = 0..20;
        if let Some((plan, ticks)) = puzzle.solve(|| positions.next().is_some()).best {
            assert_eq!(puzzle.preview(&plan).freed_in, Some(ticks));
        }
    }
    try_game(Simulation::new(level), rng);
}

pub fn try_game(mut simulation: Simulation, rng: &mut CaseRng) {
    for _ in 0..6 {
        simulation.run_for(rng.random_range(1..60));
        let _may_be_refused = simulation.submit(any_command(simulation.view(), rng));
    }
    let sim = simulation.view();
    match sim.info().mode {
        crate::modes::villain::MODE => _ = Board::in_play(sim).walk(&layout_of(sim)),
        crate::modes::date::MODE => _ = Date::of(sim).map(|date| date.verdict(sim)),
        _ => {}
    }
    let restored = sim.saved_game().restore().unwrap();
    assert_eq!(restored.view().report().checksum, sim.report().checksum);
    reopened(&sim.as_level());
}

pub fn try_progress(progress: &Progress) {
    let puzzle = Puzzle::new(&level::read(&level::shipped("rescue-01")).unwrap()).unwrap();
    let plan = progress
        .get::<crate::modes::rescue::RescueRecord>()
        .best("rescue-01")
        .and_then(|best| crate::modes::rescue::Plan::from_lines(&best.plan));
    let plan = plan.unwrap_or_default();
    assert!(puzzle.preview(&plan).stages.len() <= plan.0.len());
}

fn reopened(level: &Level) -> Level {
    level::read(&Source::new("exported", &level::write(level))).unwrap()
}

fn any_command(sim: SimView, rng: &mut CaseRng) -> Command {
    let size = sim.grid().size();
    let tile = Tile::new(rng.random_range(0..size.width), rng.random_range(0..size.height));
    let items: Vec<_> = sim.items().map(|item| sim.item(item).name.clone()).collect();
    let item = items.choose(rng).cloned().unwrap_or_default().into();
    let residents: Vec<_> = sim.residents().map(|it| it.name().to_owned()).collect();
    let who = residents.choose(rng).cloned().unwrap_or_default().into();
    match rng.random_range(0..12) {
        0..2 => Command::Undo,
        2 => Command::Redo,
        3 => Command::Tidy,
        4 => Build::Place(Piece::bookcase(tile)).into(),
        5 => Build::Remove(tile).into(),
        6 => Command::Order { who, order: Order::Hurry(tile) },
        7 => Command::Order { who, order: Order::Use(tile) },
        8 => Command::Order { who, order: Order::Fetch { item, to: tile } },
        9 => Command::Order { who, order: Order::Serve(tile) },
        10 => Command::Warp { who, to: tile },
        _ => Command::Cancel { who, entry: None },
    }
}
