//! What is drawn under the pointer: the piece in hand and whether it fits, or the target of an order.

use bevy::prelude::*;

use super::shown::{Shown, Troupe};
use crate::{
    art::{
        Drawing, Mark, Pose, Stance,
        stage::{
            Depth, Staged, {self},
        },
    },
    grid::{Direction, Tile},
    sim::{Build, SimView},
    window::{
        Frame,
        input::{Aim, Dispatch, Hover, Pointer, Tool, Toolbox},
        lens::{Lens, Point},
        palette,
        session::Game,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<EditPreview>()
        .add_systems(Update, try_edit.in_set(Frame::Consider))
        .add_systems(Update, (show_edit, show_target).in_set(Frame::Stage));
}

/// The edit that a click would make.
#[derive(Resource, Default)]
pub struct EditPreview(pub Option<Trial>);

pub struct Trial {
    pub build: Option<Build>,
    tile: Tile,
    pub refusal: Option<String>,
}

fn try_edit(
    game: Res<Game>,
    tool: Res<Tool>,
    toolbox: Res<Toolbox>,
    pointer: Res<Pointer>,
    lens: Res<Lens>,
    mut preview: ResMut<EditPreview>,
    mut just_painted: Local<Option<Tile>>,
) {
    let sim = game.view();
    // Where a stroke has just ended, its own work is in the way, and that is no news.
    let under = pointer.on_map(&lens).map(Point::tile);
    *just_painted = under.filter(|_| pointer.press.is_some() || under == *just_painted);
    let point = pointer
        .on_map(&lens)
        .filter(|&point| just_painted.is_none() && sim.grid().contains(point.tile()));
    let brush = point.and_then(|point| Some((point, toolbox.for_tool(*tool, sim, point)?)));
    preview.0 = brush.map(|(point, toolbox)| {
        let tile = point.tile();
        match toolbox.edit(sim, point) {
            Ok((build, tile)) => {
                let refusal =
                    sim.check(&build.clone().into()).err().map(|reason| reason.to_string());
                // Half of a maze is bookcase, and being told so at every turn would be no help.
                let is_obvious =
                    *tool != Tool::Build && sim.grid().is_walkable(tile) == toolbox.erasing;
                Trial {
                    build: Some(build).filter(|_| !is_obvious),
                    tile,
                    refusal: refusal.filter(|_| !is_obvious),
                }
            }
            Err(complaint) => Trial { build: None, tile, refusal: Some(complaint.into()) },
        }
    });
}

fn show_edit(game: Res<Game>, preview: Res<EditPreview>, mut troupe: Troupe<usize>) {
    troupe.show(preview.0.iter().flat_map(|trial| sprites_for(game.view(), trial)).enumerate());
}

fn sprites_for(sim: SimView, trial: &Trial) -> Vec<Shown> {
    let centre = stage::centre_of(trial.tile);
    let (ghost, piece) = match trial.build {
        Some(Build::Place(piece)) => {
            (Some((Drawing::of_piece(piece), stage::piece(piece).centre)), Some(piece))
        }
        Some(Build::AddItem(ref item, _)) => (Some((Drawing::Item(item.design), centre)), None),
        Some(Build::AddCharacter(ref character, _)) => {
            let body = Drawing::Figure(character.look, Pose::new(Direction::South, Stance::Stand));
            (Some((body, centre - Vec2::Y * stage::HEADROOM)), None)
        }
        Some(Build::Surface(surface, _)) => (Some((Drawing::Surface(surface), centre)), None),
        Some(Build::Wall(_)) => (Some((Drawing::Wall, centre)), None),
        Some(Build::Mark(marker, _)) => (Some((Drawing::Marker(marker), centre)), None),
        Some(Build::Remove(tile)) => (None, sim.top_piece(tile)),
        _ => (None, None),
    };
    let mark = match (&trial.refusal, ghost) {
        (None, Some(_)) => Mark::Fits,
        (Some(_), None) => Mark::Target,
        _ if trial.build.is_none() => Mark::Target,
        _ => Mark::Blocked,
    };
    let tiles: Vec<Tile> = piece.map_or(vec![trial.tile], |piece| piece.tiles().collect());
    let ghost = ghost.map(|(drawing, centre)| {
        Shown::from(Staged::new(drawing, centre, Depth::Overhead)).tinted(palette::GHOST)
    });
    let depth = if mark == Mark::Fits { Depth::Marking } else { Depth::Overhead };
    tiles
        .into_iter()
        .map(|tile| Shown::mark(mark, stage::centre_of(tile), depth))
        .chain(ghost)
        .collect()
}

fn show_target(
    game: Res<Game>,
    hover: Res<Hover>,
    dispatch: Res<Dispatch>,
    lens: Res<Lens>,
    mut troupe: Troupe<usize>,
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
        .chain(dispatch.errand.map(Aim::Item))
        .filter(|aim| aim.tile(sim).is_some_and(|tile| tile.floor == lens.floor))
        .filter_map(centre);
    troupe
        .show(centres.map(|centre| Shown::mark(Mark::Target, centre, Depth::Overhead)).enumerate());
}
