//! A game of Rush Hour, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    menu::{OpenLibrary, RushHourMenu},
    stock::{BellMenu, ChooseReward},
};
use crate::{
    modes::rush_hour::{
        layout::Layout,
        libraries::{daily, libraries},
        record::RushHourRecord,
        reward::Reward,
        round::{BELL, Round},
        scents::mean_walk,
    },
    sim::Simulation,
    window::{
        action::Back,
        menus::PauseMenu,
        progress::PlayerProgress,
        testing::{Rig, assert_tidy_at_every_size},
    },
};

fn first_library_after(ticks: u64) -> Rig {
    let mut game = Simulation::new(libraries()[0].clone());
    game.run_for(ticks);
    Rig::playing(game)
}

#[test]
fn a_stroke_stops_when_the_stock_runs_out_and_the_eraser_gives_it_back() {
    let mut rig = Rig::at_title();
    rig.click_button(RushHourMenu).click_button(OpenLibrary::Number(0)).tap(KeyCode::Space);
    assert!(rig.shows("4 left"));
    assert_eq!(
        rig.drag(Primary, (3, 3), (12, 3)).view().grid().bookcases().filter(|it| it.y == 3).count(),
        4
    );
    assert!(rig.drag(Secondary, (3, 3), (4, 3)).frames(2).shows("2 left"));
}

#[test]
fn a_finger_puts_off_a_bell_and_then_takes_a_desk_and_places_it() {
    let mut rig = first_library_after(BELL).on_phone();
    assert!(rig.frames(2).shows("The bell!") && !rig.request(Back).frames(5).shows("The bell!"));
    rig.tap_button(BellMenu).tap_button(ChooseReward(Reward::Desk)).tap_twice(5, 4);
    assert_eq!(rig.lines(), ["reward desk", "place issue-desk 5,4"]);
}

#[test]
fn a_click_on_a_sign_turns_it_and_a_drag_across_it_does_not() {
    let mut rig = first_library_after(2 * BELL);
    rig.frames(2)
        .click_button(ChooseReward(Reward::Desk))
        .frames(2)
        .click_button(ChooseReward(Reward::Signs));
    rig.drag(Primary, (5, 5), (5, 5)).drag(Primary, (5, 5), (5, 5)).drag(Primary, (5, 5), (6, 5));
    assert_eq!(
        rig.lines()[2..],
        ["place one-way-sign 5,5 east", "move 5,5 to 5,5 turned 1", "place one-way-sign 6,5 east"]
    );
}

#[test]
fn a_hover_tells_what_a_bookcase_would_do_to_the_walk() {
    let mut rig = first_library_after(0);
    rig.tap(KeyCode::Space);
    let walk = |rig: &Rig| mean_walk(&Layout::of(rig.view()), rig.view().grid()).unwrap();
    let before = walk(rig.drag(Primary, (7, 2), (7, 2)));
    let after = walk(rig.drag(Primary, (7, 3), (7, 3)));
    rig.ctrl(KeyCode::KeyZ).point_at(3, 5).point_at(7, 3).frames(2);
    assert!(rig.shows(&format!("from {before:.1} steps to {after:.1}")));
    assert!(rig.point_at(1, 3).frames(2).shows("That would leave some students with no way"));
}

#[test]
fn a_jam_is_traced_to_its_desk_and_the_end_of_the_game_is_kept() {
    let mut rig = first_library_after(3 * BELL - 400);
    assert_tidy_at_every_size(rig.frames(2));
    rig.request(Back).tap(KeyCode::Digit3).wait_until(|rig| rig.shows("begins at the marked desk"));
    let mut rig = first_library_after(20 * BELL);
    let books = Round::of(rig.frames(3).view()).unwrap().books;
    assert!(
        rig.shows("shut the doors")
            && rig.shows("The last jam began")
            && rig.shows("That is your best")
    );
    assert_tidy_at_every_size(&mut rig);
    let restarted = rig.restart();
    assert_eq!(
        restarted
            .resource::<PlayerProgress>()
            .get::<RushHourRecord>()
            .best_game("The Reading Room"),
        Some(books)
    );
}

#[test]
fn the_game_waits_for_a_bell_that_is_put_off_and_goes_on_once_it_is_answered() {
    let mut rig = first_library_after(BELL);
    let ticks = rig.frames(2).request(Back).view().ticks();
    assert_eq!(rig.frames(5).view().ticks(), ticks);
    assert!(
        rig.click_button(BellMenu)
            .click_button(ChooseReward(Reward::Desk))
            .frames(5)
            .view()
            .ticks()
            > ticks
    );
}

#[test]
fn a_daily_of_any_day_keeps_its_score_and_the_menu_works_above_its_result() {
    let mut game = Simulation::new(daily(jiff::civil::date(2020, 2, 9)));
    game.run_for(20 * BELL);
    let mut rig = Rig::playing(game);
    let record = rig.frames(3).resource::<PlayerProgress>().get::<RushHourRecord>();
    assert!(record.best_game("Daily rush, 9 Feb 2020") > Some(0));
    assert!(rig.click_button(PauseMenu).shows("Paused"));
}
