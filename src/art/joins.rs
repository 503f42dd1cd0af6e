//! How a wall or a bookcase meets its neighbours, and the parts that its drawing is made of.

use super::appearance::Face;
use crate::catalogue::Dye;

/// One file of a drawing that has several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub file: String,
    pub mirrored: bool,
    pub colour: Option<Dye>,
    pub face: Face,
}

impl Part {
    pub fn new(file: impl Into<String>) -> Self {
        Self { file: file.into(), mirrored: false, colour: None, face: Face::Awake }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins {
    pub north: bool,
    pub south: bool,
    pub west: Side,
    pub east: Side,
}

/// A diagonal counts only between two joins, since otherwise it changes nothing in the drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Side {
    pub beside: bool,
    pub above: bool,
    pub below: bool,
}

impl Joins {
    /// `is_alike` is asked about the offset of each neighbour.
    pub fn of(is_alike: impl Fn(i32, i32) -> bool) -> Self {
        let (north, south) = (is_alike(0, -1), is_alike(0, 1));
        let [west, east] = [-1, 1].map(|dx| {
            let beside = is_alike(dx, 0);
            let above = beside && north && is_alike(dx, -1);
            Side { beside, above, below: beside && south && is_alike(dx, 1) }
        });
        Self { north, south, west, east }
    }

    /// The 47 that there are.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for bits in 0..1 << 9 {
            let joins = Self::of(|dx, dy| bits >> (dy * 3 + dx + 4) & 1 != 0);
            if !all.contains(&joins) {
                all.push(joins);
            }
        }
        all
    }

    /// The part that each side calls for, if any. Files show the west, and are mirrored for the east.
    pub fn side_parts(
        self,
        folder: &str,
        name_for: impl Fn(Side) -> Option<&'static str>,
    ) -> impl Iterator<Item = Part> {
        [(self.west, false), (self.east, true)].into_iter().filter_map(move |(side, mirrored)| {
            Some(Part { mirrored, ..Part::new(format!("{folder}/{}", name_for(side)?)) })
        })
    }
}
