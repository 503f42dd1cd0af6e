//! Rescue, played with fingers alone.

use super::{campaign_menu::CampaignMenu, episodes::StartRescue, go::Go, run::RescueRun};
use crate::{
    modes::rescue::RescueRecord,
    window::{action::Back, progress::PlayerProgress, testing::Rig},
};

pub fn win_by_touch() -> Rig {
    let mut rig = Rig::at_title().on_phone();
    rig.tap_button(CampaignMenu).tap_button(StartRescue(0)).tap_button(Back);
    assert!(rig.shows("Tap twice on Ottoline"));
    let princess = rig.view().residents().find(|who| who.is_captive()).unwrap().tile;
    rig.tap_twice(princess.x, princess.y).tap_button(Go);
    rig.wait_until(super::tests::has_won).assert_speaks_of_taps();
    rig
}

#[test]
fn the_first_level_is_won() {
    let rig = win_by_touch();
    assert!(rig.resource::<PlayerProgress>().get::<RescueRecord>().best("rescue-01").is_some());
}

#[test]
fn a_stop_is_shown_before_it_is_added_or_taken_out() {
    let level = "mode = 'rescue'\nmap = '..........'
characters = [{ name = 'Hero', at = [0, 0] }, { name = 'Marisol', at = [9, 0] }]";
    let stops = |rig: &Rig| rig.resource::<RescueRun>().plan.0.len();
    let mut rig = Rig::at_title().on_tablet();
    assert!(
        rig.drop_file("one.toml", level).frames(2).tap_tile(4, 0).shows("A stop is a princess")
    );
    assert!(rig.tap_tile(9, 0).shows("Tap again: Free Marisol") && stops(&rig) == 0);
    assert_eq!(stops(rig.tap_tile(9, 0)), 1);
    assert!(rig.tap_tile(9, 0).shows("Tap again: Take stop 1 out"));
    assert_eq!(stops(rig.tap_tile(9, 0)), 0);
}
