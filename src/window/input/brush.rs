//! What the Build tool offers, tab by tab.

use crate::{
    art::Drawing,
    catalogue::{FurnitureKind, Look, Shelf},
    modes::rescue::campaign::Campaign,
    sim::{Design, Marker, Mode, SimView, Surface},
    window::{chronicle::Chronicle, words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// In the editor: what a level of its kind is made of.
    Level,
    Shelf(Shelf),
    Floors,
    Items,
    People,
}

impl Tab {
    const ALL: [(Self, &str); 7] = [
        (Self::Level, "Level"),
        (Self::Shelf(Shelf::Furniture), "Furniture"),
        (Self::Shelf(Shelf::Kitchen), "Kitchen"),
        (Self::Shelf(Shelf::Decor), "Decor"),
        (Self::Floors, "Floors"),
        (Self::Items, "Items"),
        (Self::People, "People"),
    ];

    pub fn offered(sim: SimView) -> &'static [(Self, &'static str)] {
        match sim.info().draft_of {
            Some(Mode::Villain) => &Self::ALL[..1],
            Some(_) => &Self::ALL[..6],
            None => &Self::ALL[1..],
        }
    }

    pub fn brushes(self, sim: SimView, chronicle: &Chronicle) -> Vec<Brush> {
        match self {
            Self::Level => [Brush::Wall].into_iter().chain(makings(sim.info().kind())).collect(),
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

fn makings(kind: Mode) -> Vec<Brush> {
    let bookcase = Brush::Piece(FurnitureKind::bookcase());
    let floors = [Surface::Polished, Surface::Clutter].map(Brush::Floor);
    let boosts = Design::all().filter(|design| design.kind.boost.is_some()).map(Brush::Item);
    match kind {
        Mode::Villain => {
            let markers = Marker::kinds(1).map(Brush::Marker);
            [Brush::Piece(FurnitureKind::pillar())].into_iter().chain(markers).collect()
        }
        Mode::Rescue => {
            let princesses = Campaign::get().princesses().map(Brush::Person);
            let wheeled = FurnitureKind::all().filter(|kind| kind.wheeled).map(Brush::Piece);
            [bookcase]
                .into_iter()
                .chain(princesses)
                .chain(floors)
                .chain(boosts)
                .chain(wheeled)
                .collect()
        }
        _ => [bookcase].into_iter().chain(floors).chain(boosts).collect(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    /// One that has a number is laid with the lowest that is free.
    Marker(Marker),
    Piece(FurnitureKind),
    Floor(Surface),
    Item(Design),
    Person(Look),
}

impl Brush {
    pub fn name(self) -> String {
        match self {
            Self::Wall => "Wall".into(),
            Self::Marker(marker) => words::marker(marker).0.into(),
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
            Self::Marker(Marker::Princess(number)) => {
                Drawing::Portrait(Campaign::get().princess(number))
            }
            Self::Marker(marker) => Drawing::Marker(marker),
            Self::Piece(kind) => Drawing::of_kind(kind),
            Self::Floor(surface) => Drawing::Surface(surface),
            Self::Item(design) => Drawing::Item(design),
            Self::Person(look) => Drawing::Portrait(look),
        }
    }
}
