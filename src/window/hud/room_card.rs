//! While building, the name and rating of the room under the pointer.

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Tile,
    sim::{MOST_STARS, Rating, Room},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        input::{OfferedTabs, Pointer, Zone},
        layout::Layout,
        scoped::ScopedResources,
        screen::AnyRoom,
        sets::GameSystems,
        tool::Tool,
        ui::{Slot, Widget, card, fill, icon, label, note, row},
        view::Overlay,
    },
};

pub fn plugin(app: &mut App) {
    let is_building = |tool: Res<Tool>, tabs: Res<OfferedTabs>| {
        *tool == Tool::BUILD && tabs.0.first().is_some_and(|tab| !tab.is_custom())
    };
    app.reset_on_exit::<PointedRoom>(AnyRoom).add_systems(
        Update,
        (find_room.in_set(GameSystems::Prepare), fill(Slot::Legend, room_card)).run_if(is_building),
    );
}

/// It stays while the pointer is over furniture or a panel, so that its advice can be followed.
#[derive(Resource, Default)]
struct PointedRoom {
    found: Option<(Tile, Room, Rating)>,
    tried: Option<(Tile, RoomVersion)>,
}

fn find_room(
    game: Res<Game>,
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut pointed: ResMut<PointedRoom>,
) {
    let sim = game.view();
    let under = pointer.on_map(&camera).map(|point| point.tile());
    let known = pointed.found.as_ref().map(|(tile, ..)| *tile);
    let is_floor = |tile: &Tile| sim.grid().is_walkable(*tile) && !sim.divides_rooms(*tile);
    // What has just been built may stand on the very tile that the room was found from.
    let nearby = known.into_iter().flat_map(|tile| [tile].into_iter().chain(tile.beside()));
    let Some(tile) = under.into_iter().chain(nearby).find(is_floor) else {
        pointed.found = None;
        return;
    };
    let is_same_room =
        pointed.found.as_ref().is_some_and(|(_, room, _)| room.floor.contains(&tile));
    match pointed.tried.replace((tile, game.version())) {
        Some((last, version)) if version == game.version() && (is_same_room || last == tile) => {}
        _ => {
            pointed.found = sim
                .room_at(tile)
                .map(|room| (room.rating(), room))
                .map(|(rating, room)| (tile, room, rating))
        }
    }
}

/// An overlay's legend has the same place, and a small window has none to spare for long.
fn room_card(
    pointed: Res<PointedRoom>,
    overlay: Res<Overlay>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
) -> Option<Widget> {
    let has_place = *overlay == Overlay::NONE
        && (!layout.is_compact
            || pointer.spot.is_some()
            || pointer.over == Zone::Map && pointer.at.is_some());
    let (.., Rating { kind, stars, advice }) = pointed.found.as_ref().filter(|_| has_place)?;
    let stars = row((0..MOST_STARS).map(|star| icon(Icon::Star, 16.0).faded(star >= *stars)));
    let advice = advice.as_ref().map(|advice| note(advice).shrinking());
    let line = row([label(&kind.name), stars.gap(0.0)]).and(advice).gap(8.0);
    Some(card(line).padded(10.0, 1.0).shrinking().see_through())
}
