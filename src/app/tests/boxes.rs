//! The brushes that act on a box, by mouse and by touch.

use bevy::prelude::{PointerButton::*, *};

use crate::{
    catalogue::{Flooring, FurnitureKind, Shelf},
    grid::Tile,
    sim::Facing,
    window::{
        input::{Brush, Tab, Toolbox, ToolboxAction::*},
        testing::Rig,
        tool::{Tool, UseTool},
        ui::Prompt,
    },
};

const HALL: &str = "BB...... B....... ........ ........ ........ ........ .......A";

fn piece(id: &str) -> Brush {
    Brush::Piece(id.parse::<FurnitureKind>().unwrap())
}

#[test]
fn a_box_of_furniture_is_picked_up_turned_and_put_down_as_one_stroke() {
    let mut rig = Rig::new(HALL);
    rig.tap(KeyCode::KeyM).drag(Primary, (2, 2), (0, 0)).tap(KeyCode::KeyR);
    let between = rig.pixel_of(4, 2).midpoint(rig.pixel_of(5, 3));
    rig.move_to(between).click(Primary);
    assert_eq!(rig.lines(), ["move 0,0 2,2 to 4,2 turned 1"]);
    assert!(rig.map().starts_with("........ ........ ....BB.. .....B.."));
    assert!(rig.ctrl(KeyCode::KeyZ).map().starts_with("BB...... B....... ........"));
}

#[test]
fn a_mirror_flips_what_is_seen_and_a_copy_stays_in_hand() {
    let mut rig = Rig::new(HALL);
    rig.tap(KeyCode::KeyM).drag(Primary, (2, 2), (0, 0)).tap(KeyCode::KeyR);
    rig.click_button(Mirror).click_button(ToggleCopy);
    for x in [3, 6] {
        let between = rig.pixel_of(x, 0).midpoint(rig.pixel_of(x + 1, 1));
        rig.move_to(between).click(Primary);
    }
    assert!(rig.map().starts_with("BB.BB.BB B..B..B. "), "{}", rig.map());
    rig.tap(KeyCode::Escape);
    assert_eq!((rig.resource::<Toolbox>().held, *rig.resource::<Tool>()), (None, Tool::BUILD));
}

#[test]
fn fingers_build_a_room_with_a_door_fill_it_with_a_maze_and_move_a_piece() {
    let mut rig = Rig::new(HALL).on_phone();
    rig.tap_button(UseTool(Tool::BUILD)).tap_button(OpenTab(Tab::Shelf(Shelf::Walls)));
    rig.swipe((2, 0), (6, 5)).tap_button(Choose(piece("door"))).tap_twice(2, 3);
    rig.tap_button(OpenTab(Tab::Mazes)).swipe((3, 1), (5, 4));
    rig.tap_button(Choose(Brush::Arrange)).tap_twice(0, 1).tap_twice(0, 4);
    let maze = "maze backtracker 3,1 5,4 of bookcase";
    let lines =
        Vec::from_iter(rig.lines().iter().map(|it| it.split(" seed").next().unwrap().to_owned()));
    assert_eq!(lines, ["walls 2,0 6,5", "place door 2,3 west", maze, "move 0,1 to 0,4"]);
    assert!(rig.view().report().orders.iter().all(|line| line.reason.is_none()));
}

#[test]
fn a_box_that_cannot_be_built_says_why_before_it_is_let_go() {
    let mut rig = Rig::new(HALL);
    rig.tap(KeyCode::KeyB).click_button(OpenTab(Tab::Shelf(Shelf::Walls)));
    assert!(
        rig.point_at(4, 3).press(Primary).point_at(7, 6).frames(2).shows("Ada is standing there")
    );
    assert!(!rig.point_at(6, 5).frames(2).shows("standing there"));
}

#[test]
fn the_eyedropper_takes_a_piece_with_its_facing_or_a_flooring() {
    let mut rig = Rig::new(HALL);
    rig.tap(KeyCode::KeyB).click_button(Choose(piece("chair"))).tap(KeyCode::KeyR);
    rig.point_at(4, 1).click(Primary).tap(KeyCode::KeyR).click_button(OpenTab(Tab::Floors));
    rig.click_button(Choose(Brush::Flooring(Flooring::nth(2)))).drag(Primary, (5, 0), (7, 2));
    rig.tap(KeyCode::KeyI).point_at(4, 1).click(Primary).point_at(3, 3).click(Primary);
    assert_eq!(rig.view().top_piece(Tile::new(3, 3)).unwrap().facing, Facing::West);
    rig.tap(KeyCode::KeyI).point_at(6, 1).click(Primary).point_at(2, 2).click(Primary);
    assert_eq!(rig.lines().last().unwrap(), "flood-floor carpet 2,2");
}

#[test]
fn the_catalogue_is_searched_by_name_and_by_use() {
    let mut rig = Rig::new(HALL);
    let search = rig
        .tap(KeyCode::KeyB)
        .frames(2)
        .actions()
        .into_iter()
        .find(|it| it.is::<Prompt>())
        .unwrap();
    rig.click_button(search.clone()).type_line(" LIGHT").frames(2);
    let shown = rig.actions();
    assert!(
        shown.contains(&Choose(piece("lamp")).into())
            && !shown.contains(&Choose(piece("sofa")).into())
    );
    assert!(
        rig.click_button(search).type_line("unicorn").frames(2).shows("nothing for \"unicorn\"")
    );
}

#[test]
fn a_finger_that_holds_a_piece_and_drags_moves_it_and_is_told_what_is_in_hand() {
    let mut rig = Rig::new(HALL).on_phone();
    rig.tap_button(UseTool(Tool::BUILD)).tap_button(Choose(Brush::Arrange));
    assert!(rig.shows("Move: Drag a piece"));
    assert_eq!(rig.hold_and_swipe((1, 0), (4, 2)).lines(), ["move 1,0 to 4,2"]);
}
