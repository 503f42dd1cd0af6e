//! Buttons' tips, on every screen.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{load::LoadMenu, settings::SettingsMenu};
use crate::{
    modes::{
        editor::window::OpenLevel,
        house::window::NewHouse,
        maze::{
            self,
            window::{MazeAction, RecipeChange, SearchAction},
        },
        rescue::{
            self,
            window::{ToggleStop, first_level, plan_by_hints},
        },
        rush_hour::window::StartSandbox,
        villain::{self, window::Challenge},
    },
    window::{
        action::{Action, Back},
        input::{Pointer, Select, Solid, Zone},
        menus::TitleCards,
        saving::{Save, Travel},
        testing::Rig,
        tool::{Tool, UseTool},
        ui::{Fold, Slot},
        view::{Overlay, ToggleOverlay},
    },
};

const WINDOWS: [Vec2; 2] = [Vec2::new(640.0, 360.0), Vec2::new(1280.0, 720.0)];

fn descendants(world: &World, node: Entity) -> Vec<Entity> {
    let children = world.get::<Children>(node).into_iter().flatten();
    children.flat_map(|&child| descendants(world, child).into_iter().chain([child])).collect()
}

fn area(world: &World, node: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size)
}

/// The actions of the buttons that have neither words nor a tip.
fn unexplained(rig: &mut Rig) -> Vec<String> {
    let world = rig.frames(2).app.world_mut();
    let mut solids = world.query::<(Entity, &Solid)>();
    let has_words =
        |node| descendants(world, node).iter().any(|&it| world.get::<Text>(it).is_some());
    let bare = solids.iter(world).filter(|&(node, solid)| solid.tip.is_none() && !has_words(node));
    bare.filter_map(|(_, solid)| Some(format!("{:?}", solid.action.as_ref()?))).collect()
}

/// In both layouts, and behind every fold.
fn unexplained_anywhere(rig: &mut Rig) -> Vec<String> {
    let mut found = Vec::new();
    for window in WINDOWS {
        found.extend(unexplained(rig.resize(window)));
        for fold in rig.actions().into_iter().filter(Action::is::<Fold>) {
            found.extend(unexplained(rig.request(fold.clone())));
            rig.request(fold);
        }
    }
    found
}

#[test]
fn every_button_without_words_has_a_tip() {
    let mut rig = first_level();
    let mut found = BTreeSet::from_iter(unexplained_anywhere(plan_by_hints(&mut rig)));
    let cards: Vec<_> = rig.resource::<TitleCards>().values().map(|it| it.action.clone()).collect();
    let states: [Action; 18] = [
        ToggleStop(0).into(),
        NewHouse.into(),
        Select::Next.into(),
        UseTool(Tool::BUILD).into(),
        Save::Quick.into(),
        MazeAction::Make(RecipeChange::AsItIs).into(),
        ToggleOverlay(Overlay::SCENT).into(),
        SearchAction::Watch(default()).into(),
        Challenge::Designed(0).into(),
        OpenLevel::New(maze::MODE).into(),
        OpenLevel::New(rescue::MODE).into(),
        OpenLevel::New(villain::MODE).into(),
        StartSandbox.into(),
        Travel::ToTitle.into(),
        LoadMenu.into(),
        Back.into(),
        SettingsMenu.into(),
        Back.into(),
    ];
    let from_title = cards.into_iter().flat_map(|card| [card, Travel::ToTitle.into()]);
    for state in states.into_iter().chain(from_title) {
        found.extend(unexplained_anywhere(rig.request(state)));
    }
    assert!(found.is_empty(), "{found:#?}");
}

/// The card of the tip that is showing.
fn tip_area(rig: &mut Rig) -> Option<Rect> {
    let world = rig.app.world_mut();
    let mut slots = world.query::<(Entity, &Slot)>();
    let (slot, _) = slots.iter(world).find(|&(_, &slot)| slot == Slot::Pointer)?;
    let is_card = |&node: &Entity| world.get::<BackgroundColor>(node).unwrap().0.alpha() > 0.0;
    descendants(world, slot).into_iter().find(is_card).map(|card| area(world, card))
}

#[test]
fn a_tip_is_beside_what_it_explains_and_inside_the_window() {
    let mut rig = Rig::at_title();
    rig.click_button(NewHouse).request(Select::Next).tap(KeyCode::Space);
    for size in WINDOWS.into_iter().chain([Vec2::new(1920.0, 1080.0)]) {
        let world = rig.resize(size).app.world_mut();
        let mut solids = world.query::<(Entity, &Solid)>();
        let tipped = solids.iter(world).filter(|(_, solid)| solid.tip.is_some());
        let window = Rect::from_corners(Vec2::ZERO, size);
        let nodes: Vec<_> = tipped.map(|(node, _)| area(world, node)).collect();
        let mut seen = 0;
        for node in nodes {
            for pixel in [node.center(), node.center().with_y(node.max.y - 2.0)] {
                // It may be scrolled out of sight.
                let Some(tip) = tip_area(rig.move_to(pixel).frames(1)) else { continue };
                let Zone::Panel(over) = rig.resource::<Pointer>().over.clone() else { continue };
                let world = rig.app.world();
                if !solids.iter(world).any(|(it, solid)| *solid == over && area(world, it) == node)
                {
                    continue;
                }
                assert!(tip.intersect(node).is_empty(), "{tip:?} covers {node:?}");
                assert!(
                    !tip.intersect(node.inflate(40.0)).is_empty(),
                    "{tip:?} is far from {node:?}"
                );
                assert_eq!(window.union(tip), window);
                seen += 1;
            }
        }
        assert!(seen >= 16, "only {seen} tips at {size}");
    }
}
