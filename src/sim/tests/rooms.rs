//! Recognising, naming and rating rooms.

use super::*;
use crate::grid::Tile;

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
    assert_eq!(corridor.view().room_at(Tile::new(0, 0)).unwrap().floor.len(), 21);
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
