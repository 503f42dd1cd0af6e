//! The Build tool's brushes that act as a press ends: the house itself, mazes, and arrangements.

use bevy::prelude::*;

use super::{
    brush::{Brush, ExtraBrushes, Tab},
    pointer::{Gesture, Phase},
    toolbox::Toolbox,
};
use crate::{
    catalogue::{Dye, Flooring, Shelf, Wallpaper},
    grid::{Tile, TileRect},
    sim::{Arrangement, Build, Facing, Layer, MazeFill, Reason, Side, SimView, Surface},
    window::{game::CommandSender, geometry::Point, notice::Notice, seed, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_observer(end_box.run_if(resource_equals(Tool::BUILD)));
}

/// In tiles, unless the pointer is further out than that.
pub const USUAL_WING: i32 = 5;

/// What comes of a press, when it ends.
#[derive(Clone, PartialEq)]
pub enum BoxEffect {
    Build(Build),
    PickUp(TileRect),
    LetGo,
    /// The eyedropper has found something to paint with.
    Sample(Tab, Brush, Facing, Option<Dye>),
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

    pub fn effect_of_box(
        &self,
        sim: SimView,
        extra: &ExtraBrushes,
        from: Point,
        to: Point,
    ) -> BoxEffect {
        let area = dragged_area(sim, from, to);
        let (tile, is_click) = (to.tile(), from.tile() == to.tile());
        BoxEffect::Build(match (self.brush, self.held) {
            (_, Some(_)) if self.erasing => return BoxEffect::LetGo,
            (_, Some(held)) => Build::Arrange(centred(sim, held, to)),
            (Brush::Blueprint, _) => match extra.blueprint.as_ref().filter(|_| !self.erasing) {
                Some(blueprint) => Build::PlaceAll(blueprint.at(to.corner_for(blueprint.size()))),
                None => return BoxEffect::LetGo,
            },
            (Brush::Wing, _) if self.erasing => {
                return refuse("A wing can be taken away only by Undo");
            }
            (Brush::Wing, _) => wing_towards(sim, tile),
            _ if is_click && !sim.grid().contains(tile) => return refuse(Reason::OffTheMap),
            (Brush::Walls, _) if self.erasing && is_click && sim.top_piece(tile).is_some() => {
                Build::Remove(tile)
            }
            (Brush::Walls, _)
                if self.erasing && is_click && sim.grid().flags(tile).stairs().is_some() =>
            {
                Build::RemoveStairs(tile)
            }
            (Brush::Walls, _) if self.erasing => Build::KnockDown(area),
            (Brush::Stairs, _) if self.erasing => Build::RemoveStairs(tile),
            (Brush::Stairs, _) => Build::Stairs(tile),
            (Brush::Window, _) if self.erasing || sim.has_window(tile) => Build::BrickUp(tile),
            (Brush::Window, _) => Build::Window(tile),
            (Brush::Paint(dye), _) => Build::Paint(dye.filter(|_| !self.erasing), area),
            (Brush::Wallpaper(_), _) if self.erasing => Build::Paper(Wallpaper::nth(0), area),
            (Brush::Wallpaper(paper), _) if is_click => Build::FloodPaper(paper, tile),
            (Brush::Wallpaper(paper), _) => Build::Paper(paper, area),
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
                Build::Arrange(centred(sim, Arrangement::of(from.tile().into()), to))
            }
            _ => return sim.pieces_in(area).map_or_else(refuse, |_| BoxEffect::PickUp(area)),
        })
    }
}

fn refuse(reason: impl ToString) -> BoxEffect {
    BoxEffect::Refuse(reason.to_string())
}

/// On whichever side is nearer, out to the pointer.
fn wing_towards(sim: SimView, tile: Tile) -> Build {
    let size = sim.grid().size();
    let beyond = [(Side::East, tile.x + 1 - size.width), (Side::South, tile.y + 1 - size.height)];
    let (side, tiles) = if beyond[0].1 >= beyond[1].1 { beyond[0] } else { beyond[1] };
    Build::Extend(side, tiles.max(USUAL_WING).try_into().unwrap_or(u16::MAX))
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
            return BoxEffect::Sample(tab, Brush::Piece(piece.kind), piece.facing, piece.colour);
        }
        _ if sim.has_window(tile) => (Tab::Shelf(Shelf::Walls), Brush::Window),
        _ if let Some(paper) = sim.info().finish_at(tile).paper.filter(|_| sim.is_wall(tile)) => {
            (Tab::Paint, Brush::Wallpaper(paper))
        }
        _ if sim.grid().flags(tile).stairs().is_some() => (Tab::Shelf(Shelf::Walls), Brush::Stairs),
        _ if sim.is_wall(tile) => (Tab::Shelf(Shelf::Walls), Brush::Walls),
        _ if let Some(&item) = sim.items_on(tile).last() => {
            (Tab::Items, Brush::Item(sim.item(item).design))
        }
        (_, Surface::Plain) => (Tab::Floors, Brush::Flooring(sim.info().flooring_at(tile))),
        (_, surface) => (Tab::Floors, Brush::Floor(surface)),
    };
    BoxEffect::Sample(tab, brush, Facing::South, None)
}

fn end_box(
    gesture: On<Gesture>,
    extra: Res<ExtraBrushes>,
    mut toolbox: ResMut<Toolbox>,
    mut sender: CommandSender,
) {
    let Gesture { button, phase, from, to, .. } = *gesture;
    if phase != Phase::Release || button == PointerButton::Middle || !toolbox.brush.drags_boxes() {
        return;
    }
    match toolbox.with_other_button(button == PointerButton::Secondary).effect_of_box(
        sender.view(),
        &extra,
        from,
        to,
    ) {
        BoxEffect::Refuse(reason) => sender.refuse_at(to.tile(), reason),
        BoxEffect::Build(build) => {
            let advice = match build {
                Build::Extend(..) => {
                    Some("The wing is built. Now give it a door, or knock the old wall down")
                }
                Build::Stairs(_) => {
                    Some("The stairs are built. The buttons on the right change the floor in view")
                }
                _ => None,
            };
            if sender.issue_at(to.tile(), build.into()) {
                advice
                    .into_iter()
                    .for_each(|advice| sender.commands.trigger(Notice::advice(advice)));
                toolbox.held.take_if(|held| !held.is_copy);
                toolbox.maze_seed = seed::rolled();
            }
        }
        BoxEffect::PickUp(area) => toolbox.held = Some(Arrangement::of(area)),
        BoxEffect::LetGo => toolbox.let_go(),
        BoxEffect::Sample(tab, brush, facing, colour) => {
            *toolbox = Toolbox { tab, brush, facing, colour, page: None, ..*toolbox }
        }
    }
}
