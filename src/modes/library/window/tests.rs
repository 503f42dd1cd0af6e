//! The Library, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    LABELS, NOISE_MAP, NewLibrary,
    books::{BookMenu, WhichTitle},
    college::{AppointmentMenu, CollegeMenu, TakeUp},
    errand::{ComeHome, WinBack},
    event::Answer,
    favours::FavourMenu,
    labels::TakeLabel,
    letter::NightMenu,
    maps::FETCH_MAP,
    report::ReportMenu,
    setup::Issue,
    staff::StaffMenu,
    van::{TakeList, VanMenu},
};
use crate::{
    assets,
    modes::library::{
        commands::LibraryCommand,
        content::{
            calendar::{HOUR, MIDNIGHT},
            career::{Appointed, CareerRecord},
            favours::Favour,
            labels::Label,
            titles::Subject,
        },
        state::{library::Library, staff::Job, visitor::Stage},
    },
    modes::rescue::window::{plan_by_hints, win},
    sim::{
        Build, Command, DAY_TICKS, Place, Simulation,
        tests::{life::run_until, shipped, written},
    },
    window::{
        action::Back,
        progress::PlayerProgress,
        testing::{Rig, assert_tidy_at_every_size},
        tool::UseTool,
        ui::Prompt,
        view::ToggleOverlay,
    },
};

fn paused() -> Rig {
    let mut rig = Rig::at_title();
    rig.request(NewLibrary).frames(2).tap(KeyCode::Space);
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

#[test]
fn a_finger_takes_up_the_first_library_and_has_the_first_book_fetched_within_a_minute() {
    let mut rig = Rig::at_title().on_phone();
    rig.tap_button(CollegeMenu).tap_button(AppointmentMenu(1));
    assert!(rig.shows("Earn 1 more"));
    rig.tap_button(Back).tap_button(AppointmentMenu(0)).tap_button(TakeUp(0)).frames(3);
    assert!(rig.shows("You must be the new keeper"));
    rig.tap_button(Back).seconds(15);
    let fetch = rig.actions().into_iter().find(|it| it.is::<Issue>()).unwrap();
    rig.tap_button(fetch).seconds(30);
    assert!(Library::of(rig.view()).unwrap().goals.met.contains(&0));
}

fn with_terms(terms: &str) -> Simulation {
    let level = assets::text("levels/library.toml").unwrap();
    let room = level.split("[library]").next().unwrap();
    written(&format!("{room}[library]\nvisitors = {{}}\n{terms}"))
}

#[test]
fn a_star_is_told_recorded_and_spent() {
    let goals = "goals = [{ measure = 'front-shelves', target = 1, star = true }]";
    let mut level =
        with_terms(&format!("career = {{ number = 1, stars = 0 }}\n{goals}")).view().as_level();
    level.parts.insert(Appointed);
    let mut rig = Rig::playing(Simulation::new(level));
    rig.frames(6)
        .request(Back)
        .frames(2)
        .click_button(UseTool(LABELS))
        .point_at(12, 8)
        .click(Primary)
        .frames(6);
    assert!(rig.shows("People are taking books OUT"));
    assert_eq!(rig.resource::<PlayerProgress>().get::<CareerRecord>().all_stars(), 1);
    assert!(rig.request(Back).frames(6).shows("A star!"));
    assert_tidy_at_every_size(&mut rig);
    rig.click_button(FavourMenu).click_button(Issue(LibraryCommand::Favour(Favour::nth(0)).into()));
    assert!(rig.frames(1).shows("0 stars to spend"));
    assert_tidy_at_every_size(&mut rig);
}

#[test]
fn an_event_follows_the_report_and_is_answered_by_a_button() {
    let mut library = with_terms("events = 1\nfirst_events = ['leak']\nraids = 'off'");
    library.run_for(DAY_TICKS - 10);
    let mut rig = Rig::playing(library);
    assert!(rig.seconds(1).request(Back).frames(3).shows("raining in History"));
    assert_tidy_at_every_size(&mut rig);
    assert_eq!(rig.click_button(Answer { takes_first: true }).lines(), ["answer 1"]);
}

#[test]
fn a_raid_can_be_skipped_and_its_book_won_back_in_a_rescue() {
    let mut library = with_terms("raids = 'nightly'");
    library.run_for(MIDNIGHT + 10);
    let mut rig = Rig::playing(library);
    assert_tidy_at_every_size(rig.tap(KeyCode::Space));
    rig.click_button(Issue(LibraryCommand::SkipRaid.into())).tap(KeyCode::Space);
    while Library::of(rig.view()).unwrap().nights.stolen == 0 {
        rig.frames(1);
    }
    assert_tidy_at_every_size(rig.request(NightMenu));
    plan_by_hints(rig.click_button(WinBack).frames(3));
    win(&mut rig);
    rig.click_button(ComeHome { has_book: true }).frames(3);
    assert_eq!(Library::of(rig.view()).unwrap().collection.rare_books().count(), 1);
}

#[test]
fn a_finger_takes_on_one_of_the_vans_lists() {
    let mut library = with_terms("van = 1\nraids = 'off'");
    library.run_for(HOUR + 10);
    let mut rig = Rig::playing(library).on_phone();
    assert!(rig.tap_button(VanMenu).shows("for the staff"));
    assert_tidy_at_every_size(&mut rig);
    assert_eq!(rig.tap_button(TakeList(1)).lines(), ["van 1"]);
    assert!(rig.tap_button(VanMenu).shows("still to bring"));
}
