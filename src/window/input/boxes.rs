//! The Build tool's brushes that act on a box: walls, flooring, mazes and moving furniture.

use bevy::prelude::*;

use super::{
    brush::{Brush, Tab},
    pointer::{Gesture, Phase},
    toolbox::Toolbox,
};
use crate::{
    catalogue::{Flooring, Shelf},
    grid::{Tile, TileRect},
    sim::{Arrangement, Build, Facing, Layer, MazeFill, Reason, SimView, Surface},
    window::{game::CommandSender, geometry::Point, seed, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_box.run_if(resource_equals(Tool::BUILD)));
}

/// What comes of a press, when it ends.
#[derive(Clone, PartialEq)]
pub enum BoxEffect {
    Build(Build),
    PickUp(TileRect),
    LetGo,
    /// The eyedropper has found something to paint with.
    Sample(Tab, Brush, Facing),
    Refuse(String),
}

/// A drag may run off the map.
pub fn dragged_area(sim: SimView, from: Point, to: Point) -> TileRect {
    let size = sim.grid().size();
    let [from, to] = [from, to].map(Point::tile).map(|Tile { x, y, floor }| Tile {
        x: x.clamp(0, size.width - 1),
        y: y.clamp(0, size.height - 1),
        floor,
    });
    TileRect::between(from, to)
}

impl Toolbox {
    /// As the right button or a long press has it. Someone who holds a piece means to move it.
    pub fn with_other_button(self, is_other: bool) -> Self {
        let is_picking =
            self.held.is_none() && matches!(self.brush, Brush::Arrange | Brush::Eyedropper);
        Self { erasing: self.erasing || (is_other && !is_picking), ..self }
    }

    pub fn effect_of_box(&self, sim: SimView, from: Point, to: Point) -> BoxEffect {
        let area = dragged_area(sim, from, to);
        let (tile, is_click) = (to.tile(), from.tile() == to.tile());
        BoxEffect::Build(match (self.brush, self.held) {
            (_, Some(_)) if self.erasing => return BoxEffect::LetGo,
            (_, Some(held)) => Build::Arrange(centred(sim, held, to)),
            _ if is_click && !sim.grid().contains(tile) => return refuse(Reason::OffTheMap),
            (Brush::Walls, _) if self.erasing && is_click && sim.top_piece(tile).is_some() => {
                Build::Remove(tile)
            }
            (Brush::Walls, _) if self.erasing => Build::KnockDown(area),
            (Brush::Flooring(_), _) if self.erasing => Build::Floor(Flooring::nth(0), area),
            _ if self.erasing => Build::Clear(area),
            (Brush::Walls, _) => Build::Walls(area),
            (Brush::Flooring(kind), _) if is_click => Build::FloodFloor(kind, tile),
            (Brush::Flooring(kind), _) => Build::Floor(kind, area),
            (Brush::Maze(_), _) if is_click => return refuse("Drag a box to fill it with a maze"),
            (Brush::Maze(style), _) => {
                Build::Maze(MazeFill { area, style, kind: self.maze_wall, seed: self.maze_seed })
            }
            (Brush::Eyedropper, _) => return sample(sim, tile),
            _ if !is_click && sim.piece_in(from.tile(), Layer::Standing).is_some() => {
                Build::Arrange(centred(sim, picked_up(from.tile().into()), to))
            }
            _ => return sim.pieces_in(area).map_or_else(refuse, |_| BoxEffect::PickUp(area)),
        })
    }
}

fn refuse(reason: impl ToString) -> BoxEffect {
    BoxEffect::Refuse(reason.to_string())
}

fn picked_up(from: TileRect) -> Arrangement {
    let [to, _] = from.corners();
    Arrangement { from, to, is_mirrored: false, turns: 0, is_copy: false }
}

fn centred(sim: SimView, held: Arrangement, on: Point) -> Arrangement {
    let moves = sim.arranged(held).unwrap_or_default();
    let bounds = TileRect::around(moves.iter().flat_map(|[_, to]| to.tiles()));
    Arrangement { to: bounds.map_or(on.tile(), |bounds| on.corner_for(bounds.size())), ..held }
}

fn sample(sim: SimView, tile: Tile) -> BoxEffect {
    let (tab, brush) = match (sim.top_piece(tile), Surface::of(sim.grid().flags(tile))) {
        (Some(piece), _) => {
            let tab = Tab::Shelf(piece.kind.shelf);
            return BoxEffect::Sample(tab, Brush::Piece(piece.kind), piece.facing);
        }
        _ if sim.is_wall(tile) => (Tab::Shelf(Shelf::Walls), Brush::Walls),
        _ if let Some(&item) = sim.items_on(tile).last() => {
            (Tab::Items, Brush::Item(sim.item(item).design))
        }
        (_, Surface::Plain) => (Tab::Floors, Brush::Flooring(sim.info().flooring_at(tile))),
        (_, surface) => (Tab::Floors, Brush::Floor(surface)),
    };
    BoxEffect::Sample(tab, brush, Facing::South)
}

fn end_box(gesture: On<Gesture>, mut toolbox: ResMut<Toolbox>, mut sender: CommandSender) {
    let Gesture { button, phase, from, to, .. } = *gesture;
    if phase != Phase::Release || button == PointerButton::Middle || !toolbox.brush.drags_boxes() {
        return;
    }
    match toolbox.with_other_button(button == PointerButton::Secondary).effect_of_box(
        sender.view(),
        from,
        to,
    ) {
        BoxEffect::Refuse(reason) => sender.refuse_at(to.tile(), reason),
        BoxEffect::Build(build) => {
            if sender.issue_at(to.tile(), build.into()) {
                toolbox.held.take_if(|held| !held.is_copy);
                toolbox.maze_seed = seed::rolled();
            }
        }
        BoxEffect::PickUp(area) => toolbox.held = Some(picked_up(area)),
        BoxEffect::LetGo => toolbox.held = None,
        BoxEffect::Sample(tab, brush, facing) => {
            *toolbox = Toolbox { tab, brush, facing, page: None, ..*toolbox }
        }
    }
}
