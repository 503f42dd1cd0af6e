use bevy::prelude::{MouseButton::*, *};

use super::{
    layout::{assert_tidy, assert_tidy_at_every_size},
    rig::Rig,
};
use crate::{
    formats::{
        level,
        progress::{Best, Progress, ProgressFile},
    },
    modes::rescue::campaign::Campaign,
    sim::{Level, Resident},
    window::{
        action::Action,
        campaign::{Chapters, Expedition, Pondering, Revision},
        chronicle::Chronicle,
        input::Tool,
        settings::Home,
        ui::Dialog,
    },
};

const TWO_WAYS: &str = "mode = 'rescue'\nmap = '..........'
characters = [{ name = 'Hero', at = [3, 0] }, { name = 'Nkechi', at = [0, 0] }, { name = 'Marisol', at = [9, 0] }]";

fn two_ways() -> Rig {
    let mut rig = Rig::at_title();
    rig.drop_file("two.toml", TWO_WAYS).point_at(9, 0).click(Left).point_at(0, 0).click(Left);
    rig
}

fn first_level() -> Rig {
    let mut rig = Rig::at_title();
    rig.click_button(Action::Show(Dialog::Campaign))
        .click_button(Action::StartRescue(0))
        .tap(KeyCode::Escape);
    rig
}

fn plan_by_hints(rig: &mut Rig) -> &mut Rig {
    while rig.resource::<Expedition>().preview.freed_in.is_none() {
        rig.click_button(Action::HintAtStop)
            .wait_until(|rig| !rig.resource::<Pondering>().is_busy());
    }
    rig
}

fn win(rig: &mut Rig) {
    plan_by_hints(rig).tap(KeyCode::Digit3).click_button(Action::Go).frames(60);
}

#[test]
fn stops_are_added_reordered_and_removed_and_nobody_moves_before_go() {
    let mut rig = two_ways();
    let slow = rig.frames(10).resource::<Expedition>().preview.freed_in.unwrap();
    assert_eq!(
        (rig.lines(), rig.view().ticks()),
        (vec!["Hero free Marisol".into(), "Hero free Nkechi".into()], 0)
    );
    assert!(
        rig.click_button(Action::Revise(Revision::Swap(0)))
            .resource::<Expedition>()
            .preview
            .freed_in
            .unwrap()
            < slow
    );
    assert_eq!(rig.point_at(0, 0).click(Left).lines(), ["Hero free Marisol"]);
}

#[test]
fn a_run_that_leaves_someone_behind_says_so_and_goes_back_to_the_plan() {
    let mut rig = two_ways();
    assert!(
        rig.point_at(5, 0)
            .click(Right)
            .tap(KeyCode::KeyG)
            .frames(50)
            .shows("Still shut away: Nkechi")
    );
    assert!(rig.resource::<Expedition>().is_planning());
    assert_eq!(rig.view().residents().filter(|&who| Resident::is_captive(who)).count(), 2);
}

#[test]
fn a_plan_survives_quitting() {
    let mut rig = two_ways();
    let plan = rig.resource::<Expedition>().plan.clone();
    rig.click_button(Action::Show(Dialog::Menu)).click_button(Action::Quit);
    assert_eq!(rig.restart().click_button(Action::Continue).resource::<Expedition>().plan, plan);
}

#[test]
fn a_rescue_or_a_date_that_is_over_leaves_no_autosave_to_continue() {
    let saves = |rig: &Rig| rig.resource::<Home>().saves().list().unwrap().len();
    let leave_and_return = |rig: &mut Rig| {
        rig.click_button(Action::Show(Dialog::Menu)).click_button(Action::ToTitle);
        assert_eq!(saves(rig.click_button(Action::Continue)), 1);
    };
    let mut rig = first_level();
    leave_and_return(plan_by_hints(&mut rig));
    win(&mut rig);
    assert_eq!(saves(&rig), 0);

    rig.click_button(Action::StartDate(0)).click_button(Action::Back);
    leave_and_return(rig.click_button(Action::Tidy));
    rig.click_button(Action::Back).click_button(Action::Welcome).frames(150);
    assert_eq!(saves(&rig), 0);
}

#[test]
fn enter_opens_the_first_level_that_is_not_won() {
    let mut rig = first_level();
    win(&mut rig);
    rig.click_button(Action::Show(Dialog::Campaign)).tap(KeyCode::Enter);
    assert_eq!(rig.resource::<Expedition>().number, Some(1));
}

#[test]
fn winning_is_kept_and_opens_the_next_level_and_the_date() {
    let mut rig = Rig::at_title();
    assert!(
        rig.click_button(Action::Show(Dialog::Campaign))
            .click_button(Action::StartRescue(1))
            .shows("Win the level before it first")
    );
    assert!(rig.click_button(Action::StartDate(0)).shows("Rescue Ottoline first"));

    let mut rig = first_level();
    win(&mut rig);
    assert!(rig.shows("Gold. No plan is quicker"));

    let mut rig = rig.restart();
    rig.click_button(Action::Show(Dialog::Campaign))
        .click_button(Action::StartDate(0))
        .click_button(Action::Back);
    rig.click_button(Action::Welcome).frames(150).tap(KeyCode::Escape);
    assert!(rig.shows("Try the date again"));
    assert_eq!(rig.resource::<Chronicle>().hearts(&rig.resource::<Chapters>()[0].0.date), Some(0));
    assert_eq!(*rig.click_button(Action::StartRescue(1)).resource::<Tool>(), Tool::Plan);
}

#[test]
fn damaged_progress_is_reported_and_its_copy_offered() {
    let mut rig = first_level();
    win(&mut rig);
    std::fs::write(rig.home.path().join("progress.toml"), "format = [").unwrap();
    let mut rig = rig.restart();
    assert!(
        rig.click_button(Action::Show(Dialog::Campaign)).shows("Go on from the last good copy")
    );
    assert!(
        rig.click_button(Action::RecoverProgress)
            .resource::<Chronicle>()
            .scenes_seen
            .contains("rescue-01")
    );
}

#[test]
fn every_level_and_date_opens_and_is_tidy() {
    let mut rig = Rig::at_title();
    assert_eq!(rig.resource::<Chapters>().len(), Campaign::get().episodes().count());
    let mut progress = Progress::default();
    for episode in Campaign::get().episodes() {
        progress.record_win(&episode.level, Best { ticks: 999, plan: Vec::new() });
    }
    ProgressFile::in_folder(rig.home.path()).store(&progress).unwrap();
    rig = rig.restart();
    assert_tidy_at_every_size(rig.click_button(Action::Show(Dialog::Campaign)));
    for action in
        (0..16).flat_map(|number| [Action::StartRescue(number), Action::StartDate(number)])
    {
        rig.app.world_mut().trigger(action.clone());
        assert!(
            rig.frames(2).shows(if matches!(action, Action::StartDate(_)) {
                "Get ready"
            } else {
                "Skip"
            }),
            "{action:?}"
        );
        assert_tidy(&mut rig, Vec2::new(1024.0, 640.0));
    }
}

#[test]
fn a_rescue_of_ones_own_that_is_saved_mid_run_opens_as_it_began() {
    let mut rig = two_ways();
    let Expedition { level, plan, .. } = rig.resource::<Expedition>();
    let before = (level.clone(), plan.clone());
    assert!(rig.tap(KeyCode::KeyG).frames(8).tap(KeyCode::F5).view().ticks() > 0);
    let Expedition { level, plan, .. } = rig.tap(KeyCode::F9).resource::<Expedition>();
    assert_eq!((level.clone(), plan.clone()), before);
}

#[test]
fn a_win_is_kept_before_its_result_is_shown() {
    let mut rig = first_level();
    plan_by_hints(&mut rig).click_button(Action::Go);
    rig.wait_until(|rig| !rig.view().residents().any(Resident::is_captive));
    assert!(!rig.shows("Gold. No plan is quicker"));
    assert!(rig.restart().resource::<Chronicle>().best("rescue-01").is_some());
}

#[test]
fn a_changed_copy_of_a_campaign_level_is_not_that_level() {
    let mut level = first_level().resource::<Expedition>().level.clone();
    let number = |level: &Level| {
        Rig::at_title().drop_file("copy.toml", &level::write(level)).resource::<Expedition>().number
    };
    assert_eq!(number(&level), Some(0));
    level.furniture.pop().unwrap();
    assert_eq!(number(&level), None);
}
