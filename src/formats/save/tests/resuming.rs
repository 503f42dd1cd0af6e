use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    grid::Tile,
    modes::house,
    sim::{
        Command, Simulation,
        tests::{
            Status,
            floors::two_floors,
            properties::{ROOM, random_lines},
        },
    },
};

/// Plays the game twice, once with a save and a load at random ticks.
fn assert_loading_changes_nothing(start: impl Fn() -> Simulation, seed: u64, longest_gap: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut unsaved, mut reloaded) = (start(), start());
    for _ in 0..30 {
        reloaded = format::decode(&bytes_of(&reloaded)).unwrap().simulation;
        let ticks = rng.random_range(0..longest_gap);
        unsaved.run_for(ticks);
        reloaded.run_for(ticks);
        assert_eq!(reloaded.view().report(), unsaved.view().report(), "seed {seed}");
    }
}

#[test]
fn saving_and_loading_at_random_ticks_changes_nothing_under_random_orders_and_edits() {
    for seed in 0..12 {
        let start = || {
            let mut simulation = house(ROOM);
            give(&mut simulation, "free-will on|place fridge 7,0|place chair 4,5|at 40 tidy");
            give(&mut simulation, "at 90 anyone use 7,0|at 1000 cancel Ada|at 1000 cancel Bo");
            give(&mut simulation, &random_lines(seed, 900));
            simulation
        };
        assert_loading_changes_nothing(start, seed, 200);
    }
}

#[test]
fn saving_and_loading_at_random_ticks_changes_nothing_in_the_common_room() {
    for seed in 0..2 {
        assert_loading_changes_nothing(common_room, seed, 1800);
    }
}

#[test]
fn saving_and_loading_changes_nothing_on_the_stairs() {
    let start = || {
        let mut simulation = two_floors();
        give(&mut simulation, "place chair 3,0,1|Ada go 2,1|Ada fetch book 0,1|at 100 undo");
        simulation
    };
    // No gap is as long as a step, so every step is caught under way.
    assert_loading_changes_nothing(start, 0, 12);
}

#[test]
fn a_save_of_format_1_opens_and_goes_on() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1.save");
    let Loaded { header, mut simulation } = load(&path).unwrap();
    assert_eq!(
        (header.slot, header.room.as_str()),
        (Slot::Named("format-1".into()), "Common Room")
    );

    let sim = simulation.view();
    let [ada, bo] = ["Ada", "Bo"].map(|name| sim.find_resident(name).unwrap());
    assert_eq!((sim.ticks(), house::open_wishes(sim).len(), sim.has_free_will()), (922, 1, true));
    assert!(ada.walker().step.is_some() && ada.queue().len() == 2);
    assert_eq!(bo.doing(), "Sleeping in the bed");
    assert_eq!(sim.report().orders.last().unwrap().status, Status::Queued);

    simulation.run_to_rest();
    let report = simulation.view().report();
    assert!(report.orders.iter().all(|line| line.status == Status::Done), "{:?}", report.orders);
    let lamp = Tile::new(10, 6);
    assert_eq!(simulation.view().top_piece(lamp).unwrap().kind.id, "lamp");
    simulation.submit(Command::Undo).unwrap();
    assert_eq!(simulation.view().top_piece(lamp), None);
}

#[test]
fn a_maze_is_still_a_maze() {
    let mut level = house("A.B").view().as_level();
    level.info.mode = crate::modes::maze::MODE;
    let loaded = format::decode(&bytes_of(&Simulation::new(level.clone()))).unwrap();
    assert_eq!(loaded.simulation.view().as_level(), level);
}
