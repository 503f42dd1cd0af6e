//! What a box that is being dragged out would do, and the furniture that has been picked up.

use bevy::prelude::*;

use super::{
    last_press::LastPress,
    sprites::{MapSprite, SpritePool},
};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
        walls::Wall,
    },
    catalogue::Flooring,
    grid::{Size, Tile, TileRect},
    sim::{Build, Change, Edit, Piece, SimView, Thing},
    window::{
        camera::MapCamera,
        game::{Game, RoomVersion},
        input::{BoxEffect, Brush, ExtraBrushes, Pointer, Toolbox, Zone, dragged_area},
        palette,
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<BoxPreview>()
        .add_systems(Update, try_box.in_set(GameSystems::Prepare))
        .add_systems(Update, show_box.in_set(GameSystems::Draw));
}

/// People walk into the way and out of it, so a trial is made afresh this often.
const TICKS_A_TRIAL: u64 = 12;

#[derive(Resource, Default)]
pub struct BoxPreview(pub Option<TrialBox>);

pub struct TrialBox {
    pub effect: BoxEffect,
    /// Once it is more than one tile.
    pub dragged: Option<TileRect>,
    pub refusal: Option<String>,
    pub cost: i64,
    sprites: Vec<MapSprite>,
    made_at: (RoomVersion, u64),
}

fn try_box(
    game: Res<Game>,
    (tool, toolbox, extra): (Res<Tool>, Res<Toolbox>, Res<ExtraBrushes>),
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut preview: ResMut<BoxPreview>,
    (mut last_press, mut hushed): (Local<LastPress>, Local<Option<TrialBox>>),
) {
    let sim = game.view();
    let press = pointer.press.as_ref().filter(|press| press.on == Zone::Map);
    let is_just_built = last_press.is_under(&game, &pointer, &camera) && press.is_none();
    let to =
        pointer.on_map(&camera).filter(|_| *tool == Tool::BUILD && toolbox.brush.drags_boxes());
    let Some(to) = to.filter(|to| {
        press.is_some() || toolbox.brush == Brush::Wing || sim.grid().contains(to.tile())
    }) else {
        preview.0 = None;
        return;
    };
    let from = press.filter(|press| press.button != PointerButton::Middle).map_or(to, |it| it.from);
    let is_other = press.is_some_and(|press| press.button == PointerButton::Secondary)
        || pointer.spot.is_some_and(|spot| spot.is_held);
    let effect = toolbox.with_other_button(is_other).effect_of_box(sim, &extra, from, to);
    let area = dragged_area(sim, from, to);
    let is_moving = matches!(effect, BoxEffect::Build(Build::Arrange(_)) | BoxEffect::LetGo)
        || matches!(toolbox.brush, Brush::Blueprint | Brush::Wing | Brush::Stairs | Brush::Window);
    let dragged = Some(area).filter(|area| area.min != area.max && !is_moving);
    let made_at = (game.version(), sim.ticks() / TICKS_A_TRIAL);
    let is_fresh =
        |it: &TrialBox| (&it.effect, it.dragged, it.made_at) == (&effect, dragged, made_at);
    preview.0 = preview.0.take().or(hushed.take());
    if !preview.0.as_ref().is_some_and(is_fresh) {
        let (sprites, outcome) = try_effect(sim, &effect);
        let (cost, refusal) = (*outcome.as_ref().unwrap_or(&0), outcome.err());
        preview.0 = Some(TrialBox { effect, dragged, refusal, cost, sprites, made_at });
    }
    *hushed = preview.0.take_if(|it| it.refusal.is_some() && is_just_built);
}

/// With what it would cost, or why it would be refused.
fn try_effect(sim: SimView, effect: &BoxEffect) -> (Vec<MapSprite>, Result<i64, String>) {
    let build = match effect {
        BoxEffect::Build(build) => build,
        BoxEffect::PickUp(area) => return (marks_on(sim, *area, Mark::Fits), Ok(0)),
        BoxEffect::Refuse(reason) => return (Vec::new(), Err(reason.clone())),
        BoxEffect::LetGo | BoxEffect::Sample(..) => return (Vec::new(), Ok(0)),
    };
    let change = sim.quote(build);
    let outcome = change
        .as_ref()
        .map_err(ToString::to_string)
        .and_then(|it| sim.check_funds(sim.cost_of(it)).map_err(|reason| reason.to_string()));
    let in_hand = |pieces: &[Piece]| {
        let mark = if outcome.is_ok() { Mark::Fits } else { Mark::Blocked };
        let footprints = pieces.iter().flat_map(|piece| piece.tiles()).map(|it| marked(it, mark));
        footprints.chain(pieces.iter().copied().map(ghost)).collect()
    };
    let sprites = match (build, change) {
        (Build::Arrange(how), _) => {
            in_hand(&Vec::from_iter(sim.arranged(*how).into_iter().flatten().map(|[_, to]| to)))
        }
        (Build::PlaceAll(pieces), _) => in_hand(pieces),
        (&Build::Stairs(tile), _) => vec![
            marked(tile, if outcome.is_ok() { Mark::Fits } else { Mark::Blocked }),
            flat(Drawing::Icon(Icon::Stairs), tile, Depth::Topmost),
        ],
        (&Build::Extend(side, tiles), Ok(_)) => {
            wing(sim, side.extended(sim.grid().extent(), tiles).size)
        }
        (Build::Walls(area), Err(_)) if sim.check_area(*area).is_ok() => (area.outline())
            .filter(|&tile| !sim.is_doorway(tile) && sim.grid().is_walkable(tile))
            .filter(|&tile| sim.approve_build(&Build::Walls(tile.into())).is_err())
            .map(|tile| marked(tile, Mark::Blocked))
            .collect(),
        (_, Ok(Change::Edits(edits))) => edits.iter().flat_map(|it| sprites_for(sim, it)).collect(),
        _ => Vec::new(),
    };
    (sprites, outcome)
}

fn wing(sim: SimView, size: Size) -> Vec<MapSprite> {
    let drawing = |tile| {
        if size.is_on_border(tile) { Drawing::Wall } else { Drawing::Flooring(Flooring::nth(0)) }
    };
    size.tiles()
        .filter(|&tile| !sim.grid().contains(tile))
        .map(|it| flat(drawing(it), it, Depth::Tint))
        .collect()
}

fn flat(drawing: Drawing, tile: Tile, depth: Depth) -> MapSprite {
    MapSprite::from(Staged::new(drawing, stage::centre_of(tile), depth)).tinted(palette::GHOST)
}

fn sprites_for(sim: SimView, edit: &Edit) -> Vec<MapSprite> {
    let crossed = |tile| MapSprite::mark(Mark::Blocked, stage::centre_of(tile), Depth::Overhead);
    match *edit {
        Edit::Add(Thing::Piece(piece, _)) => vec![ghost(piece)],
        Edit::Add(Thing::Wall(tile)) => vec![flat(Drawing::Wall, tile, Depth::Overhead)],
        Edit::Add(Thing::Flooring(_, area)) => (area.rect().tiles())
            .filter(|&tile| !sim.is_wall(tile))
            .map(|tile| flat(Drawing::Flooring(area.kind), tile, Depth::Tint))
            .collect(),
        Edit::Remove(Thing::Piece(piece, _)) => piece.tiles().map(crossed).collect(),
        Edit::Remove(Thing::Wall(tile) | Thing::Stairs(tile)) => vec![crossed(tile)],
        Edit::Rearrange(ref moves) => moves.iter().map(|&[_, to]| ghost(to)).collect(),
        Edit::Refinish { tile, from, to } => match to.window.filter(|_| from.paper == to.paper) {
            Some(true) => vec![flat(Drawing::Icon(Icon::Window), tile, Depth::Tint)],
            Some(false) => vec![crossed(tile)],
            None => Vec::from_iter(Wall::at(sim, tile).map(|wall| {
                flat(Drawing::WallTile(Wall { paper: to.paper, ..wall }), tile, Depth::Tint)
            })),
        },
        _ => Vec::new(),
    }
}

/// It keeps its own depth, so that the pieces of an arrangement overlap as they will.
fn ghost(piece: Piece) -> MapSprite {
    let staged = stage::piece(piece);
    let depth = if let Depth::Upright(row) = staged.depth {
        Depth::Upright(row + 0.5)
    } else {
        Depth::Tint
    };
    MapSprite::from(Staged { depth, ..staged }).tinted(palette::GHOST)
}

fn marked(tile: Tile, mark: Mark) -> MapSprite {
    MapSprite::mark(mark, stage::centre_of(tile), Depth::Overhead).tinted(palette::GHOST)
}

fn marks_on(sim: SimView, area: TileRect, mark: Mark) -> Vec<MapSprite> {
    let pieces = sim.pieces_in(area).unwrap_or_default();
    pieces.into_iter().flat_map(Piece::tiles).map(|tile| marked(tile, mark)).collect()
}

fn show_box(
    game: Res<Game>,
    (preview, toolbox): (Res<BoxPreview>, Res<Toolbox>),
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let held = toolbox.held.filter(|held| held.from.floor == camera.floor);
    let left_behind = held.into_iter().flat_map(|it| marks_on(game.view(), it.from, Mark::Target));
    let tried = preview.0.iter().flat_map(|trial| trial.sprites.iter().copied());
    pool.show(left_behind.chain(tried).enumerate());
}
