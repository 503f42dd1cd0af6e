//! Recognising, naming and rating rooms.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    grid::{Tile, TileRect},
    sim::rooms::RoomIndex,
};

fn verdict(simulation: &Simulation, x: i32, y: i32) -> String {
    let rating = simulation.view().room_at(Tile::new(x, y)).unwrap().rating();
    format!("{} {}: {}", rating.kind.name, rating.stars, rating.advice.unwrap_or_default())
}

#[test]
fn the_gaps_in_the_common_rooms_walls_divide_it_into_its_five_rooms() {
    let house = common_room();
    let names = [(4, 6), (5, 9), (13, 5), (12, 10), (20, 2)]
        .map(|(x, y)| house.view().room_at(Tile::new(x, y)).unwrap().rating().kind.id.clone());
    assert_eq!(names, ["kitchen", "bedroom", "lounge", "study", "maze"]);
}

#[test]
fn following_the_advice_raises_a_room_a_star_at_a_time() {
    let mut house = house(&["........"; 7].join(" "));
    for (lines, expected) in [
        ("walls 0,0 6,6", "Spare room 0: It needs a way in"),
        ("place curtain 6,3", "Spare room 1: It would be better with a bed"),
        ("place bed 1,1|place table 2,1", "Bedroom 1: It would be better with a rug"),
        ("place rug 3,4", "Bedroom 2: It would be better with a lamp"),
        ("place lamp 5,1", "Bedroom 4: It would be better with more kinds of decor"),
        ("place cat-basket 1,5|place plant 4,1", "Bedroom 5: "),
    ] {
        give(&mut house, lines);
        assert_eq!(verdict(&house, 3, 3), expected, "{lines}");
    }
}

#[test]
fn bookcases_alone_make_a_room_and_a_walled_corridor_is_no_doorway() {
    let nook = house("BBBB. B..B. B..B. BBBB.");
    assert_eq!(verdict(&nook, 1, 1), "Stacks 0: It needs a way in");
    let corridor = house("...###... ......... ...###...");
    assert_eq!(corridor.view().room_index().tally_at(Tile::new(0, 0)).unwrap().tiles, 21);
}

#[test]
fn a_maze_room_is_rated_by_its_way_its_forks_and_its_dead_ends() {
    let stars = |side: i32| {
        let mut house = house(&vec![".".repeat(20); 20].join(" "));
        give(
            &mut house,
            &format!("walls 0,0 {side},{side}|place arch {side},1|maze wilson 0,0 {side},{side}"),
        );
        let rating = house.view().room_at(Tile::new(1, 1)).unwrap().rating();
        assert!(rating.kind.is_maze, "{rating:?}");
        rating.stars
    };
    assert!(stars(6) < 4 && stars(18) == 5, "{} and {}", stars(6), stars(18));
}

#[test]
fn open_ground_is_no_room() {
    assert!(house(&vec![".".repeat(129); 128].join(" ")).view().room_at(Tile::new(3, 3)).is_none());
}

#[test]
fn a_room_wants_a_window_and_a_piece_can_be_tried_in_it_first() {
    let mut house = house("####### #.....# #...... #.....# #######");
    give(
        &mut house,
        "brick-up 2,0|brick-up 4,0|brick-up 0,2|brick-up 1,4|brick-up 3,4|brick-up 5,4|place arch 6,2",
    );
    let sim = house.view();
    let tried = sim.room_at(Tile::new(3, 2)).unwrap().with("bed".parse().unwrap()).rating();
    give(&mut house, "place bed 1,1");
    assert_eq!(house.view().room_at(Tile::new(3, 2)).unwrap().rating(), tried);
    give(&mut house, "place table 2,1|place star-rug 3,2|place fireplace 4,1");
    assert_eq!(
        verdict(&house, 3, 2),
        "Bedroom 4: It would be better with a window with floor in front of it"
    );
    give(&mut house, "window 3,0");
    assert_eq!(verdict(&house, 3, 2), "Bedroom 5: ");
}

#[test]
fn rooms_that_are_mended_edit_by_edit_are_the_same_as_those_found_afresh() {
    let (mut rng, mut made) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let mut house = house(&[".............."; 10].join(" "));
    give(&mut house, "walls 0,0 13,9");
    for _ in 0..700 {
        let [a, b] = [(); 2].map(|()| Tile::new(rng.random_range(0..14), rng.random_range(0..10)));
        let kind = ["bookcase", "sofa", "door", "rug", "bed", "lamp"].choose(&mut rng).unwrap();
        let near = TileRect::between(a, Tile::new((a.x + 2).min(13), a.y));
        let lines = [
            format!("place {kind} {a}"),
            format!("place {kind} {a} west"),
            format!("remove {a}"),
            format!("walls {near}"),
            format!("walls {a}"),
            format!("knock-down {near}"),
            format!("move {near} to {b} turned 1"),
            format!("window {},0", a.x),
            "undo".into(),
            "redo".into(),
        ];
        let line = lines.choose(&mut rng).unwrap();
        made += usize::from(submit(&mut house, line).is_ok());
        let (sim, fresh) = (house.view(), RoomIndex::of(house.view()));
        for tile in sim.grid().tiles() {
            assert_eq!(
                sim.room_index().tally_at(tile),
                fresh.tally_at(tile),
                "{tile} after {line}"
            );
        }
    }
    assert!(made > 200, "{made}");
}

#[test]
fn closing_off_a_corner_counts_the_same_few_tiles_in_a_hall_of_any_size() {
    let counted = |side: usize| {
        let mut hall = house(&vec![".".repeat(side); side].join(" "));
        give(&mut hall, "place bookcase 0,2|place bookcase 1,2|place bookcase 2,1");
        let mut index = RoomIndex::of(hall.view());
        give(&mut hall, "place bookcase 2,0");
        let counted = index.update(hall.view(), Tile::new(2, 0).into());
        assert_eq!(index.tally_at(Tile::new(0, 0)).unwrap().tiles, 4);
        counted
    };
    assert!(counted(20) < 30 && counted(120) == counted(20));
}
