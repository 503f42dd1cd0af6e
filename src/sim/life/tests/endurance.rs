use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    catalogue::{FurnitureKind, Need},
    grid::Tile,
    path::BreadthFirst,
    sim::{
        life::{
            claims::Claim,
            options::{Found, Options},
        },
        tests::properties::{assert_every_item_is_in_one_place, assert_nobody_is_in_furniture},
    },
};

/// Removals outnumber the rest, since most find nothing to remove.
fn random_edit(state: State, rng: &mut Xoshiro256PlusPlus) -> Command {
    let size = state.grid().size();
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

fn assert_nothing_is_claimed_twice(state: State) {
    let mut claimed = HashSet::<Claim>::new();
    for claim in state.residents().flat_map(Resident::queue).flat_map(|task| state.claims_of(task))
    {
        assert!(claimed.insert(claim), "{claim:?} at tick {}", state.ticks());
    }
}

/// Whether a fresh search finds something free for a need that has run low.
fn has_a_way(resident: Resident) -> bool {
    let (mut search, mut dice) = (BreadthFirst::default(), Xoshiro256PlusPlus::seed_from_u64(0));
    let options = Options::around(resident, &mut search);
    let mut low = Need::ALL.into_iter().filter(|&need| resident.need(need) < 20);
    low.any(|need| matches!(options.best_for(need, &mut dice), Found::Free(_)))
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
            let _ = simulation.submit(random_edit(simulation.state(), &mut rng));
        }
        simulation.run_for(SECOND);
        let state = simulation.state();
        assert_nobody_is_in_furniture(state);
        assert_every_item_is_in_one_place(state);
        assert_nothing_is_claimed_twice(state);
        let mut gone = state.items().filter(|&item| state.place(item) == Place::Gone);
        assert!(gone.all(|item| state.item(item).design.kind.is_refreshment()));
        assert!(state.items().len() < 50);
        for resident in state.residents() {
            let last = last_pastime.entry(resident.id).or_insert(second);
            if resident.pastime().is_some() || resident.speaker().is_some() || !has_a_way(resident)
            {
                *last = second;
            }
            assert!(second - *last < 60, "{} is stuck: {}", resident.name(), resident.doing());
        }
        if second % 3600 == 0 {
            let snapshot = snapshot::Snapshot { history: Default::default(), ..state.snapshot() };
            let bytes = serde_json::to_vec(&snapshot).unwrap().len();
            println!(
                "hour {}: {} items, {bytes} bytes, happiness {}",
                second / 3600,
                state.items().len(),
                state.happiness()
            );
            sizes.push((simulation.world.entities().len(), bytes));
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
