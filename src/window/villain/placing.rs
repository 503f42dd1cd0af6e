//! Placing and lifting bookcases, and what a click would do to the score.

use bevy::prelude::*;

use super::{Scheme, scheme::placing};
use crate::{
    art::{
        Mark,
        stage::{
            Depth, {self},
        },
    },
    grid::{Flags, Tile},
    modes::villain::{Board, Cell, layout_of},
    sim::{Build, Command, Piece, SimView},
    window::{
        Frame,
        input::{Gesture, Phase, Pointer},
        lens::{Lens, Point},
        palette,
        session::{Edition, Game, Player},
        view::{Shown, Troupe},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Whim>()
        .add_observer(place_or_lift)
        .add_systems(Update, (weigh_whim.in_set(Frame::Consider), show_whim.in_set(Frame::Stage)));
}

/// From the middle of a tile to its price tag, which stands clear of a bookcase.
const TAG: Vec2 = Vec2::new(0.0, -54.0);

/// What a click under the pointer would do.
#[derive(Resource, Default)]
pub struct Whim {
    pub tile: Option<Tile>,
    pub outcome: Option<Outcome>,
    weighed_for: Edition,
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

    fn is_lift(&self) -> bool {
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
    fn touch(&mut self, tile: Tile, board: &Board, player: &mut Player) -> Result<(), String> {
        let outcome = Outcome::of_click(player.view(), board, tile);
        if self.lifts != outcome.is_lift() {
            return Err("There is no bookcase there to lift".into());
        }
        outcome.score?;
        let command = Command::Build { build: outcome.build, joined: self.has_built };
        self.has_built |= player.issue_at(tile, command);
        Ok(())
    }
}

fn place_or_lift(
    gesture: On<Gesture>,
    scheme: If<Res<Scheme>>,
    mut stroke: Local<Option<Stroke>>,
    mut player: Player,
) {
    let tile = gesture.to.tile();
    match (gesture.phase, stroke.as_mut()) {
        _ if gesture.button == MouseButton::Middle => {}
        (Phase::Begin, _) => {
            let lifts = gesture.button == MouseButton::Right
                || player.view().grid().flags(tile).contains(Flags::BOOKCASE);
            let stroke = stroke.insert(Stroke { lifts, last: Some(tile), has_built: false });
            if let Err(refusal) = stroke.touch(tile, &scheme.board, &mut player) {
                player.refuse_at(tile, refusal);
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
                let _ = stroke.touch(tile, &scheme.board, &mut player);
            }
        }
        (Phase::Move, _) => {}
        (Phase::Release | Phase::Abandon, _) => *stroke = None,
    }
}

fn weigh_whim(
    game: Res<Game>,
    scheme: Option<Res<Scheme>>,
    pointer: Res<Pointer>,
    lens: Res<Lens>,
    mut whim: ResMut<Whim>,
) {
    let sim = game.view();
    let tile = pointer.on_map(&lens).map(Point::tile).filter(|_| scheme.is_some());
    if (tile, game.edition()) != (whim.tile, whim.weighed_for) {
        // Right after a click, the price of taking it back would read as its result.
        let is_fresh = tile != whim.tile;
        let outcome = scheme
            .zip(tile)
            .filter(|(scheme, tile)| is_fresh && scheme.board.cell(*tile) == Cell::Floor)
            .map(|(scheme, tile)| Outcome::of_click(sim, &scheme.board, tile));
        *whim = Whim { tile, outcome, weighed_for: game.edition() };
    }
}

fn show_whim(scheme: Option<Res<Scheme>>, whim: Res<Whim>, mut troupe: Troupe<usize>) {
    let mut sprites = Vec::new();
    if let (Some(scheme), Some(tile), Some(outcome)) = (scheme, whim.tile, &whim.outcome) {
        let centre = stage::centre_of(tile);
        match outcome.score {
            Err(_) => sprites.push(Shown::mark(Mark::Blocked, centre, Depth::Overhead)),
            Ok(score) => {
                sprites.push(match outcome.is_lift() {
                    true => Shown::mark(Mark::Target, centre, Depth::Overhead),
                    false => {
                        Shown::from(stage::piece(Piece::bookcase(tile))).tinted(palette::GHOST)
                    }
                });
                sprites.extend(tag(i64::from(score) - i64::from(scheme.score()), centre + TAG));
            }
        }
    }
    troupe.show(sprites.into_iter().enumerate());
}

fn tag(change: i64, centre: Vec2) -> Vec<Shown> {
    let (sign, tint) = match change {
        ..0 => (Mark::Minus, palette::TROUBLE),
        0 => (Mark::Plus, palette::INDIFFERENT),
        1.. => (Mark::Plus, palette::CONTENT),
    };
    let digits =
        stage::number(change.unsigned_abs() as usize, centre + Vec2::X * 5.0, 1.2, Depth::Topmost);
    let sign = Shown::mark(sign, centre - Vec2::X * 4.5 * digits.len() as f32, Depth::Topmost);
    let plate = Shown::mark(Mark::Plate, centre, Depth::Overhead).tinted(tint);
    [plate, sign].into_iter().chain(digits.into_iter().map(Shown::from)).collect()
}
