//! What the Build tool offers, tab by tab.

use std::fmt::Debug;

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon, walls::Wall},
    catalogue::{Dye, Flooring, FurnitureKind, Look, Shelf, Wallpaper},
    grid::Tile,
    maze::Style,
    sim::{Blueprint, Build, Design, SimView, Surface},
    window::{scoped::ScopedResources, screen::AnyRoom, words},
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<OfferedTabs>(AnyRoom).init_resource::<ExtraBrushes>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// A mode's own, by its name. It holds a mixture, so its eraser takes anything.
    Custom(&'static str),
    Shelf(Shelf),
    Mazes,
    Floors,
    Paint,
    Items,
    People,
    /// What a search of the other tabs turned up.
    Found,
}

impl Tab {
    pub fn name(self) -> String {
        match self {
            Self::Custom(name) => name.into(),
            Self::Shelf(shelf) => format!("{shelf:?}"),
            Self::Mazes | Self::Floors | Self::Paint | Self::Items | Self::People | Self::Found => {
                format!("{self:?}")
            }
        }
    }

    pub fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }

    pub fn brushes(self, extra: &ExtraBrushes) -> Vec<Brush> {
        match self {
            Self::Custom(_) => extra.custom_tab.clone(),
            Self::Found => extra.found.clone(),
            Self::Shelf(shelf) => {
                let pieces = FurnitureKind::all().filter(|kind| kind.shelf == shelf);
                let pieces = pieces.map(Brush::Piece);
                match shelf {
                    Shelf::Walls => [Brush::Walls]
                        .into_iter()
                        .chain(pieces)
                        .chain([Brush::Window, Brush::Stairs, Brush::Wing])
                        .collect(),
                    _ => pieces.collect(),
                }
            }
            Self::Paint => {
                let dyes = Dye::all().map(Some).chain([None]);
                Wallpaper::all().map(Brush::Wallpaper).chain(dyes.map(Brush::Paint)).collect()
            }
            Self::Mazes => Style::ALL.map(Brush::Maze).into(),
            Self::Floors => {
                let surfaces = [Surface::Polished, Surface::Clutter, Surface::Plain];
                Flooring::all().map(Brush::Flooring).chain(surfaces.map(Brush::Floor)).collect()
            }
            Self::Items => Design::all().filter(|it| !it.kind.stock).map(Brush::Item).collect(),
            Self::People => {
                Look::everyday().chain(extra.people.iter().copied()).map(Brush::Person).collect()
            }
        }
    }
}

/// A mode may change these as its room opens. With none, it brings a Build panel of its own.
#[derive(Resource)]
pub struct OfferedTabs(pub Vec<Tab>);

impl Default for OfferedTabs {
    fn default() -> Self {
        let shelves =
            [Shelf::Furniture, Shelf::Kitchen, Shelf::Decor, Shelf::Walls].map(Tab::Shelf);
        Self(
            [&shelves[..], &[Tab::Mazes, Tab::Floors, Tab::Paint, Tab::Items, Tab::People]]
                .concat(),
        )
    }
}

/// What modes, a search and the list of blueprints add to the brushes.
#[derive(Resource, Default)]
pub struct ExtraBrushes {
    pub custom_tab: Vec<Brush>,
    pub people: Vec<Look>,
    pub found: Vec<Brush>,
    pub blueprint: Option<Blueprint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// One tile at a time, for a draft.
    Wall,
    Walls,
    Maze(Style),
    Flooring(Flooring),
    Wallpaper(Wallpaper),
    Paint(Option<Dye>),
    Window,
    Stairs,
    Wing,
    /// The one in [`ExtraBrushes`].
    Blueprint,
    /// Picks up furniture, to move, copy or remove it.
    Arrange,
    Eyedropper,
    Custom(&'static dyn CustomBrush),
    Piece(FurnitureKind),
    Floor(Surface),
    Item(Design),
    Person(Look),
}

impl Brush {
    pub fn name(self) -> String {
        match self {
            Self::Wall | Self::Walls => "Wall".into(),
            Self::Maze(style) => format!("{} maze", style.plain_name()),
            Self::Flooring(flooring) => words::capitalised(&flooring.id),
            Self::Wallpaper(paper) if paper == Wallpaper::nth(0) => words::capitalised(&paper.id),
            Self::Wallpaper(paper) => format!("Wallpaper: {paper}"),
            Self::Paint(Some(dye)) => words::capitalised(&dye.id),
            Self::Paint(None) => "Original colour".into(),
            Self::Window => "Window".into(),
            Self::Stairs => "Stairs".into(),
            Self::Wing => "New wing".into(),
            Self::Blueprint => "Blueprint".into(),
            Self::Arrange => "Move".into(),
            Self::Eyedropper => "Eyedropper".into(),
            Self::Floor(Surface::Plain) => "Broom".into(),
            Self::Custom(brush) => brush.name().into(),
            Self::Piece(kind) => words::capitalised(&kind.name),
            Self::Floor(Surface::Clutter) => "Clutter".into(),
            Self::Floor(surface) => words::capitalised(&format!("{surface} floor")),
            Self::Item(design) => words::capitalised(&design.name()),
            Self::Person(look) => look.name.clone(),
        }
    }

    /// It acts as a press ends, on the box that was dragged out. The others paint as they go.
    pub fn drags_boxes(self) -> bool {
        !matches!(
            self,
            Self::Wall
                | Self::Custom(_)
                | Self::Piece(_)
                | Self::Floor(_)
                | Self::Item(_)
                | Self::Person(_)
        )
    }

    pub fn drawing(self) -> Drawing {
        match self {
            Self::Wall | Self::Walls => Drawing::Icon(Icon::Wall),
            Self::Maze(style) => Drawing::MazeStyle(style),
            Self::Flooring(flooring) => Drawing::Flooring(flooring),
            Self::Wallpaper(paper) => Drawing::WallTile(Wall::papered(paper)),
            Self::Paint(dye) => Drawing::Paint(dye),
            Self::Window => Drawing::Icon(Icon::Window),
            Self::Stairs => Drawing::Icon(Icon::Stairs),
            Self::Wing => Drawing::Icon(Icon::Land),
            Self::Blueprint => Drawing::Icon(Icon::Blueprint),
            Self::Arrange => Drawing::Icon(Icon::Move),
            Self::Eyedropper => Drawing::Icon(Icon::Eyedropper),
            Self::Custom(brush) => brush.drawing(),
            Self::Piece(kind) => Drawing::of_kind(kind),
            Self::Floor(surface) => Drawing::Surface(surface),
            Self::Item(design) => Drawing::Item(design),
            Self::Person(look) => Drawing::portrait(look),
        }
    }
}

/// A brush for something that only a mode knows of. Its name tells it from the others.
pub trait CustomBrush: Debug + Sync {
    fn name(&self) -> &'static str;
    fn about(&self) -> &'static str;
    fn drawing(&self) -> Drawing;
    /// Whether a drag goes on painting, as against placing just one.
    fn paints_on(&self) -> bool;
    fn build(&self, sim: SimView, tile: Tile) -> Build;
    /// What is shown under the pointer before the click.
    fn ghost(&self, sim: SimView) -> Drawing;
}

impl PartialEq for dyn CustomBrush {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}
