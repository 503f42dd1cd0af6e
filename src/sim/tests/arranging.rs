//! Moving, copying and clearing furniture, walls, flooring and the maze brush.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{properties::*, *};
use crate::{
    grid::{Tile, TileRect},
    maze::Style,
    sim::{Goal, TileMap},
};

fn after(drawing: &str, lines: &str) -> Simulation {
    let mut simulation = house(drawing);
    expect(&mut simulation, &Vec::from_iter(lines.split('|').map(|line| (line, Ok(())))));
    simulation
}

fn map(simulation: &Simulation) -> String {
    Vec::from_iter(simulation.view().grid().rows()).join(" ")
}

fn furniture(simulation: &Simulation) -> String {
    let pieces = simulation.view().furniture();
    Vec::from_iter(pieces.map(|it| format!("{} {} {}", it.kind, it.at, it.facing))).join("; ")
}

fn book(simulation: &Simulation) -> Option<Tile> {
    simulation.view().report().items[0].at
}

const BARE: &str = "...... ...... ...... ......";

#[test]
fn a_piece_moves_with_what_lies_on_it_even_onto_its_own_place() {
    let mut room = after(BARE, "place desk 1,1|add-item diary book 2,1|move 1,1 to 2,1");
    assert_eq!((furniture(&room), book(&room)), ("desk 2,1 south".into(), Some(Tile::new(3, 1))));
    submit(&mut room, "undo").unwrap();
    assert_eq!((furniture(&room), book(&room)), ("desk 1,1 south".into(), Some(Tile::new(2, 1))));
}

#[test]
fn undoing_a_move_takes_nothing_from_anyone() {
    let mut room = after("AK...", "move 1,0 to 3,0|Ada pick-up book");
    room.run_to_rest();
    assert_eq!(submit(&mut room, "undo"), Ok(()));
    assert_eq!(
        (map(&room), room.view().report().characters[0].carrying.len()),
        (".B...".into(), 1)
    );
}

#[test]
fn an_arrangement_is_mirrored_turned_and_copied_as_one() {
    let pair = "place sofa 0,0|place chair 2,0 west";
    for (line, result) in [
        ("move 0,0 2,0 to 1,2 mirrored", "chair 1,2 east; sofa 2,2 south"),
        ("move 0,0 2,0 to 4,0 turned 1", "sofa 4,0 west; chair 4,2 north"),
        ("move 1,0 2,0 to 0,0 turned 2", "chair 0,0 east; sofa 1,0 north"),
        ("copy 2,0 to 5,3", "sofa 0,0 south; chair 2,0 west; chair 5,3 west"),
        ("clear 1,0 2,3", ""),
    ] {
        let mut room = after(BARE, &format!("{pair}|{line}"));
        assert_eq!(furniture(&room), result, "{line}");
        assert!(room.view().report().orders[2].text.ends_with(line));
        submit(&mut room, "undo").unwrap();
        assert_eq!(furniture(&room), "sofa 0,0 south; chair 2,0 west", "{line}");
    }
}

#[test]
fn an_edit_of_a_box_is_refused_whole_with_the_reason() {
    for (line, reason) in [
        ("move 1,1 2,1 to 3,2", "Ada is standing there"),
        ("move 1,1 2,1 to 1,3", "The book is in the way"),
        ("move 1,1 2,1 to 4,1", "A wall is in the way"),
        ("copy 1,1 2,1 to 2,1", "The bookcase is in the way"),
        ("move 1,1 to 1,1", "That is where it stands already"),
        ("move 3,1 to 3,3", "There is no furniture there"),
        ("walls 4,1 4,3", "Ada is standing there"),
        ("walls 0,0 5,0", "There is a wall there already"),
        ("knock-down 0,1", "The outside walls hold the roof up"),
        ("knock-down 3,1 3,3", "There is no wall there"),
        ("floor wood 1,1 3,3", "The floor there is like that already"),
        (
            "maze prim 1,2 2,3",
            "There is no room for a maze there. It needs at least 3 by 3 tiles of floor",
        ),
        (
            "maze prim 1,1 4,3 of sofa",
            "A maze needs solid pieces of one tile, which rules out the sofa",
        ),
    ] {
        let mut room = house("###### #BB..# #...A# #.k..# ######");
        let before = room.view().as_level();
        assert_eq!(submit(&mut room, line).unwrap_err().to_string(), reason, "{line}");
        assert_eq!(room.view().as_level(), before, "{line}");
    }
}

#[test]
fn a_long_piece_with_one_facing_will_not_stand_sideways() {
    let mut room = after(BARE, "place fireplace 0,0|move 0,0 to 1,1 turned 2");
    assert_eq!(
        submit(&mut room, "move 1,1 to 0,0 turned 1"),
        Err(Reason::WillNotTurn("fireplace".into()))
    );
}

#[test]
fn a_copy_is_no_way_round_a_lock() {
    let level = "map = '....'\ngoals = true\nfurniture = [{ kind = 'arcade', at = [0, 0] }]";
    let mut room = written(level);
    assert!(matches!(submit(&mut room, "copy 0,0 to 2,0"), Err(Reason::Locked(_))));
    assert_eq!(submit(&mut room, "move 0,0 to 2,0"), Ok(()));
}

#[test]
fn one_edit_covers_at_most_128_by_128_tiles() {
    let mut room = house(&vec![".".repeat(129); 128].join(" "));
    for line in ["walls 0,0 128,127", "maze prim 0,0 128,127", "flood-floor tiles 0,0"] {
        assert_eq!(submit(&mut room, line), Err(Reason::TooManyTiles), "{line}");
    }
    assert_eq!(submit(&mut room, "maze prim 0,0 127,127"), Ok(()));
}

#[test]
fn a_room_is_walled_given_a_door_and_knocked_through() {
    let mut room = after("....... ....... ....... ....... A......", "walls 1,1 4,3|place door 2,3");
    assert_eq!(map(&room), "....... .####.. .#..#.. .#.##.. .......");
    assert_eq!(submit(&mut room, "walls 1,1 4,3"), Err(Reason::WalledAlready), "the door stays");
    expect(&mut room, &[("knock-down 4,0 6,4", Ok(()))]);
    assert_eq!(map(&room), "....... .###... .#..... .#.#... .......");
    expect(&mut room, &[("undo", Ok(())), ("Ada go 2,3", Ok(()))]);
    room.run_to_rest();
    assert_eq!(submit(&mut room, "undo"), Err(Reason::StandingThere("Ada".into())));
}

#[test]
fn a_flood_of_flooring_stops_at_walls_doorways_and_other_flooring() {
    let floors = |room: &Simulation| {
        let tiles = room.view().grid().size().tiles().filter(|tile| tile.y == 1);
        String::from_iter(
            tiles.filter_map(|it| room.view().info().flooring_at(it).id.chars().next()),
        )
    };
    let mut room = after(
        "....#.. .B=.#.. ....#..",
        "place arch 4,1|floor carpet 0,0 0,2|flood-floor tiles 1,0",
    );
    assert_eq!(floors(&room), "ctwttww");
    expect(&mut room, &[("floor parquet 0,0 6,2", Ok(()))]);
    assert_eq!((room.view().info().floorings.len(), map(&room).contains('=')), (1, false));
    expect(&mut room, &[("undo", Ok(()))]);
    assert_eq!((floors(&room), map(&room).contains('=')), ("ctwttww".into(), true));
}

const HALL: &str = "############### #.......#.....# #.......#.....# #...........k.# #.......#.....# \
                    #.......###.### #...A...#.....# #.......#..K..# #.............# ###############";

#[test]
fn a_maze_in_any_box_leaves_all_the_floor_joined_and_every_book_in_reach() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut built = 0;
    for seed in 0..300 {
        let [one, other] =
            [(); 2].map(|()| Tile::new(rng.random_range(0..15), rng.random_range(0..10)));
        let (style, area) = (Style::ALL.choose(&mut rng).unwrap(), TileRect::between(one, other));
        let line =
            format!("maze {style} {area} of {} seed {seed}", ["bookcase", "hedge"][seed % 2]);
        let mut room = house(HALL);
        built += usize::from(submit(&mut room, &line).is_ok());
        let sim = room.view();
        let floor = sim.grid().size().tiles().filter(|&tile| sim.grid().is_walkable(tile));
        for goal in floor.map(Goal::StandOn).chain(sim.piles().map(|(tile, _)| Goal::Reach(tile))) {
            assert!(sim.resource::<TileMap>().has_way(Tile::new(4, 6), goal), "{line}: {goal:?}");
        }
        assert_nobody_is_in_furniture(sim);
        assert_every_item_is_in_one_place(sim);
    }
    assert!(built > 100, "only {built} were built");
}

#[test]
fn a_maze_is_the_same_whether_or_not_the_box_takes_in_the_walls_of_its_room() {
    let [inside, over] =
        ["1,1 7,8", "0,0 8,9"].map(|area| map(&after(HALL, &format!("maze wilson {area}"))));
    assert_eq!(inside, over);
    assert!(inside.matches('B').count() > 15, "{inside}");
}

#[test]
fn under_random_boxes_everything_stays_where_it_may_be_and_every_save_opens() {
    let mut done = 0;
    for seed in 0..20 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut room = house(ROOM);
        for _ in 0..80 {
            let [a, b] =
                [(); 2].map(|()| Tile::new(rng.random_range(0..7), rng.random_range(0..5)));
            let (area, turns) = (TileRect::between(a, a.shifted(1, 1)), rng.random_range(0..4));
            let lines = [
                format!("move {area} to {b} turned {turns}"),
                format!("move {a} to {b}"),
                format!("copy {area} to {b} mirrored"),
                format!("clear {area}"),
                format!("walls {a}"),
                format!("knock-down {area}"),
                format!("place door {a}"),
                format!("place desk {a}"),
                format!("flood-floor tiles {a}"),
                format!("floor carpet {area}"),
                format!("maze prim {}", TileRect::between(a, b)),
                format!("Ada fetch book {a}"),
                format!("Bo go {a}"),
                "undo".into(),
                "undo".into(),
                "redo".into(),
            ];
            done += usize::from(submit(&mut room, lines.choose(&mut rng).unwrap()).is_ok());
            room.run_for(rng.random_range(0..20));
            assert_nobody_is_in_furniture(room.view());
            assert_every_item_is_in_one_place(room.view());
            room = reloaded(&room);
        }
    }
    assert!(done > 600, "only {done} were carried out");
}

#[test]
fn a_maze_takes_the_place_of_an_earlier_one() {
    let afresh = after(HALL, "maze wilson 1,1 7,8");
    let over = after(HALL, "maze prim 1,1 7,8 of hedge seed 2|maze wilson 1,1 7,8");
    assert_eq!((map(&over), furniture(&over)), (map(&afresh), furniture(&afresh)));
}

#[test]
fn solid_furniture_becomes_part_of_a_wall() {
    assert_eq!(map(&after(".B..", "walls 0,0 3,0")), "#B##");
}
