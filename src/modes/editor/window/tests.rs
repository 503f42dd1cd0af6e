//! The editor, worked through the window.

use bevy::prelude::{PointerButton::*, *};

use super::{
    draft::{Appraise, DraftStatus},
    my_levels::{MyLevelList, MyLevelsMenu},
    opening::OpenLevel,
    panel::DraftQuestion,
};
use crate::{
    grid::{Size, Tile},
    modes::{
        editor::MODE,
        house, library, maze,
        rescue::{
            self,
            window::{Go, RescueRun},
        },
        villain::{self, Marker, Markings, window::marker_brushes},
    },
    sim::Mode,
    window::{
        game::Game,
        home::Home,
        input::ToolboxAction,
        menus::{PauseMenu, ShareMenu},
        saving::SaveNow,
        sharing::CopyCode,
        testing::{Rig, assert_tidy_at_every_size},
        ui::Prompt,
    },
};

fn drafting(kind: Mode) -> Rig {
    let mut rig = Rig::at_title();
    rig.click_button(MyLevelsMenu).click_button(OpenLevel::New(kind));
    rig.frames(2);
    rig
}

fn answer<'a>(rig: &'a mut Rig, question: DraftQuestion, text: &str) -> &'a mut Rig {
    rig.click_button(Prompt::new(question)).type_line(text)
}

#[test]
fn a_stroke_that_was_autosaved_half_way_still_reaches_the_level() {
    let mut rig = drafting(villain::MODE);
    rig.point_at(3, 1).press(Primary).seconds(3);
    assert!(rig.resource::<Home>().saves().list().unwrap().is_empty());
    rig.app.world_mut().trigger(SaveNow);
    rig.frames(1).release(Primary);
    assert_eq!(rig.resource::<Home>().my_levels().list().len(), 1);
}

#[test]
fn a_villain_level_is_made_given_medals_kept_and_played_by_a_friend() {
    let mut rig = drafting(villain::MODE);
    answer(&mut rig, DraftQuestion::Name, "My <nook>");
    answer(&mut rig, DraftQuestion::Size, "7x5").frames(2);
    answer(&mut rig, DraftQuestion::Budget, "3").drag(Primary, (3, 0), (3, 1));
    let princess = marker_brushes().find(|brush| brush.name() == "Princess").unwrap();
    rig.click_button(ToolboxAction::Choose(princess));
    rig.point_at(1, 1).click(Primary).point_at(5, 1).click(Primary);
    assert_eq!(Markings::of(rig.view()).at(Tile::new(5, 1)), Some(Marker::Princess(2)));
    rig.click_button(Appraise);
    rig.wait_until(|rig| rig.resource::<DraftStatus>().verdict.is_some());
    assert_tidy_at_every_size(&mut rig);
    let code = rig.ctrl(KeyCode::KeyC).clipboard();

    let mut rig = rig.restart();
    let id = rig.click_button(MyLevelsMenu).resource::<MyLevelList>()[0].id.clone();
    assert_tidy_at_every_size(&mut rig);
    let level = rig.click_button(OpenLevel::Play(id)).view().as_level();
    assert_eq!(
        (&*level.info.name, level.info.mode, Markings::of_level(&level).budget),
        ("My <nook>", villain::MODE, 3)
    );
    assert!(level.info.medals.is_some() && rig.map().starts_with("...#... ...#..."));
    assert_eq!(Rig::at_title().paste(&code).view().as_level(), level);
}

#[test]
fn a_library_on_trial_leads_back_to_its_draft_from_the_menu() {
    let mut rig = drafting(library::MODE);
    rig.drag(Primary, (3, 1), (3, 2)).seconds(3).click_button(Go).frames(2);
    assert_eq!(rig.view().info().mode, library::MODE);
    let id = rig.resource::<Game>().own_level.clone().unwrap();
    rig.click_button(PauseMenu).click_button(OpenLevel::Edit(id)).frames(2);
    assert_eq!(rig.view().info().mode, MODE);
}

#[test]
fn a_draft_says_what_it_lacks_and_is_kept_all_the_same() {
    let mut rig = drafting(villain::MODE);
    assert!(rig.point_at(18, 5).click(Secondary).frames(1).shows("needs a finish"));
    assert_eq!(rig.click_button(Go).view().info().mode, MODE);
    assert!(rig.restart().click_button(MyLevelsMenu).shows("unfinished"));
}

#[test]
fn a_rescue_is_tried_at_once_shared_with_its_plan_and_edited_again() {
    let mut rig = drafting(rescue::MODE);
    let princess = rig.view().residents().nth(1).unwrap().tile;
    rig.drag(Primary, (princess.x, princess.y), (9, 4)).drag(Primary, (5, 1), (5, 3));
    let map = rig.map();
    rig.click_button(Go).frames(2).point_at(9, 4).click(Primary);
    let plan = rig.resource::<RescueRun>().plan.clone();
    assert_eq!(plan.0.len(), 1);

    rig.click_button(ShareMenu).click_button(CopyCode::LevelAndSolution);
    assert_eq!(Rig::at_title().paste(&rig.clipboard()).resource::<RescueRun>().plan, plan);

    let id = rig.resource::<Game>().own_level.clone().unwrap();
    rig.click_button(OpenLevel::Edit(id));
    assert_eq!((rig.view().info().mode, rig.map()), (MODE, map));
}

#[test]
fn a_mazes_start_is_dragged_and_its_walls_are_painted_and_erased() {
    let mut rig = drafting(maze::MODE);
    let bare = rig.drag(Primary, (1, 1), (3, 2)).map();
    assert_eq!(rig.view().residents().next().unwrap().tile, Tile::new(3, 2));
    assert_ne!(rig.drag(Primary, (6, 2), (6, 6)).map(), bare);
    assert_eq!(rig.drag(Secondary, (6, 2), (6, 6)).map(), bare);
}

#[test]
fn a_code_that_was_cut_short_is_refused_with_the_cause() {
    let mut rig = drafting(maze::MODE);
    let code = rig.ctrl(KeyCode::KeyC).clipboard();
    assert!(rig.paste(&code[..code.len() - 9]).shows("cut short"));
}

#[test]
fn a_rescues_hero_cannot_be_erased() {
    let mut rig = drafting(rescue::MODE);
    let hero = rig.view().residents().next().unwrap().tile;
    assert!(rig.point_at(hero.x, hero.y).click(Secondary).shows("needs its hero"));
    assert_eq!(rig.view().residents().count(), 2);
}

#[test]
fn editing_a_house_among_the_levels_leaves_the_house_as_it_was() {
    let mut rig = Rig::at_title();
    let (levels, house) =
        (rig.resource::<Home>().my_levels(), crate::sim::tests::house("A.").view().as_level());
    let id = levels.save(None, &house).unwrap();
    rig.app.world_mut().trigger(OpenLevel::Edit(id.clone()));
    answer(rig.frames(2), DraftQuestion::Name, "A maze now").frames(2);
    assert_eq!((levels.list().len(), levels.load(&id).unwrap().info.mode), (2, house::MODE));
}

#[test]
fn a_name_is_offered_for_editing_and_can_be_mended_in_the_middle() {
    let mut rig = drafting(maze::MODE);
    answer(&mut rig, DraftQuestion::Name, "Nok");
    rig.click_button(Prompt::new(DraftQuestion::Name));
    rig.tap(KeyCode::ArrowLeft).type_text("Ox").tap(KeyCode::Backspace).type_line("ld ");
    assert_eq!(rig.view().info().name, "Old Nok");
}

#[test]
fn a_pasted_answer_loses_its_line_breaks_and_says_when_it_is_too_long() {
    let mut rig = drafting(maze::MODE);
    rig.click_button(Prompt::new(DraftQuestion::Name));
    assert!(!rig.paste("Long\r\n").shows("There is room"));
    assert!(rig.paste(&"é".repeat(99)).shows("There is room for 40 letters"));
    assert_eq!(rig.tap(KeyCode::Enter).view().info().name, format!("Long{}", "é".repeat(36)));
}

#[test]
fn a_level_that_another_copy_has_changed_meanwhile_is_not_written_over() {
    let mut rig = drafting(maze::MODE);
    rig.drag(Primary, (6, 2), (6, 3)).click_button(Go).frames(2);
    let id = rig.resource::<Game>().own_level.clone().unwrap();
    rig.click_button(OpenLevel::Edit(id.clone())).frames(2);

    let levels = rig.resource::<Home>().my_levels();
    let mut theirs = levels.load(&id).unwrap();
    theirs.info.name = "Theirs".into();
    levels.save(Some(&id), &theirs).unwrap();
    rig.drag(Primary, (8, 2), (8, 3)).click_button(Go).frames(2);
    assert_ne!(rig.resource::<Game>().own_level, Some(id.clone()));
    assert_eq!(levels.load(&id), Ok(theirs));
}

#[test]
fn undo_goes_back_through_a_trial_and_a_change_of_size() {
    let mut rig = drafting(maze::MODE);
    let bare = rig.map();
    let drawn = rig.drag(Primary, (12, 2), (12, 6)).map();
    let cut = answer(&mut rig, DraftQuestion::Size, "7x5").frames(2).map();
    let id = rig.click_button(Go).frames(2).resource::<Game>().own_level.clone().unwrap();
    rig.click_button(OpenLevel::Edit(id)).frames(2);
    let mut after = |action| rig.click_button(action).frames(2).map();
    assert_eq!([ToolboxAction::Undo; 2].map(&mut after), [drawn.clone(), bare]);
    assert_eq!([ToolboxAction::Redo; 2].map(&mut after), [drawn, cut]);
    assert_eq!(rig.view().grid().size(), Size::new(7, 5));
}

#[test]
fn the_route_follows_each_stroke_and_a_check_shows_the_solvers_bookcases() {
    let mut rig = drafting(villain::MODE);
    answer(&mut rig, DraftQuestion::Size, "7x7");
    answer(&mut rig, DraftQuestion::Budget, "3")
        .wait_until(|rig| rig.shows("the way takes 6 steps"));
    rig.point_at(3, 5).click(Primary).wait_until(|rig| rig.shows("the way takes 8 steps"));
    assert_eq!(rig.resource::<DraftStatus>().answer.legs[0].len(), 9);
    rig.click_button(Appraise)
        .wait_until(|rig| rig.resource::<DraftStatus>().answer.bookcases.len() == 3);
}

#[test]
fn a_walled_off_princess_is_never_ready_and_sharing_her_warns() {
    let mut rig = drafting(rescue::MODE);
    assert!(rig.drag(Primary, (8, 1), (8, 9)).frames(2).shows("Ottoline is walled off"));
    assert!(rig.point_at(3, 3).click(Primary).frames(2).shows("Ottoline is walled off"));
    assert!(rig.click_button(ShareMenu).shows("Nobody can win it yet"));
    assert!(rig.click_button(CopyCode::Level).frames(2).shows("Copied, but nobody can win it"));
}
