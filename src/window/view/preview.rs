//! What is drawn under the pointer: the piece in hand, or the target of an order.

use bevy::prelude::*;

use super::{
    last_press::LastPress,
    sprites::{MapSprite, SpritePool},
};
use crate::{
    art::{
        Drawing, Mark, Pose, Stance,
        stage::{self, Depth, Staged},
    },
    grid::{Direction, Tile},
    sim::{Build, Piece, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        input::{Aim, Brush, Hover, OrderOptions, PickRules, Pointer, Toolbox},
        palette,
        sets::GameSystems,
        tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<EditPreview>()
        .add_systems(Update, try_edit.in_set(GameSystems::Prepare))
        .add_systems(Update, (show_edit, show_target).in_set(GameSystems::Draw));
}

/// The edit that a click would make.
#[derive(Resource, Default)]
pub struct EditPreview(pub Option<TrialEdit>);

pub struct TrialEdit {
    pub build: Option<Build>,
    pub tile: Tile,
    pub erasing: bool,
    /// What a mode's own brush would lay.
    custom: Option<Drawing>,
    pub refusal: Option<String>,
}

impl TrialEdit {
    /// The piece that a click would place.
    pub fn piece(&self) -> Option<Piece> {
        match self.build {
            Some(Build::Place(piece)) if self.refusal.is_none() => Some(piece),
            _ => None,
        }
    }
}

fn try_edit(
    game: Res<Game>,
    (tool, toolbox, rules): (Res<Tool>, Res<Toolbox>, Res<PickRules>),
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut preview: ResMut<EditPreview>,
    mut last_press: Local<LastPress>,
) {
    let sim = game.view();
    let is_just_built = last_press.is_under(&game, &pointer, &camera);
    let erasing = toolbox.erasing || pointer.spot.is_some_and(|spot| spot.is_held);
    let toolbox = Toolbox { erasing, ..*toolbox };
    let point = pointer
        .on_map(&camera)
        .filter(|&point| !is_just_built && sim.grid().contains(point.tile()));
    let brush = point.and_then(|point| Some((point, toolbox.for_tool(*tool, sim, *rules, point)?)));
    preview.0 = brush.map(|(point, toolbox)| {
        let tile = point.tile();
        let custom = match toolbox.brush {
            Brush::Custom(brush) if !toolbox.erasing => Some(brush.ghost(sim)),
            _ => None,
        };
        match toolbox.edit(sim, *rules, point) {
            Ok((build, tile)) => {
                let refusal =
                    sim.check(&build.clone().into()).err().map(|reason| reason.to_string());
                // Half of such a room may be bookcase, and it is no help to be told so.
                let is_obvious = pointer.spot.is_none()
                    && *tool != Tool::BUILD
                    && sim.grid().is_walkable(tile) == toolbox.erasing;
                TrialEdit {
                    build: Some(build).filter(|_| !is_obvious),
                    tile,
                    erasing,
                    custom,
                    refusal: refusal.filter(|_| !is_obvious),
                }
            }
            Err(complaint) => {
                TrialEdit { build: None, tile, erasing, custom, refusal: Some(complaint.into()) }
            }
        }
    });
}

fn show_edit(game: Res<Game>, preview: Res<EditPreview>, mut pool: SpritePool<usize>) {
    pool.show(preview.0.iter().flat_map(|trial| sprites_for(game.view(), trial)).enumerate());
}

fn sprites_for(sim: SimView, trial: &TrialEdit) -> Vec<MapSprite> {
    let centre = stage::centre_of(trial.tile);
    let (ghost, piece) = match trial.build {
        Some(Build::Place(piece)) => {
            let staged = stage::placed(sim.grid(), piece);
            (Some((staged.drawing, staged.centre)), Some(piece))
        }
        Some(Build::Arrange(how)) if let Ok([[_, turned]]) = sim.arranged(how).as_deref() => {
            let staged = stage::placed(sim.grid(), *turned);
            (Some((staged.drawing, staged.centre)), Some(*turned))
        }
        Some(Build::AddItem(ref item, _)) => (Some((Drawing::Item(item.design), centre)), None),
        Some(Build::AddCharacter(ref character, _)) => {
            let body =
                Drawing::Figure(character.into(), Pose::new(Direction::South, Stance::Stand));
            (Some((body, centre - Vec2::Y * stage::HEADROOM)), None)
        }
        Some(Build::Surface(surface, _)) => (Some((Drawing::Surface(surface), centre)), None),
        Some(Build::Wall(_)) => (Some((Drawing::Wall, centre)), None),
        Some(Build::Remove(tile)) => (None, sim.top_piece(tile)),
        _ => (trial.custom.map(|drawing| (drawing, centre)), None),
    };
    let mark = match (&trial.refusal, ghost) {
        (None, Some(_)) => Mark::Fits,
        (Some(_), None) => Mark::Target,
        _ if trial.build.is_none() => Mark::Target,
        _ => Mark::Blocked,
    };
    let tiles: Vec<Tile> = piece.map_or(vec![trial.tile], |piece| piece.tiles().collect());
    let ghost = ghost.map(|(drawing, centre)| {
        let depth =
            if matches!(drawing, Drawing::Surface(_)) { Depth::Tint } else { Depth::Overhead };
        MapSprite::from(Staged::new(drawing, centre, depth)).tinted(palette::GHOST)
    });
    let depth = if mark == Mark::Fits { Depth::Marking } else { Depth::Overhead };
    tiles
        .into_iter()
        .map(|tile| MapSprite::mark(mark, stage::centre_of(tile), depth))
        .chain(ghost)
        .chain(
            trial
                .piece()
                .filter(|_| sim.is_alive() && sim.info().mode.info().is_home)
                .into_iter()
                .flat_map(|it| reach(sim, it)),
        )
        .collect()
}

fn reach(sim: SimView<'_>, piece: Piece) -> impl Iterator<Item = MapSprite> {
    let charmed = sim.charmed_by(piece).map(|tile| (tile, Mark::Reach, Depth::Tint));
    let stands = sim
        .stands_for(piece)
        .filter(move |_| !piece.is_bookcase())
        .map(|tile| (tile, Mark::Feet, Depth::Marking));
    charmed
        .chain(stands)
        .map(|(tile, mark, depth)| MapSprite::mark(mark, stage::centre_of(tile), depth))
}

fn show_target(
    game: Res<Game>,
    hover: Res<Hover>,
    options: Res<OrderOptions>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let sim = game.view();
    let centre = |aim: Aim| match aim {
        Aim::Item(item) => stage::pile(sim, sim.item_tile(item)?)
            .find(|&(other, _)| other == item)
            .map(|(_, staged)| staged.centre),
        Aim::Tile(tile) => hover.proposal.as_ref().map(|_| stage::centre_of(tile)),
        Aim::Character(_) => None,
    };
    let centres = hover
        .aim
        .into_iter()
        .chain(options.errand.map(Aim::Item))
        .filter(|aim| aim.tile(sim).is_some_and(|tile| tile.floor == camera.floor))
        .filter_map(centre);
    pool.show(
        centres.map(|centre| MapSprite::mark(Mark::Target, centre, Depth::Overhead)).enumerate(),
    );
}
