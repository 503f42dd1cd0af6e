use super::*;
use crate::{grid::Tile, sim::Forecast};

#[test]
fn a_coffee_can_be_got_from_the_machine_and_given_away() {
    let report =
        play("A.... ....O", "place coffee-machine 3,0|Ada use 3,0|at 99 Ada give coffee Bo");
    assert_eq!(report.characters[1].carrying, ["coffee"]);
}

#[test]
fn what_is_used_up_is_handed_out_again() {
    let mut simulation = house("A.");
    give(&mut simulation, "place coffee-machine 1,0");
    for _ in 0..3 {
        give(&mut simulation, "Ada use 1,0");
        simulation.run_to_rest();
        give(&mut simulation, "Ada enjoy coffee");
        simulation.run_to_rest();
    }
    let report = simulation.view().report();
    assert_eq!(outcomes(&report), ["Done"; 7]);
    assert!(matches!(&report.items[..], [cup] if cup.at.is_none() && cup.held_by.is_none()));
}

#[test]
fn what_has_no_use_is_refused_with_the_reason() {
    let report =
        play("A...", "place lamp 1,0|add-item key key 3,0|Ada use 1,0|Ada use 2,0|Ada enjoy key");
    assert_eq!(
        outcomes(&report)[2..],
        [
            "There is nothing to do with the lamp",
            "There is no furniture to use there",
            "There is nothing to do with the key"
        ]
    );
}

#[test]
fn a_chair_takes_one_and_a_sofa_two() {
    let report = play("A.O", "place chair 1,0|Ada use 1,0|Bo use 1,0");
    assert_eq!(outcomes(&report)[1..], ["Done", "Ada is using the chair"]);
    let report = play("A..O", "place sofa 1,0|Ada use 1,0|Bo use 2,0");
    assert_eq!(outcomes(&report)[1..], ["Done", "Done"]);
}

#[test]
fn a_bed_is_used_from_whichever_end_can_be_reached() {
    assert_eq!(outcomes(&play("#.# #.A", "place bed 1,0|Ada use 1,0")), ["Done", "Done"]);
}

#[test]
fn a_forecast_counts_the_time_of_a_pastime_and_of_taking_a_supply() {
    let mut simulation = house("A...k ..... .....");
    give(
        &mut simulation,
        "place fridge 0,2|place chair 4,2|Ada use 0,2|Ada serve 2,0|Ada enjoy book|Ada use 4,2",
    );
    let ada = who(simulation.view(), "Ada");
    let legs = Forecast::default().legs(simulation.view(), ada, ada.queue());
    let words: Vec<_> = ada.queue().map(|task| simulation.view().describe(task)).collect();
    assert_eq!(
        words,
        [
            "Get something from the fridge",
            "Take it to a spot on the floor",
            "Read the book",
            "Sit on the chair"
        ]
    );
    simulation.run_to_rest();
    assert_eq!(legs.iter().map(|leg| leg.ticks).sum::<u64>(), simulation.view().ticks());
}

#[test]
fn an_order_to_anyone_goes_to_the_nearest_by_route_who_is_idle() {
    let drawing = "ABk...O .B..... .......";
    let holder = |lines| play(drawing, lines).items[0].held_by.clone().unwrap();
    assert_eq!(holder("anyone pick-up book"), "Bo");
    assert_eq!(holder("Bo go 6,2|anyone pick-up book"), "Ada");
}

#[test]
fn an_order_that_nobody_can_take_says_why() {
    assert_eq!(outcomes(&play("AB.k", "anyone pick-up book")), ["No way to the book"]);
    assert_eq!(
        outcomes(&play("A..", "Ada go 2,0|anyone go 1,0"))[1],
        "Nobody is free: everyone has an order already"
    );
}

#[test]
fn tidying_is_shared_and_its_line_ends_with_the_last_book() {
    let mut simulation = house("BB...BK .k...k. A.....O ...k...");
    give(&mut simulation, "tidy");
    assert!(simulation.view().residents().all(|helper| helper.queue().len() > 0));
    run_until(&mut simulation, |sim| sim.residents().any(|helper| helper.queue().len() == 0));
    assert_eq!(outcomes(&simulation.view().report()), ["Active"]);
    simulation.run_to_rest();
    give(&mut simulation, "tidy");
    let report = simulation.view().report();
    assert_eq!(outcomes(&report), ["Done", "No book is lying about"]);
    assert!(report.items.iter().all(|book| matches!(book.at, Some(Tile { y: 0, .. }))));
}

#[test]
fn tidying_needs_a_bookcase_within_reach() {
    assert_eq!(
        outcomes(&play("Ak#B", "tidy")),
        ["Nobody who is free can get a loose book to a bookcase"]
    );
}

#[test]
fn each_supply_goes_where_the_next_serving_says() {
    let lines = "place tea-trolley 1,0|place table 5,0|add-character Bo 0,1\
                 |Ada use 1,0|Ada use 1,0|Ada serve 5,0|Ada serve-to Bo|Ada serve 5,0";
    let report = play("A..... ......", lines);
    let items = &report.items;
    assert_eq!((items[0].at, items[1].held_by.as_deref()), (Some(Tile::new(5, 0)), Some("Bo")));
    assert_eq!(outcomes(&report).last().unwrap(), "Nothing was taken to serve");
}
