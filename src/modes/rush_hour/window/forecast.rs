//! What the piece under the pointer would do to the students' walk.

use bevy::prelude::*;

use super::{jams::NO_WAY, places::Places, stock::is_game};
use crate::{
    art::Icon,
    grid::Flags,
    modes::rush_hour::{layout::Layout, mode::MODE, round::Round, scents::mean_walk},
    sim::{Piece, SimView},
    window::{
        contributions::contribute,
        game::Game,
        hud::HintLine,
        palette,
        screen::in_mode,
        ui::{icon, label},
        view::EditPreview,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, contribute(RANK, forecast).run_if(in_mode(MODE).and_then(is_game)));
}

/// It comes before the news of a jam, which the player is already acting on.
const RANK: u8 = 7;

#[derive(Default)]
struct Walks {
    now: Option<f32>,
    piece: Option<Piece>,
    with_piece: Option<f32>,
}

fn forecast(
    game: Res<Game>,
    places: Res<Places>,
    preview: Res<EditPreview>,
    mut walks: Local<Walks>,
) -> Option<HintLine> {
    let (sim, piece) = (game.view(), preview.0.as_ref().and_then(|it| it.piece()));
    if places.is_changed() {
        *walks = Walks { now: mean_walk(&places, sim.grid()), ..default() };
    }
    if std::mem::replace(&mut walks.piece, piece) != piece {
        walks.with_piece = piece.and_then(|it| walk_with(it, sim, &places));
    }
    let trouble =
        |words: &str| [icon(Icon::Warning, 22.0), label(words).coloured(palette::TROUBLE)];

    Some(HintLine::passive(match (walks.now, walks.with_piece) {
        (None, _) => trouble(NO_WAY),
        (_, None) if piece.is_some() => trouble("That would leave some students with no way to go"),
        (Some(now), Some(then)) if (now - then).abs() >= 0.05 => [
            icon(Icon::Go, 22.0),
            label(format!("The usual visit would go from {now:.1} steps to {then:.1}")),
        ],
        _ => return None,
    }))
}

fn walk_with(piece: Piece, sim: SimView, layout: &Layout) -> Option<f32> {
    let mut grid = sim.grid().clone();
    if !piece.kind.walkable {
        grid.set(piece.at, if piece.is_bookcase() { Flags::BOOKCASE } else { Flags::FURNITURE });
    }
    mean_walk(&layout.clone().with(piece, Round::of(sim)?, &grid), &grid)
}
