use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    catalogue::FurnitureKind,
    grid::Tile,
    sim::{Facing, HAND_SLOTS, Place, SimView},
};

pub const ROOM: &str = "A..B..k. .k.B.... ....#.K. =~.k...O .BB..k.. C....k..";

/// Orders and edits of every kind, spread over the first `ticks`.
pub fn random_lines(seed: u64, ticks: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut times: Vec<u64> = (0..ticks / 6).map(|_| rng.random_range(0..ticks)).collect();
    times.sort();
    let lines = times.into_iter().map(|tick| {
        let [who, other] = [(); 2].map(|()| *["Ada", "Bo", "Cleo"].choose(&mut rng).unwrap());
        let item =
            *["book", "'book 2'", "'book 3'", "'book 4'", "'book 5'"].choose(&mut rng).unwrap();
        let tile = Tile::new(rng.random_range(0..8), rng.random_range(0..6));
        let kind = FurnitureKind::nth(rng.random_range(0..100));
        let facing = Facing::ALL.choose(&mut rng).unwrap();
        let line = match rng.random_range(0..24) {
            0..2 => format!("{who} go {tile}"),
            2..5 => format!("{who} pick-up {item}"),
            5 => format!("{who} drop {item}"),
            6 => format!("{who} give {item} {other}"),
            7..9 => format!("{who} fetch {item} {tile}"),
            9..11 => format!("cancel {who}"),
            11 => format!("place bookcase {tile}"),
            12 => format!("and place {kind} {tile} {facing}"),
            13..17 => format!("remove {tile}"),
            17..20 => "undo".into(),
            20 => "redo".into(),
            21 => format!("move-item {item} {tile}"),
            22 => format!("move-character {who} {tile}"),
            _ => format!("moves {}", [4, 8, 8].choose(&mut rng).unwrap()),
        };
        format!("at {tick} {line}")
    });
    lines.collect::<Vec<_>>().join("|")
}

pub fn assert_nobody_is_in_furniture(sim: SimView) {
    for resident in sim.residents() {
        let (from, to) = (resident.tile, resident.next_tile());
        assert!((from.x - to.x).abs() <= 1 && (from.y - to.y).abs() <= 1);
        for tile in [from, to, Tile::new(from.x, to.y), Tile::new(to.x, from.y)] {
            assert!(sim.grid().is_walkable(tile), "{} touches {tile}", resident.name());
        }
    }
}

pub fn assert_every_item_is_in_one_place(sim: SimView) {
    let lying =
        sim.piles().flat_map(|(tile, pile)| pile.iter().map(move |&item| (item, Place::On(tile))));
    let held = sim
        .residents()
        .flat_map(|who| who.carrying().iter().map(move |&item| (item, Place::HeldBy(who.id))));
    let mut found: Vec<_> = lying.chain(held).collect();
    found.sort_by_key(|&(item, _)| item);
    let recorded = sim.items().map(|item| (item, sim.place(item)));
    assert_eq!(found, recorded.filter(|&(_, place)| place != Place::Gone).collect::<Vec<_>>());
    assert!(sim.residents().all(|resident| resident.carrying().len() <= HAND_SLOTS));
    for (tile, _) in sim.piles() {
        assert_eq!(sim.check_item_may_lie(tile), Ok(()));
    }
}

#[test]
fn under_random_orders_and_edits_people_and_items_stay_where_they_may_be() {
    let mut steps = 0;
    for seed in 0..60 {
        let mut simulation = house(ROOM);
        give(&mut simulation, &random_lines(seed, 900));
        for _ in 0..1000 {
            simulation.tick();
            let sim = simulation.view();
            assert_nobody_is_in_furniture(sim);
            assert_every_item_is_in_one_place(sim);
            assert!(sim.items().all(|item| sim.place(item) != Place::Gone));
        }
        steps += simulation.view().residents().map(|resident| resident.walker().steps).sum::<u64>();
    }
    assert!(steps > 2000, "only {steps} steps were tested");
}

#[test]
fn the_same_commands_give_the_same_checksum_at_any_speed() {
    let checksum = |seed, ticks_a_frame| {
        let mut simulation = house(ROOM);
        give(&mut simulation, &random_lines(seed, 600));
        for _ in 0..720 / ticks_a_frame {
            simulation.run_for(ticks_a_frame);
        }
        simulation.view().report().checksum
    };
    for seed in 0..15 {
        for ticks_a_frame in [4, 9, 720] {
            assert_eq!(checksum(seed, ticks_a_frame), checksum(seed, 1));
        }
        assert_ne!(checksum(seed, 720), checksum(seed + 1, 720));
    }
}

#[test]
fn random_play_always_comes_to_rest() {
    for seed in 0..60 {
        let mut simulation = house(ROOM);
        give(&mut simulation, &random_lines(seed, 300));
        simulation.run_for(20_000);
        assert!(simulation.view().is_at_rest(), "seed {seed}");
    }
}
