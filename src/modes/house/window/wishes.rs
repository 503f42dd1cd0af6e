//! The open wishes: over their owners' heads, and over the items that are meant.

use bevy::prelude::*;

use crate::{
    art::{
        Drawing, Mark,
        stage::{self, Depth, Staged},
    },
    modes::house::{self, Want, Wish},
    sim::{CharacterId, Place, SimView},
    window::{
        camera::MapCamera,
        contributions::contribute,
        game::Game,
        palette,
        pointing::Pointing,
        sets::GameSystems,
        view::{MapSprite, SpritePool, Thought},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (mark_items.in_set(GameSystems::Draw), contribute(0, thoughts)));
}

/// From an item to the bubble over it.
const OVER_ITEM: Vec2 = Vec2::new(0.0, -36.0);

fn thoughts(game: Res<Game>) -> Vec<Thought> {
    let sim = game.view();
    let thought = |&wish: &Wish| Thought {
        who: wish.who,
        drawing: wish.drawing(sim),
        text: wish.describe(sim),
    };
    house::open_wishes(sim).iter().map(thought).collect()
}

/// With the face of whoever wants it.
fn mark_items(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<(CharacterId, usize)>) {
    let sim = game.view();
    let marks = |wish: &Wish| {
        let Want::Item(item) = wish.want else {
            return None;
        };
        let Place::On(tile) = sim.place(item) else {
            return None;
        };
        let shown = stage::pile(sim, tile).find(|&(other, _)| other == item);
        let centre = shown.map_or(stage::centre_of(tile), |(_, staged)| staged.centre) + OVER_ITEM;
        let bubble = Staged {
            scale: 0.85,
            ..Staged::new(Drawing::Mark(Mark::Bubble), centre, Depth::Overhead)
        };
        let face = Staged {
            scale: 0.42,
            ..Staged::new(
                Drawing::portrait(sim.character(wish.who)),
                centre - Vec2::Y * 4.0,
                Depth::Topmost,
            )
        };
        let sprites = [
            ((wish.who, 0), MapSprite::from(bubble).tinted(palette::PINK)),
            ((wish.who, 1), face.into()),
        ];
        (tile.floor == camera.floor && !game.is_backdrop()).then_some(sprites)
    };
    pool.show(house::open_wishes(sim).iter().filter_map(marks).flatten());
}

pub fn how_to_grant(sim: SimView, wish: Wish, pointing: Pointing) -> String {
    let who = words::clipped(&sim.character(wish.who).name, 20);
    let how = match wish.want {
        Want::Item(item) => {
            let (first, then) =
                pointing.choose(("Left-click", "then"), ("Hold a finger on", "then tap"));
            format!("{first} the {}, {then} {who}", words::clipped(sim.item(item).plain_name(), 24))
        }
        Want::Refreshment(_) => {
            let order = pointing.choose("right-click", "tap twice on");
            format!("Have someone take it from the kitchen, then {order} {who}")
        }
        Want::Piece { kind, .. } => format!("Place {} in Build", words::one(&kind.name)),
    };
    let wanted = words::clipped(&wish.describe(sim), 80);
    format!("{wanted}. {how}. Worth {}", words::count(wish.hearts(), "heart"))
}
