//! How the game stands, for a script in the page, which cannot read a canvas. It is to a browser
//! what `play --report` is to the desktop.

use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::json;

use crate::{
    art::stage,
    grid::Tile,
    platform::page::{self, News},
    window::{camera::MapCamera, game::Game, input::Solid},
};

pub fn plugin(app: &mut App) {
    app.add_observer(describe);
}

type Placed<'a, T> = (&'a T, &'a ComputedNode, &'a UiGlobalTransform);

fn describe(
    news: On<News>,
    (game, camera): (Res<Game>, Res<MapCamera>),
    window: Single<&Window, With<PrimaryWindow>>,
    texts: Query<Placed<Text>>,
    solids: Query<Placed<Solid>>,
) {
    if !matches!(*news, News::Inspection) {
        return;
    }
    let in_page = |pixels: Vec2| pixels / window.scale_factor();
    let describe = |words: &str, node: &ComputedNode, place: &UiGlobalTransform| json!({ "words": words, "centre": in_page(place.translation), "size": in_page(node.size) });
    let texts = texts.iter().map(|(text, node, place)| describe(text, node, place));
    let buttons = solids.iter().filter(|(solid, ..)| solid.action.is_some());
    let buttons = buttons
        .map(|(solid, node, place)| describe(solid.tip.as_deref().unwrap_or(""), node, place));
    let centre_of = |x, y| in_page(camera.on_screen(stage::centre_of(Tile::new(x, y))));
    let description = json!({
        "report": game.view().report(),
        "texts": texts.collect::<Vec<_>>(),
        "buttons": buttons.collect::<Vec<_>>(),
        "firstTile": centre_of(0, 0),
        "tileSize": centre_of(1, 1) - centre_of(0, 0),
    });
    page::describe(&description.to_string());
}
