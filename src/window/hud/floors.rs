//! The buttons that choose which floor is shown.

use bevy::prelude::*;

use crate::{
    art::Icon,
    window::{
        camera::MapCamera,
        game::Game,
        input::CameraAction,
        layout::Layout,
        ui::{Slot, Widget, card, column, fill, icon, slim_card, text_button},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::OtherSide, floors));
}

fn floors(game: Res<Game>, camera: Res<MapCamera>, layout: Res<Layout>) -> Option<Widget> {
    let sim = game.view();
    let buttons = (0..sim.grid().floors()).rev().map(|floor| {
        let people = words::count(
            sim.residents().filter(|resident| resident.tile.floor == floor).count(),
            "character",
        );
        let (short, long) = if floor == 0 {
            ("G".into(), "Ground floor".into())
        } else {
            (floor.to_string(), format!("Floor {floor}"))
        };
        text_button(CameraAction::ShowFloor(floor), short)
            .wide(44.0)
            .lit(camera.floor == floor)
            .tip(format!("{long}\n{people} there"))
    });
    (sim.grid().floors() > 1).then(|| {
        let body = column([icon(Icon::Stairs, 30.0)]).and(buttons).centred();
        let card = if layout.is_compact { slim_card(body) } else { card(body).padded(7.0, 7.0) };
        card.scrolling_after(0)
    })
}
