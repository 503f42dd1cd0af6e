//! Nobody goes without because of an order that can only wait, or of a distant visitor.

use super::*;
use crate::{
    catalogue::Need,
    sim::{Task, tests::reloaded},
};

const SHUT: &str = "A.k..B. .....B. .....B.";
const KITCHEN: &str =
    "place fridge 0,2|place coffee-machine 2,2|place armchair 4,2|place globe 4,0";

#[test]
fn someone_whose_order_waits_sees_to_urgent_needs_and_then_takes_it_up_again() {
    let mut simulation = living(SHUT, KITCHEN);
    give(&mut simulation, "Ada fetch book 6,1|Ada go 0,0");
    simulation.run_for(SECOND);
    for _ in 0..15 * 6 {
        simulation = reloaded(&simulation);
        simulation.run_for(10 * SECOND);
        let (sim, ada) = (simulation.view(), who(simulation.view(), "Ada"));
        assert!([Need::Food, Need::Drink, Need::Rest].iter().all(|&need| ada.need(need) > 10));
        assert!(ada.carrying().contains(&sim.find_item("book").unwrap()));
        assert_eq!(outcomes(&sim.report())[5..], ["No way to 6,1", "Queued"]);
    }
    run_until(&mut simulation, |sim| who(sim, "Ada").orders().aside.is_some());
    give(&mut simulation, "remove 5,1");
    simulation.run_to_rest();
    assert_eq!(outcomes(&simulation.view().report())[5..7], ["Done", "Done"]);
}

#[test]
fn orders_that_are_set_aside_can_be_cancelled_and_added_to() {
    let mut simulation = living(SHUT, KITCHEN);
    give(&mut simulation, "Ada go 6,1|Ada go 1,1");
    run_until(&mut simulation, |sim| who(sim, "Ada").orders().aside.is_some());
    give(&mut simulation, "cancel Ada 1|Ada go 3,1");
    simulation.run_to_rest();
    assert_eq!(outcomes(&simulation.view().report())[5..], ["Cancelled", "Done", "Done", "Done"]);
}

#[test]
fn hands_that_are_full_of_errands_do_not_starve_anyone() {
    let mut simulation = living("Akkkk.B. ......B.", "place fridge 0,1");
    let each = |verb: &str| {
        ["", " 2", " 3", " 4"]
            .map(|number| format!("Ada {}", verb.replace('_', &format!("'book{number}'"))))
            .join("|")
    };
    give(&mut simulation, &format!("{}|{}", each("pick-up _"), each("fetch _ 7,0")));
    simulation.run_for(12 * MINUTE);
    assert!(who(simulation.view(), "Ada").need(Need::Food) > 10);
}

#[test]
fn a_host_goes_about_their_day_until_a_distant_visitor_is_near() {
    let far = ".".repeat(400);
    let mut simulation =
        living(&format!("A{far}O. .{far}.."), "place globe 402,0|place fridge 402,1|warp Ada 0,1");
    give(&mut simulation, "add-item teddy teddy 0,0|Ada pick-up teddy|Ada give teddy Bo");
    run_until(&mut simulation, |sim| {
        matches!(who(sim, "Ada").orders().current(), Some(Task::Give { .. }))
    });
    run_until(&mut simulation, |sim| who(sim, "Bo").pastime().is_some());
    assert!(who(simulation.view(), "Ada").tile.x < 200);
    simulation.run_to_rest();
    assert!(!simulation.view().report().has_trouble());
}

#[test]
fn nobody_stands_long_for_a_chat_from_far_away() {
    let far = ".".repeat(600);
    let mut simulation = living(
        &format!("A{far}O.. .{far}..."),
        "place globe 603,0|place fridge 603,1|place globe 0,1|place fridge 1,1",
    );
    let (mut idle, mut longest, mut sought) = (0, 0, 0);
    for _ in 0..3 * 60 {
        simulation.run_for(SECOND);
        let sim = simulation.view();
        let host = sim
            .residents()
            .filter(|it| it.pastime().is_none())
            .find_map(|it| sim.resident(it.orders().current()?.partner()?));
        let is_idle =
            host.is_some_and(|it| it.orders().current().is_none() && it.need(Need::Fun) < 70);
        idle = if is_idle { idle + 1 } else { 0 };
        (longest, sought) = (longest.max(idle), sought + u32::from(host.is_some()));
    }
    assert!(sought > 40 && longest < 12, "sought for {sought} s, and stood for {longest} s");
}
