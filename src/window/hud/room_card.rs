//! While building, the room under the pointer, and what the piece in hand would do there.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::{
    art::Icon,
    grid::Tile,
    sim::{MOST_STARS, Piece, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        input::{OfferedTabs, Pointer, Zone},
        layout::Layout,
        palette,
        scoped::ScopedResources,
        screen::AnyRoom,
        sets::GameSystems,
        tool::Tool,
        ui::{Slot, Widget, card, fill, icon, label, note, row},
        view::{EditPreview, Overlay},
        words,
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
struct PointedRoom(Option<Tile>);

fn find_room(
    game: Res<Game>,
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut pointed: ResMut<PointedRoom>,
) {
    let sim = game.view();
    let under = pointer.on_map(&camera).map(|point| point.tile());
    let is_floor = |tile: &Tile| sim.grid().is_walkable(*tile) && !sim.divides_rooms(*tile);
    // What has just been built may stand on the very tile that the room was found from.
    let nearby = pointed.0.into_iter().flat_map(|tile| [tile].into_iter().chain(tile.beside()));
    pointed.0 = under.into_iter().chain(nearby).find(is_floor);
}

/// An overlay's legend has the same place, and a small window has none to spare for long.
fn room_card(
    game: Res<Game>,
    preview: Res<EditPreview>,
    pointed: Res<PointedRoom>,
    overlay: Res<Overlay>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
) -> Option<Widget> {
    let has_place = *overlay == Overlay::NONE
        && (!layout.is_compact
            || pointer.spot.is_some()
            || pointer.over == Zone::Map && pointer.at.is_some());
    let (sim, trial) = (game.view(), preview.0.as_ref());
    let room = sim.room_at(pointed.0.filter(|_| has_place)?)?;
    let piece = trial.and_then(|trial| trial.piece()).filter(|piece| !piece.is_bookcase());
    let (now, then) = (room.rating(), piece.map_or(room, |it| room.with(it.kind)).rating());
    let stars = row((0..MOST_STARS).map(|star| icon(Icon::Star, 16.0).faded(star >= now.stars)));
    let change = match (then.kind != now.kind, then.stars.cmp(&now.stars)) {
        (true, _) => Some(format!(
            "Would be {}, {}",
            words::one(&then.kind.name.to_lowercase()),
            words::count(then.stars, "star")
        )),
        (_, Ordering::Greater) => Some(format!("Up to {}", words::count(then.stars, "star"))),
        (_, Ordering::Less) => Some(format!("Down to {}", words::count(then.stars, "star"))),
        (_, Ordering::Equal) => None,
    };
    let cost = trial
        .filter(|trial| trial.refusal.is_none())
        .and_then(|trial| sim.quote(trial.build.as_ref()?).ok())
        .and_then(|it| words::cost(sim, sim.cost_of(&it)));
    let effects = Vec::from_iter(
        [change, piece.and_then(|it| charm_of(sim, it)), cost].into_iter().flatten(),
    );
    let advice = now
        .advice
        .filter(|_| effects.is_empty() || piece.is_some() && !layout.is_compact)
        .map(|it| note(it).shrinking());
    let effects = (!effects.is_empty())
        .then(|| label(effects.join(" · ")).coloured(palette::CONTENT.darker(0.16)).shrinking());
    let line = row([label(&now.kind.name), stars.gap(0.0)]).and(advice).and(effects).gap(8.0);
    Some(card(line).padded(10.0, 1.0).shrinking().see_through())
}

fn charm_of(sim: SimView, piece: Piece) -> Option<String> {
    (sim.is_alive() && sim.info().mode.info().is_home && piece.kind.charm > 0).then(|| {
        match sim.gainers_from(piece) {
            0 => "Makes nothing cosier here".into(),
            gainers => format!("Makes {} cosier", words::count(gainers, "spot")),
        }
    })
}
