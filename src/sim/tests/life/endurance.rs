use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    catalogue::{FurnitureKind, Need},
    formats::save::stored::StoredGame,
    grid::Tile,
    path::BreadthFirst,
    sim::{
        Build, Command, Facing, Options, Piece, Place, Resident, SECOND, SimView,
        life::{Choice, Claim},
        tests::properties::{assert_every_item_is_in_one_place, assert_nobody_is_in_furniture},
    },
};

/// Removals outnumber the rest, since most find nothing to remove.
fn random_edit(sim: SimView, rng: &mut Xoshiro256PlusPlus) -> Command {
    let size = sim.grid().size();
    let tile = Tile::new(rng.random_range(0..size.width), rng.random_range(0..size.height));
    let kind = FurnitureKind::nth(rng.random_range(0..1000));
    match rng.random_range(0..12) {
        0 => Build::Place(Piece::bookcase(tile)).into(),
        1..4 => Build::Place(Piece::new(kind, tile, *Facing::ALL.choose(rng).unwrap())).into(),
        4..9 => Build::Remove(tile).into(),
        9..11 => Command::Undo,
        _ => Command::Redo,
    }
}

fn assert_nothing_is_claimed_twice(sim: SimView) {
    let mut claimed = HashSet::<Claim>::new();
    for claim in sim.residents().flat_map(Resident::queue).flat_map(|task| sim.claims_of(task)) {
        assert!(claimed.insert(claim), "{claim:?} at tick {}", sim.ticks());
    }
}

/// Whether a fresh search finds something free for a need that has run low.
fn has_a_way(resident: Resident) -> bool {
    let (mut search, mut rng) = (BreadthFirst::default(), Xoshiro256PlusPlus::seed_from_u64(0));
    let options = Options::around(resident, &mut search);
    let mut low = Need::ALL.into_iter().filter(|&need| resident.need(need) < 20);
    low.any(|need| matches!(options.best_for(need, &mut rng), Choice::Free(_)))
}

/// Returns the number of entities and the size of the game, less its undo history, each hour.
fn live_with_random_edits(seed: u64, minutes: u64) -> Vec<(u32, usize)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut simulation = common_room();
    give(&mut simulation, "sandbox on|add-character Dev 12,6|add-character Edith 13,6");
    let mut last_pastime = HashMap::new();
    let mut sizes = Vec::new();
    for second in 1..=minutes * 60 {
        if second % 3 == 0 {
            // Many are refused, as a player's would be.
            let _ = simulation.submit(random_edit(simulation.view(), &mut rng));
        }
        simulation.run_for(SECOND);
        let sim = simulation.view();
        assert_nobody_is_in_furniture(sim);
        assert_every_item_is_in_one_place(sim);
        assert_nothing_is_claimed_twice(sim);
        let mut gone = sim.items().filter(|&item| sim.place(item) == Place::Gone);
        assert!(gone.all(|item| sim.item(item).design.kind.is_refreshment()));
        assert!(sim.items().len() < 50);
        for resident in sim.residents() {
            let last = last_pastime.entry(resident.id).or_insert(second);
            if resident.pastime().is_some() || resident.speaker().is_some() || !has_a_way(resident)
            {
                *last = second;
            }
            assert!(second - *last < 60, "{} is stuck: {}", resident.name(), resident.doing());
        }
        if second % 3600 == 0 {
            let snapshot =
                StoredGame { done: Vec::new(), undone: Vec::new(), ..sim.saved_game().game };
            let bytes = serde_json::to_vec(&snapshot).unwrap().len();
            println!(
                "hour {}: {} items, {bytes} bytes, happiness {}",
                second / 3600,
                sim.items().len(),
                sim.happiness()
            );
            sizes.push((sim.world().entities().len(), bytes));
        }
    }
    sizes
}

#[test]
fn under_random_edits_nobody_is_stuck_and_nothing_is_lost_or_shared() {
    for seed in 0..2 {
        live_with_random_edits(seed, 12);
    }
}

#[test]
#[ignore = "simulates ten hours"]
fn ten_hours_leave_the_house_no_bigger_than_it_was_after_two() {
    let sizes = live_with_random_edits(7, 600);
    let (entities, bytes) = sizes[1];
    assert!(
        sizes.iter().all(|size| size.0 < entities * 3 / 2 && size.1 < bytes * 3 / 2),
        "{sizes:?}"
    );
}
