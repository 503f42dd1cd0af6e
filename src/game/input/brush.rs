//! What the Build tool has in hand, and the edit that it would make at a point.

use bevy::prelude::*;

use super::{Aim, Tool};
use crate::{
    art::{Drawing, TILE},
    catalogue::{FurnitureKind, Look, Shelf},
    game::{
        action::Action, campaign::Chronicle, lens::Point, maze::Landmark, session::Player,
        ui::Notice, words,
    },
    grid::Tile,
    sim::{Build, Character, Command, Design, Facing, Item, Mode, Piece, Reason, State, Surface},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workshop>().add_observer(obey_workshop_actions);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Shelf(Shelf),
    Floors,
    Items,
    People,
}

impl Tab {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Shelf(Shelf::Furniture), "Furniture"),
        (Self::Shelf(Shelf::Kitchen), "Kitchen"),
        (Self::Shelf(Shelf::Decor), "Decor"),
        (Self::Floors, "Floors"),
        (Self::Items, "Items"),
        (Self::People, "People"),
    ];

    pub fn brushes(self, chronicle: &Chronicle) -> Vec<Brush> {
        match self {
            Self::Shelf(shelf) => {
                FurnitureKind::all().filter(|kind| kind.shelf == shelf).map(Brush::Piece).collect()
            }
            Self::Floors => {
                [Surface::Polished, Surface::Clutter, Surface::Plain].map(Brush::Floor).into()
            }
            Self::Items => Design::all().map(Brush::Item).collect(),
            Self::People => {
                Look::everyday().chain(chronicle.rescued()).map(Brush::Person).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Piece(FurnitureKind),
    Floor(Surface),
    Item(Design),
    Person(Look),
}

impl Brush {
    pub fn name(self) -> String {
        match self {
            Self::Piece(kind) => words::capitalised(&kind.name),
            Self::Floor(Surface::Clutter) => "Clutter".into(),
            Self::Floor(surface) => words::capitalised(&format!("{surface} floor")),
            Self::Item(design) => words::capitalised(&design.name()),
            Self::Person(look) => look.name.clone(),
        }
    }

    pub fn drawing(self) -> Drawing {
        match self {
            Self::Piece(kind) => Drawing::of_kind(kind),
            Self::Floor(surface) => Drawing::Surface(surface),
            Self::Item(design) => Drawing::Item(design),
            Self::Person(look) => Drawing::Portrait(look),
        }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Piece(kind) => Tab::Shelf(kind.shelf),
            Self::Floor(_) => Tab::Floors,
            Self::Item(_) => Tab::Items,
            Self::Person(_) => Tab::People,
        }
    }
}

#[derive(Resource, Clone, Copy)]
pub struct Workshop {
    pub brush: Brush,
    pub facing: Facing,
    pub page: usize,
    /// The button that stands in for the right mouse button.
    pub erasing: bool,
    /// The button that stands in for holding Shift.
    pub straight: bool,
}

impl Default for Workshop {
    fn default() -> Self {
        let brush = Brush::Piece(FurnitureKind::bookcase());
        Self { brush, facing: Facing::South, page: 0, erasing: false, straight: false }
    }
}

impl Workshop {
    /// What a tool paints with at a point, if it paints there at all.
    pub fn for_tool(self, tool: Tool, state: State, point: Point) -> Option<Self> {
        match tool {
            Tool::Build => Some(self),
            Tool::Maze if Landmark::at(state, point.tile()).is_none() => {
                Some(Self { brush: Self::default().brush, ..self })
            }
            _ => None,
        }
    }

    pub fn addition(&self, state: State, point: Point) -> Build {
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
            Brush::Floor(surface) => Build::Surface(surface, tile),
            Brush::Item(design) => under_a_free_name(state, &design.name(), |name| {
                Build::AddItem(Item { name, design }, tile)
            }),
            Brush::Person(look) => under_a_free_name(state, &look.name, |name| {
                Build::AddCharacter(Character { name, look }, tile)
            }),
        }
    }

    /// The eraser takes only what the open tab holds, so that wiping a shelf removes no resident.
    pub fn removal(&self, state: State, point: Point) -> Result<(Build, Tile), &'static str> {
        let tile = point.tile();
        let aim = Aim::at(state, point);
        let there = aim.and_then(|aim| aim.tile(state)).unwrap_or(tile);
        match (self.brush, aim) {
            (Brush::Item(_), Some(Aim::Item(item))) => {
                Ok((Build::RemoveItem(state.item(item).name.clone()), there))
            }
            (Brush::Person(_), Some(Aim::Character(who))) => {
                Ok((Build::RemoveCharacter(state.character(who).name.clone()), there))
            }
            (Brush::Piece(_), Some(Aim::Item(_))) if state.top_piece(tile).is_none() => {
                Err("Open the Items tab to remove items")
            }
            (Brush::Piece(_), Some(Aim::Character(_))) if state.top_piece(tile).is_none() => {
                Err("Open the People tab to remove people")
            }
            (Brush::Floor(_), _) => Ok((Build::Surface(Surface::Plain, tile), tile)),
            (Brush::Piece(_), _) => Ok((Build::Remove(tile), tile)),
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
fn under_a_free_name(state: State, name: &str, build: impl Fn(String) -> Build) -> Build {
    let mut candidate = build(name.into());
    for number in 2.. {
        if !matches!(state.check(&candidate.clone().into()), Err(Reason::NameTaken(_))) {
            break;
        }
        candidate = build(format!("{name} {number}"));
    }
    candidate
}

fn obey_workshop_actions(
    action: On<Action>,
    tool: Res<Tool>,
    chronicle: Res<Chronicle>,
    mut workshop: ResMut<Workshop>,
    mut player: Player,
) {
    match *action {
        Action::Undo | Action::Redo | Action::Turn | Action::ToggleEraser
            if player.state().scenery().mode == Mode::Rescue =>
        {
            player.commands.trigger(Notice::advice(
                "Nothing is built in a rescue. Right-click takes the last stop out",
            ));
        }
        Action::Undo => _ = player.issue(Command::Undo),
        Action::Redo => _ = player.issue(Command::Redo),
        Action::Use(_) => {
            workshop.erasing = false;
            let kit = player.state().kit_left();
            if let Some(first) = kit
                .first()
                .filter(|_| kit.iter().all(|left| workshop.brush != Brush::Piece(left.kind)))
            {
                workshop.brush = Brush::Piece(first.kind);
            }
        }
        Action::Turn | Action::ToggleEraser if *tool == Tool::Live => {
            player.commands.trigger(Notice::trouble("Open Build first"));
        }
        Action::Turn if *tool != Tool::Build => {
            player.commands.trigger(Notice::trouble("Bookcases do not turn"))
        }
        Action::ToggleEraser => workshop.erasing ^= true,
        Action::ToggleStraight => workshop.straight ^= true,
        Action::CataloguePage(page) => workshop.page = page,
        Action::Choose(brush) => *workshop = Workshop { brush, erasing: false, ..*workshop },
        Action::OpenTab(tab) => {
            // A twin of someone in the house would be hard to tell from them.
            let (state, brushes) = (player.state(), tab.brushes(&chronicle));
            let is_new_face = |brush: &&Brush| matches!(**brush, Brush::Person(look) if !state.knows_character(&look.name) && state.lock_on_look(look).is_none());
            let brush = brushes
                .iter()
                .find(is_new_face)
                .or(brushes.first())
                .copied()
                .unwrap_or(workshop.brush);
            *workshop = Workshop { brush, page: 0, ..*workshop };
        }
        Action::Turn => match workshop.brush {
            Brush::Piece(kind) if kind.turns > 1 => workshop.facing = workshop.facing.turned(),
            brush => {
                player.commands.trigger(Notice::trouble(format!("{} does not turn", brush.name())))
            }
        },
        _ => {}
    }
}
