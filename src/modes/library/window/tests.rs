//! The Library, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    LABELS, NOISE_MAP, NewLibrary,
    books::{BookMenu, WhichTitle},
    labels::TakeLabel,
    maps::FETCH_MAP,
    report::ReportMenu,
    setup::Issue,
    staff::StaffMenu,
};
use crate::{
    modes::library::{
        calendar::HOUR, commands::LibraryCommand, labels::Label, staff::Job, state::Library,
        titles::Subject, visitor::Stage,
    },
    sim::{
        Build, Command, DAY_TICKS, Place,
        tests::{life::run_until, shipped},
    },
    window::{
        action::Back,
        testing::{Rig, assert_tidy_at_every_size},
        tool::UseTool,
        ui::Prompt,
        view::ToggleOverlay,
    },
};

fn paused() -> Rig {
    let mut rig = Rig::at_title();
    rig.click_button(NewLibrary).tap(KeyCode::Space);
    rig
}

#[test]
fn fingers_label_shelves_buy_a_crate_hire_and_set_a_priority() {
    let mut rig = paused().on_phone();
    rig.tap_button(UseTool(LABELS)).tap_button(TakeLabel(Some(Label::Subject(Subject::Poetry))));
    assert!(rig.tap_tile(17, 3).frames(1).shows("Tap again to label it"));
    rig.swipe((11, 8), (14, 8)).tap_button(BookMenu);
    rig.tap_button(Issue(LibraryCommand::Crate(Some(Subject::Poetry)).into())).tap_button(Back);
    let later = LibraryCommand::Priority { who: "Ada".into(), job: Job::Clean, level: 2 };
    rig.tap_button(StaffMenu).tap_button(Issue(later.into()));
    let mut actions = rig.actions().into_iter();
    let hire = actions.find(|it| {
        matches!(it.get(), Some(Issue(Command::Build { build: Build::AddCharacter(..), .. })))
    });
    assert_eq!(
        rig.tap_button(hire.unwrap()).lines()[..3],
        ["label poetry 11,8 14,8", "crate poetry", "priority Ada clean 2"]
    );
    assert_eq!(rig.view().residents().len(), 3);
}

#[test]
fn the_hover_says_what_moving_the_desk_would_do() {
    let mut rig = paused();
    rig.tap(KeyCode::KeyM).point_at(5, 8).click(Primary).point_at(21, 7).frames(3);
    assert!(rig.shows("Steps to a book: ") && rig.lines().is_empty());
    assert_tidy_at_every_size(&mut rig);
}

#[test]
fn a_title_is_found_by_part_of_its_name() {
    let mut rig = paused();
    let name = Library::of(rig.view()).unwrap().collection.titles[3].name.clone();
    rig.click_button(UseTool(LABELS)).click_button(Prompt::new(WhichTitle));
    assert!(
        rig.type_line(&name[2..].to_uppercase()).frames(2).shows(&name) && rig.shows("from a desk")
    );
    assert_tidy_at_every_size(&mut rig);
}

#[test]
fn a_visitor_says_what_they_want_and_the_player_can_have_it_fetched() {
    let mut library = shipped("library");
    let waiting = |sim| {
        let mut queue = Library::of(sim)
            .unwrap()
            .visitors
            .iter()
            .filter(|it| matches!(it.stage, Stage::Queueing(_)));
        queue
            .next()
            .filter(|it| {
                it.request.is_some_and(|copy| matches!(sim.place(copy), Place::On(at) if at.x > 10))
            })
            .map(|it| it.tile)
    };
    run_until(&mut library, |sim| {
        Library::of(sim).unwrap().visitors.iter().any(|it| it.request.is_some())
    });
    let mut rig = Rig::playing(library);
    rig.tap(KeyCode::Space);
    let tile = waiting(rig.view()).unwrap();
    assert!(rig.point_at(tile.x, tile.y).click(Primary).frames(2).shows("Borrower, waiting for"));
    let fetch = rig.actions().into_iter().find(|it| it.is::<Issue>()).unwrap();
    assert!(rig.click_button(fetch).lines()[0].contains(" fetch "));
    assert_tidy_at_every_size(&mut rig);
}

#[test]
fn the_morning_brings_the_report_and_a_busy_day_is_tidy_at_every_size() {
    let mut library = shipped("library");
    library.run_for(2 * DAY_TICKS - 10);
    let mut rig = Rig::playing(library);
    assert!(
        rig.seconds(1).shows("Profit on the day's work") && !rig.shows("House has the summary")
    );
    assert_tidy_at_every_size(&mut rig);

    let mut library = shipped("library");
    library.run_for(9 * HOUR);
    let mut rig = Rig::playing(library);
    assert_tidy_at_every_size(
        rig.click_button(ToggleOverlay(FETCH_MAP)).click_button(ToggleOverlay(NOISE_MAP)),
    );
    assert!(rig.request(ReportMenu).frames(2).shows("Takings, before wages"));
}
