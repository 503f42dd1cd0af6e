//! The grid, and which piece of furniture is on each of its tiles.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    sync::OnceLock,
};

use bevy::ecs::prelude::*;
use fnv::FnvHashMap;

use super::{furniture::Piece, goal::Goal};
use crate::{
    catalogue::{Activity, FurnitureKind},
    grid::{Flags, Grid, Moves, Tile},
    path::{Reachability, Survey},
};

const MOST_TOUCHED: usize = 256;

/// A tile has room for one flat piece and one standing on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Flat,
    Standing,
}

impl Layer {
    pub fn of(piece: Piece) -> Self {
        if piece.kind.walkable { Self::Flat } else { Self::Standing }
    }
}

/// Bookcases are flags alone, since a maze may have 130,000. Other pieces are entities too.
#[derive(Resource)]
pub struct TileMap {
    /// Change it through [`Self::set`], which keeps the rest in step.
    pub grid: Grid,
    /// Goes up with every edit. A wait is good only for the revision that it saw.
    pub revision: u64,
    /// How many stand, counted as they come and go.
    pub bookcases: usize,
    pub beds: usize,
    /// The same for every other kind.
    counts: HashMap<FurnitureKind, usize>,
    /// The tiles that have changed at all since the scents were mended, unless there are too many to list.
    pub touched: Option<Vec<Tile>>,
    /// The tiles that have opened or closed since planning last looked, oldest first.
    pub changed: VecDeque<Tile>,
    /// Worked out when a route is first wanted.
    reachability: OnceLock<Reachability>,
    survey: Survey,
    /// Each piece under every tile that it covers.
    furniture: FnvHashMap<(Tile, Layer), Entity>,
    /// Each piece once, under its top left tile.
    anchors: BTreeMap<(Tile, Layer), Entity>,
}

impl TileMap {
    pub fn new(grid: Grid) -> Self {
        let bookcases = grid.bookcases().count();
        Self {
            grid,
            revision: 0,
            bookcases,
            beds: 0,
            counts: HashMap::new(),
            touched: None,
            changed: VecDeque::new(),
            reachability: OnceLock::new(),
            survey: Survey::default(),
            furniture: FnvHashMap::default(),
            anchors: BTreeMap::new(),
        }
    }

    pub fn set(&mut self, tile: Tile, flags: Flags) {
        let was_walkable = self.grid.is_walkable(tile);
        self.grid.set(tile, flags);
        self.touched.take_if(|tiles| {
            tiles.push(tile);
            tiles.len() > MOST_TOUCHED
        });
        if self.grid.is_walkable(tile) != was_walkable {
            self.changed.push_back(tile);
            self.survey.update(&self.grid, tile);
            if let Some(reachability) = self.reachability.get_mut() {
                reachability.update(&self.grid, tile);
            }
        }
    }

    /// For a change to the stairs or the size, which nothing can be mended to follow.
    pub fn reshape(&mut self, grid: Grid) {
        (self.grid, self.reachability, self.survey) = (grid, OnceLock::new(), Survey::default());
        self.changed.clear();
        self.touched = None;
    }

    pub fn count_of(&self, kind: FurnitureKind) -> usize {
        if kind == FurnitureKind::bookcase() {
            self.bookcases
        } else {
            self.counts.get(&kind).copied().unwrap_or(0)
        }
    }

    pub fn set_moves(&mut self, moves: Moves) {
        self.grid.adjacency.moves = moves;
        self.reachability.take();
        self.touched = None;
        self.revision += 1;
    }

    /// Answered without a search.
    pub fn has_way(&self, start: Tile, goal: Goal) -> bool {
        let reachability = self.reachability.get_or_init(|| Reachability::of(&self.grid));
        let is_joined = |tile| reachability.are_joined(&self.grid, start, tile);
        match goal {
            // Every tile that reaches an open one is a step from it, and so in its region.
            Goal::Reach(tile) if self.grid.is_walkable(tile) => is_joined(tile),
            _ => goal.tiles(&self.grid).into_iter().any(is_joined),
        }
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Entity> {
        self.anchors.values().copied()
    }

    pub fn piece_at<'a>(
        &self,
        tile: Tile,
        layer: Layer,
        piece_of: impl FnOnce(Entity) -> Option<&'a Piece>,
    ) -> Option<Piece> {
        let flags = self.grid.flags(tile);
        match layer {
            Layer::Standing if flags.contains(Flags::BOOKCASE) => {
                return Some(Piece::bookcase(tile));
            }
            Layer::Standing if !flags.contains(Flags::FURNITURE) => return None,
            _ => {}
        }
        piece_of(*self.furniture.get(&(tile, layer))?).copied()
    }

    fn flag(&mut self, piece: Piece, present: bool) {
        let flag = match Layer::of(piece) {
            Layer::Flat => return,
            Layer::Standing if piece.is_bookcase() => Flags::BOOKCASE,
            Layer::Standing => Flags::FURNITURE,
        };
        for tile in piece.tiles() {
            let mut flags = self.grid.flags(tile);
            self.bookcases -= usize::from(flags.contains(Flags::BOOKCASE));
            flags.set(flag, present);
            self.bookcases += usize::from(flags.contains(Flags::BOOKCASE));
            self.set(tile, flags);
        }
    }
}

pub fn put_piece(world: &mut World, piece: Piece) {
    let entity = (!piece.is_bookcase()).then(|| world.spawn(piece).id());
    let mut map = world.resource_mut::<TileMap>();
    map.flag(piece, true);
    map.beds += usize::from(piece.kind.is_for(Activity::Sleep));
    if let Some(entity) = entity {
        *map.counts.entry(piece.kind).or_default() += 1;
        map.anchors.insert((piece.at, Layer::of(piece)), entity);
        map.furniture.extend(piece.tiles().map(|tile| ((tile, Layer::of(piece)), entity)));
    }
}

pub fn lift_piece(world: &mut World, piece: Piece) {
    let mut map = world.resource_mut::<TileMap>();
    map.flag(piece, false);
    for tile in piece.tiles() {
        map.furniture.remove(&(tile, Layer::of(piece)));
    }
    if let Some(entity) = map.anchors.remove(&(piece.at, Layer::of(piece))) {
        map.counts.entry(piece.kind).and_modify(|count| *count -= 1);
        map.beds -= usize::from(piece.kind.is_for(Activity::Sleep));
        world.despawn(entity);
    }
}
