//! A villain has only so many bookcases, and nothing else.

use super::rules::Refusal;
use crate::sim::{Medal, Medals, Reason, tests::*};

const HALL: &str = "mode = 'villain'
    budget = 2
    map = '..B..O#.'
    markers = { start = [[0, 0]], finish = [[7, 0]] }";

#[test]
fn bookcases_go_on_unmarked_floor_within_the_budget() {
    let mut hall = written(HALL);
    expect(
        &mut hall,
        &[
            ("place bookcase 1,0", Ok(())),
            ("place bookcase 3,0", Err(Refusal::OutOfBookcases.into())),
            ("place bookcase 0,0", Err(Refusal::Marked.into())),
            ("remove 5,0", Err(Reason::NoBookcase)),
            ("remove 0,0", Err(Reason::NoBookcase)),
            ("remove 2,0", Ok(())),
            ("place bookcase 3,0", Ok(())),
            ("undo", Ok(())),
            ("redo", Ok(())),
            ("place bookcase 4,0", Err(Refusal::OutOfBookcases.into())),
            ("undo", Ok(())),
        ],
    );
    assert_eq!(super::bookcases_left(hall.view()), 1);
}

#[test]
fn every_other_edit_is_refused() {
    let lines =
        ["place lamp 1,0", "lay clutter 1,0", "add-character Bo 1,0", "wall 1,0", "budget 9"];
    expect(&mut written(HALL), &lines.map(|line| (line, Err(Refusal::BookcasesOnly.into()))));
}

#[test]
fn markers_and_the_budget_are_in_the_checksum() {
    let checksum = |text: &str| written(text).view().report().checksum;
    assert_ne!(checksum(HALL), checksum(&HALL.replace("= 2", "= 3")));
    assert_ne!(checksum(HALL), checksum(&HALL.replace("[0, 0]", "[1, 0]")));
}

#[test]
fn a_save_that_breaks_the_terms_is_refused() {
    let mut hall = written(HALL);
    give(&mut hall, "place bookcase 1,0|undo");
    let sound = serde_json::to_string(&hall.view().saved_game()).unwrap();
    for (old, new, cause) in [
        (r#""budget":2"#, r#""budget":0"#, "bookcases come to 1"),
        (r#""budget":2"#, r#""budget":1"#, "undo history does not fit"),
        ("[1,0]", "[0,0]", "undo history does not fit"),
        ("[1,0]", "[6,0]", "undo history does not fit"),
        (r#""finish""#, r#""wax""#, "a start and a finish"),
        ("[7,0]", "[6,0]", "A wall is in the way"),
        ("[7,0]", "[70,0]", "off the map"),
        (r#""finish""#, r#""princess-0""#, "numbers from 1"),
        (r#""mode":"villain""#, r#""mode":"house""#, "only a Villain level"),
        (r#""mode":"villain""#, r#""mode":"editor""#, "draft_of"),
    ] {
        let game: SavedGame = serde_json::from_str(&sound.replace(old, new)).unwrap();
        let error = game.restore().err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_longer_walk_earns_a_better_medal() {
    let medals = Medals { gold: 30, silver: 20, bronze: 10 };
    assert_eq!(
        [9, 10, 29, 31].map(|steps| medals.medal_for_steps(steps)),
        [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]
    );
}
