//! Wallpaper, windows, colours and blueprints.

use super::*;
use crate::{
    grid::Tile,
    sim::{Blueprint, Build},
};

const FLAT: &str = "######### #...#...# #A......# #...#...# #########";

#[test]
fn wallpaper_floods_one_room_and_is_undone_as_one_stroke() {
    let mut flat = house(FLAT);
    let papered = |flat: &Simulation| {
        Vec::from_iter(flat.view().info().finishes.keys().map(|it| it.to_string())).join(" ")
    };
    expect(
        &mut flat,
        &[
            ("flood-paper brick 2,0", Ok(())),
            ("flood-paper brick 1,3", Err(Reason::AlreadyPapered)),
            ("paper brick 0,4 8,4", Err(Reason::NothingToPaper)),
        ],
    );
    assert_eq!(papered(&flat), "1,0 2,0 3,0 4,1");
    expect(&mut flat, &[("paper plaster 0,0 2,0", Ok(())), ("undo", Ok(())), ("undo", Ok(()))]);
    assert_eq!(papered(&flat), "");
}

#[test]
fn windows_go_only_in_straight_outside_walls() {
    expect(
        &mut house(FLAT),
        &[
            ("window 2,0", Err(Reason::GlazedAlready)),
            ("brick-up 2,0", Ok(())),
            ("brick-up 2,0", Err(Reason::NoWindow)),
            ("window 1,0", Ok(())),
            ("window 8,1", Ok(())),
            ("window 0,0", Err(Reason::NoPlaceForWindow)),
            ("window 4,1", Err(Reason::NoPlaceForWindow)),
            ("window 2,2", Err(Reason::NoPlaceForWindow)),
        ],
    );
}

#[test]
fn a_colour_stays_with_a_piece_and_painting_disturbs_nobody_on_it() {
    let mut flat = house(FLAT);
    give(&mut flat, "place sofa 1,1 plum|place table 3,3|copy 1,1 to 5,1|Ada use 1,1");
    flat.run_for(30);
    let colour = |flat: &Simulation, x| {
        flat.view().top_piece(Tile::new(x, 1)).unwrap().colour.map(|it| it.to_string())
    };
    expect(
        &mut flat,
        &[
            ("paint teal 3,3", Err(Reason::NothingToDye)),
            ("paint plum 1,1", Err(Reason::AlreadyDyed)),
            ("paint original 0,0 3,3", Ok(())),
        ],
    );
    flat.run_for(30);
    assert_eq!([colour(&flat, 1), colour(&flat, 5)], [None, Some("plum".into())]);
    assert_eq!(flat.view().find_resident("Ada").unwrap().pastime_ticks(), 60);
    assert_eq!(
        order_lines::parse("place table 1,1 teal").unwrap_err(),
        "the table has no choice of colour"
    );
}

#[test]
fn every_new_line_prints_as_it_was_read_and_a_level_keeps_what_they_did() {
    let mut flat = house(FLAT);
    let lines = [
        "place sofa 1,1 north teal with lamp 3,1 rose with bookcase 5,1",
        "paint navy 1,1",
        "paper stars 5,0 7,0",
        "flood-paper damask 2,2",
        "window 1,0",
        "brick-up 2,0",
        "extend east 4",
        "extend south 3",
        "stairs 6,3",
        "stairs 7,3",
        "remove-stairs 7,3",
        "add-character Eve 2,3 finn moss",
        "set Eve name 'Eve B'",
        "set Ada look bo",
        "set Ada colour original",
        "set Ada keen-on fun",
        "set Ada easy-on drink",
        "set Ada piece globe",
        "set Ada item tea",
        "set Ada bedtime 2",
    ];
    for line in lines {
        assert_eq!(order_lines::parse(line).unwrap().unwrap().command.to_string(), line);
        expect(&mut flat, &[(line, Ok(()))]);
    }
    let room = flat.view().as_level();
    assert_eq!(level::read(&Source::new("flat", &level::write(&room))).unwrap(), room);
}

#[test]
fn a_blueprint_turns_and_is_built_whole_or_not_at_all() {
    let mut flat = house(FLAT);
    give(&mut flat, "place sofa 1,1 teal|place lamp 3,1");
    let pieces = Vec::from_iter(flat.view().furniture());
    let turned = Blueprint::of(&pieces).unwrap().turned().unwrap();
    let line = |x| flat.view().line_for(&Build::PlaceAll(turned.at(Tile::new(x, 1))).into());
    let [blocked, clear] = [4, 6].map(line);
    assert_eq!(clear, "place sofa 6,1 west teal with lamp 6,3");
    expect(
        &mut flat,
        &[
            (&blocked, Err(Reason::WallInTheWay)),
            ("place lamp 7,1 with plant 7,1", Err(Reason::InTheWay("lamp".into()))),
            ("place lamp 7,1 with plant 1,2", Err(Reason::StandingThere("Ada".into()))),
            (&clear, Ok(())),
            ("undo", Ok(())),
        ],
    );
    assert_eq!(Vec::from_iter(flat.view().furniture()), pieces);
}

#[test]
fn a_new_look_leaves_tastes_as_they_were() {
    let mut lodge = shipped("lodge");
    let tastes = |it: &crate::sim::Character| {
        (it.keen_on(), it.easy_on(), it.bedtime(), it.favourite_furniture().to_vec())
    };
    let [ada, bo] =
        ["Ada", "Bo"].map(|name| tastes(lodge.view().find_resident(name).unwrap().character()));
    give(&mut lodge, "set Ada look cleo|set Ada look bo");
    let lodge = reloaded(&lodge);
    assert!(tastes(lodge.view().find_resident("Ada").unwrap().character()) == ada && ada != bo);
}
