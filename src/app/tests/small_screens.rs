//! Working the compact layout with a finger.

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::{
    modes::{
        house::window::NewHouse,
        rescue::window::{PlanEdit, ToggleStop},
        villain::{
            Scale,
            window::{Challenge, PuzzleMenu},
        },
    },
    screens::SettingsMenu,
    window::{
        action::Action,
        input::ToolboxAction,
        layout::MapArea,
        menus::HelpMenu,
        pointing::Pointing,
        settings::Adjustment,
        testing::{PHONE, Rig},
        tool::{Tool, UseTool},
    },
};

fn phone() -> Rig {
    let mut rig = Rig::at_title();
    rig.app.insert_resource(Pointing::Touch);
    rig.resize(PHONE);
    rig
}

fn hold(rig: &mut Rig, action: impl Into<Action>, frames: usize) -> Vec2 {
    let place = rig.button(action);
    rig.touch(0, TouchPhase::Started, place).frames(frames);
    place
}

fn tap(rig: &mut Rig, action: impl Into<Action>) -> &mut Rig {
    let place = hold(rig, action, 0);
    rig.touch(0, TouchPhase::Ended, place).frames(6)
}

#[test]
fn a_drag_scrolls_a_dialog_and_does_not_press_the_button_that_follows_the_finger() {
    let mut rig = phone();
    assert!(tap(&mut rig, PuzzleMenu).button(Challenge::Rolled(Scale::Small)).y > PHONE.y);
    let from = hold(&mut rig, Challenge::Designed(0), 0);
    let to = from - Vec2::Y * 50.0;
    rig.touch(0, TouchPhase::Moved, from.midpoint(to)).touch(0, TouchPhase::Moved, to).frames(10);
    assert_eq!(rig.button(Challenge::Designed(0)), to);
    assert!(rig.touch(0, TouchPhase::Ended, to).frames(5).shows("Endless"));
    assert!(!tap(&mut rig, Challenge::Designed(0)).shows("Endless"));
}

#[test]
fn a_flick_goes_on_to_the_end_of_the_list() {
    let mut rig = phone();
    let from = hold(tap(&mut rig, PuzzleMenu), Challenge::Designed(0), 0);
    let to = from - Vec2::Y * 100.0;
    rig.touch(0, TouchPhase::Moved, to).touch(0, TouchPhase::Ended, to).frames(30);
    assert!(rig.button(Challenge::Rolled(Scale::Small)).y < PHONE.y - 22.0);
}

#[test]
fn page_down_scrolls_a_dialog_that_has_no_buttons_to_step_to() {
    let mut rig = phone();
    let mut areas = rig.app.world_mut().query::<&ScrollPosition>();
    tap(&mut rig, HelpMenu).tap(KeyCode::PageDown);
    assert!(areas.iter(rig.app.world()).any(|position| position.y > 0.0));
}

#[test]
fn a_long_press_shows_the_tip_in_place_of_pressing_the_button() {
    let mut rig = phone();
    let place = hold(tap(&mut rig, NewHouse), UseTool(Tool::BUILD), 3);
    assert!(!rig.shows("Place and remove things"));
    assert!(rig.frames(10).shows("Place and remove things"));
    assert!(!rig.touch(0, TouchPhase::Ended, place).frames(1).shows("Place and remove things"));
    assert_eq!(*rig.resource::<Tool>(), Tool::LIVE);
    assert_eq!(*tap(&mut rig, UseTool(Tool::BUILD)).resource::<Tool>(), Tool::BUILD);
}

#[test]
fn the_room_is_framed_clear_of_the_panels_as_they_change() {
    let mut rig = phone();
    let mut heights = Vec::new();
    for action in [Action::from(NewHouse), UseTool(Tool::BUILD).into()] {
        let size = tap(&mut rig, action).view().grid().size();
        let area = rig.resource::<MapArea>().0.unwrap();
        let corners = [rig.pixel_of(0, 0), rig.pixel_of(size.width - 1, size.height - 1)];
        assert!(corners.iter().all(|&corner| area.contains(corner)), "{corners:?} in {area:?}");
        assert!(corners[1].y - corners[0].y > 0.7 * area.height());
        heights.push(area.height());
    }
    assert!(heights[0] > 0.6 * PHONE.y && heights[1] < heights[0], "{heights:?}");
    assert!(rig.resource::<MapArea>().0.unwrap().max.y < rig.button(ToolboxAction::Redo).y);
}

#[test]
fn a_stop_opens_to_show_its_buttons_and_they_follow_it() {
    let level = "mode = 'rescue'\nmap = '..........'\ncharacters = [{ name = 'Hero', at = [3, 0] },
        { name = 'Nkechi', at = [0, 0] }, { name = 'Marisol', at = [9, 0] }]";
    let mut rig = Rig::at_title();
    rig.drop_file("two.toml", level);
    for x in [9, 0] {
        rig.point_at(x, 0).click(PointerButton::Primary);
    }
    tap(tap(rig.resize(PHONE), ToggleStop(0)), PlanEdit::Move { from: 0, to: 1 });
    assert_eq!(rig.lines(), ["Hero free Nkechi", "Hero free Marisol"]);
    assert_eq!(tap(&mut rig, PlanEdit::Remove(1)).lines(), ["Hero free Nkechi"]);
}

#[test]
fn the_settings_say_when_the_screen_cannot_take_the_scale() {
    let mut rig = phone();
    assert!(!tap(&mut rig, SettingsMenu).shows("This screen keeps"));
    assert!(tap(&mut rig, Adjustment::InterfaceScale(10)).shows("interface scale at 108%"));
}
