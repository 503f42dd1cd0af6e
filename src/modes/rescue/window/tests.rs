//! Rescue, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    campaign_menu::CampaignMenu,
    episodes::StartRescue,
    go::Go,
    hinting::{HintSearch, SuggestStop},
    planning::PlanEdit,
    result::RescueResult,
    run::RescueRun,
    stops::ToggleStop,
};
use crate::{
    formats::level,
    modes::rescue::RescueRecord,
    sim::{Level, Resident},
    window::{
        dialogs::Dialogs,
        input::ToolboxAction,
        menus::PauseMenu,
        menus::ShareMenu,
        progress::{PlayerProgress, RecoverProgress},
        saving::Travel,
        sharing::{CopyCode, RevealSolution},
        testing::{Rig, assert_tidy_at_every_size},
    },
};

const TWO_WAYS: &str = "mode = 'rescue'\nmap = '..........'
characters = [{ name = 'Hero', at = [3, 0] }, { name = 'Nkechi', at = [0, 0] }, { name = 'Marisol', at = [9, 0] }]";

fn two_ways() -> Rig {
    let mut rig = Rig::at_title();
    rig.drop_file("two.toml", TWO_WAYS).point_at(9, 0).click(Primary).point_at(0, 0).click(Primary);
    rig
}

pub fn first_level() -> Rig {
    let mut rig = Rig::at_title();
    rig.click_button(CampaignMenu).click_button(StartRescue(0)).tap(KeyCode::Escape);
    rig
}

pub fn plan_by_hints(rig: &mut Rig) -> &mut Rig {
    while rig.resource::<RescueRun>().preview.freed_in.is_none() {
        rig.click_button(SuggestStop).wait_until(|rig| !rig.resource::<HintSearch>().is_busy());
    }
    rig
}

pub fn win(rig: &mut Rig) {
    plan_by_hints(rig).tap(KeyCode::Digit3).click_button(Go).frames(60);
}

#[test]
fn stops_are_added_reordered_and_removed_and_nobody_moves_before_go() {
    let mut rig = two_ways();
    let slow = rig.frames(10).resource::<RescueRun>().preview.freed_in.unwrap();
    assert_eq!(
        (rig.lines(), rig.view().ticks()),
        (vec!["Hero free Marisol".into(), "Hero free Nkechi".into()], 0)
    );
    assert!(
        rig.click_button(ToggleStop(0))
            .click_button(PlanEdit::Move { from: 0, to: 1 })
            .resource::<RescueRun>()
            .preview
            .freed_in
            .unwrap()
            < slow
    );
    assert_eq!(rig.point_at(0, 0).click(Primary).lines(), ["Hero free Marisol"]);
}

#[test]
fn a_run_that_leaves_someone_behind_says_so_and_goes_back_to_the_plan() {
    let mut rig = two_ways();
    assert!(
        rig.point_at(5, 0)
            .click(Secondary)
            .tap(KeyCode::KeyG)
            .frames(50)
            .shows("Still shut away: Nkechi")
    );
    assert!(rig.resource::<RescueRun>().is_planning());
    assert_eq!(rig.view().residents().filter(|&who| Resident::is_captive(who)).count(), 2);
}

#[test]
fn a_plan_survives_quitting() {
    let mut rig = two_ways();
    let plan = rig.resource::<RescueRun>().plan.clone();
    rig.click_button(PauseMenu).click_button(Travel::Quit);
    assert_eq!(rig.restart().click_button(Travel::Continue).resource::<RescueRun>().plan, plan);
}

#[test]
fn enter_opens_the_first_level_that_is_not_won() {
    let mut rig = first_level();
    win(&mut rig);
    rig.click_button(CampaignMenu).tap(KeyCode::Enter);
    assert_eq!(rig.resource::<RescueRun>().number, Some(1));
}

#[test]
fn damaged_progress_is_reported_and_its_copy_offered() {
    let mut rig = first_level();
    win(&mut rig);
    std::fs::write(rig.home.path().join("progress.toml"), "format = [").unwrap();
    let mut rig = rig.restart();
    assert!(rig.click_button(CampaignMenu).shows("Go on from the last good copy"));
    assert!(
        rig.click_button(RecoverProgress)
            .resource::<PlayerProgress>()
            .get::<RescueRecord>()
            .scenes_seen
            .contains("rescue-01")
    );
}

#[test]
fn a_rescue_of_ones_own_that_is_saved_mid_run_opens_as_it_began() {
    let mut rig = two_ways();
    let RescueRun { level, plan, .. } = rig.resource::<RescueRun>();
    let before = (level.clone(), plan.clone());
    assert!(rig.tap(KeyCode::KeyG).frames(8).tap(KeyCode::F5).view().ticks() > 0);
    let RescueRun { level, plan, .. } = rig.tap(KeyCode::F9).resource::<RescueRun>();
    assert_eq!((level.clone(), plan.clone()), before);
}

#[test]
fn a_win_is_kept_before_its_result_is_shown() {
    let mut rig = first_level();
    plan_by_hints(&mut rig).click_button(Go);
    rig.wait_until(|rig| !rig.view().residents().any(Resident::is_captive));
    assert!(!rig.shows("Gold. No plan is quicker"));
    assert!(
        rig.restart()
            .resource::<PlayerProgress>()
            .get::<RescueRecord>()
            .best("rescue-01")
            .is_some()
    );
}

#[test]
fn a_changed_copy_of_a_campaign_level_is_not_that_level() {
    let mut level = first_level().resource::<RescueRun>().level.clone();
    let number = |level: &Level| {
        Rig::at_title().drop_file("copy.toml", &level::write(level)).resource::<RescueRun>().number
    };
    assert_eq!(number(&level), Some(0));
    level.furniture.pop().unwrap();
    assert_eq!(number(&level), None);
}

#[test]
fn the_call_for_a_princess_goes_once_one_is_chosen() {
    let mut rig = Rig::at_title();
    assert!(rig.drop_file("two.toml", TWO_WAYS).click_button(Go).shows("Choose a princess first"));
    assert!(!rig.point_at(9, 0).click(Primary).shows("Choose a princess first"));
}

#[test]
fn the_tip_goes_with_the_win_and_comes_back_with_a_retry() {
    let mut rig = first_level();
    let tip: String = rig.view().info().tip.as_ref().unwrap().chars().take(30).collect();
    assert!(rig.shows(&tip));
    win(&mut rig);
    assert!(!rig.tap(KeyCode::Escape).shows(&tip));
    assert!(rig.click_button(Go).shows(&tip));
}

pub fn has_won(rig: &mut Rig) -> bool {
    rig.resource::<Dialogs>().on_top::<RescueResult>().is_some()
}

#[test]
fn a_stop_is_dragged_to_another_place_and_that_is_undone_and_redone() {
    let mut rig = two_ways();
    let (before, [first, second]) =
        (rig.lines(), [0, 1].map(|it| rig.frames(1).button(ToggleStop(it))));
    rig.move_to(first)
        .press(Primary)
        .move_to(first.midpoint(second))
        .move_to(second)
        .release(Primary)
        .frames(2);
    assert_eq!(rig.lines(), ["Hero free Nkechi", "Hero free Marisol"]);
    assert_eq!(rig.ctrl(KeyCode::KeyZ).lines(), before);
    assert_eq!(rig.click_button(ToolboxAction::Redo).lines()[0], "Hero free Nkechi");
}

#[test]
fn a_stop_is_inserted_before_another() {
    let mut rig = Rig::at_title();
    rig.drop_file("two.toml", TWO_WAYS).point_at(9, 0).click(Primary).click_button(ToggleStop(0));
    assert_tidy_at_every_size(rig.click_button(PlanEdit::InsertBefore(0)));
    assert_eq!(
        rig.point_at(0, 0).click(Primary).lines(),
        ["Hero free Nkechi", "Hero free Marisol"]
    );
}

fn plan_the_first_level(rig: &mut Rig) -> &mut Rig {
    let princess = rig.view().residents().find(|who| who.is_captive()).unwrap().tile;
    rig.point_at(princess.x, princess.y).click(Primary)
}

#[test]
fn only_gold_without_a_hint_has_laurels() {
    let mut rig = first_level();
    assert!(
        plan_the_first_level(&mut rig).click_button(Go).wait_until(has_won).shows("with no hint")
    );
    assert_tidy_at_every_size(rig.wait_until(|rig| rig.shows("of the computer's")));
    let mut rig = first_level();
    rig.click_button(SuggestStop);
    let mut rig = rig.restart();
    rig.click_button(CampaignMenu)
        .click_button(StartRescue(0))
        .frames(2)
        .click_button(PlanEdit::Clear);
    assert!(
        plan_the_first_level(&mut rig).click_button(Go).wait_until(has_won).shows("Gold. No plan")
    );
}

#[test]
fn a_challenge_hides_its_plan_until_asked_and_that_plan_is_never_my_best() {
    let code = plan_the_first_level(&mut first_level())
        .click_button(ShareMenu)
        .click_button(CopyCode::Challenge)
        .clipboard();
    let mut rig = Rig::at_title();
    assert!(
        code.starts_with("Beat my ")
            && rig.paste(&code).frames(2).tap(KeyCode::Escape).shows("A challenge: beat")
    );
    assert!(rig.lines().is_empty() && rig.click_button(RevealSolution).lines().len() == 1);
    assert!(rig.click_button(Go).wait_until(has_won).shows("Someone else's plan"));
    assert_eq!(rig.resource::<PlayerProgress>().get::<RescueRecord>().best("rescue-01"), None);
}
