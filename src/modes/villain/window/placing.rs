//! Placing and lifting bookcases, and the price that is shown beforehand.

use bevy::{color::Color, prelude::*};

use super::scoring::{ScoredLayout, placing};
use crate::{
    art::{
        Mark,
        stage::{self, Depth},
    },
    grid::{Flags, Tile},
    modes::villain::{Board, Cell, MODE, layout_of},
    sim::{Build, Command, Piece, SimView},
    window::{
        camera::MapCamera,
        game::{CommandSender, Game, RoomVersion},
        geometry::Point,
        input::{Gesture, Phase, Pointer},
        palette,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        view::{MapSprite, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<PlacementPreview>(InMode(MODE))
        .add_observer(place_or_lift.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (
                preview_placement.in_set(GameSystems::Prepare),
                show_preview.in_set(GameSystems::Draw),
            )
                .run_if(in_mode(MODE)),
        );
}

/// The price tag of a bookcase that adds no steps and costs none.
const INDIFFERENT: Color = Color::srgb_u8(0x5b, 0x4a, 0x68);

/// From the middle of a tile to its price tag, which stands clear of a bookcase.
const TAG: Vec2 = Vec2::new(0.0, -54.0);

/// What a click under the pointer would do.
#[derive(Resource, Default)]
pub struct PlacementPreview {
    pub tile: Option<Tile>,
    pub outcome: Option<Outcome>,
    made_for: RoomVersion,
}

pub struct Outcome {
    build: Build,
    /// The score afterwards, or why the click would be refused.
    pub score: Result<u32, String>,
}

impl Outcome {
    fn of_click(sim: SimView, board: &Board, tile: Tile) -> Self {
        let mut layout = layout_of(sim);
        if layout.remove(&tile) {
            return Self { build: Build::Remove(tile), score: Ok(board.score(&layout)) };
        }
        layout.insert(tile);
        let score = match sim.check(&placing(tile).into()) {
            Ok(()) => {
                board.steps(&layout).map_err(|sealed| format!("That would seal the way: {sealed}"))
            }
            Err(reason) => Err(reason.to_string()),
        };
        Self { build: placing(tile), score }
    }

    pub fn is_lift(&self) -> bool {
        matches!(self.build, Build::Remove(_))
    }
}

/// A drag goes on doing what its press did, and is one step of undo.
struct Stroke {
    lifts: bool,
    /// Where it last touched the map. A panel lifts it.
    last: Option<Tile>,
    has_built: bool,
}

impl Stroke {
    fn touch(
        &mut self,
        tile: Tile,
        board: &Board,
        sender: &mut CommandSender,
    ) -> Result<(), String> {
        let outcome = Outcome::of_click(sender.view(), board, tile);
        if self.lifts != outcome.is_lift() {
            return Err("There is no bookcase there to lift".into());
        }
        outcome.score?;
        let command = Command::Build { build: outcome.build, joined: self.has_built };
        self.has_built |= sender.issue_at(tile, command);
        Ok(())
    }
}

fn place_or_lift(
    gesture: On<Gesture>,
    scored: Res<ScoredLayout>,
    mut stroke: Local<Option<Stroke>>,
    mut sender: CommandSender,
) {
    let tile = gesture.to.tile();
    match (gesture.phase, stroke.as_mut()) {
        _ if gesture.button == PointerButton::Middle => {}
        (Phase::Begin, _) => {
            let lifts = gesture.button == PointerButton::Secondary
                || sender.view().grid().flags(tile).contains(Flags::BOOKCASE);
            let stroke = stroke.insert(Stroke { lifts, last: Some(tile), has_built: false });
            if let Err(refusal) = stroke.touch(tile, &scored.board, &mut sender) {
                sender.refuse_at(tile, refusal);
            }
        }
        (Phase::Move, Some(stroke)) if gesture.covered => stroke.last = None,
        (Phase::Move, Some(stroke)) if gesture.dragged => {
            let passed: Vec<Tile> = match stroke.last.replace(tile) {
                Some(last) => last.line_to(tile).collect(),
                None => vec![tile],
            };
            for tile in passed {
                // Passing over what cannot change is part of a drag, and earns no refusal.
                let _ = stroke.touch(tile, &scored.board, &mut sender);
            }
        }
        (Phase::Move, _) => {}
        (Phase::Release | Phase::Abandon, _) => *stroke = None,
    }
}

fn preview_placement(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    pointer: Res<Pointer>,
    camera: Res<MapCamera>,
    mut preview: ResMut<PlacementPreview>,
) {
    let sim = game.view();
    let tile = pointer.on_map(&camera).map(Point::tile);
    let is_owed = pointer.spot.is_some() && preview.outcome.is_none();
    if is_owed || (tile, game.version()) != (preview.tile, preview.made_for) {
        // Right after a click, the price of taking it back would read as its result.
        let is_fresh = tile != preview.tile || pointer.spot.is_some();
        let outcome = tile
            .filter(|&tile| is_fresh && scored.board.cell(tile) == Cell::Floor)
            .map(|tile| Outcome::of_click(sim, &scored.board, tile));
        *preview = PlacementPreview { tile, outcome, made_for: game.version() };
    }
}

fn show_preview(
    scored: Res<ScoredLayout>,
    preview: Res<PlacementPreview>,
    mut pool: SpritePool<usize>,
) {
    let mut sprites = Vec::new();
    if let (Some(tile), Some(outcome)) = (preview.tile, &preview.outcome) {
        let centre = stage::centre_of(tile);
        match outcome.score {
            Err(_) => sprites.push(MapSprite::mark(Mark::Blocked, centre, Depth::Overhead)),
            Ok(score) => {
                sprites.push(match outcome.is_lift() {
                    true => MapSprite::mark(Mark::Target, centre, Depth::Overhead),
                    false => {
                        MapSprite::from(stage::piece(Piece::bookcase(tile))).tinted(palette::GHOST)
                    }
                });
                sprites.extend(tag(i64::from(score) - i64::from(scored.score()), centre + TAG));
            }
        }
    }
    pool.show(sprites.into_iter().enumerate());
}

fn tag(change: i64, centre: Vec2) -> Vec<MapSprite> {
    let (sign, tint) = match change {
        ..0 => (Mark::Minus, palette::TROUBLE),
        0 => (Mark::Plus, INDIFFERENT),
        1.. => (Mark::Plus, palette::CONTENT),
    };
    let digits =
        stage::number(change.unsigned_abs() as usize, centre + Vec2::X * 5.0, 1.2, Depth::Topmost);
    let sign = MapSprite::mark(sign, centre - Vec2::X * 4.5 * digits.len() as f32, Depth::Topmost);
    let plate = MapSprite::mark(Mark::Plate, centre, Depth::Overhead).tinted(tint);
    [plate, sign].into_iter().chain(digits.into_iter().map(MapSprite::from)).collect()
}
