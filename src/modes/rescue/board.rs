//! The simulation's rules for one hero, a whole stop at a time. A test holds the two together.

use std::sync::Arc;

use fnv::FnvHashMap;

use super::{
    Puzzle, Stop,
    estimate::Estimator,
    position::{Position, Set},
    puzzle::block,
};
use crate::{
    grid::{Grid, Tile},
    path::{BreadthFirst, Gait, Route},
    sim::{Facing, Goal, HAND_SLOTS, HANDLING_TICKS, Piece, roll},
};

/// A [`Stop`] with a place in one of the puzzle's lists in place of a name or a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Take(usize),
    Unlock(usize),
    Push(usize, Facing),
    Free(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("There is no way there yet")]
    NoWay,

    #[error("That has been picked up already, at an earlier stop or on the way")]
    AlreadyTaken,
    #[error("That is done at an earlier stop")]
    AlreadyDone,
    #[error("A boost must be stepped onto from another tile")]
    CannotStepOnto,
    #[error("The hero's hands are full")]
    HandsFull,
    #[error("The hero needs a key of the door's colour first")]
    NoKey,
    #[error("It has no room to roll that way")]
    WillNotRoll,
    #[error("It is not there by then")]
    NotThere,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Layout {
    unlocked: Set,
    shelves: Vec<Tile>,
}

pub struct Outcome {
    pub position: Position,
    pub route: Arc<Route>,
    pub ticks: u64,
}

/// Remembers each layout and route, since a search meets them many times over.
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub estimator: Estimator<'a>,
    rooms: Vec<(Layout, Grid)>,
    room_numbers: FnvHashMap<Layout, usize>,
    routes: FnvHashMap<(usize, Tile, Goal), Option<Arc<Route>>>,
    search: BreadthFirst,
    /// Roughly what the memory of them weighs.
    pub bytes: usize,
    /// The cells of each map searched, since the solver's last checkpoint.
    pub cells_searched: usize,
    /// The solver's work in this slice, counted in cells.
    pub cells_in_slice: usize,
}

impl<'a> Board<'a> {
    /// With the position before any stop.
    pub fn new(puzzle: &'a Puzzle) -> (Self, Position) {
        let mut board = Self {
            puzzle,
            estimator: Estimator::new(puzzle),
            rooms: Vec::new(),
            room_numbers: FnvHashMap::default(),
            routes: FnvHashMap::default(),
            search: BreadthFirst::default(),
            bytes: 0,
            cells_searched: 0,
            cells_in_slice: 0,
        };
        let shelves = puzzle.shelves.iter().map(|shelf| shelf.at).collect();
        let (room, none) =
            (board.room(Layout { unlocked: Set::default(), shelves }), Set::default());
        (
            board,
            Position { at: puzzle.hero.1, gait: Gait::default(), taken: none, freed: none, room },
        )
    }

    /// Every move that there is, whether or not it can be made.
    pub fn moves(&self) -> Vec<Move> {
        let Puzzle { captives, items, doors, shelves, .. } = self.puzzle;
        let pushes = (0..shelves.len()).flat_map(|it| Facing::ALL.map(|way| Move::Push(it, way)));
        (0..captives.len())
            .map(Move::Free)
            .chain((0..items.len()).map(Move::Take))
            .chain((0..doors.len()).map(Move::Unlock))
            .chain(pushes)
            .collect()
    }

    pub fn shelf(&self, position: Position, shelf: usize) -> Tile {
        self.rooms[position.room].0.shelves[shelf]
    }

    pub fn stop_of(&self, position: Position, step: Move) -> Stop {
        match step {
            Move::Take(item) => Stop::Take(self.puzzle.items[item].0.name.clone()),
            Move::Unlock(door) => Stop::Unlock(self.puzzle.doors[door].at),
            Move::Push(shelf, way) => Stop::Push(self.shelf(position, shelf), way),
            Move::Free(captive) => Stop::Free(self.puzzle.captives[captive].0.name.clone()),
        }
    }

    pub fn move_of(&self, position: Position, stop: &Stop) -> Result<Move, Trouble> {
        let mut moves = self.moves().into_iter();
        moves.find(|&step| self.stop_of(position, step) == *stop).ok_or(Trouble::NotThere)
    }

    /// What is wrong with a move before a step is taken, or else where it is made from.
    pub fn goal(&self, from: Position, step: Move) -> Result<Goal, Trouble> {
        let (puzzle, (layout, grid)) = (self.puzzle, &self.rooms[from.room]);
        match step {
            Move::Take(item) if from.taken.has(item) => Err(Trouble::AlreadyTaken),
            Move::Take(item) => match &puzzle.items[item] {
                (key, at) if key.design.kind.is_key() => {
                    let keys = puzzle.items.iter().enumerate();
                    let keys =
                        keys.filter(|(key, it)| from.taken.has(*key) && it.0.design.kind.is_key());
                    let held = keys.count() - layout.unlocked.count();
                    (held < HAND_SLOTS).then_some(Goal::Reach(*at)).ok_or(Trouble::HandsFull)
                }
                &(_, at) if at != from.at && grid.is_walkable(at) => Ok(Goal::StandOn(at)),
                _ => Err(Trouble::CannotStepOnto),
            },
            Move::Unlock(door) if layout.unlocked.has(door) => Err(Trouble::AlreadyDone),
            Move::Unlock(door) => {
                let door = puzzle.doors[door];
                let keys = puzzle.items.iter().enumerate();
                let keys =
                    keys.filter(|(key, it)| from.taken.has(*key) && it.0.design.opens(door.kind));
                let used = puzzle.doors.iter().enumerate();
                let used = used.filter(|(it, other)| {
                    layout.unlocked.has(*it) && other.kind.lock == door.kind.lock
                });
                (keys.count() > used.count()).then_some(Goal::Reach(door.at)).ok_or(Trouble::NoKey)
            }
            Move::Push(shelf, way) => {
                self.roll(from, shelf, way).map(|[behind, _]| Goal::StandOn(behind))
            }
            Move::Free(captive) if from.freed.has(captive) => Err(Trouble::AlreadyDone),
            Move::Free(captive) => Ok(Goal::Reach(puzzle.captives[captive].1)),
        }
    }

    pub fn play(&mut self, from: Position, step: Move) -> Result<Outcome, Trouble> {
        let route = self.route(from, self.goal(from, step)?).ok_or(Trouble::NoWay)?;
        let (mut position, walking) = self.walk(from, &route, |_| ());
        let mut handling = HANDLING_TICKS;
        match step {
            // The walk has taken it, so it is a boost.
            Move::Take(item) if position.taken.has(item) => handling = 0,
            Move::Take(key) => position.taken.add(key),
            Move::Free(captive) => position.freed.add(captive),
            Move::Unlock(door) => self.rearrange(&mut position, |it| it.unlocked.add(door)),
            Move::Push(shelf, way) => {
                let [_, to] = self.roll(position, shelf, way)?;
                self.rearrange(&mut position, |it| it.shelves[shelf] = to);
            }
        }
        Ok(Outcome { position, route, ticks: walking + u64::from(handling) })
    }

    pub fn roll(&self, from: Position, shelf: usize, way: Facing) -> Result<[Tile; 2], Trouble> {
        let is_taken = |tile: Tile| {
            let mut items = self.puzzle.items.iter().enumerate();
            self.puzzle.obstacles.contains(&tile)
                || items.any(|(item, &(_, at))| at == tile && !from.taken.has(item))
        };
        let grid = &self.rooms[from.room].1;
        roll(grid, self.shelf(from, shelf), way, is_taken).ok_or(Trouble::WillNotRoll)
    }

    /// For each step of the route, whether a boost acts on it.
    pub fn boosted_steps(&self, from: Position, route: &Route) -> Vec<bool> {
        let mut steps = Vec::new();
        self.walk(from, route, |gait| steps.push(gait != Gait::default()));
        steps
    }

    /// The first locked door on the way that a move would take if there were none, or else the first bookcase on wheels.
    pub fn obstacle(&mut self, from: Position, step: Move) -> Option<Piece> {
        let (goal, grid) = (self.goal(from, step).ok()?, &self.puzzle.grid);
        let (layout, blocked) = &self.rooms[from.room];
        let ends = if let Goal::Reach(tile) = goal {
            blocked.tiles_reaching(tile).collect()
        } else {
            goal.tiles(grid)
        };
        let route = self.search.route(grid, from.at, ends)?;
        let mut shut = route.tiles().iter().filter(|&&tile| !blocked.is_walkable(tile));
        let door =
            shut.clone().find_map(|&tile| self.puzzle.doors.iter().find(|door| door.at == tile));
        let shelf = shut.next().and_then(|tile| layout.shelves.iter().position(|it| it == tile));
        door.or(shelf.map(|it| &self.puzzle.shelves[it])).copied()
    }

    /// The captive who is fewest steps away, by one search for all of them.
    pub fn nearest_captive(&mut self, from: Position) -> Option<Move> {
        let grid = &self.rooms[from.room].1;
        let end = self
            .search
            .route(grid, from.at, self.puzzle.waiting(from).flat_map(|it| grid.tiles_reaching(it)))?
            .end();
        let is_there = |captive: &usize| {
            !from.freed.has(*captive)
                && grid.tiles_reaching(self.puzzle.captives[*captive].1).any(|it| it == end)
        };
        (0..self.puzzle.captives.len()).find(is_there).map(Move::Free)
    }

    /// `each` is given the gait of every step.
    fn walk(
        &self,
        mut position: Position,
        route: &Route,
        mut each: impl FnMut(Gait),
    ) -> (Position, u64) {
        let mut ticks = 0;
        for &tile in &route.tiles()[1..] {
            each(position.gait);
            ticks += u64::from(position.gait.step(self.puzzle.grid.flags(tile)));
            for (index, (item, at)) in self.puzzle.items.iter().enumerate() {
                if *at == tile
                    && !position.taken.has(index)
                    && let Some(boost) = item.design.kind.boost
                {
                    position.taken.add(index);
                    position.gait.take(boost);
                }
            }
        }
        (Position { at: route.end(), ..position }, ticks)
    }

    fn route(&mut self, from: Position, goal: Goal) -> Option<Arc<Route>> {
        let grid = &self.rooms[from.room].1;
        let found = self.routes.entry((from.room, from.at, goal)).or_insert_with(|| {
            let route = self.search.route(grid, from.at, goal.tiles(grid));
            self.cells_searched += grid.cell_count();
            self.bytes +=
                size_of::<(Tile, Goal)>() + route.as_ref().map_or(0, |it| size_of_val(it.tiles()));
            route.map(Arc::new)
        });
        found.clone()
    }

    fn rearrange(&mut self, position: &mut Position, change: impl FnOnce(&mut Layout)) {
        let mut layout = self.rooms[position.room].0.clone();
        change(&mut layout);
        position.room = self.room(layout);
    }

    fn room(&mut self, layout: Layout) -> usize {
        *self.room_numbers.entry(layout).or_insert_with_key(|layout| {
            let mut grid = self.puzzle.grid.clone();
            let doors = self.puzzle.doors.iter().enumerate();
            let locked = doors.filter(|&(door, _)| !layout.unlocked.has(door)).map(|it| it.1.at);
            locked.chain(layout.shelves.iter().copied()).for_each(|tile| block(&mut grid, tile));
            self.bytes += grid.cell_count();
            self.rooms.push((layout.clone(), grid));
            self.rooms.len() - 1
        })
    }
}
