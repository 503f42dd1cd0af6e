//! The lodge by mouse and by touch: finishes, growing, blueprints, the roster and the log.

use bevy::prelude::{PointerButton::*, *};

use crate::{
    art::{Drawing, Mark},
    catalogue::{Dye, FurnitureKind, Shelf, Wallpaper},
    grid::Tile,
    modes::house::window::{AttendTo, NewHouse},
    sim::{
        CharacterId, DAY_TICKS, Detail, SECOND, Temper,
        tests::{give, life::run_until, shipped},
    },
    window::{
        action::Action,
        camera::MapCamera,
        hud::{BlueprintMenu, Messages, ResidentSheet, SetDetail, ShowPlace, TakeBlueprint},
        input::{Brush, CameraAction, Tab, ToolboxAction::*},
        pace::PaceAction,
        saving::{Save, Travel},
        testing::{Rig, assert_tidy_at_every_size},
        tool::{Tool, UseTool},
        ui::Prompt,
        view::{BoxPreview, MapSprite},
    },
};

const ADA: CharacterId = CharacterId(0);
const WALLS: Tab = Tab::Shelf(Shelf::Walls);

fn piece(id: &str) -> Brush {
    Brush::Piece(id.parse::<FurnitureKind>().unwrap())
}

fn paused_lodge() -> Rig {
    let mut rig = Rig::playing(shipped("lodge"));
    rig.request(PaceAction::TogglePause).frames(2);
    rig
}

fn find(rig: &mut Rig, is_it: impl Fn(&Action) -> bool) -> Action {
    rig.frames(2).actions().into_iter().rfind(is_it).unwrap()
}

fn count(rig: &mut Rig, is_it: impl Fn(Drawing) -> bool) -> usize {
    let world = rig.app.world_mut();
    world.query::<&MapSprite>().iter(world).filter(|it| is_it(it.staged.drawing)).count()
}

#[test]
fn fingers_paper_paint_glaze_and_extend_the_house() {
    let mut rig = paused_lodge().on_phone();
    rig.tap_button(UseTool(Tool::BUILD)).tap_button(OpenTab(Tab::Paint));
    rig.tap_button(Choose(Brush::Wallpaper(Wallpaper::nth(6)))).tap_twice(17, 2);
    rig.tap_button(Choose(Brush::Paint(Some(Dye::nth(0))))).tap_twice(10, 1);
    rig.tap_button(OpenTab(WALLS)).tap_button(Choose(Brush::Window)).tap_twice(21, 4);
    rig.tap_button(Choose(Brush::Wing)).tap_twice(21, 3);
    assert_eq!(
        rig.lines(),
        ["flood-paper brick 17,2", "paint rose 10,1", "window 21,4", "extend east 5"]
    );
    assert!(!rig.view().report().has_trouble());
}

#[test]
fn stairs_say_what_they_cost_and_undoing_them_brings_the_view_down() {
    let mut rig = paused_lodge();
    rig.tap(KeyCode::KeyB).click_button(OpenTab(WALLS)).click_button(Choose(Brush::Stairs));
    assert!(rig.point_at(17, 4).frames(2).shows("That costs 41 hearts, and you have 20"));
    let mut rig = Rig::new("##### #A..# #...# #####");
    rig.tap(KeyCode::KeyB).click_button(OpenTab(WALLS)).click_button(Choose(Brush::Stairs));
    rig.point_at(3, 2)
        .click(Primary)
        .frames(2)
        .click_button(CameraAction::ShowFloor(1))
        .tap(KeyCode::KeyH)
        .frames(2);
    assert_eq!(rig.ctrl(KeyCode::KeyZ).frames(2).resource::<MapCamera>().floor, 0);
}

#[test]
fn the_hover_shows_a_pieces_reach_effect_and_price_and_it_is_built_in_the_chosen_colour() {
    let mut rig = paused_lodge();
    rig.tap(KeyCode::KeyB)
        .click_button(OpenTab(Tab::Shelf(Shelf::Decor)))
        .click_button(Choose(piece("lamp")));
    rig.frames(1).click_button(NextColour).click_button(NextColour).point_at(3, 8).frames(2);
    assert!(rig.shows("Makes 2 spots cosier · Costs 2 hearts"));
    assert!(count(&mut rig, |it| it == Drawing::Mark(Mark::Reach)) > 12);
    assert_eq!(rig.click(Primary).lines(), ["place lamp 3,8 scarlet"]);
}

#[test]
fn a_blueprint_outlasts_the_game_and_is_built_turned_in_another_house() {
    let mut rig = Rig::new("BB...... B....... ........ .......A");
    rig.tap(KeyCode::KeyM).drag(Primary, (2, 2), (0, 0));
    let keep = find(&mut rig, |it| format!("{it:?}").contains("BlueprintName"));
    assert!(rig.click_button(keep).type_line("../Nook <b>").shows("is kept under Blueprints"));
    let mut rig = rig.restart();
    rig.click_button(NewHouse).tap(KeyCode::Space).tap(KeyCode::KeyB).click_button(BlueprintMenu);
    assert!(rig.frames(1).shows("../Nook <b>"));
    let take = find(&mut rig, Action::is::<TakeBlueprint>);
    let between =
        rig.click_button(take).tap(KeyCode::KeyR).pixel_of(16, 4).midpoint(rig.pixel_of(17, 5));
    rig.move_to(between).click(Primary);
    assert_eq!(rig.lines(), ["place bookcase 17,4 with bookcase 17,5 with bookcase 16,4"]);
    assert_tidy_at_every_size(rig.request(BlueprintMenu));
}

#[test]
fn a_resident_is_renamed_and_dressed_from_the_roster_and_a_twin_gets_a_name_of_their_own() {
    let mut rig = paused_lodge();
    rig.click_button(AttendTo(ADA)).click_button(AttendTo(ADA));
    rig.frames(1).click_button(SetDetail(ADA, Detail::Colour(Some(Dye::nth(0)))));
    let rename = find(&mut rig, Action::is::<Prompt>);
    assert!(rig.click_button(rename).type_line("Bo").shows("The name Bo is taken"));
    assert!(rig.type_line("nnie").frames(1).shows("Well looked after"));
    assert_eq!(rig.view().character(ADA).name, "Bonnie");

    let mut rig = Rig::new("A...");
    rig.tap(KeyCode::KeyB)
        .click_button(OpenTab(Tab::People))
        .click_button(Choose(Brush::Person("ada".parse().unwrap())));
    rig.point_at(2, 0).click(Primary).point_at(3, 0).click(Primary);
    assert_eq!(
        rig.lines(),
        ["add-character Arlo 2,0 ada rose", "add-character Bea 3,0 ada scarlet"]
    );
}

#[test]
fn a_warning_is_on_the_roster_and_in_the_log_which_leads_to_the_place() {
    let mut lodge = shipped("lodge");
    give(&mut lodge, "warp Ada 20,1|place pillar 20,2|place pillar 19,1");
    run_until(&mut lodge, |sim| sim.resident(ADA).unwrap().patience() < 121 * SECOND);
    let mut rig = Rig::playing(lodge);
    assert_eq!(rig.seconds(2).view().resident(ADA).unwrap().temper(), Temper::Packing);
    assert!(rig.click_button(AttendTo(ADA)).shows("Ada is packing, and will move out in"));
    assert_tidy_at_every_size(rig.request(ResidentSheet(ADA)));
    rig.tap(KeyCode::Escape).resize(Vec2::new(1280.0, 720.0)).request(CameraAction::ZoomIn);
    let place = Tile::new(20, 1);
    rig.click_button(Messages).frames(1).click_button(ShowPlace(place)).frames(2);
    assert!(rig.pixel_of(20, 1).abs_diff_eq(Vec2::new(640.0, 360.0), 2.0));
}

#[test]
fn a_sitter_has_their_seat_under_them_in_the_first_frame_of_a_loaded_game() {
    let mut lodge = shipped("lodge");
    give(&mut lodge, "Ada use 10,1");
    lodge.run_for(90);
    let mut rig = Rig::playing(lodge);
    rig.request(Save::Quick).request(Travel::ToTitle).frames(3).request(Travel::QuickLoad);
    for _ in 0..4 {
        let is_sofa = |it| matches!(it, Drawing::Furniture { kind, colour: Some(_), .. } if kind.id == "sofa");
        assert_eq!(
            [
                count(rig.frames(1), is_sofa),
                count(&mut rig, |it| matches!(it, Drawing::Figure(..)))
            ],
            [1, 2]
        );
    }
}

#[test]
fn a_face_on_the_roster_takes_the_item_that_is_being_fetched() {
    let mut rig = paused_lodge();
    rig.click_button(AttendTo(ADA)).point_at(9, 8).click(Primary).frames(1);
    rig.click_button(AttendTo(CharacterId(1)));
    assert_eq!(rig.lines(), ["Ada pick-up letter", "Ada give letter Bo"]);
}

#[test]
fn furniture_across_a_doorway_is_warned_of_and_what_was_just_built_is_not() {
    let mut rig = paused_lodge();
    rig.tap(KeyCode::KeyM).point_at(8, 5).click(Primary).frames(1);
    assert!(rig.point_at(11, 7).frames(2).shows("would block a doorway"));
    assert!(!rig.point_at(12, 8).frames(2).shows("would block a doorway"));

    rig.click(Primary).click_button(OpenTab(WALLS)).click_button(Choose(Brush::Wing));
    assert!(rig.frames(1).shows("Costs 10 hearts"));
    rig.click_button(Choose(Brush::Window)).point_at(21, 4).frames(1).click(Primary).frames(3);
    assert!(rig.resource::<BoxPreview>().0.as_ref().is_none_or(|it| it.refusal.is_none()));
    assert_eq!(rig.lines().last().unwrap(), "window 21,4");
}

#[test]
fn the_clock_turns_the_day_at_midnight() {
    let mut lodge = shipped("lodge");
    lodge.run_for(DAY_TICKS * 23 / 24);
    assert!(Rig::playing(lodge).frames(2).shows("Day 2, 07:00"));
}
