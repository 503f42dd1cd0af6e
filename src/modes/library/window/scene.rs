//! Visitors, shelves and litter on the map.

use bevy::prelude::*;

use super::forecast::SupposedWays;
use crate::{
    art::{
        Drawing, Mark, figures,
        stage::{self, Depth, Staged, centre_of, row_of},
    },
    catalogue::FurnitureKind,
    grid::Tile,
    modes::library::{
        art::{COMPLAINT, NOISE, footing, stage_tile, stage_visitor},
        content::fittings::{Fitting, Purpose, has_purpose},
        layout::floorplan::Floorplan,
        mode::MODE,
        state::{
            library::Library,
            visitor::{Complaint, Stage, Visitor},
        },
        work::shift::Scratch,
    },
    sim::CharacterId,
    window::{
        camera::MapCamera,
        game::Game,
        input::{Tab, Toolbox},
        palette,
        screen::in_mode,
        sets::GameSystems,
        tool::Tool,
        view::{EditPreview, MapSprite, OVERHEAD, SpritePool, dots},
    },
};

pub fn plugin(app: &mut App) {
    let is_shown = |game: Res<Game>| game.view().info().mode == MODE;
    // The first three serve the title screen too.
    app.add_systems(
        Update,
        (
            (show_tiles, show_visitors, show_trolleys).run_if(is_shown),
            (show_maze, show_reach).run_if(in_mode(MODE)),
        )
            .in_set(GameSystems::Draw),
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

/// In Build, a flag at its heart with the fee, and the way that a party runs while that is changed.
fn show_maze(
    game: Res<Game>,
    supposed: Res<SupposedWays>,
    (camera, tool, toolbox): (Res<MapCamera>, Res<Tool>, Res<Toolbox>),
    mut pool: SpritePool<usize>,
) {
    let (sim, visible) = (game.view(), camera.visible(game.view().grid().size()));
    let built = || {
        sim.resource::<Scratch>()
            .maze_run
            .map(|it| (it, sim.resource::<Floorplan>().way_to(it.heart)))
    };
    let Some((run, way)): Option<(_, Vec<Tile>)> =
        supposed.0.as_ref().map_or_else(built, |it| it.maze.clone())
    else {
        return pool.show([]);
    };
    // Otherwise they would only hide the thief's.
    let is_at_issue = toolbox.tab == Tab::Mazes || Some(run) != sim.resource::<Scratch>().maze_run;
    let dots = dots(&way, visible).filter(|_| *tool == Tool::BUILD && is_at_issue);
    let dots = dots.map(|at| MapSprite::mark(Mark::Dot, at, Depth::Marking).tinted(palette::AMBER));
    let heart = centre_of(run.heart);
    let flag = [Staged::new(Drawing::Mark(Mark::Flag), heart - Vec2::Y * 16.0, Depth::Overhead)]
        .into_iter();
    let flag =
        flag.chain(stage::number(run.fun as usize, heart + Vec2::Y * 4.0, 1.3, Depth::Topmost));
    pool.show(
        flag.filter(|_| *tool == Tool::BUILD && visible.contains(run.heart))
            .map(MapSprite::from)
            .chain(dots)
            .enumerate(),
    );
}

/// Of the piece in hand, if it acts on its surroundings.
fn show_reach(game: Res<Game>, preview: Res<EditPreview>, mut pool: SpritePool<Tile>) {
    let piece = preview.0.as_ref().and_then(|trial| trial.piece());
    let area = piece.and_then(|it| {
        Some(it.rect().grown(Fitting::of(it.kind).filter(|it| it.reach > 0)?.reach))
    });
    let tiles = area
        .into_iter()
        .flat_map(|it| it.tiles())
        .filter(|&it| game.view().check_floor(it).is_ok());
    pool.show(tiles.map(|it| (it, MapSprite::mark(Mark::Reach, centre_of(it), Depth::Tint))));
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
