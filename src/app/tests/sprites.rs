//! Where things are drawn.

use bevy::prelude::*;

use crate::{
    art::{Drawing, TILE, stage},
    window::{camera::MapCamera, testing::Rig, view::MapSprite},
};

#[test]
fn a_walker_is_drawn_between_two_tiles_in_the_middle_of_a_step() {
    let mut rig = Rig::new("A....");
    rig.tap(KeyCode::Tab).point_at(4, 0).click(PointerButton::Secondary);
    rig.wait_until(|rig| {
        let walker = rig.view().residents().next().unwrap();
        walker.tile.x == 1 && walker.walker().step.is_some_and(|step| step.elapsed >= 2)
    });

    let step = rig.view().residents().next().unwrap().walker().step.unwrap();
    let ticks = step.elapsed as f32 + rig.resource::<Time<Fixed>>().overstep_fraction();
    let progress = ticks / step.ticks as f32;
    assert!((0.1..0.9).contains(&progress), "{progress}");
    // Bevy's y points up, and a figure stands above the middle of its tile.
    let expected = Vec2::new((1.5 + progress) * TILE, stage::HEADROOM - 0.5 * TILE);

    let pixel = rig.resource::<MapCamera>().zoom().recip();
    let world = rig.app.world_mut();
    let mut sprites = world.query::<(&MapSprite, &Transform)>();
    let figures =
        sprites.iter(world).filter(|(it, _)| matches!(it.staged.drawing, Drawing::Figure(..)));
    let drawn: Vec<Vec2> = figures.map(|(_, place)| place.translation.truncate()).collect();
    assert!(
        matches!(drawn[..], [at] if at.abs_diff_eq(expected, pixel)),
        "{drawn:?}, not {expected}"
    );
}

#[test]
fn nothing_of_a_room_is_still_drawn_in_the_next() {
    let drawn = |rig: &mut Rig| {
        let world = rig.frames(30).app.world_mut();
        (world.query::<&MapSprite>().iter(world).len(), world.query::<&Node>().iter(world).len())
    };
    let open_plain_room = |rig: &mut Rig| _ = rig.drop_file("plain.toml", "map = '...'");
    let mut rig = Rig::at_title();
    open_plain_room(&mut rig);
    let expected = drawn(&mut rig);
    assert_ne!(drawn(rig.paste("5.3.3.Nook...:,s1.3,f1.")), expected);
    open_plain_room(&mut rig);
    assert_eq!(drawn(rig.frames(100)), expected);
}
