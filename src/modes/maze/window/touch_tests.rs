//! Maze, played with fingers alone.

use super::{
    making::{MazeAction, RecipeChange},
    watch::SearchAction,
};
use crate::{
    grid::Tile,
    window::{
        pace::{PaceAction, Speed},
        testing::Rig,
        view::{Overlay, ToggleOverlay},
    },
};

#[test]
fn a_maze_is_made_and_its_search_watched() {
    let mut rig = Rig::at_title().on_phone();
    rig.tap_button(MazeAction::Make(RecipeChange::AsItIs))
        .tap_button(ToggleOverlay(Overlay::SCENT));
    rig.tap_button(SearchAction::Watch(Default::default()));
    let maze = rig.tap_button(PaceAction::Speed(Speed::Fastest)).map();
    assert_eq!(rig.wait_until(|rig| rig.shows("Found: ")).tap_twice(1, 2).map(), maze);
}

#[test]
fn the_route_is_blocked_and_cleared_and_the_prize_dragged() {
    let mut rig = Rig::at_title().on_phone();
    rig.drop_file("ring.txt", "#######\n#S...E#\n#.###.#\n#.....#\n#######\n").frames(40);
    assert!(rig.tap_twice(3, 1).shows("8 steps from start"));
    assert!(rig.hold_tile(3, 1).shows("4 steps from start"));
    assert!(rig.tap_tile(5, 1).shows("Drag to move"));
    assert!(rig.swipe((5, 1), (5, 3)).shows("6 steps from start"));
    assert_eq!(rig.frames(60).view().residents().next().unwrap().tile, Tile::new(5, 3));
}

#[test]
fn a_missing_start_and_prize_are_placed() {
    let mut rig = Rig::at_title().on_tablet();
    rig.drop_file("bare.txt", "#####\n#...#\n#####\n").frames(2);
    assert!(rig.tap_tile(1, 1).shows("Tap again to put it here"));
    assert!(rig.tap_tile(1, 1).frames(2).tap_twice(3, 1).shows("2 steps from start"));
}
