//! Rescues and the dates that follow them, played through the window.

use bevy::prelude::*;

use super::{episodes::StartDate, visit::Welcome};
use crate::{
    formats::progress::{Progress, ProgressFile},
    modes::{
        date::DateRecord,
        house::window::HouseAction,
        rescue::{
            BestPlan, CampaignLevel, RescueRecord,
            campaign::Campaign,
            window::{CampaignMenu, PLAN_TOOL, StartRescue, first_level, plan_by_hints, win},
        },
    },
    window::{
        action::{Action, Back},
        audio::Cue,
        home::Home,
        menus::PauseMenu,
        progress::PlayerProgress,
        saving::Travel,
        testing::{Rig, assert_tidy, assert_tidy_at_every_size},
        tool::Tool,
    },
};

#[test]
fn a_rescue_or_a_date_that_is_over_leaves_no_autosave_to_continue() {
    let saves = |rig: &Rig| rig.resource::<Home>().saves().list().unwrap().len();
    let leave_and_return = |rig: &mut Rig| {
        rig.click_button(PauseMenu).click_button(Travel::ToTitle);
        assert_eq!(saves(rig.click_button(Travel::Continue)), 1);
    };
    let mut rig = first_level();
    leave_and_return(plan_by_hints(&mut rig));
    win(&mut rig);
    assert_eq!(saves(&rig), 0);

    rig.click_button(StartDate(0)).click_button(Back);
    leave_and_return(rig.click_button(HouseAction::Tidy));
    rig.click_button(Back).click_button(Welcome).frames(150);
    assert_eq!(saves(&rig), 0);
}

#[test]
fn an_autosave_stays_while_the_progress_that_replaces_it_cannot_be_written() {
    let mut rig = first_level();
    let progress = rig.home.path().join("progress.toml");
    std::fs::write(&progress, "damaged, and so never overwritten").unwrap();
    win(plan_by_hints(&mut rig).seconds(2));
    assert!(!rig.resource::<Home>().saves().list().unwrap().is_empty());

    std::fs::remove_file(progress).unwrap();
    let mut rig = rig.restart();
    assert_eq!(
        rig.click_button(Travel::Continue).view().info().name,
        CampaignLevel::all()[0].level.info.name
    );
}

#[test]
fn winning_is_kept_and_opens_the_next_level_and_the_date() {
    let mut rig = Rig::at_title();
    assert!(
        rig.click_button(CampaignMenu)
            .click_button(StartRescue(1))
            .shows("Win the level before it first")
    );
    assert!(rig.click_button(StartDate(0)).shows("Rescue Ottoline first"));

    let mut rig = first_level();
    win(&mut rig);
    assert!(rig.shows("Gold. No plan is quicker"));

    let mut rig = rig.restart();
    rig.click_button(CampaignMenu).click_button(StartDate(0)).click_button(Back);
    rig.click_button(Welcome).frames(150).tap(KeyCode::Escape);
    assert!(rig.shows("Try the date again"));
    assert_eq!(
        rig.resource::<PlayerProgress>()
            .get::<DateRecord>()
            .hearts(CampaignLevel::all()[0].episode.date.as_ref().unwrap()),
        Some(0)
    );
    assert_eq!(*rig.click_button(StartRescue(1)).resource::<Tool>(), PLAN_TOOL);
}

#[test]
fn every_level_and_date_opens_and_is_tidy() {
    let mut rig = Rig::at_title();
    assert_eq!(CampaignLevel::all().len(), Campaign::get().episodes().count());
    let mut progress = Progress::default();
    for episode in Campaign::get().episodes() {
        progress.update(|record: &mut RescueRecord| {
            record.record_win(&episode.level, BestPlan { ticks: 999, plan: Vec::new() })
        });
    }
    ProgressFile::in_folder(rig.home.path()).store(&progress).unwrap();
    rig = rig.restart();
    assert_tidy_at_every_size(rig.click_button(CampaignMenu));
    for action in
        (0..16).flat_map(|number| [Action::from(StartRescue(number)), StartDate(number).into()])
    {
        rig.request(action.clone());
        assert!(
            rig.frames(2).shows(if action.is::<StartDate>() { "Get ready" } else { "Skip" }),
            "{action:?}"
        );
        assert_tidy(&mut rig, Vec2::new(640.0, 360.0));
    }
}

#[test]
fn the_guest_rings_the_bell_and_her_verdict_is_heard() {
    let mut rig = first_level();
    win(&mut rig);
    rig.click_button(StartDate(0)).click_button(Back);
    assert_eq!(rig.hear(|rig| rig.click_button(Welcome).frames(150)), [Cue::Doorbell, Cue::Loss]);
}

#[test]
fn a_date_opens_with_its_whole_room_in_view() {
    let rig = Rig::playing(crate::sim::tests::written(include_str!(
        "../../../../assets/dates/date-04.toml"
    )));
    assert!(rig.resource::<crate::window::camera::MapCamera>().is_fitted());
}
