//! Moving the map with fingers, a trackpad and a wheel.

use bevy::{
    input::{
        gestures::PinchGesture,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase::*,
    },
    prelude::*,
};

use crate::window::{camera::MapCamera, menus::PauseMenu, testing::Rig};

fn room() -> Rig {
    Rig::new(&format!("{}A{}", format!("{} ", ".".repeat(40)).repeat(29), ".".repeat(39)))
}

fn tile_pixels(rig: &Rig) -> u32 {
    rig.resource::<MapCamera>().tile_pixels()
}

fn either_side(middle: Vec2, gap: f32) -> [Vec2; 2] {
    [middle - Vec2::X * gap, middle + Vec2::X * gap]
}

fn scroll(rig: &mut Rig, unit: MouseScrollUnit, y: f32) -> &mut Rig {
    rig.send(MouseWheel { unit, x: 0.0, y, window: rig.window, phase: Moved })
}

#[test]
fn a_pinch_zooms_in_and_out_about_the_fingers() {
    let mut rig = room().on_tablet();
    let middle = rig.pixel_of(12, 10);
    let [near, far] = [100.0, 200.0].map(|gap| either_side(middle, gap));
    // The zoom stops short of the fingers, at a whole number of pixels to a tile.
    for (from, to, expected) in [(near, far, 1.7..=2.0), (far, near, 0.5..=0.6)] {
        let before = tile_pixels(&rig);
        let growth = tile_pixels(rig.pinch(from, to)) as f32 / before as f32;
        assert!(expected.contains(&growth), "{growth}");
        assert!(rig.pixel_of(12, 10).distance(middle) < 2.0 && rig.lines().is_empty());
    }
}

#[test]
fn two_fingers_that_wobble_pan_without_zooming_and_so_does_one() {
    let mut rig = room().on_tablet();
    let (from, before) = (rig.pixel_of(12, 10), tile_pixels(&rig));
    let to = from + Vec2::new(150.0, 90.0);
    assert_eq!(tile_pixels(rig.pinch(either_side(from, 100.0), either_side(to, 104.0))), before);
    assert!(rig.pixel_of(12, 10).distance(to) < 2.0);
    rig.finger(0, Started, to).finger(0, Moved, from).finger(0, Ended, from);
    assert!(rig.pixel_of(12, 10).distance(from) < 2.0 && rig.lines().is_empty());
}

#[test]
fn the_map_does_not_jump_as_fingers_come_and_go() {
    let mut rig = room().on_tablet();
    let places = [10, 15, 20].map(|x| rig.pixel_of(x, 10));
    (0..).zip(places).for_each(|(id, place)| _ = rig.finger(id, Started, place));
    rig.finger(0, Ended, places[0]).finger(1, Moved, places[1]).finger(2, Canceled, Vec2::ZERO);
    assert!(rig.finger(1, Moved, places[1]).pixel_of(15, 10).distance(places[1]) < 2.0);
}

#[test]
fn a_pinch_on_a_dialog_leaves_the_map_alone() {
    let mut rig = room().on_tablet();
    let (middle, before) = (rig.pixel_of(20, 15), tile_pixels(&rig));
    rig.tap_button(PauseMenu).pinch(either_side(middle, 50.0), either_side(middle, 200.0));
    assert_eq!(tile_pixels(&rig), before);
}

#[test]
fn a_trackpad_scrolls_to_the_same_zoom_at_any_pixel_ratio() {
    let [plain, retina] = [(room(), 1.0), (room().on_tablet(), 2.0)].map(|(mut rig, ratio)| {
        rig.move_to(Vec2::new(600.0, 300.0)).frames(3);
        scroll(&mut rig, MouseScrollUnit::Line, -99.0);
        (0..8).for_each(|_| _ = scroll(&mut rig, MouseScrollUnit::Pixel, 25.0 * ratio));
        tile_pixels(&rig)
    });
    assert_eq!((plain, retina), (6, 6));
}

#[test]
fn a_notch_of_the_wheel_is_one_stop_in_a_browser_too() {
    let [lines, pixels] = [(MouseScrollUnit::Line, 1.0), (MouseScrollUnit::Pixel, 120.0)]
        .map(|(unit, y)| tile_pixels(scroll(room().point_at(12, 10), unit, y)));
    assert_eq!(lines, pixels);
    assert!(lines > tile_pixels(&room()));
}

#[test]
fn a_pinch_on_a_trackpad_zooms_at_the_cursor() {
    let mut rig = room();
    let (cursor, before) = (rig.pixel_of(12, 10), tile_pixels(&rig));
    rig.move_to(cursor).send(PinchGesture(f32::NAN));
    (0..10).for_each(|_| _ = rig.send(PinchGesture(0.05)));
    assert!(tile_pixels(&rig) > before && rig.pixel_of(12, 10).distance(cursor) < 4.0);
    assert!(tile_pixels(rig.send(PinchGesture(-0.9))) < before);
}
