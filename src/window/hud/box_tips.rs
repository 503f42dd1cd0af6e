//! The outline of a box that is being dragged out, and what letting go of it will do.

use bevy::prelude::*;

use crate::{
    art::{TILE, stage},
    catalogue::Shelf,
    grid::Tile,
    sim::{Build, Piece, SimView},
    window::{
        camera::MapCamera,
        game::Game,
        input::{BoxEffect, Pointer},
        palette,
        ui::{Slot, UiUnits, Widget, beside_pointer, fill, label, note, row},
        view::BoxPreview,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::Pointer, outline), fill(Slot::Pointer, tip.pipe(beside_pointer))),
    );
}

/// Along its shorter side, in tiles. A narrower box has room for one bend at most.
const ROOMY_MAZE: i32 = 7;

/// A pale box over the map, in interface units.
pub fn marquee(area: Rect) -> Widget {
    let fill = palette::CREAM.with_alpha(0.2);
    row([]).wide(area.width()).tall(area.height()).filled(fill, 4.0).styled(|node| {
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(area.min.x), px(area.min.y));
        node.border = UiRect::all(px(2));
    })
}

fn outline(preview: Res<BoxPreview>, camera: Res<MapCamera>, canvas: UiUnits) -> Option<Widget> {
    let [first, last] = preview.0.as_ref()?.dragged?.corners().map(stage::centre_of);
    let corners = [first - TILE / 2.0, last + TILE / 2.0];
    let [min, max] = corners.map(|corner| canvas.measure(camera.on_screen(corner)));
    Some(marquee(Rect::from_corners(min, max)))
}

fn tip(game: Res<Game>, preview: Res<BoxPreview>, pointer: Res<Pointer>) -> Vec<Widget> {
    let Some(trial) = &preview.0 else {
        return Vec::new();
    };
    let spot = pointer.previewed();
    // A mouse that is only passing over need not be told what it cannot do at every tile.
    let is_meant = spot.is_some()
        || trial.dragged.is_some()
        || matches!(
            trial.effect,
            BoxEffect::Build(
                Build::Arrange(_)
                    | Build::PlaceAll(_)
                    | Build::Stairs(_)
                    | Build::Extend(..)
                    | Build::Window(_)
            )
        );
    let deed = match &trial.effect {
        BoxEffect::Sample(_, brush, ..) => format!("take: {}", brush.name()),
        BoxEffect::PickUp(_) => "pick it up".into(),
        BoxEffect::LetGo => "put it back".into(),
        BoxEffect::Build(Build::Arrange(_) | Build::PlaceAll(_)) => "put it here".into(),
        BoxEffect::Build(Build::Paint(..)) => "paint it".into(),
        BoxEffect::Build(Build::Paper(..) | Build::FloodPaper(..)) => "paper it".into(),
        BoxEffect::Build(Build::BrickUp(_)) => "brick it up".into(),
        BoxEffect::Build(
            Build::Clear(_) | Build::Remove(_) | Build::KnockDown(_) | Build::RemoveStairs(_),
        ) => "remove it".into(),
        BoxEffect::Build(_) | BoxEffect::Refuse(_) => "build it".into(),
    };
    let line = match (&trial.refusal, spot, &trial.effect) {
        (Some(refusal), ..) if is_meant => {
            Some(label(words::clipped(refusal, 120)).coloured(palette::TROUBLE))
        }
        (_, Some(spot), _) => Some(label(format!("{} to {deed}", spot.prompt()))),
        (_, _, BoxEffect::Sample(_, brush, ..)) => Some(label(brush.name())),
        _ => None,
    };
    let size = trial.dragged.map(|area| area.size());
    let size = size.map(|it| format!("{} × {}", it.width, it.height));
    line.into_iter()
        .chain(warning(game.view(), &trial.effect).filter(|_| trial.refusal.is_none()))
        .chain(size.into_iter().chain(words::cost(game.view(), trial.cost)).map(note))
        .collect()
}

/// Of what is allowed, but probably not what the player had in mind.
fn warning(sim: SimView, effect: &BoxEffect) -> Option<Widget> {
    match effect {
        BoxEffect::Build(Build::Arrange(how)) => {
            doorway_warning(sim, sim.arranged(*how).ok()?.into_iter().map(|[_, to]| to))
        }
        BoxEffect::Build(Build::PlaceAll(pieces)) => doorway_warning(sim, pieces.iter().copied()),
        BoxEffect::Build(Build::Maze(maze)) => {
            let size = maze.area.size();
            (size.width.min(size.height) < ROOMY_MAZE)
                .then(|| note(format!("A maze is best from {ROOMY_MAZE} × {ROOMY_MAZE} up")))
        }
        _ => None,
    }
}

pub fn doorway_warning(sim: SimView, pieces: impl IntoIterator<Item = Piece>) -> Option<Widget> {
    let mut solid =
        pieces.into_iter().filter(|piece| !piece.kind.walkable && piece.kind.shelf != Shelf::Walls);
    let blocker = solid
        .find(|piece| piece.tiles().flat_map(Tile::beside).any(|tile| sim.is_doorway(tile)))?;
    Some(
        label(format!("The {} would block a doorway", blocker.kind.name))
            .coloured(palette::TROUBLE),
    )
}
