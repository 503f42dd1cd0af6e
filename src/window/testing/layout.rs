//! Checks that the interface fits the window.

use bevy::{prelude::*, text::TextLayoutInfo};

use super::rig::Rig;
use crate::window::{input::Solid, screen::Screen, ui::Slot};

const SIZES: [Vec2; 4] = [
    Vec2::new(1024.0, 640.0),
    Vec2::new(1280.0, 720.0),
    Vec2::new(1024.0, 1000.0),
    Vec2::new(2560.0, 1440.0),
];

fn area(world: &World, node: Entity) -> Rect {
    Rect::from_center_size(
        world.get::<UiGlobalTransform>(node).unwrap().translation,
        world.get::<ComputedNode>(node).unwrap().size,
    )
}

pub fn assert_tidy_at_every_size(rig: &mut Rig) {
    SIZES.into_iter().for_each(|size| assert_tidy(rig, size));
}

/// Every node is inside its parent, every text inside its node, and no two cards meet.
pub fn assert_tidy(rig: &mut Rig, size: Vec2) {
    let world = rig.resize(size).app.world_mut();
    let nodes: Vec<(Entity, Entity)> = world
        .query_filtered::<(Entity, &ChildOf), With<Node>>()
        .iter(world)
        .map(|(node, of)| (node, of.0))
        .collect();
    let mut cards = Vec::new();
    for (node, parent) in nodes {
        let (inner, words) = (area(world, node), world.get::<Text>(node).map(|text| &text.0));
        for outer in [area(world, parent), Rect::from_corners(Vec2::ZERO, size)]
            .map(|outer| outer.inflate(1.5))
        {
            assert!(
                outer.contains(inner.min) && outer.contains(inner.max),
                "{words:?} {inner:?} leaves {outer:?} at {size}"
            );
        }
        if let Some(text) = world.get::<TextLayoutInfo>(node) {
            // The space at which a line breaks counts as part of it.
            let slack = Vec2::new(5.0 * text.scale_factor, 1.5);
            assert!(
                (text.size * text.scale_factor).cmple(inner.size() + slack).all(),
                "{words:?} is clipped at {size}"
            );
        }
        if world.get::<Solid>(node).is_some()
            && world.get::<Slot>(parent).is_some_and(|&slot| slot != Slot::Dialog)
        {
            assert!(
                cards.iter().all(|&other| inner.intersect(other).is_empty()),
                "{inner:?} overlaps at {size}"
            );
            cards.push(inner);
        }
    }
    match **world.resource::<State<Screen>>() {
        Screen::Playing(_) => assert!(cards.len() >= 4),
        Screen::Title => {
            assert!(cards.is_empty() && world.query::<&Solid>().iter(world).len() >= 4)
        }
    }
}
