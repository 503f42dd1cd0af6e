use bevy::{prelude::*, text::TextLayoutInfo};

use super::rig::Rig;
use crate::{
    sim::ItemId,
    window::{
        action::Action,
        input::Tool,
        maze::Tweak,
        overlay::Overlay,
        settings::Adjustment,
        ui::{Dialog, Slot, Solid},
    },
};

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
    assert!(cards.len() >= 4);
}

#[test]
fn nothing_is_clipped_or_overlapping_even_with_long_names_and_queues() {
    let name = "Wilhelmina Montgomery-Featherstonehaugh";
    let mut room = crate::sim::tests::house("....... ..#.... ##.#..k");
    let queue = format!("|'{name}' go 5,0|'{name}' pick-up book").repeat(6);
    crate::sim::tests::give(&mut room, &format!("add-character '{name}' 2,2{queue}"));
    let mut rig = Rig::playing(room);
    for key in [KeyCode::Digit1, KeyCode::Tab, KeyCode::KeyB, KeyCode::F1] {
        assert_tidy_at_every_size(rig.tap(key));
    }
}

#[test]
fn every_screen_and_dialog_is_tidy_at_the_largest_interface_scale() {
    let mut rig = Rig::at_title();
    let act = |rig: &mut Rig, action: Action| {
        rig.app.world_mut().trigger(action);
        assert_tidy_at_every_size(rig);
    };
    act(&mut rig, Action::Adjust(Adjustment::InterfaceScale(100)));
    act(&mut rig, Action::NewHouse);
    act(&mut rig, Action::OpenFile("a very long path/".repeat(15).into()));
    for action in [
        Action::SelectNext,
        Action::Overlay(Overlay::Traffic),
        Action::Deliver(ItemId(0)),
        Action::Use(Tool::Build),
        Action::QuickSave,
    ] {
        act(&mut rig, action);
    }
    for dialog in [
        Dialog::Menu,
        Dialog::House,
        Dialog::Load,
        Dialog::Open,
        Dialog::Export,
        Dialog::Settings,
        Dialog::Keys,
        Dialog::Help,
    ] {
        act(&mut rig, Action::Show(dialog));
    }
    for action in [
        Action::MakeMaze(Tweak::AsItIs),
        Action::Overlay(Overlay::Scent),
        Action::WatchSearch(default()),
        Action::ToTitle,
    ] {
        act(&mut rig, action);
    }
}
