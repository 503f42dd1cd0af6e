use super::*;
use crate::{
    grid::Tile,
    modes::rescue,
    sim::{Facing, Reason, Simulation},
};

#[test]
fn a_key_of_its_colour_opens_one_door_and_is_used_up() {
    let doors =
        "place door-red 2,0 | place door-red 4,0 | add-item a key 0,0 | add-item b key 0,0 red";
    let tries = "Ada pick-up a | Ada unlock 2,0 | Ada pick-up b | Ada unlock 2,0 | Ada unlock 4,0";
    let report = play("A....", &format!("{doors} | {tries} | Ada go 3,0"));
    let no_key = "That door needs a red key";
    assert_eq!(outcomes(&report)[4..], ["Done", no_key, "Done", "Done", no_key, "Done"]);
    assert_eq!(report.characters[0].carrying, ["a"]);
}

#[test]
fn a_bookcase_on_wheels_rolls_until_something_is_in_its_way() {
    for (drawing, rest) in
        [("A..=..", 5), ("A...~.", 3), ("A....k", 4), ("A...O.", 3), (".....A", 2)]
    {
        let mut simulation = house(drawing);
        give(&mut simulation, "place wheeled-bookcase 2,0 | Ada push 2,0 east");
        simulation.run_to_rest();
        let (sim, is_cut_off) = (simulation.view(), drawing.ends_with('A'));
        let at = sim.furniture().next().unwrap().at;
        assert_eq!(at, Tile::new(rest, 0), "{drawing}");
        assert_eq!(sim.can_undo(), is_cut_off, "{drawing}");
    }
}

#[test]
fn a_push_needs_wheels_and_room_on_both_sides() {
    let report = play(
        "A.B",
        "place wheeled-bookcase 1,0 | Ada push 2,0 west | Ada push 1,0 east | Ada push 1,0 west",
    );
    let reasons =
        [Reason::NoWheels, Reason::WillNotRoll(Facing::East), Reason::WillNotRoll(Facing::West)];
    assert_eq!(outcomes(&report)[1..], reasons.map(|reason| reason.to_string()));
}

#[test]
fn a_captive_obeys_only_once_freed_and_stays_free_across_a_save() {
    let mut level = house("A...O").view().as_level();
    level.info.mode = rescue::MODE;
    let mut simulation = Simulation::new(level);
    give(&mut simulation, "Bo go 0,0 | Ada free Bo | Ada free Bo | at 99 Bo go 0,0");
    simulation.run_for(60);
    let mut resumed = simulation.view().saved_game().restore().unwrap();
    resumed.run_to_rest();
    let expected = ["Bo must be freed first", "Done", "Bo is free already", "Done"];
    assert_eq!(outcomes(&resumed.view().report()), expected);
}
