//! A date, played with fingers alone.

use super::{episodes::StartDate, visit::Welcome};
use crate::{
    modes::{date::DateRecord, rescue::window::win_by_touch},
    window::{
        action::Back,
        input::OrderAction,
        pace::{PaceAction, Speed},
        progress::PlayerProgress,
        testing::Rig,
        tool::{Tool, UseTool},
    },
};

fn carry_out_orders(rig: &mut Rig) {
    rig.tap_button(PaceAction::Speed(Speed::Fast));
    rig.wait_until(|rig| rig.view().residents().all(|who| who.player_orders().next().is_none()));
}

#[test]
fn the_first_date_earns_every_heart() {
    let mut rig = win_by_touch();
    rig.tap_button(StartDate(0)).tap_button(Back);
    rig.tap_button(UseTool(Tool::BUILD)).tap_twice(5, 3).tap_twice(7, 3);
    rig.tap_button(UseTool(Tool::LIVE)).tap_button(OrderAction::ToggleQueueing);
    rig.tap_twice(12, 1).tap_twice(6, 3);
    let sim = rig.view();
    let books = sim.items().filter(|&item| sim.item(item).name.ends_with("book"));
    for book in books.filter_map(|book| sim.item_tile(book)).collect::<Vec<_>>() {
        rig.hold_and_swipe((book.x, book.y), (1, 5));
    }
    carry_out_orders(&mut rig);
    rig.tap_button(Welcome).wait_until(|rig| rig.shows("Skip")).tap_button(Back);
    let hearts = rig.resource::<PlayerProgress>().get::<DateRecord>().hearts("date-01");
    assert_eq!(hearts, Some(3), "{:?}", rig.lines());
}
