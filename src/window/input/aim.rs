//! What the player is pointing at. This goes by the game's geometry, not by Bevy's picking,
//! since an aim is a tile, an item or a person, whatever sprites are drawn there.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::art::stage::row_of;
use crate::{
    art::{
        figures,
        stage::{self, Depth},
    },
    grid::Tile,
    sim::{CharacterId, ItemId, SimView},
    window::{geometry::Point, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PickRules>();
}

/// Exceptions that a mode makes to what the pointer takes hold of.
#[derive(Resource, Clone, Copy)]
pub struct PickRules {
    /// Whether an item counts as floor, so that orders and the eraser pass over it.
    pub is_floor: fn(SimView, ItemId) -> bool,
    /// Whether a press on a tile drags something there, in place of painting.
    pub is_draggable: fn(Tool, SimView, Tile) -> bool,
}

impl Default for PickRules {
    fn default() -> Self {
        Self { is_floor: |_, _| false, is_draggable: |_, _, _| false }
    }
}

/// Sprites stand taller than their tiles, so people and items are found by their drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Character(CharacterId),
    Item(ItemId),
    Tile(Tile),
}

/// Measured from the middle of the ground that someone stands on.
const BODY: Rect = Rect { min: Vec2::new(-18.0, -44.0), max: Vec2::new(18.0, 22.0) };
const ITEM: Vec2 = Vec2::splat(36.0);

impl Aim {
    pub fn at(sim: SimView, rules: PickRules, point: Point) -> Option<Self> {
        let (tile, point) = (point.tile(), point.at);
        let residents = sim.residents().filter(|resident| resident.tile.floor == tile.floor);
        let people = figures::crowd(residents, 0.0).filter_map(|(resident, footing)| {
            let row = Depth::Upright(row_of(footing));
            BODY.contains(point - footing).then_some((row, Self::Character(resident.id)))
        });
        let items = [tile, tile.shifted(0, 1)].into_iter().flat_map(|tile| stage::pile(sim, tile));

        let items = items
            .filter(|&(item, _)| !(rules.is_floor)(sim, item))
            .filter(|(_, staged)| Rect::from_center_size(staged.centre, ITEM).contains(point))
            .map(|(item, staged)| (staged.depth, Self::Item(item)));
        let nearest =
            people.chain(items).reduce(|best, next| if next.0 >= best.0 { next } else { best });
        nearest.map(|(_, aim)| aim).or(sim.grid().contains(tile).then_some(Self::Tile(tile)))
    }

    /// For a finger, to which bare floor gives way to a person or an item within `reach`.
    pub fn near(sim: SimView, rules: PickRules, point: Point, reach: f32) -> Option<Self> {
        let exact = Self::at(sim, rules, point);
        let is_bare = matches!(exact, Some(Self::Tile(tile)) if sim.top_piece(tile).is_none());
        let ring = |radius: f32| {
            (0..8).map(move |turn| point.at + Vec2::from_angle(turn as f32 * FRAC_PI_4) * radius)
        };
        let around = [reach / 2.0, reach].into_iter().flat_map(ring).filter(|_| is_bare);
        let mut aims = around.filter_map(|at| Self::at(sim, rules, point.moved_to(at)));
        aims.find(|aim| !matches!(aim, Self::Tile(_))).or(exact)
    }

    pub fn tile(self, sim: SimView) -> Option<Tile> {
        match self {
            Self::Character(who) => sim.resident(who).map(|resident| resident.tile),
            Self::Item(item) => sim.item_tile(item),
            Self::Tile(tile) => Some(tile),
        }
    }
}
