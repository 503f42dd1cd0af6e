//! Every screen at every size.

use bevy::prelude::*;

use crate::{
    modes::{
        house::window::{HouseMenu, NewHouse, TRAFFIC},
        maze::window::{MazeAction, RecipeChange, SearchAction},
    },
    screens::{KeysMenu, LoadMenu, OpenMenu, SettingsMenu},
    sim::ItemId,
    window::{
        action::Action,
        input::{OrderAction, Select},
        menus::{ExportMenu, HelpMenu, PauseMenu, TitleCards},
        saving::{Save, Travel},
        settings::Adjustment,
        testing::{Rig, assert_tidy, assert_tidy_at_every_size},
        tool::{Tool, UseTool},
        view::{Overlay, ToggleOverlay},
    },
};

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
    fn act(rig: &mut Rig, action: impl Into<Action>) {
        assert_tidy_at_every_size(rig.request(action));
    }
    act(&mut rig, Adjustment::InterfaceScale(100));
    act(&mut rig, NewHouse);
    act(&mut rig, Travel::OpenFile("a very long path/".repeat(15).into()));
    let actions: [Action; _] = [
        Select::Next.into(),
        ToggleOverlay(TRAFFIC).into(),
        OrderAction::Deliver(ItemId(0)).into(),
        UseTool(Tool::BUILD).into(),
        Save::Quick.into(),
        PauseMenu.into(),
        HouseMenu.into(),
        LoadMenu.into(),
        OpenMenu.into(),
        ExportMenu.into(),
        SettingsMenu.into(),
        KeysMenu.into(),
        HelpMenu.into(),
        MazeAction::Make(RecipeChange::AsItIs).into(),
        ToggleOverlay(Overlay::SCENT).into(),
        SearchAction::Watch(default()).into(),
        Travel::ToTitle.into(),
    ];
    for action in actions {
        act(&mut rig, action);
    }
}

#[test]
fn every_card_on_the_title_screen_leads_somewhere_tidy() {
    let mut rig = Rig::at_title();
    let cards = rig.resource::<TitleCards>().values();
    for action in cards.map(|card| card.action.clone()).collect::<Vec<_>>() {
        assert!(!rig.click_button(action).frames(1).shows("Open a file"));
        assert_tidy(&mut rig, Vec2::new(1024.0, 640.0));
        rig.request(Travel::ToTitle).frames(2);
    }
}
