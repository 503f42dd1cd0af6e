//! The columns of each catalogue.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Entry, FurnitureKind};
use crate::assets;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FurnitureEntry {
    pub id: String,
    pub name: String,
    pub shelf: Shelf,
    /// Width and height when it faces south.
    #[serde(default = "one_tile")]
    pub size: [i32; 2],
    /// How many ways it can face: 1, 2 or 4.
    #[serde(default = "one")]
    pub turns: usize,
    /// How many drawings there are to vary a row of them.
    #[serde(default = "one")]
    pub variants: usize,
    /// Lies flat, so that it can be walked on and built over.
    #[serde(default)]
    pub walkable: bool,
    /// Items can be put on it.
    #[serde(default)]
    pub surface: bool,
    /// How far above the floor an item on it is drawn, in art units.
    #[serde(default = "table_height")]
    pub top: f32,
}

impl FurnitureKind {
    /// The piece that the tile map holds by itself.
    pub fn bookcase() -> Self {
        Self::nth(0)
    }
}

/// The tab of the build catalogue that shows a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Furniture,
    Kitchen,
    Decor,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemEntry {
    pub id: String,
    /// The colours it comes in, if it has a choice.
    #[serde(default)]
    pub colours: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LookEntry {
    pub id: String,
    /// What a new resident with this look is called.
    pub name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlooringEntry {
    pub id: String,
}

fn one() -> usize {
    1
}

fn table_height() -> f32 {
    16.0
}

fn one_tile() -> [i32; 2] {
    [1, 1]
}

fn load<E: DeserializeOwned>(name: &str) -> Vec<E> {
    let text = assets::text(&format!("catalogue/{name}.toml")).expect("the catalogue is built in");
    let mut tables: BTreeMap<String, Vec<E>> =
        toml::from_str(text).expect("the built-in catalogues are tested");
    tables.remove(name).expect("a catalogue's rows are named after its file")
}

macro_rules! catalogue {
    ($entry:ty, $file:literal, $noun:literal) => {
        impl Entry for $entry {
            const NOUN: &str = $noun;

            fn all() -> &'static [Self] {
                static ROWS: LazyLock<Vec<$entry>> = LazyLock::new(|| load($file));
                &ROWS
            }

            fn id(&self) -> &str {
                &self.id
            }
        }
    };
}

catalogue!(FurnitureEntry, "furniture", "kind of furniture");
catalogue!(ItemEntry, "items", "kind of item");
catalogue!(LookEntry, "looks", "look");
catalogue!(FlooringEntry, "floorings", "flooring");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bookcase_comes_first_and_fills_one_tile() {
        let bookcase = FurnitureKind::bookcase();
        assert_eq!((bookcase.id.as_str(), bookcase.size), ("bookcase", [1, 1]));
    }

    #[test]
    fn a_kind_is_found_in_any_case_and_spelling() {
        let kind: FurnitureKind = "Coffee Machine".parse().unwrap();
        assert_eq!(kind.id, "coffee-machine");
    }
}
