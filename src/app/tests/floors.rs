//! Rooms of several floors, and floors of several kinds.

use bevy::prelude::{PointerButton::*, *};

use crate::{
    grid::Tile,
    sim::Surface,
    window::{
        camera::MapCamera,
        input::{Brush, CameraAction, OrderAction, Tab, ToolboxAction},
        testing::Rig,
    },
};

fn open(level: &str) -> Rig {
    let mut rig = Rig::at_title();
    rig.drop_file("room.toml", &format!("{level}\ncharacters = [{{ name = 'Ada', at = [0, 0] }}]"));
    rig
}

#[test]
fn orders_and_building_go_to_the_floor_in_view_and_the_view_follows_upstairs() {
    let mut rig = open("map = '..>..'\nupstairs = ['..<..']");
    rig.tap(KeyCode::Space)
        .tap(KeyCode::Tab)
        .click_button(CameraAction::ShowFloor(1))
        .point_at(4, 0)
        .click(Secondary);
    rig.tap(KeyCode::KeyB).point_at(0, 0).click(Primary).tap(KeyCode::PageDown);
    assert_eq!(rig.lines(), ["Ada go 4,0,1", "place bookcase 0,0,1"]);
    assert_eq!(rig.resource::<MapCamera>().floor, 0);
    assert_eq!(rig.tap(KeyCode::Space).frames(25).resource::<MapCamera>().floor, 1);
    assert_eq!(rig.view().residents().next().unwrap().tile, Tile::new(4, 0).on_floor(1));
}

#[test]
fn the_hover_shows_both_times_once_clutter_is_laid_and_hurry_takes_the_quicker() {
    let mut rig = open("map = '''\n.....\n.....'''");
    assert!(!rig.tap(KeyCode::Tab).point_at(4, 0).shows("Hurry, with"));
    rig.tap(KeyCode::KeyB).click_button(ToolboxAction::OpenTab(Tab::Floors));
    rig.click_button(ToolboxAction::Choose(Brush::Floor(Surface::Clutter))).drag(
        Primary,
        (1, 0),
        (3, 0),
    );
    assert!(
        rig.tap(KeyCode::KeyB).point_at(4, 0).shows("Ada · 4 steps · 2.0 s")
            && rig.shows("Hurry, with Ctrl · 4 steps · 0.8 s")
    );
    assert_eq!(
        rig.click_button(OrderAction::ToggleHurry)
            .point_at(4, 0)
            .click(Secondary)
            .lines()
            .last()
            .unwrap(),
        "Ada hurry 4,0"
    );
}
