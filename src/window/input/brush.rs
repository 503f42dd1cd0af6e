//! What the Build tool offers, tab by tab.

use std::fmt::Debug;

use bevy::prelude::*;

use crate::{
    art::Drawing,
    catalogue::{FurnitureKind, Look, Shelf},
    grid::Tile,
    sim::{Build, Design, SimView, Surface},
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
    Floors,
    Items,
    People,
}

impl Tab {
    pub fn name(self) -> String {
        match self {
            Self::Custom(name) => name.into(),
            Self::Shelf(shelf) => format!("{shelf:?}"),
            Self::Floors => "Floors".into(),
            Self::Items => "Items".into(),
            Self::People => "People".into(),
        }
    }

    pub fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }

    pub fn brushes(self, extra: &ExtraBrushes) -> Vec<Brush> {
        match self {
            Self::Custom(_) => extra.custom_tab.clone(),
            Self::Shelf(shelf) => {
                FurnitureKind::all().filter(|kind| kind.shelf == shelf).map(Brush::Piece).collect()
            }
            Self::Floors => {
                [Surface::Polished, Surface::Clutter, Surface::Plain].map(Brush::Floor).into()
            }
            Self::Items => Design::all().map(Brush::Item).collect(),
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
        let shelves = [Shelf::Furniture, Shelf::Kitchen, Shelf::Decor].map(Tab::Shelf);
        Self([shelves, [Tab::Floors, Tab::Items, Tab::People]].concat())
    }
}

/// What modes add to the tabs.
#[derive(Resource, Default)]
pub struct ExtraBrushes {
    pub custom_tab: Vec<Brush>,
    pub people: Vec<Look>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Wall,
    Custom(&'static dyn CustomBrush),
    Piece(FurnitureKind),
    Floor(Surface),
    Item(Design),
    Person(Look),
}

impl Brush {
    pub fn name(self) -> String {
        match self {
            Self::Wall => "Wall".into(),
            Self::Custom(brush) => brush.name().into(),
            Self::Piece(kind) => words::capitalised(&kind.name),
            Self::Floor(Surface::Clutter) => "Clutter".into(),
            Self::Floor(surface) => words::capitalised(&format!("{surface} floor")),
            Self::Item(design) => words::capitalised(&design.name()),
            Self::Person(look) => look.name.clone(),
        }
    }

    pub fn drawing(self) -> Drawing {
        match self {
            Self::Wall => Drawing::Wall,
            Self::Custom(brush) => brush.drawing(),
            Self::Piece(kind) => Drawing::of_kind(kind),
            Self::Floor(surface) => Drawing::Surface(surface),
            Self::Item(design) => Drawing::Item(design),
            Self::Person(look) => Drawing::Portrait(look),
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
