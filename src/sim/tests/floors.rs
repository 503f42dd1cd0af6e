use super::*;
use crate::{
    grid::Tile,
    sim::{Reason, Simulation},
};

/// Ada's only way to the right of the ground floor is over the top.
pub fn two_floors() -> Simulation {
    let text = r#"
        map = ">#>.\n.#.B"
        upstairs = ["<.<.\n...."]
        characters = [{ name = "Ada", at = [0, 1] }]
        items = [{ kind = "book", at = [3, 1, 1] }]"#;
    Simulation::new(level::read(&Source::new("test", text)).unwrap())
}

fn play(lines: &str) -> Report {
    let mut simulation = two_floors();
    give(&mut simulation, lines);
    simulation.run_to_rest();
    simulation.view().report()
}

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

#[test]
fn a_stair_step_takes_the_ticks_of_plain_floor() {
    let report = play("Ada go 2,1");
    assert_eq!((report.characters[0].at, report.characters[0].steps), (tile("2,1"), 6));
    assert_eq!(report.ticks, super::play("A......", "Ada go 6,0").ticks);
}

#[test]
fn a_book_is_fetched_downstairs() {
    let report = play("Ada fetch book 0,1|Ada go 1, 1, 1");
    assert_eq!(outcomes(&report), ["Done", "Done"]);
    assert_eq!((report.items[0].at, report.characters[0].at), (Some(tile("0,1")), tile("1,1,1")));
}

#[test]
fn reach_goes_along_the_stairs_but_not_through_the_ceiling() {
    let steps_to_pick_up = |at: &str| {
        let mut level = two_floors().view().as_level();
        level.items[0].1 = tile(at);
        let mut simulation = Simulation::new(level);
        give(&mut simulation, "Ada pick-up book");
        simulation.run_to_rest();
        simulation.view().report().characters[0].steps
    };
    assert_eq!(["0,0,1", "0,1,1"].map(steps_to_pick_up), [1, 2]);
}

#[test]
fn nothing_is_built_on_either_end_of_the_stairs() {
    for line in
        ["place bookcase 0,0", "place bookcase 2,0,1", "place sofa 1,0,1", "place rug 1,0,1"]
    {
        assert_eq!(submit(&mut two_floors(), line), Err(Reason::OnTheStairs), "{line}");
    }
}

#[test]
fn building_upstairs_bars_the_way_until_it_is_undone() {
    let barred = "place bookcase 1,0,1|place chair 1,1,1|Ada go 2,1";
    assert_eq!(outcomes(&play(barred))[2], "No way to 2,1");
    assert_eq!(outcomes(&play(&format!("{barred}|at 99 undo"))), ["Done"; 4]);
}

#[test]
fn tidying_changes_floor_only_if_it_must() {
    assert_eq!(play("tidy").items[0].at, Some(tile("3,1")));
    assert_eq!(play("place bookcase 1,1,1|tidy").items[0].at, Some(tile("1,1,1")));
}

#[test]
fn a_resident_goes_up_to_bed_unbidden() {
    let mut simulation = two_floors();
    give(&mut simulation, "place bed 0,1,1 east|free-will on");
    let sleeps = (0..1000).any(|_| {
        simulation.run_for(60);
        let ada = simulation.view().find_resident("Ada").unwrap();
        ada.doing() == "Sleeping in the bed" && ada.tile.floor == 1
    });
    assert!(sleeps, "{:?}", simulation.view().report());
}
