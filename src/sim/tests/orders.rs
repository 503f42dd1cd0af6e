use super::*;
use crate::{grid::Tile, sim::Forecast};

#[test]
fn what_is_within_reach_needs_no_walk() {
    let report = play("A. .k", "Ada pick-up book");
    assert_eq!((report.characters[0].steps, report.items[0].held_by.as_deref()), (0, Some("Ada")));
    assert!(report.ticks < 30);
}

#[test]
fn a_book_on_a_bookcase_is_taken_from_beside_it() {
    let report = play("A..K", "Ada pick-up book");
    assert_eq!(
        (report.characters[0].at, report.characters[0].carrying.len()),
        (Tile::new(2, 0), 1)
    );
}

#[test]
fn nobody_reaches_between_diagonal_bookcases() {
    let report = play("AB Bk", "Ada pick-up book|Ada go 0,0");
    assert_eq!(outcomes(&report), ["No way to the book", "Queued"]);
    assert_eq!(report.orders[0].status, Status::Waiting);
}

#[test]
fn a_walk_takes_exactly_the_ticks_of_the_tiles_entered() {
    assert_eq!(play("A.=~", "Ada go 3,0|Ada go 3,0|Ada go 2,0").ticks, 12 + 6 + 36 + 6);
}

#[test]
fn the_slower_of_two_fails_and_goes_on_to_the_next_order() {
    let report = play("A.....k.O", "Ada pick-up book|Bo pick-up book|Ada go 0,0");
    assert_eq!(outcomes(&report), ["Bo has the book", "Done", "Done"]);
}

#[test]
fn two_who_reach_for_one_item_in_one_tick_do_not_both_get_it() {
    assert_eq!(
        outcomes(&play("AkO", "Ada pick-up book|Bo pick-up book")),
        ["Done", "Ada has the book"]
    );
}

#[test]
fn a_waiting_order_fails_when_someone_else_takes_its_item() {
    assert_eq!(
        outcomes(&play("ABk..O", "Ada pick-up book|Bo pick-up book")),
        ["Bo has the book", "Done"]
    );
}

#[test]
fn hands_hold_four() {
    let lines = "Ada pick-up book|Ada pick-up 'book 2'|Ada pick-up 'book 3'|Ada pick-up 'book 4'|Ada pick-up 'book 5'";
    let report = play(
        "kkk kAk O..",
        &format!("{lines}|at 200 Bo pick-up 'book 5'|at 200 Bo give 'book 5' Ada"),
    );
    assert_eq!(
        outcomes(&report)[3..],
        ["Done", "Ada's hands are full", "Done", "Ada's hands are full"]
    );
}

#[test]
fn fetch_leaves_the_item_on_the_floor_or_the_furniture_asked_for() {
    assert_eq!(play(".A...k", "Ada fetch book 0,0").items[0].at, Some(Tile::new(0, 0)));
    assert_eq!(play("BA...k", "Ada fetch book 0,0").items[0].at, Some(Tile::new(0, 0)));
    assert_eq!(outcomes(&play("#A...k", "Ada fetch book 0,0")), ["A wall is in the way"]);
}

#[test]
fn what_is_not_carried_cannot_be_dropped_or_given() {
    let report = play("AOk", "Ada drop book|Ada give book Bo");
    assert_eq!(outcomes(&report), ["Ada is not carrying the book"; 2]);
}

#[test]
fn a_gift_follows_someone_on_the_move() {
    let report = play("Ak...O....", "Ada pick-up book|Ada give book Bo|Bo go 9,0");
    assert_eq!(report.items[0].held_by.as_deref(), Some("Bo"));
}

#[test]
fn givers_in_a_ring_do_not_chase_each_other_for_ever() {
    let mut simulation = house("Ak.......Ok .BBBBBBBBB. .BBBBBBBBB. .....Ck....");
    give(&mut simulation, "Ada pick-up book|Bo pick-up 'book 2'|Cleo pick-up 'book 3'");
    give(&mut simulation, "Ada give book Bo|Bo give 'book 2' Cleo|Cleo give 'book 3' Ada");
    simulation.run_for(2000);
    assert_eq!(outcomes(&simulation.view().report()), ["Done"; 6]);
}

#[test]
fn cancelling_finishes_the_step_and_keeps_what_is_carried() {
    let report = play("......Ak", "Ada fetch book 0,0|Ada go 7,0|at 20 cancel Ada");
    assert_eq!(outcomes(&report), ["Cancelled", "Cancelled", "Done"]);
    assert_eq!((report.characters[0].steps, report.characters[0].carrying.len()), (1, 1));
}

#[test]
fn one_entry_of_a_queue_can_be_cancelled() {
    let report = play("A..", "Ada go 1,0|Ada go 0,0|Ada go 2,0|cancel Ada 2|cancel Ada 9");
    assert_eq!(
        outcomes(&report),
        ["Done", "Cancelled", "Done", "Done", "Ada has no such order to cancel"]
    );
}

#[test]
fn a_line_far_in_the_future_is_reached_at_once() {
    assert_eq!(play("A.", "at 900000000000 Ada go 1,0").ticks, 900_000_000_012);
}

#[test]
fn a_forecast_gives_the_steps_and_ticks_that_are_then_walked() {
    let mut simulation = house("A.B.k ..B.. ~=...");
    give(&mut simulation, "Ada fetch book 0,0|Ada go 4,2");
    let ada = simulation.view().find_resident("Ada").unwrap();
    let legs = Forecast::default().legs(simulation.view(), ada, ada.queue());
    simulation.run_to_rest();
    let report = simulation.view().report();
    assert_eq!(legs.iter().map(|leg| leg.ticks).sum::<u64>(), report.ticks);
    assert_eq!(
        legs.iter().map(|leg| leg.route.steps() as u64).sum::<u64>(),
        report.characters[0].steps
    );
}

#[test]
fn old_commands_from_the_window_are_forgotten_but_lines_are_not() {
    let mut simulation = house("A.");
    give(&mut simulation, "Ada go 0,0");
    submit(&mut simulation, "Ada go 1,0").unwrap();
    for _ in 0..6000 {
        simulation.submit(crate::modes::house::SetSandbox(true).into()).unwrap();
    }
    simulation.run_to_rest();
    let report = simulation.view().report();
    assert_eq!((report.orders.len(), report.orders[0].text.as_str()), (5001, "Ada go 0,0"));
    assert_eq!(report.characters[0].at, Tile::new(1, 0));
}

#[test]
fn tidying_turns_to_another_bookcase_when_its_own_is_removed_or_cut_off() {
    for mishap in ["remove 11,0", "place door-gold 9,0"] {
        for tick in [0, 20, 40] {
            let report = play("B.....Ak...B", &format!("tidy|at {tick} {mishap}"));
            assert_eq!(outcomes(&report), ["Done"; 2], "{mishap} at {tick}");
            assert_eq!(
                report.items[0].at,
                Some(crate::grid::Tile::new(0, 0)),
                "{mishap} at {tick}"
            );
        }
    }
}

#[test]
fn tidying_with_no_bookcase_in_reach_waits_and_takes_the_first_that_is_built() {
    let shut_in = "tidy|place door-gold 9,0";
    assert_eq!(outcomes(&play("......Ak...B", shut_in))[0], "No way to 11,0");
    let report = play("......Ak...B", &format!("{shut_in}|at 200 place bookcase 0,0"));
    assert_eq!(report.items[0].at, Some(crate::grid::Tile::new(0, 0)));
}

#[test]
fn players_read_no_coordinates_and_no_numbered_items() {
    let doing = |line| {
        let mut simulation = house("A.kk#..B");
        give(&mut simulation, line);
        simulation.run_for(2);
        reloaded(&simulation).view().find_resident("Ada").unwrap().doing()
    };
    assert_eq!(doing("Ada go 1,0"), "Going to a spot on the floor");
    assert_eq!(doing("Ada go 6,0"), "Waiting. No way to a spot by the bookcase");
    assert_eq!(doing("Ada pick-up 'book 2'"), "Picking up the book");
}
