use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    grid::Tile,
    sim::{Forecast, Reason},
};

#[test]
fn a_boost_is_used_up_on_arrival_and_counts_from_the_next_step() {
    let report = play(&format!("A{}", ".".repeat(24)), "add-item soda soda 1,0 | Ada go 24,0");
    assert_eq!(report.ticks, 12 + 20 * 6 + 3 * 12);
    assert_eq!((report.items[0].at, report.characters[0].carrying.len()), (None, 0));
}

#[test]
fn picking_up_a_boost_is_stepping_onto_it_and_nobody_can_fetch_one() {
    let report = play("A..", "add-item s skates 2,0 | Ada fetch s 0,0 | Ada pick-up s");
    assert_eq!(outcomes(&report)[1..], [Reason::StepOnto("s".into()).to_string(), "Done".into()]);
    assert_eq!(report.characters[0].at, Tile::new(2, 0));
}

#[test]
fn a_hurry_gives_up_its_detour_when_someone_else_takes_the_soda() {
    let drawing = format!("O...A{}", ".".repeat(20));
    let alone = play(&drawing, "add-item soda soda 1,0 | Ada hurry 24,0");
    assert_eq!(alone.ticks, 3 * 12 + 20 * 6 + 3 * 12);
    let beaten = play(&drawing, "add-item soda soda 1,0 | Ada hurry 24,0 | Bo go 1,0");
    assert_eq!(beaten.characters[0].steps, 22);
}

#[test]
fn a_surface_is_laid_and_taken_back() {
    assert_eq!(play("A~.", "lay polished 1,0 | Ada go 2,0").ticks, 6 + 12);
    assert_eq!(play("A~.", "lay polished 1,0 | undo | Ada go 2,0").ticks, 36 + 12);
    let refused = play("A~#", "lay clutter 1,0 | lay plain 2,0");
    assert_eq!(
        outcomes(&refused),
        [Reason::AlreadyLaid, Reason::WallInTheWay].map(|r| r.to_string())
    );
}

#[test]
fn planned_ticks_equal_walked_ticks_across_a_save() {
    for seed in 0..60 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut row = || (0..18).map(|_| *['.', '.', '=', '~'].choose(&mut rng).unwrap()).collect();
        let rows: [String; 3] = [row(), row(), row()];
        let mut simulation = house(&format!("A{} .{} B{}", rows[0], rows[1], rows[2]));
        for number in 0..7 {
            let (x, y) = (rng.random_range(1..19), number % 3);
            let starts = [
                "add-item a soda",
                "add-item b soda",
                "add-item c skates",
                "add-item d soda",
                "Ada hurry",
                "Ada go",
                "Ada hurry",
            ];
            submit(&mut simulation, &format!("{} {x},{y}", starts[number])).unwrap();
        }
        let ada = simulation.view().find_resident("Ada").unwrap();
        let legs = Forecast::default().legs(simulation.view(), ada, ada.queue());
        let planned: u64 = legs.iter().map(|leg| leg.ticks).sum();

        simulation.run_for(planned / 2);
        let saved = serde_json::to_string(&simulation.view().saved_game()).unwrap();
        let mut resumed = serde_json::from_str::<SavedGame>(&saved).unwrap().restore().unwrap();
        resumed.run_to_rest();
        assert_eq!(resumed.view().ticks(), planned, "seed {seed}");
    }
}
