use super::*;
use crate::{
    grid::Tile,
    modes::villain::{Board, Layout, Marker, Side},
};

fn walk(drawing: &str) -> Result<Walk, Sealed> {
    Board::drawn(0, drawing).walk(&Layout::new())
}

/// Each leg as its tiles, `xy` with a space between.
fn legs(drawing: &str) -> Vec<String> {
    let tiles = |leg: &Leg| leg.tiles.iter().map(|at| format!("{}{}", at.x, at.y)).collect();
    walk(drawing).unwrap().legs.iter().map(tiles).map(|it: Vec<_>| it.join(" ")).collect()
}

#[test]
fn a_bookcase_sends_the_hero_round_it() {
    let board = Board::drawn(2, "S.F ...");
    assert_eq!(board.score(&Layout::new()), 2);
    assert_eq!(board.score(&[Tile::new(1, 0)].into()), 4);
    assert_eq!(board.score(&[Tile::new(1, 0), Tile::new(1, 1)].into()), 0);
}

#[test]
fn ties_go_to_the_earliest_source_and_then_up_right_down_left() {
    assert_eq!(legs(".F S."), ["01 00 10"]);
    assert_eq!(legs("S. .F"), ["00 10 11"]);
    assert_eq!(legs(".S F."), ["10 11 01"]);
    assert_eq!(legs("S F S"), ["00 01"]);
    assert_eq!(legs("1S1.F"), ["10 20", "20 30 40"]);
}

#[test]
fn the_rival_takes_the_princesses_in_the_other_order() {
    let walk = walk("SR12F").unwrap();
    let steps: Vec<_> = walk.legs.iter().map(|leg| (leg.side, leg.steps())).collect();
    let (hero, rival) = (Side::Hero, Side::Rival);
    assert_eq!(steps, [(hero, 2), (hero, 1), (hero, 1), (rival, 2), (rival, 1), (rival, 2)]);
    assert_eq!(walk.steps(), 9);
}

#[test]
fn a_barrier_stops_only_its_own_side() {
    assert_eq!(legs("SsF Rr_"), ["00 01 11 21 20", "01 00 10 20"]);
}

#[test]
fn a_route_may_cross_itself_on_wax_but_not_turn_there() {
    assert_eq!(legs("#.. S~. #F#"), ["01 11 21 20 10 11 12"]);
    assert!(walk("S~ #F").is_err());
}

#[test]
fn a_trapdoor_drops_each_walker_once_to_the_nearest_landing() {
    assert_eq!(legs("A.ASaF"), ["30 40", "20 30 40 50"]);
    assert_eq!(legs("ARSaF"), ["20 30", "00 10 20 30 40", "10 20 30", "00 10 20 30 40"]);
}

#[test]
fn a_sealed_way_says_who_cannot_reach_what() {
    for (drawing, reason) in [
        ("S#F", "the hero cannot reach the finish"),
        ("RrS1F", "the rival cannot reach princess 1"),
        ("S2F", "the hero cannot reach princess 1: the map has none"),
        ("..F", "the hero cannot reach the finish, having no start"),
        ("SaF#A", "the hero cannot reach the finish after falling through trapdoor 1"),
    ] {
        assert_eq!(walk(drawing).unwrap_err().to_string(), reason);
    }
    assert_eq!(walk("SbF").unwrap_err().missing, Some(Marker::Landing(2)));
}
