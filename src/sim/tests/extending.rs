//! Wings, upper floors and stairs.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{properties::assert_every_item_is_in_one_place, *};
use crate::grid::Tile;

const HUT: &str = "##### #A.k# #...# #####";

fn map(simulation: &Simulation) -> String {
    Vec::from_iter(simulation.view().grid().rows()).join(" ")
}

#[test]
fn a_wing_is_walled_round_and_can_be_used_by_later_lines() {
    let mut hut = house(HUT);
    give(&mut hut, "extend east 3|place door 4,2 west|Ada fetch book 6,1");
    hut.run_to_rest();
    assert_eq!(map(&hut), "######## #...#..# #......# ########");
    assert_eq!(hut.view().report().items[0].at, Some(Tile::new(6, 1)));
}

#[test]
fn stairs_from_the_top_floor_bring_a_floor_and_others_need_a_landing() {
    let mut hut = house(HUT);
    give(&mut hut, "stairs 2,2|Ada fetch book 1,1,1");
    hut.run_to_rest();
    assert_eq!(map(&hut), "##### #...# #.>.# ##### ##### #...# #.<.# #####");
    assert_eq!(hut.view().report().items[0].at, Some(Tile::new(1, 1).on_floor(1)));
    expect(
        &mut hut,
        &[
            ("place lamp 3,1,1", Ok(())),
            ("stairs 3,1", Err(Reason::NoLanding("the lamp is in the way".into()))),
            ("stairs 2,2", Err(Reason::OnTheStairs)),
            ("stairs 0,0", Err(Reason::WallInTheWay)),
            ("remove-stairs 1,1", Err(Reason::NoStairs)),
            ("remove-stairs 2,2,1", Ok(())),
        ],
    );
    give(&mut hut, "Ada go 1,1");
    hut.run_to_rest();
    assert_eq!(outcomes(&hut.view().report()).last().unwrap(), "No way to 1,1");
    give(&mut hut, "undo");
    hut.run_to_rest();
    assert_eq!(hut.view().report().characters[0].at, Tile::new(1, 1));
}

#[test]
fn undo_takes_land_away_only_when_it_is_empty_and_cancels_orders_to_go_there() {
    let mut hut = house(HUT);
    expect(
        &mut hut,
        &[
            ("extend south 3", Ok(())),
            ("warp Ada 2,4", Ok(())),
            ("undo", Err(Reason::StandingThere("Ada".into()))),
            ("warp Ada 1,1", Ok(())),
            ("place lamp 3,5", Ok(())),
            ("undo", Ok(())),
            ("Ada go 2,4", Ok(())),
            ("undo", Ok(())),
        ],
    );
    assert_eq!((map(&hut), &*outcomes(&hut.view().report())[6]), (map(&house(HUT)), "Cancelled"));
    expect(&mut hut, &[("redo", Ok(())), ("redo", Ok(()))]);
    assert!(hut.view().top_piece(Tile::new(3, 5)).is_some());
}

#[test]
fn a_house_cannot_outgrow_the_limits() {
    let mut hut = house(HUT);
    assert!(matches!(submit(&mut hut, "extend east 2044"), Err(Reason::TooMuchHouse(_))));
    assert!(matches!(submit(&mut hut, "extend east 1"), Err(Reason::Unsuitable(_))));
    for floor in 0..7 {
        submit(&mut hut, &format!("stairs {},2,{floor}", 1 + floor % 2)).unwrap();
    }
    assert!(matches!(submit(&mut hut, "stairs 3,2,7"), Err(Reason::TooMuchHouse(_))));
    assert_eq!(submit(&mut hut, "extend east 1000"), Err(Reason::TooManyTiles));
}

#[test]
fn under_random_growing_and_undoing_a_living_house_always_saves_and_goes_on_the_same() {
    for seed in 0..6 {
        let (mut rng, mut hut) = (Xoshiro256PlusPlus::seed_from_u64(seed), house(HUT));
        give(&mut hut, "add-character Bo 1,2|place fridge 3,2|free-will on");
        for _ in 0..120 {
            let tile = *Vec::from_iter(hut.view().grid().tiles()).choose(&mut rng).unwrap();
            let at_tile = [
                "stairs",
                "remove-stairs",
                "knock-down",
                "Ada go",
                "anyone fetch book",
                "place sofa",
                "floor tiles",
                "paper brick",
                "window",
            ];
            let line = match rng.random_range(0..20) {
                0 => "extend east 2".into(),
                1 => "extend south 2".into(),
                2..8 => "undo".into(),
                8..10 => "redo".into(),
                _ => format!("{} {tile}", at_tile.choose(&mut rng).unwrap()),
            };
            let _ = submit(&mut hut, &line);
            let mut twin = reloaded(&hut);
            [&mut hut, &mut twin].into_iter().for_each(|game| game.run_for(40));
            let sim = hut.view();
            assert_eq!(sim.report().checksum, twin.view().report().checksum, "after {line}");
            assert!(sim.residents().all(|who| sim.grid().is_walkable(who.tile)));
            assert_every_item_is_in_one_place(sim);
        }
    }
}
