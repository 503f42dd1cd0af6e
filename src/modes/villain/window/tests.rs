//! Villain, played through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    calendar::{CalendarMenu, ChooseDay, CopyResult},
    challenges::Challenge,
    hinting::{LayoutHint, SuggestBookcase},
    pathery::CopyForPathery,
    placing::PlacementPreview,
    puzzle_menu::PuzzleMenu,
    scoring::{LayoutAction, ScoredLayout},
};
use crate::{
    modes::villain::{Daily, DesignedLevel, Markings, Scale},
    platform::clock,
    window::{
        action::Action,
        input::ToolboxAction,
        menus::ShareMenu,
        progress::PlayerProgress,
        saving::Travel,
        sharing::{CopyCode, RevealSolution},
        testing::{Rig, assert_tidy_at_every_size},
    },
};

/// Five tiles by three, from the top left to the top right, with three bookcases.
const NOOK: &str = "5.3.3.Nook...:,s1.3,f1.";

fn nook() -> Rig {
    let mut rig = Rig::at_title();
    rig.paste(NOOK).frames(2);
    rig
}

fn score(rig: &Rig) -> u32 {
    rig.resource::<ScoredLayout>().score()
}

fn first_level(rig: &mut Rig) -> &mut Rig {
    rig.click_button(PuzzleMenu);
    rig.click_button(Challenge::Designed(0)).frames(2)
}

#[test]
fn a_hover_gives_the_score_that_the_press_then_shows_in_the_same_frame() {
    let mut rig = nook();
    let foretold =
        rig.point_at(2, 0).resource::<PlacementPreview>().outcome.as_ref().unwrap().score.clone();
    assert_eq!((score(&rig), foretold), (4, Ok(6)));
    assert!(rig.press(Primary).shows("6 steps"));
    assert_eq!(score(rig.release(Primary).click(Primary)), 4);
}

#[test]
fn a_layout_is_there_to_continue_even_when_it_is_the_best() {
    let mut rig = Rig::at_title();
    let bare = score(first_level(&mut rig));
    let size = rig.view().grid().size();
    let mut tiles = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let (x, y) = tiles
        .find(|&(x, y)| {
            let outcome = &rig.point_at(x, y).resource::<PlacementPreview>().outcome;
            outcome.as_ref().is_some_and(|it| it.score.as_ref().is_ok_and(|&score| score > bare))
        })
        .unwrap();
    let layout = rig.point_at(x, y).click(Primary).seconds(2).map();
    assert_eq!(rig.restart().click_button(Travel::Continue).map(), layout);
}

#[test]
fn a_bookcase_that_would_seal_the_way_is_marked_and_refused_as_is_one_too_many() {
    let mut rig = nook();
    assert!(rig.drag(Primary, (2, 0), (2, 1)).point_at(2, 2).shows("would seal the way"));
    assert_eq!(rig.click(Primary).map(), "..B.. ..B.. .....");
    assert!(
        rig.point_at(0, 2)
            .click(Primary)
            .point_at(4, 2)
            .click(Primary)
            .shows("No bookcases are left")
    );
}

#[test]
fn a_quick_drag_skips_no_tile_and_is_one_undo() {
    let mut rig = nook();
    assert_eq!(rig.drag(Primary, (1, 1), (3, 1)).map(), "..... .BBB. .....");
    assert_eq!(rig.drag(Secondary, (4, 1), (0, 1)).map(), "..... ..... .....");
    assert_eq!(rig.click_button(ToolboxAction::Undo).map(), "..... .BBB. .....");
}

#[test]
fn reset_is_one_undo_and_the_best_layout_outlives_the_game() {
    let mut rig = nook();
    rig.drag(Primary, (2, 0), (2, 1));
    assert_eq!(score(rig.click_button(LayoutAction::Reset)), 4);
    assert_eq!(score(rig.click_button(ToolboxAction::Undo)), 8);
    let mut rig = rig.restart();
    assert_eq!(score(rig.paste(NOOK).frames(2)), 4);
    assert_eq!(score(rig.click_button(LayoutAction::MyBest)), 8);
}

#[test]
fn a_solution_is_copied_in_patherys_form_and_in_ours() {
    let mut rig = nook();
    rig.drag(Primary, (2, 0), (2, 1));
    let mut copy = |clip: Action| rig.click_button(ShareMenu).click_button(clip).clipboard();
    assert_eq!(copy(CopyForPathery::Solution.into()), ".0,2.1,2.:");
    let codes =
        [CopyCode::LevelAndSolution.into(), CopyCode::Level.into(), CopyForPathery::Map.into()]
            .map(copy);
    let mut friend = Rig::at_title();
    assert_eq!(codes.map(|code| score(friend.paste(&code).frames(2))), [8, 4, 4]);
}

#[test]
fn following_the_hints_earns_gold_and_go_walks_to_the_verdict() {
    let mut rig = Rig::at_title();
    let gold = first_level(&mut rig).view().info().medals.unwrap().gold;
    for _ in 0..2 * Markings::of(rig.view()).budget {
        if score(&rig) < gold {
            rig.click_button(SuggestBookcase);
            let advice = rig
                .wait_until(|rig| !rig.resource::<LayoutHint>().is_busy())
                .resource::<LayoutHint>();
            for tile in [advice.lift, advice.place].into_iter().flatten() {
                rig.point_at(tile.x, tile.y).click(Primary);
            }
        }
    }
    assert_eq!(score(&rig), gold);
    rig.tap(KeyCode::Digit3).tap(KeyCode::KeyG).wait_until(|rig| rig.shows("Next level"));
    assert_tidy_at_every_size(&mut rig);
}

#[test]
fn every_level_and_a_daily_puzzle_open_and_are_tidy() {
    let mut rig = Rig::at_title();
    for number in 0..DesignedLevel::all().len() {
        rig.click_button(PuzzleMenu);
        rig.click_button(Challenge::Designed(number));
        assert_tidy_at_every_size(&mut rig);
        assert!(score(&rig) > 0);
    }
    assert_tidy_at_every_size(rig.click_button(PuzzleMenu));
    rig.click_button(Challenge::Daily(Daily { date: clock::today(), scale: Scale::Small }));
    rig.wait_until(|rig| rig.view().info().name.contains("daily"));
    assert_tidy_at_every_size(rig.click_button(ShareMenu));
}

#[test]
fn the_menu_shows_the_best_score_of_todays_puzzle_and_of_no_other_day() {
    let menu_after_playing = |date| {
        let mut rig = Rig::at_title();
        rig.paste(&NOOK.replace("Nook", &Daily { date, scale: Scale::Medium }.level_name()))
            .frames(2);
        rig.drag(Primary, (2, 0), (2, 1));
        let mut rig = rig.restart();
        assert_tidy_at_every_size(rig.click_button(PuzzleMenu));
        rig
    };
    assert!(menu_after_playing(clock::today()).shows("8 steps"));
    assert!(!menu_after_playing(clock::today().yesterday().unwrap()).shows("8 steps"));
}

fn best(rig: &Rig) -> Option<u32> {
    rig.resource::<ScoredLayout>().best(rig.resource::<PlayerProgress>()).map(|(score, _)| score)
}

#[test]
fn a_challenge_hides_its_layout_until_asked_and_only_beating_that_is_my_best() {
    let code = nook()
        .drag(Primary, (1, 0), (1, 1))
        .click_button(ShareMenu)
        .click_button(CopyCode::Challenge)
        .clipboard();
    let mut rig = Rig::at_title();
    assert!(
        code.starts_with("Beat my 8 steps") && rig.paste(&code).frames(2).shows("beat 8 steps")
    );
    assert_tidy_at_every_size(&mut rig);
    assert_eq!((score(&rig), score(rig.click_button(RevealSolution).frames(2))), (4, 8));
    rig.point_at(1, 1).click(Primary).click(Primary);
    let mut rig = rig.restart();
    assert_eq!(
        (score(rig.paste(NOOK).frames(2).drag(Primary, (1, 0), (1, 1))), best(&rig)),
        (8, None)
    );
    assert_eq!(best(rig.click_button(LayoutAction::Reset).drag(Primary, (3, 0), (3, 1))), Some(8));
}

#[test]
fn a_level_reopens_as_it_was_left() {
    let mut rig = Rig::at_title();
    let bare = first_level(&mut rig).map();
    let board = rig.resource::<ScoredLayout>().board.clone();
    let (tile, _) = board
        .cells()
        .find(|&(tile, cell)| tile.y > 2 && cell == crate::modes::villain::Cell::Floor)
        .unwrap();
    let left = rig.point_at(tile.x, tile.y).click(Primary).frames(2).map();
    assert!(left != bare && first_level(&mut rig.restart()).map() == left);
}

#[test]
fn a_past_day_shows_on_the_calendar_and_its_result_is_copied() {
    let (mut rig, date) = (Rig::at_title(), clock::today().yesterday().unwrap());
    rig.paste(&NOOK.replace("Nook", &Daily { date, scale: Scale::Medium }.level_name()))
        .frames(2)
        .drag(Primary, (2, 0), (2, 1));
    rig.click_button(PuzzleMenu).click_button(CalendarMenu).request(ChooseDay(date)).frames(2);
    assert_tidy_at_every_size(&mut rig);
    assert!(rig.click_button(CopyResult(date)).clipboard().ends_with("Medium 8"));
}

#[test]
fn a_hints_cross_goes_with_any_change() {
    let mut rig = nook();
    rig.drag(Primary, (0, 2), (1, 2)).point_at(4, 2).click(Primary).click_button(SuggestBookcase);
    let cross = rig
        .wait_until(|rig| !rig.resource::<LayoutHint>().is_busy())
        .resource::<LayoutHint>()
        .lift
        .unwrap();
    rig.point_at(if cross.x == 4 { 0 } else { 4 }, 2).click(Primary).frames(2);
    assert_eq!(rig.resource::<LayoutHint>().lift, None);
}

#[test]
fn a_press_that_is_held_as_a_puzzle_opens_ends_in_the_room_where_it_began() {
    for mut rig in [Rig::playing(crate::sim::tests::house("A.... ..... .....")), nook()] {
        rig.point_at(2, 1).press(Primary).paste(NOOK).release(Primary).frames(2);
        assert_eq!(rig.view().info().mode, crate::modes::villain::MODE);
    }
}
