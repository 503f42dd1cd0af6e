//! What the Build tool has in hand, and the edit that it would make at a point.

use bevy::prelude::*;

use super::{
    aim::{Aim, PickRules},
    brush::{Brush, Tab},
    new_names::{new_character, new_item},
};
use crate::{
    catalogue::{Dye, FurnitureKind, Shelf},
    grid::Tile,
    sim::{Arrangement, Build, Facing, Piece, SimView, Surface},
    window::{geometry::Point, tool::Tool},
};

#[derive(Resource, Clone, Copy)]
pub struct Toolbox {
    pub tab: Tab,
    pub brush: Brush,
    pub facing: Facing,
    /// For whatever can be given one.
    pub colour: Option<Dye>,
    /// Until it is turned, the page is the one that the brush is on.
    pub page: Option<usize>,
    /// The button that stands in for the right mouse button.
    pub erasing: bool,
    /// The button that stands in for holding Shift.
    pub straight: bool,
    /// What has been picked up to be moved. The pointer decides where it goes.
    pub held: Option<Arrangement>,
    pub maze_wall: FurnitureKind,
    /// Of the next maze, so that the one built is the one previewed.
    pub maze_seed: u64,
}

impl Default for Toolbox {
    fn default() -> Self {
        let kind = FurnitureKind::bookcase();
        Self {
            tab: Tab::Shelf(kind.shelf),
            brush: Brush::Piece(kind),
            facing: Facing::South,
            colour: None,
            page: None,
            erasing: false,
            straight: false,
            held: None,
            maze_wall: kind,
            maze_seed: 0,
        }
    }
}

impl Toolbox {
    /// What a tool paints with at a point, if it paints there at all.
    pub fn for_tool(
        self,
        tool: Tool,
        sim: SimView,
        rules: PickRules,
        point: Point,
    ) -> Option<Self> {
        let is_draggable = (rules.is_draggable)(tool, sim, point.tile());
        match tool {
            Tool::BUILD if self.brush.drags_boxes() => None,
            Tool::BUILD if self.erasing || !is_draggable => Some(self),
            _ if tool.paints_bookcases && !is_draggable => {
                Some(Self { erasing: self.erasing, ..default() })
            }
            _ => None,
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some() || self.brush == Brush::Blueprint
    }

    pub fn let_go(&mut self) {
        self.held = None;
        if self.brush == Brush::Blueprint {
            self.brush = Brush::Arrange;
        }
    }

    /// Whether a drag goes on painting, as against placing just one.
    pub fn paints_on(&self) -> bool {
        match self.brush {
            _ if self.erasing && self.tab.is_custom() => true,
            Brush::Piece(kind) => !kind.doorway || self.erasing,
            Brush::Wall | Brush::Floor(_) => true,
            Brush::Custom(brush) => brush.paints_on(),
            _ => false,
        }
    }

    /// With the tile that it is aimed at.
    pub fn edit(
        &self,
        sim: SimView,
        rules: PickRules,
        point: Point,
    ) -> Result<(Build, Tile), &'static str> {
        if self.erasing {
            self.removal(sim, rules, point)
        } else {
            Ok((self.addition(sim, point).ok_or("Drag a box")?, point.tile()))
        }
    }

    fn addition(&self, sim: SimView, point: Point) -> Option<Build> {
        let tile = point.tile();
        Some(match self.brush {
            Brush::Piece(kind) if kind.doorway => {
                let is_open = |dx, dy| sim.grid().is_walkable(tile.shifted(dx, dy));
                let facing =
                    match (is_open(0, -1) || is_open(0, 1), is_open(-1, 0) || is_open(1, 0)) {
                        (true, false) => Facing::South,
                        (false, true) => Facing::West,
                        _ => self.facing,
                    };
                Build::Place(Piece::new(kind, tile, facing).dyed(self.colour))
            }
            // A click on a small flat piece, such as an arrow, turns it.
            Brush::Piece(kind)
                if kind.walkable
                    && kind.turns > 1
                    && kind.size == [1, 1]
                    && sim.top_piece(tile).is_some_and(|it| it.kind == kind) =>
            {
                Build::Arrange(Arrangement { turns: 1, ..Arrangement::of(tile.into()) })
            }
            Brush::Piece(kind) => {
                let size = Piece::new(kind, tile, self.facing).size();
                Build::Place(
                    Piece::new(kind, point.corner_for(size), self.facing).dyed(self.colour),
                )
            }
            Brush::Wall => Build::Wall(tile),
            Brush::Custom(brush) => brush.build(sim, tile),
            Brush::Floor(surface) => Build::Surface(surface, tile),
            Brush::Item(design) => Build::AddItem(new_item(sim, design), tile),
            Brush::Person(look) => Build::AddCharacter(new_character(sim, look), tile),
            _ => return None,
        })
    }

    /// The eraser takes only what the open tab holds, so that wiping a shelf removes no resident.
    fn removal(
        &self,
        sim: SimView,
        rules: PickRules,
        point: Point,
    ) -> Result<(Build, Tile), &'static str> {
        let tile = point.tile();
        let aim = Aim::at(sim, rules, point);
        let there = aim.and_then(|aim| aim.tile(sim)).unwrap_or(tile);
        let takes_all = self.tab.is_custom();
        let has_stairs = sim.grid().flags(tile).stairs().is_some();
        match (self.brush, aim) {
            (brush, Some(Aim::Item(item))) if takes_all || matches!(brush, Brush::Item(_)) => {
                Ok((Build::RemoveItem(item.into()), there))
            }
            (brush, Some(Aim::Character(who)))
                if takes_all || matches!(brush, Brush::Person(_)) =>
            {
                Ok((Build::RemoveCharacter(who.into()), there))
            }
            _ if has_stairs && (takes_all || self.tab == Tab::Shelf(Shelf::Walls)) => {
                Ok((Build::RemoveStairs(tile), tile))
            }
            _ if takes_all => {
                let sweep = Build::Surface(Surface::Plain, tile);
                let can_sweep =
                    sim.top_piece(tile).is_none() && sim.check(&sweep.clone().into()).is_ok();
                Ok((if can_sweep { sweep } else { Build::Remove(tile) }, tile))
            }
            (Brush::Piece(_), Some(Aim::Item(_))) if sim.top_piece(tile).is_none() => {
                Err("Open the Items tab to remove items")
            }
            (Brush::Piece(_), Some(Aim::Character(_))) if sim.top_piece(tile).is_none() => {
                Err("Open the People tab to remove people")
            }
            (Brush::Floor(_), _) => Ok((Build::Surface(Surface::Plain, tile), tile)),

            (Brush::Item(_), _) => {
                Err("There is no item there. The eraser takes what the open tab holds")
            }
            (Brush::Person(_), _) => {
                Err("There is nobody there. The eraser takes what the open tab holds")
            }
            _ if has_stairs => Err("Open the Walls tab of Build to remove stairs"),
            _ if sim.check(&Build::KnockDown(tile.into()).into()).is_err() => {
                Ok((Build::Remove(tile), tile))
            }
            _ if self.tab == Tab::Shelf(Shelf::Walls) => Ok((Build::KnockDown(tile.into()), tile)),
            _ => Err("Open the Walls tab of Build to knock down walls"),
        }
    }
}
