//! When the window rests, and what wakes it.

use std::time::Duration;

use bevy::{
    prelude::{PointerButton::*, *},
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowFocused, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    modes::house::window::TRAFFIC,
    screens::SaveNameQuestion,
    window::{
        home::Home,
        idle::Rest,
        notice::Notice,
        pace::{Pace, PaceAction, Speed},
        testing::Rig,
        ui::Prompt,
        view::{MapSprite, Overlay, ToggleOverlay},
    },
};

fn rests(rig: &Rig) -> bool {
    let mode = rig.resource::<WinitSettings>().focused_mode;
    matches!(mode, UpdateMode::Reactive { wait, .. } if wait < Duration::from_secs(1))
}

/// One frame, with these events, after a gap.
fn after(rig: &mut Rig, seconds: f32, events: impl FnOnce(&mut Rig) -> &mut Rig) -> &mut Rig {
    let gap = TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds));
    rig.app.insert_resource(gap);
    rig.in_one_frame(events).seconds(0)
}

fn heartbeats(rig: &mut Rig, count: usize) -> &mut Rig {
    (0..count).fold(rig, |rig, _| after(rig, 0.8, |rig| rig))
}

fn stays_undrawn(rig: &mut Rig) -> bool {
    heartbeats(rig, 25);
    (0..6).all(|_| rests(heartbeats(rig, 1)) && !rig.resource::<Rest>().needs_drawing())
}

#[test]
fn every_mode_rests_when_paused_whatever_overlay_or_prompt_it_shows() {
    let mut rig = Rig::at_title();
    for room in
        ["house-night", "maze", "rescue", "date-before", "villain", "draft-maze", "rush-hour"]
    {
        rig.open_sample(room).point_at(3, 3).app.world_mut().resource_mut::<Pace>().paused = true;
        for overlay in [Overlay::SCENT, TRAFFIC] {
            assert!(stays_undrawn(rig.request(ToggleOverlay(overlay))), "{room} {}", overlay.name);
        }
    }
    assert!(stays_undrawn(rig.request(Prompt::new(SaveNameQuestion))));
}

#[test]
fn play_never_rests_but_waits_for_a_player_who_is_in_another_window() {
    for mut rig in [Rig::new("A...."), Rig::at_title()] {
        assert!(!rests(rig.seconds(3)));
        let ticks = rig.lose_focus().view().ticks();
        assert!(stays_undrawn(&mut rig));
        assert_eq!(rig.view().ticks(), ticks);
        let window = rig.window;
        assert!(!rests(rig.send(WindowFocused { window, focused: true })));
        assert_eq!(rig.frames(1).view().ticks(), ticks + 3);

        let ticks = rig.lose_focus().view().ticks();
        assert!(rig.press(Middle).frames(1).view().ticks() > ticks, "a press is as good as focus");
    }
}

#[test]
fn a_tab_that_had_no_frame_while_it_was_hidden_makes_no_leap() {
    let mut rig = Rig::new("A....");
    let ticks = rig.request(PaceAction::Speed(Speed::Fastest)).frames(2).view().ticks();
    let event = |occluded| WindowOccluded { window: rig.window, occluded };
    let (hidden, shown) = (event(true), event(false));
    assert_eq!(after(&mut rig, 600.0, |rig| rig.send(hidden).send(shown)).view().ticks(), ticks);
    assert_eq!(rig.frames(1).view().ticks(), ticks + 24);
}

#[test]
fn an_edit_that_ends_a_rest_has_its_whole_puff_and_is_saved_by_the_heartbeat() {
    let mut rig = Rig::new("A....");
    assert!(stays_undrawn(rig.tap(KeyCode::Space).tap(KeyCode::KeyB).point_at(2, 0)));
    assert!(!rests(after(&mut rig, 0.7, |rig| rig.click(Primary)).frames(1)));
    let sprites = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<&MapSprite>().iter(world).count()
    };
    assert!(sprites(&mut rig) >= sprites(heartbeats(&mut rig, 1)) + 4);
    assert_eq!(heartbeats(&mut rig, 2).resource::<Home>().saves().list().unwrap().len(), 1);
}

#[test]
fn a_notice_is_drawn_as_it_comes_and_as_it_goes() {
    let mut rig = Rig::new("A....");
    assert!(stays_undrawn(rig.tap(KeyCode::Space)));
    rig.app.world_mut().trigger(Notice::advice("The kettle has boiled"));
    assert!(heartbeats(&mut rig, 1).resource::<Rest>().needs_drawing() && rig.shows("kettle"));
    rig.frames(30);
    assert!(rests(&rig) && (0..5).any(|_| !heartbeats(&mut rig, 1).shows("kettle")));
    assert!(rig.resource::<Rest>().needs_drawing());
}

#[test]
fn a_request_for_a_frame_is_obeyed_and_then_forgotten_even_in_a_pause() {
    let mut rig = Rig::new("A....");
    assert!(stays_undrawn(rig.tap(KeyCode::Space)));
    rig.app.world_mut().write_message(RequestRedraw);
    assert!(!rests(rig.frames(1)));
    assert!(rig.frames(3).resource::<Messages<RequestRedraw>>().is_empty());
}
