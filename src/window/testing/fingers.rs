//! Fingers on the rig's touch screen. Places are in physical pixels, as the rig finds them.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
};

use super::{layout::PHONE, rig::Rig};
use crate::window::{
    action::Action,
    input::Solid,
    pointing::Pointing,
    ui::{Clearing, Fold},
};

/// Enough for a long press.
pub const LONG_PRESS_FRAMES: usize = 12;

const MOUSE_WORDS: [&str; 8] =
    ["click", "left-drag", "right-drag", "right button", "shift", "ctrl", "hover", "pointer"];

impl Rig {
    pub fn on_tablet(self) -> Self {
        self.on_touch_screen(Vec2::new(1280.0, 800.0), 2.0)
    }

    pub fn on_phone(self) -> Self {
        self.on_touch_screen(PHONE, 3.0)
    }

    fn on_touch_screen(mut self, size: Vec2, pixel_ratio: f32) -> Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(pixel_ratio);
        self.app.insert_resource(Pointing::Touch);
        self.resize(size).frames(3);
        self
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) -> &mut Self {
        let scale = self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.touch(id, phase, pixel / scale)
    }

    pub fn tap_pixel(&mut self, pixel: Vec2) -> &mut Self {
        self.finger(0, Started, pixel).finger(0, Ended, pixel)
    }

    /// It first opens the fold that the button is in, if any.
    pub fn tap_button(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        for fold in self.frames(2).actions().into_iter().filter(Action::is::<Fold>) {
            if !self.actions().contains(&action)
                && !self.tap_shown(&fold).actions().contains(&action)
            {
                self.tap_shown(&fold);
            }
        }
        self.tap_shown(&action)
    }

    fn tap_shown(&mut self, action: &Action) -> &mut Self {
        let pixel = self.scroll_to(action.clone());
        self.tap_pixel(pixel).frames(5).assert_speaks_of_taps()
    }

    /// Where the tiles are, once two fingers have moved them out from under any panel.
    fn uncover<const N: usize>(&mut self, tiles: [(i32, i32); N]) -> [Vec2; N] {
        let pixels = tiles.map(|(x, y)| self.pixel_of(x, y));
        let world = self.app.world_mut();
        let mut clearings =
            world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Clearing>>();
        let (node, place) = clearings.single(world).unwrap();
        let clear = Rect::from_center_size(place.translation, node.size);
        if !pixels.iter().all(|&pixel| clear.contains(pixel)) {
            let shift = clear.center() - pixels.iter().sum::<Vec2>() / N as f32;
            let fingers = [-80.0, 80.0].map(|x| clear.center() + Vec2::X * x);
            self.pinch(fingers, fingers.map(|finger| finger + shift));
        }
        tiles.map(|(x, y)| self.pixel_of(x, y))
    }

    pub fn tap_tile(&mut self, x: i32, y: i32) -> &mut Self {
        let [pixel] = self.uncover([(x, y)]);
        self.tap_pixel(pixel).assert_speaks_of_taps()
    }

    /// On one pixel, so the map must keep still in between.
    pub fn tap_twice(&mut self, x: i32, y: i32) -> &mut Self {
        let [pixel] = self.uncover([(x, y)]);
        self.tap_pixel(pixel).frames(3).assert_speaks_of_taps().tap_pixel(pixel)
    }

    pub fn hold_tile(&mut self, x: i32, y: i32) -> &mut Self {
        self.hold_and_swipe((x, y), (x, y))
    }

    pub fn swipe(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.swipe_after(0, from, to)
    }

    pub fn hold_and_swipe(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.swipe_after(LONG_PRESS_FRAMES, from, to)
    }

    fn swipe_after(&mut self, frames: usize, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let [from, to] = self.uncover([from, to]);
        self.finger(0, Started, from).frames(frames).assert_speaks_of_taps();
        self.finger(0, Moved, to).finger(0, Ended, to)
    }

    /// Two fingers land, move and lift.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) -> &mut Self {
        for (phase, [first, second]) in [(Started, from), (Moved, to), (Ended, to)] {
            self.finger(0, phase, first).finger(1, phase, second);
        }
        self
    }

    /// Nothing on the screen, and no button's tip, asks for a mouse or a held key.
    pub fn assert_speaks_of_taps(&mut self) -> &mut Self {
        let world = self.app.world_mut();
        let mut texts: Vec<_> = world.query::<&Text>().iter(world).map(|it| it.0.clone()).collect();
        let mut solids = world.query::<&Solid>();
        let tips = solids.iter(world).filter_map(|solid| solid.tip.as_deref());
        texts.extend(tips.map(|tip| Pointing::Touch.reword(tip)));
        for text in texts {
            let lower = text.to_lowercase();
            assert!(
                !MOUSE_WORDS.iter().any(|word| lower.contains(word)),
                "a finger reads {text:?}"
            );
        }
        self
    }
}
