//! Visitors, shelves and litter on the map.

use bevy::prelude::*;

use crate::{
    art::{
        Drawing, Mark, figures,
        stage::{Depth, Staged, row_of},
    },
    catalogue::FurnitureKind,
    grid::Tile,
    modes::library::{
        art::{COMPLAINT, NOISE, footing, stage_tile, stage_visitor},
        fittings::{Purpose, has_purpose},
        mode::MODE,
        state::Library,
        visitor::{Complaint, Stage, Visitor},
    },
    sim::CharacterId,
    window::{
        camera::MapCamera,
        game::Game,
        screen::in_mode,
        sets::GameSystems,
        view::{OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_tiles, show_visitors, show_trolleys).run_if(in_mode(MODE)).in_set(GameSystems::Draw),
    );
}

fn show_tiles(game: Res<Game>, camera: Res<MapCamera>, mut pool: SpritePool<(Tile, usize)>) {
    let sim = game.view();
    let Some(library) = Library::of(sim) else {
        return;
    };
    let tiles = camera.visible(sim.grid().size()).tiles().take_while(|_| camera.is_detailed());
    pool.show(tiles.flat_map(|tile| {
        stage_tile(sim, library, tile)
            .into_iter()
            .enumerate()
            .map(move |(part, it)| ((tile, part), it.into()))
    }));
}

fn show_visitors(
    game: Res<Game>,
    camera: Res<MapCamera>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<(u64, usize)>,
) {
    let Some(library) = Library::of(game.view()) else {
        return;
    };
    let visible = camera.visible(game.view().grid().size());
    pool.show(library.visitors.iter().filter(|who| visible.contains(who.tile)).flat_map(|who| {
        let footing = footing(who, time.overstep_fraction());
        let parts = stage_visitor(library, who, footing).into_iter().chain(bubble(
            library,
            who,
            footing + OVERHEAD,
        ));
        parts.enumerate().map(|(part, staged)| ((who.number, part), staged.into()))
    }));
}

/// A small one goes before whoever has the use of one.
fn show_trolleys(
    game: Res<Game>,
    camera: Res<MapCamera>,
    time: Res<Time<Fixed>>,
    mut pool: SpritePool<CharacterId>,
) {
    let (sim, kind) =
        (game.view(), FurnitureKind::all().find(|&it| has_purpose(it, Purpose::Trolley)));
    let staff = Library::of(sim).into_iter().flat_map(|library| &library.staff);
    let pushing =
        staff.filter(|(_, worker)| worker.round.as_ref().is_some_and(|round| round.has_trolley));
    pool.show(pushing.filter_map(|(&id, _)| {
        let who = sim.resident(id).filter(|who| who.tile.floor == camera.floor)?;
        let ahead = IVec2::from(who.walker().facing.offset()).as_vec2() * Vec2::new(24.0, 14.0);
        let at = figures::footing(who, time.overstep_fraction()) + ahead;
        let staged = Staged {
            drawing: Drawing::of_kind(kind?),
            centre: at,
            scale: 0.65,
            depth: Depth::Upright(row_of(at)),
        };
        Some((id, staged.into()))
    }));
}

/// That they are shut in, the book that they are waiting for, or that they are put out.
fn bubble(library: &Library, who: &Visitor, centre: Vec2) -> Vec<Staged> {
    let collection = &library.collection;
    let awaited = who
        .request
        .filter(|_| !matches!(who.stage, Stage::Reading(_)))
        .and_then(|it| collection.copies.get(&it));
    let inside = match (awaited, who.grievance) {
        _ if who.is_stuck => {
            return vec![Staged::new(Drawing::Mark(Mark::Stuck), centre, Depth::Overhead)];
        }
        (Some(copy), _) => Drawing::Item(collection.item_for(copy).design),
        (None, Some(Complaint::Noise)) => Drawing::Icon(NOISE),
        (None, Some(_)) if who.stage == Stage::Leaving && !who.is_served => {
            Drawing::Icon(COMPLAINT)
        }
        _ => return Vec::new(),
    };
    let outline =
        Staged { scale: 0.8, ..Staged::new(Drawing::Mark(Mark::Bubble), centre, Depth::Overhead) };
    vec![
        outline,
        Staged { scale: 0.6, ..Staged::new(inside, centre - Vec2::Y * 3.0, Depth::Topmost) },
    ]
}
