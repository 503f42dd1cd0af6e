//! Furniture and items.

use serde::{Deserialize, Serialize};

use crate::{
    catalogue::{Dye, FurnitureKind, ItemKind},
    grid::Tile,
    sim::{Design, Facing, Item, Piece},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredPiece {
    kind: FurnitureKind,
    at: Tile,
    facing: Facing,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<Dye>,
}

impl From<Piece> for StoredPiece {
    fn from(Piece { kind, at, facing, colour }: Piece) -> Self {
        Self { kind, at, facing, colour }
    }
}

impl From<StoredPiece> for Piece {
    fn from(StoredPiece { kind, at, facing, colour }: StoredPiece) -> Self {
        Self::new(kind, at, facing).dyed(colour)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "NamedDesign", into = "NamedDesign")]
pub struct StoredDesign(pub Design);

#[derive(Serialize, Deserialize)]
struct NamedDesign {
    kind: ItemKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
}

impl From<StoredDesign> for NamedDesign {
    fn from(StoredDesign(design): StoredDesign) -> Self {
        Self { kind: design.kind, colour: design.colour().map(String::from) }
    }
}

impl TryFrom<NamedDesign> for StoredDesign {
    type Error = String;

    fn try_from(NamedDesign { kind, colour }: NamedDesign) -> Result<Self, String> {
        colour.map_or(Ok(Design::plain(kind)), |colour| Design::coloured(kind, &colour)).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredItem(String, StoredDesign);

impl From<&Item> for StoredItem {
    fn from(item: &Item) -> Self {
        Self(item.name.clone(), StoredDesign(item.design))
    }
}

impl From<StoredItem> for Item {
    fn from(StoredItem(name, StoredDesign(design)): StoredItem) -> Self {
        Self { name, design }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum StoredPlace {
    On(Tile),
    HeldBy(u32),
}
