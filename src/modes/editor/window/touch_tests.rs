//! The editor, worked with fingers alone.

use super::{my_levels::MyLevelsMenu, opening::OpenLevel, terms::DraftAction};
use crate::{
    grid::Tile,
    modes::{
        rescue::{self, window::Go},
        villain::{self, Marker, Markings, window::marker_brushes},
    },
    sim::Mode,
    window::{input::ToolboxAction, testing::Rig},
};

fn drafting(kind: Mode) -> Rig {
    let mut rig = Rig::at_title().on_phone();
    rig.tap_button(MyLevelsMenu).tap_button(OpenLevel::New(kind));
    rig
}

#[test]
fn a_villain_level_is_made_and_tried() {
    let mut rig = drafting(villain::MODE);
    let budget = Markings::of(rig.view()).budget;
    rig.tap_button(DraftAction::ChangeBudget(1)).swipe((3, 0), (3, 2)).hold_tile(3, 1);
    let princess = marker_brushes().find(|brush| brush.name() == "Princess").unwrap();
    rig.tap_button(ToolboxAction::Choose(princess)).tap_twice(6, 2).tap_button(Go);
    let (sim, markings) = (rig.view(), Markings::of(rig.view()));
    assert_eq!((sim.info().mode, markings.budget), (villain::MODE, budget + 1));
    assert_eq!(markings.at(Tile::new(6, 2)), Some(Marker::Princess(1)));
    assert_eq!([0, 1, 2].map(|y| sim.grid().is_walkable(Tile::new(3, y))), [false, true, false]);
}

#[test]
fn a_princess_is_dragged_to_another_tile_and_freed_there() {
    let mut rig = drafting(rescue::MODE);
    let princess = rig.view().residents().nth(1).unwrap().tile;
    rig.swipe((princess.x, princess.y), (9, 4)).tap_button(Go).tap_twice(9, 4).tap_button(Go);
    rig.wait_until(|rig| !rig.view().residents().any(|who| who.is_captive()));
    assert_eq!(rig.view().residents().nth(1).unwrap().tile, Tile::new(9, 4));
}
