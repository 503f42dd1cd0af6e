//! What the Build tool has in hand, and the edit that it would make at a point.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Aim, Brush, Tab, Tool};
use crate::{
    art::TILE,
    catalogue::FurnitureKind,
    grid::Tile,
    sim::{Build, Character, Command, Facing, Item, Marker, Mode, Piece, Reason, SimView, Surface},
    window::{
        action::Action,
        chronicle::Chronicle,
        lens::Point,
        maze::Landmark,
        session::{Game, Player, RoomOpened},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>().add_observer(suit_room).add_observer(obey_toolbox_actions);
}

#[derive(Resource, Clone, Copy)]
pub struct Toolbox {
    pub tab: Tab,
    pub brush: Brush,
    pub facing: Facing,
    pub page: usize,
    /// The button that stands in for the right mouse button.
    pub erasing: bool,
    /// The button that stands in for holding Shift.
    pub straight: bool,
}

impl Default for Toolbox {
    fn default() -> Self {
        let kind = FurnitureKind::bookcase();
        Self {
            tab: Tab::Shelf(kind.shelf),
            brush: Brush::Piece(kind),
            facing: Facing::South,
            page: 0,
            erasing: false,
            straight: false,
        }
    }
}

impl Toolbox {
    /// What a tool paints with at a point, if it paints there at all.
    pub fn for_tool(self, tool: Tool, sim: SimView, point: Point) -> Option<Self> {
        let is_landmark =
            Landmark::can_be_held(tool, sim) && Landmark::at(sim, point.tile()).is_some();
        match tool {
            Tool::Build if self.erasing || !is_landmark => Some(self),
            Tool::Maze | Tool::Shelve if !is_landmark => {
                Some(Self { erasing: self.erasing, ..default() })
            }
            _ => None,
        }
    }

    /// Whether a drag goes on painting, as against placing just one.
    pub fn paints_on(&self) -> bool {
        match self.brush {
            _ if self.erasing && self.tab == Tab::Level => true,
            Brush::Wall | Brush::Piece(_) | Brush::Floor(_) => true,
            Brush::Marker(marker) => marker.number().is_none(),
            Brush::Item(_) | Brush::Person(_) => false,
        }
    }

    /// With the tile that it is aimed at.
    pub fn edit(&self, sim: SimView, point: Point) -> Result<(Build, Tile), &'static str> {
        if self.erasing {
            self.removal(sim, point)
        } else {
            Ok((self.addition(sim, point), point.tile()))
        }
    }

    fn addition(&self, sim: SimView, point: Point) -> Build {
        let tile = point.tile();
        match self.brush {
            Brush::Piece(kind) => {
                let size = Piece::new(kind, tile, self.facing).size();
                let to_corner =
                    Vec2::new(size.width as f32 - 1.0, size.height as f32 - 1.0) * TILE / 2.0;
                Build::Place(Piece::new(
                    kind,
                    point.moved_to(point.at - to_corner).tile(),
                    self.facing,
                ))
            }
            Brush::Wall => Build::Wall(tile),
            Brush::Marker(marker) => Build::Mark(with_a_free_number(sim, marker), tile),
            Brush::Floor(surface) => Build::Surface(surface, tile),
            Brush::Item(design) => under_a_free_name(sim, &design.name(), |name| {
                Build::AddItem(Item { name, design }, tile)
            }),
            Brush::Person(look) => under_a_free_name(sim, &look.name, |name| {
                Build::AddCharacter(Character { name, look }, tile)
            }),
        }
    }

    /// The eraser takes only what the open tab holds, so that wiping a shelf removes no resident.
    fn removal(&self, sim: SimView, point: Point) -> Result<(Build, Tile), &'static str> {
        let tile = point.tile();
        let aim = Aim::at(sim, point);
        let there = aim.and_then(|aim| aim.tile(sim)).unwrap_or(tile);
        let takes_all = self.tab == Tab::Level;
        match (self.brush, aim) {
            (brush, Some(Aim::Item(item))) if takes_all || matches!(brush, Brush::Item(_)) => {
                Ok((Build::RemoveItem(sim.item(item).name.clone()), there))
            }
            (brush, Some(Aim::Character(who)))
                if takes_all || matches!(brush, Brush::Person(_)) =>
            {
                Ok((Build::RemoveCharacter(sim.character(who).name.clone()), there))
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
            (Brush::Wall | Brush::Marker(_) | Brush::Piece(_), _) => {
                Ok((Build::Remove(tile), tile))
            }
            (Brush::Item(_), _) => {
                Err("There is no item there. The eraser takes what the open tab holds")
            }
            (Brush::Person(_), _) => {
                Err("There is nobody there. The eraser takes what the open tab holds")
            }
        }
    }
}

/// "Bo", then "Bo 2" and so on.
fn under_a_free_name(sim: SimView, name: &str, build: impl Fn(String) -> Build) -> Build {
    let mut candidate = build(name.into());
    for number in 2.. {
        if !matches!(sim.check(&candidate.clone().into()), Err(Reason::NameTaken(_))) {
            break;
        }
        candidate = build(format!("{name} {number}"));
    }
    candidate
}

fn with_a_free_number(sim: SimView, marker: Marker) -> Marker {
    let laid: HashSet<Marker> = sim.markers().map(|(_, marker)| marker).collect();
    let mut numbered = (1..=u8::MAX).map(|number| marker.numbered(number));
    numbered.find(|numbered| !laid.contains(numbered)).unwrap_or(marker)
}

/// The editor has a tab of its own, and opens on it.
fn suit_room(_: On<RoomOpened>, game: Res<Game>, mut toolbox: ResMut<Toolbox>) {
    if game.view().info().mode == Mode::Editor {
        *toolbox = Toolbox { tab: Tab::Level, brush: Brush::Wall, ..default() };
    } else if toolbox.tab == Tab::Level {
        *toolbox = default();
    }
}

fn obey_toolbox_actions(
    action: On<Action>,
    tool: Res<Tool>,
    chronicle: Res<Chronicle>,
    mut toolbox: ResMut<Toolbox>,
    mut player: Player,
) {
    match *action {
        Action::Undo | Action::Redo | Action::Turn | Action::ToggleEraser
            if player.view().info().mode == Mode::Rescue =>
        {
            player.commands.trigger(Notice::advice(
                "Nothing is built in a rescue. Right-click takes the last stop out",
            ));
        }
        Action::Undo => _ = player.issue(Command::Undo),
        Action::Redo => _ = player.issue(Command::Redo),
        Action::Use(_) => {
            toolbox.erasing = false;
            let kit = player.view().kit_left();
            if let Some(first) = kit
                .first()
                .filter(|_| kit.iter().all(|left| toolbox.brush != Brush::Piece(left.kind)))
            {
                (toolbox.tab, toolbox.brush) =
                    (Tab::Shelf(first.kind.shelf), Brush::Piece(first.kind));
            }
        }
        Action::Turn | Action::ToggleEraser if *tool == Tool::Live => {
            player.commands.trigger(Notice::trouble("Open Build first"));
        }
        Action::ToggleEraser if *tool == Tool::Scheme => {
            player.commands.trigger(Notice::advice("Click a bookcase to lift it"));
        }
        Action::Turn if *tool != Tool::Build => {
            player.commands.trigger(Notice::trouble("Bookcases do not turn"))
        }
        Action::ToggleEraser => toolbox.erasing ^= true,
        Action::ToggleStraight => toolbox.straight ^= true,
        Action::CataloguePage(page) => toolbox.page = page,
        Action::Choose(brush) => *toolbox = Toolbox { brush, erasing: false, ..*toolbox },
        Action::OpenTab(tab) => {
            // A twin of someone in the house would be hard to tell from them.
            let (sim, brushes) = (player.view(), tab.brushes(player.view(), &chronicle));
            let is_new_face = |brush: &&Brush| matches!(**brush, Brush::Person(look) if !sim.knows_character(&look.name) && sim.lock_on_look(look).is_none());
            let brush = brushes
                .iter()
                .find(is_new_face)
                .or(brushes.first())
                .copied()
                .unwrap_or(toolbox.brush);
            *toolbox = Toolbox { tab, brush, page: 0, ..*toolbox };
        }
        Action::Turn => match toolbox.brush {
            Brush::Piece(kind) if kind.turns > 1 => toolbox.facing = toolbox.facing.turned(),
            brush => {
                player.commands.trigger(Notice::trouble(format!("{} does not turn", brush.name())))
            }
        },
        _ => {}
    }
}
