//! Free will in a house that is too large or too full for everyone to search it.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    catalogue::Need,
    grid::Tile,
    sim::{
        Task,
        tests::{reloaded, submit},
    },
};

const KINDS: [&str; 6] = ["fridge", "coffee-machine", "sofa", "chair", "globe", "bookcase"];

fn hall(side: usize, lines: &str) -> Simulation {
    living(&vec![".".repeat(side); side].join(" "), lines)
}

#[test]
fn in_a_full_house_under_edits_needs_are_met_nothing_is_shared_and_a_save_changes_nothing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let people = (0..24).map(|n| format!("add-character r{n} {n},0"));
    let pieces =
        (0..96).map(|n| format!("place {} {},{}", KINDS[n % 6], 1 + n % 11 * 3, 2 + n / 11 * 3));
    let mut house = hall(36, &Vec::from_iter(people.chain(pieces)).join("|"));
    for _ in 0..40 {
        let tile = Tile::new(rng.random_range(0..36), rng.random_range(0..36));
        let edits = [
            format!("place {} {tile}", KINDS.choose(&mut rng).unwrap()),
            format!("clear {tile} {},35", tile.x),
            "undo".into(),
        ];
        let _ = submit(&mut house, edits.choose(&mut rng).unwrap());
        let mut twin = reloaded(&house);
        [&mut house, &mut twin].into_iter().for_each(|game| game.run_for(4 * SECOND));
        let sim = house.view();
        assert_eq!(sim.report().checksum, twin.view().report().checksum);
        let mut claimed = HashSet::new();
        assert!(
            sim.residents()
                .flat_map(Resident::queue)
                .flat_map(|it| sim.claims_of(it))
                .all(|it| claimed.insert(it))
        );
    }
    for need in Need::ALL {
        let mean = house.view().residents().map(|it| it.need(need)).sum::<u32>() / 24;
        assert!(mean > 50, "{need:?} is at {mean}");
    }
}

#[test]
fn on_a_large_floor_the_nearest_piece_is_by_the_way_there_and_a_sealed_one_is_missed() {
    let maze = "add-character Ada 1,1|walls 3,0 3,100|place fridge 4,1|place fridge 1,60|walls 20,20 24,24|place globe 22,22";
    let mut house = hall(130, maze);
    run_until(&mut house, |sim| who(sim, "Ada").orders().current().is_some());
    assert!(
        matches!(who(house.view(), "Ada").orders().current(), Some(Task::Use { at, .. }) if at == Tile::new(1, 60))
    );
    run_until(&mut house, |sim| who(sim, "Ada").unreachable_needs().any(|need| need == Need::Fun));
    give(&mut house, "knock-down 20,22");
    run_until(&mut house, |sim| activity(who(sim, "Ada")) == Some(Activity::Play));
}
