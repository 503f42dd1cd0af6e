//! The title screen and the list of saves.

use bevy::prelude::*;

use super::load::LoadMenu;
use crate::{
    modes::{house::window::NewHouse, rush_hour::window::StartSandbox, villain::window::Challenge},
    window::{
        action::Action,
        input::Solid,
        saving::{Save, Travel},
        testing::{PHONE, Rig, assert_tidy_at_every_size},
    },
};

/// The share of the room's tiles that are in the window, with nothing painted over them.
fn share_in_view(rig: &mut Rig, window: Vec2) -> f32 {
    let world = rig.resize(window).frames(2).app.world_mut();
    let mut nodes = world
        .query_filtered::<(&BackgroundColor, &ComputedNode, &UiGlobalTransform), With<Solid>>();
    let painted = nodes.iter(world).filter(|(fill, ..)| fill.0.alpha() > 0.0);
    let covers: Vec<_> = painted
        .map(|(_, node, place)| Rect::from_center_size(place.translation, node.size))
        .collect();
    let (size, window) = (rig.view().grid().size(), Rect::from_corners(Vec2::ZERO, window));
    let tiles = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let is_seen = |&at: &Vec2| window.contains(at) && !covers.iter().any(|it| it.contains(at));
    tiles.map(|(x, y)| rig.pixel_of(x, y)).filter(is_seen).count() as f32 / size.area() as f32
}

#[test]
fn the_title_leaves_the_room_in_view_with_saves_and_without() {
    let mut rig = Rig::at_title();
    for games in
        [vec![], vec![Action::from(NewHouse), StartSandbox.into(), Challenge::Designed(4).into()]]
    {
        for game in games {
            rig.request(game).frames(2).request(Save::Quick).request(Travel::ToTitle).frames(2);
        }
        for (window, least) in
            [(Vec2::new(640.0, 360.0), 0.6), (PHONE, 0.6), (Vec2::new(1920.0, 1080.0), 0.95)]
        {
            let share = share_in_view(&mut rig, window);
            assert!(share >= least, "only {share} at {window}");
        }
        assert_tidy_at_every_size(&mut rig);
    }
}

#[test]
fn an_autosave_is_headed_by_its_room() {
    let mut rig = Rig::at_title();
    rig.drop_file("attic.toml", "name = 'The Attic'\nmap = '...'").request(Travel::Quit).frames(2);
    let mut rig = rig.restart();
    let world = rig.click_button(LoadMenu).app.world_mut();
    let texts: Vec<_> = world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
    assert!(
        texts.contains(&"The Attic".into()) && !texts.contains(&"Autosave".into()),
        "{texts:?}"
    );
    assert!(texts.iter().any(|text| text.to_lowercase().contains("autosave · ")), "{texts:?}");
}
