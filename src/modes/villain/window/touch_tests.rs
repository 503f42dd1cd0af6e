//! Villain, played with fingers alone.

use super::{
    challenges::Challenge,
    hinting::{LayoutHint, SuggestBookcase},
    puzzle_menu::PuzzleMenu,
    scoring::ScoredLayout,
};
use crate::{
    modes::{rescue::window::Go, villain::Markings},
    window::testing::Rig,
};

fn score(rig: &Rig) -> u32 {
    rig.resource::<ScoredLayout>().score()
}

#[test]
fn a_tap_shows_the_price_of_placing_or_lifting_and_a_long_press_tries_tile_after_tile() {
    let mut rig = Rig::at_title().on_tablet();
    rig.paste("5.3.3.Nook...:,s1.3,f1.").frames(2);
    assert!(rig.tap_tile(2, 0).shows("+2, for 6 steps") && score(&rig) == 4);
    assert_eq!(score(rig.tap_tile(2, 0)), 6);
    assert!(rig.tap_tile(2, 0).shows("Tap again to lift it"));
    assert!(rig.hold_and_swipe((4, 2), (2, 1)).shows("+2, for 8 steps") && score(&rig) == 6);
    assert!(rig.tap_tile(2, 1).tap_tile(2, 2).shows("would seal the way"));
    assert_eq!(rig.swipe((2, 0), (2, 1)).map(), "..... ..... .....");
}

#[test]
fn the_first_level_is_played_to_gold() {
    let mut rig = Rig::at_title().on_phone();
    rig.tap_button(PuzzleMenu).tap_button(Challenge::Designed(0));
    let gold = rig.view().info().medals.unwrap().gold;
    for _ in 0..2 * Markings::of(rig.view()).budget {
        if score(&rig) < gold {
            rig.tap_button(SuggestBookcase);
            rig.wait_until(|rig| !rig.resource::<LayoutHint>().is_busy());
            let advice = rig.resource::<LayoutHint>();
            for tile in [advice.lift, advice.place].into_iter().flatten() {
                rig.tap_twice(tile.x, tile.y);
            }
        }
    }
    assert_eq!(score(&rig), gold);
    rig.tap_button(Go).wait_until(|rig| rig.shows("Next level")).assert_speaks_of_taps();
}
