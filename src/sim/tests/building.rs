use super::*;
use crate::grid::Tile;

#[test]
fn a_walker_whose_route_is_built_over_finishes_the_step_and_goes_round() {
    let report = play("A...... .BBBBB. .......", "Ada go 6,0|at 18 place bookcase 4,0");
    assert_eq!((report.characters[0].steps, report.characters[0].at), (14, Tile::new(6, 0)));
}

#[test]
fn a_walker_takes_a_shortcut_that_opens() {
    assert_eq!(
        play("...AB.. .BBBBB. .......", "Ada go 6,0|at 6 remove 4,0").characters[0].steps,
        5
    );
}

#[test]
fn someone_sealed_in_waits_until_let_out() {
    let sealed = "Ada pick-up book|at 6 place bookcase 3,0";
    assert_eq!(outcomes(&play("A....k", sealed)), ["No way to the book", "Done"]);
    assert_eq!(outcomes(&play("A....k", &format!("{sealed}|at 200 undo"))), ["Done"; 3]);
}

#[test]
fn an_order_whose_destination_is_built_on_waits() {
    for order in ["Ada go 4,0", "Ada fetch book 4,0"] {
        let report = play("Ak...", &format!("{order}|at 6 place bookcase 4,0"));
        assert_eq!(outcomes(&report), ["The bookcase is in the way", "Done"]);
    }
}

#[test]
fn building_is_refused_with_the_reason() {
    for (line, reason) in [
        ("place bookcase 0,0", "Ada is standing there"),
        ("place bookcase 1,0", "The book is in the way"),
        ("place bookcase 2,0", "The bookcase is in the way"),
        ("place sofa 3,0", "A wall is in the way"),
        ("place sofa 3,0 west", "That is off the map"),
        ("remove 3,0", "There is no furniture to remove there"),
        ("remove 4,0", "Walls are part of the house"),
        ("add-character ada 3,0", "The name ada is taken"),
        ("undo", "Nothing to undo"),
        ("redo", "Nothing to redo"),
    ] {
        let report = play("AkB.#", line);
        assert_eq!(
            (report.orders[0].status, outcomes(&report)[0].as_str()),
            (Status::Refused, reason)
        );
    }
}

#[test]
fn every_tile_that_a_diagonal_step_needs_is_kept_clear() {
    for tile in ["0,0", "1,0", "0,1", "1,1"] {
        let report = play("A. ..", &format!("Ada go 1,1|at 6 place bookcase {tile}"));
        assert_eq!(outcomes(&report), ["Done", "Ada is walking through there"]);
    }
}

#[test]
fn undo_does_not_put_a_bookcase_back_on_someone() {
    let report = play("AB.", "remove 1,0|Ada go 1,0|at 50 undo");
    assert_eq!(outcomes(&report), ["Done", "Done", "Ada is standing there"]);
}

#[test]
fn a_book_falls_from_a_removed_bookcase_and_goes_back_up_with_undo() {
    let report = play("A.K", "remove 2,0|undo|Ada go 2,0");
    assert_eq!(outcomes(&report), ["Done", "Done", "The bookcase is in the way"]);
    assert_eq!(report.items[0].at, Some(Tile::new(2, 0)));
}

#[test]
fn a_stroke_is_undone_and_redone_whole() {
    let mut simulation = house("A...");
    let mut after = |lines| {
        give(&mut simulation, lines);
        simulation.view().grid().rows().collect::<String>()
    };
    assert_eq!(after("place bookcase 1,0|place bookcase 2,0|and place bookcase 3,0"), ".BBB");
    assert_eq!(after("undo"), ".B..");
    assert_eq!(after("redo"), ".BBB");
}

#[test]
fn a_rug_is_walked_on_and_built_over() {
    let report = play(
        "A...",
        "place runner 1,0|Ada go 3,0|at 99 place lamp 1,0|at 99 remove 1,0|at 99 Ada go 0,0",
    );
    assert_eq!(outcomes(&report), ["Done"; 5]);
}

#[test]
fn someone_removed_leaves_their_load_behind() {
    let report = play("Ak..", "Ada fetch book 3,0|at 20 remove-character Ada");
    assert_eq!((report.characters.len(), report.items[0].at), (0, Some(Tile::new(0, 0))));
}

#[test]
fn someone_added_or_moved_between_two_edits_of_one_tick_is_not_built_on() {
    let lines = "place lamp 8,0|add-character Bo 3,0|place lamp 3,0\
                 |move-character Ada 6,0|place sofa 5,0|place lamp 0,0";
    assert_eq!(
        outcomes(&play("A........", lines))[2..],
        ["Bo is standing there", "Done", "Ada is standing there", "Done"]
    );
}
