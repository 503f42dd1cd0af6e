use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{parallel::ParallelSearch, *};
use crate::{
    catalogue::Look,
    grid::{Corners, Flags, Grid, Size, Tile},
    path::{BreadthFirst, Length},
    sim::{
        Character, Design, Goal, Item, Level, Plan, Request, Resident, Routing, Simulation,
        TileMap,
        routing::RouteRequest,
        tests::{give, house, reloaded, submit},
    },
};

/// Walkers called "w0", "w1" and so on.
fn crowd(grid: Grid, starts: impl IntoIterator<Item = Tile>) -> Level {
    let walker = |(index, tile)| (Character::new(format!("w{index}"), Look::nth(0)), tile);
    Level {
        characters: starts.into_iter().enumerate().map(walker).collect(),
        ..Level::bare("", grid)
    }
}

/// Everyone has somewhere to go, and a third of them the same place.
fn scattered(rng: &mut Xoshiro256PlusPlus, side: i32, walkers: usize) -> (Level, String) {
    let mut grid = Grid::from_fn(Size::new(side, side), |tile| {
        let density = if tile.x % 8 == 7 { 0.85 } else { 0.1 };
        if rng.random_bool(density) { Flags::BOOKCASE } else { Flags::empty() }
    });
    if rng.random_bool(0.25) {
        grid.adjacency.corners = Corners::Cut;
    }
    let floor: Vec<Tile> = grid.tiles().filter(|&tile| grid.is_walkable(tile)).collect();
    let mut anywhere = || *floor.choose(rng).unwrap();
    let (mut level, meeting) = (crowd(grid, (0..walkers).map(|_| anywhere())), anywhere());
    let mut lines = String::new();
    for index in 0..walkers {
        let item = Item { name: format!("b{index}"), design: Design::all().next().unwrap() };
        level.items.push((item, anywhere()));
        lines += &match index % 3 {
            0 => format!("w{index} go {meeting}|"),
            1 => format!("w{index} go {}|", anywhere()),
            _ => format!("w{index} fetch b{index} {}|", anywhere()),
        };
    }
    (level, lines)
}

fn playing(level: Level, lines: &str) -> Simulation {
    let mut simulation = Simulation::new(level);
    give(&mut simulation, lines);
    simulation
}

fn random_edit(rng: &mut Xoshiro256PlusPlus, side: i32) -> String {
    let (x, y) = (rng.random_range(0..side), rng.random_range(0..side));
    match rng.random_range(0..40) {
        0 => format!("moves {}", [4, 8, 8].choose(rng).unwrap()),
        1..4 => "undo".into(),
        4..20 => format!("place bookcase {x},{y}"),
        20..30 => format!("remove {x},{y}"),
        _ => format!("remove {},{y}", (x | 7).min(side - 1)),
    }
}

fn has_set_off(resident: &Resident) -> bool {
    resident.next_tile() != resident.tile || resident.walker().steps > 0
}

/// Gives how many routes it looked at.
fn assert_trusted_routes_are_best(simulation: &Simulation, search: &mut BreadthFirst) -> usize {
    let (sim, grid) = (simulation.view(), simulation.view().grid());
    let trusted = sim.residents().filter(|resident| {
        let plan = resident.get::<Plan>();
        !plan.ahead.is_empty() && sim.resource::<Routing>().trusts(plan, sim.revision())
    });
    let checked = trusted.inspect(|resident| {
        let (mut plan, mut here) = (resident.get::<Plan>().clone(), resident.next_tile());
        let goal = plan.goal().unwrap();
        let best = search.route(grid, here, goal.tiles(grid)).unwrap();
        let length = Length { steps: best.steps() as u32, diagonals: best.diagonals() as u32 };
        assert_eq!((plan.length(here), plan.steps), (length, length.steps), "{}", resident.name());
        for &tile in &best.tiles()[1..] {
            assert!(plan.can_go_on(grid, here));
            here = plan.take_step(here).unwrap();
            assert!(here == tile || grid.is_large());
        }
        assert!(goal.tiles(grid).contains(&here));
    });
    checked.count()
}

#[test]
fn every_route_that_an_edit_leaves_undoubted_is_still_the_best() {
    let (mut search, mut checked) = (BreadthFirst::default(), 0);
    for (seed, side, edits) in (0..12).map(|seed| (seed, 32, 60)).chain([(12, 130, 30)]) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (level, lines) = scattered(&mut rng, side, 120);
        let mut simulation = playing(level, &lines);
        for _ in 0..edits {
            let _ = submit(&mut simulation, &random_edit(&mut rng, side));
            simulation.run_for(4);
            while !simulation.view().resource::<TileMap>().changed.is_empty() {
                simulation.tick();
            }
            checked += assert_trusted_routes_are_best(&simulation, &mut search);
        }
    }
    assert!(checked > 30_000, "{checked}");
}

#[test]
fn a_crowd_saved_and_loaded_at_any_tick_plays_on_the_same() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (level, lines) = scattered(&mut rng, 130, 600);
    let (mut unsaved, mut saved) = (playing(level.clone(), &lines), playing(level, &lines));
    let (mut was_queueing, mut was_scented) = (false, false);
    for round in 0..16 {
        for _ in 0..round % 3 * 4 {
            let line = random_edit(&mut rng, 130);
            assert_eq!(submit(&mut unsaved, &line), submit(&mut saved, &line));
        }
        saved = reloaded(&saved);
        let sim = saved.view();
        was_queueing |= sim.residents().any(|it| it.get::<Plan>().request.is_some());
        was_scented |= !sim.resource::<Scented>().goals.is_empty();
        unsaved.run_for(1 + round / 2);
        saved.run_for(1 + round / 2);
    }
    assert_eq!(saved.view().report(), unsaved.view().report());
    assert!(was_queueing && was_scented);
}

/// A load forgets every `LastReview`, so one of the two games has all its orders reviewed each tick.
#[test]
fn putting_off_a_review_changes_nothing() {
    for seed in 0..3 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (level, lines) = scattered(&mut rng, 16, 20);
        let (mut quick, mut thorough) = (playing(level.clone(), &lines), playing(level, &lines));
        for tick in 0..300 {
            let [who, item] = [0; 2].map(|_| rng.random_range(0..20));
            let tile = Tile::new(rng.random_range(0..16), rng.random_range(0..16));
            let line = match rng.random_range(0..12) {
                0 => format!("w{who} fetch b{item} {tile}"),
                1 => format!("w{who} pick-up b{item}"),
                2 => format!("w{who} give b{item} w{item}"),
                3 => format!("move-item b{item} {tile}"),
                4 => format!("remove-item b{item}"),
                5 => format!("cancel w{who} 1"),
                6 => format!("place table {tile}"),
                _ => random_edit(&mut rng, 16),
            };
            if tick % 2 == 0 {
                assert_eq!(submit(&mut quick, &line), submit(&mut thorough, &line));
            }
            thorough = reloaded(&thorough);
            quick.run_for(1);
            thorough.run_for(1);
        }
        assert_eq!(quick.view().report(), thorough.view().report(), "seed {seed}");
    }
}

/// A hundred stand in the west of an open floor, where each search visits most of it.
fn hall(order: impl Fn(i32) -> String) -> Simulation {
    let level = crowd(Grid::new(Size::new(120, 120)), (0..100).map(|y| Tile::new(0, y)));
    playing(level, &(0..99).map(|y| format!("w{y} {}|", order(y))).collect::<String>())
}

fn walking(simulation: &Simulation) -> usize {
    simulation.view().residents().filter(has_set_off).count()
}

#[test]
fn a_crowd_sets_off_by_turns_but_a_new_order_at_once() {
    let mut simulation = hall(|y| format!("go 119,{y}"));
    simulation.tick();
    assert!((10..40).contains(&walking(&simulation)));
    submit(&mut simulation, "w99 go 119,119").unwrap();
    simulation.tick();
    assert!(has_set_off(&simulation.view().find_resident("w99").unwrap()));
    assert!(walking(&simulation) < 80);
    simulation.run_for(3);
    assert_eq!(walking(&simulation), 100);
}

#[test]
fn a_flood_of_new_orders_does_not_starve_the_old() {
    let mut simulation = hall(|y| format!("go 119,{y}"));
    for tick in 0..5 {
        for who in 50..99 {
            give(&mut simulation, &format!("cancel w{who}|w{who} go {},{who}", 118 - tick));
        }
        simulation.tick();
    }
    assert!(simulation.view().residents().take(50).all(|resident| has_set_off(&resident)));
}

#[test]
fn walkers_with_one_goal_share_a_scent_and_set_off_together() {
    let mut simulation = hall(|_| "go 119,0".into());
    simulation.tick();
    assert_eq!(walking(&simulation), 99);
}

#[test]
fn everyone_who_is_sealed_off_is_told_in_one_tick() {
    let mut simulation = hall(|y| format!("go 119,{y}"));
    give(&mut simulation, &(0..120).map(|y| format!("place bookcase 9,{y}|")).collect::<String>());
    simulation.tick();
    assert_eq!(simulation.view().residents().filter_map(Resident::waiting_because).count(), 99);
    give(&mut simulation, "place bookcase 50,50");
    simulation.tick();
    assert!(simulation.view().is_at_rest());
    give(&mut simulation, "undo|undo");
    simulation.run_to_rest();
    assert!(!simulation.view().report().has_trouble());
}

#[test]
fn an_edit_sends_only_those_in_its_way_for_a_new_route() {
    let mut simulation = hall(|y| format!("go 119,{y}"));
    simulation.run_for(30);
    give(&mut simulation, "place bookcase 60,7");
    simulation.run_for(30);
    let replanned = simulation.view().residents().filter(|resident| {
        resident.get::<Plan>().made_for.is_some_and(|(_, revision)| revision > 0)
    });
    assert_eq!(replanned.map(Resident::name).collect::<Vec<_>>(), ["w7"]);
}

#[test]
fn bystanders_who_make_it_a_crowd_change_nothing_for_one_walker() {
    let mut steps = 0;
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut lines = String::new();
        for tick in (0..1500).step_by(15) {
            let tile = Tile::new(rng.random_range(0..8), rng.random_range(0..6));
            let line = match rng.random_range(0..16) {
                0 => format!("Ada go {tile}"),
                1 => format!("Ada fetch book {tile}"),
                2 => "Ada pick-up 'book 2'".into(),
                3 => "Ada drop 'book 2'".into(),
                4..9 => format!("place bookcase {tile}"),
                _ => format!("remove {tile}"),
            };
            lines += &format!("at {tick} {line}|");
        }
        let [alone, watched] = [0, 20].map(|bystanders| {
            let mut simulation =
                house("A..B..k.#. ...B....#. ....#.K.#. =~......#. .BB.....#. ........#.");
            for index in 0..bystanders {
                submit(&mut simulation, &format!("add-character b{index} 9,0")).unwrap();
            }
            give(&mut simulation, &lines);
            simulation.run_to_rest();
            let mut report = simulation.view().report();
            (report.characters.remove(0), report.items)
        });
        assert_eq!(alone, watched, "seed {seed}");
        steps += alone.0.steps;
    }
    assert!(steps > 1000, "{steps}");
}

#[test]
fn scouts_find_the_same_routes_at_the_same_cost_on_any_number_of_threads() {
    let (level, _) = scattered(&mut Xoshiro256PlusPlus::seed_from_u64(3), 140, 40);
    let (goal, request) = (Goal::StandOn(level.items[0].1), Request { since: 0, renewed: 0 });
    let simulation = Simulation::new(level);
    let (sim, map) = (simulation.view(), simulation.view().resource::<TileMap>());
    let requests = sim.residents().filter(|it| map.has_way(it.tile, Goal::StandOn(goal.tile())));
    let requests: Vec<_> = requests
        .map(|it| RouteRequest { who: it.id, here: it.tile, goal, request, line: None })
        .collect();
    let [alone, together] = [1, 4].map(|threads| {
        let found = ParallelSearch::new(threads).search(map, requests.iter(), usize::MAX);
        Vec::from_iter(
            requests.iter().map(|it| (found[&it.who].route.clone(), found[&it.who].nodes)),
        )
    });
    assert!(alone.len() > 20 && alone == together);
}
