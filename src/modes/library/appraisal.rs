//! The figures by which one layout is compared with another, before it is built.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    floorplan::Floorplan, labelling::Labelling, labels::Label, state::Library, titles::Subject,
};
use crate::{
    grid::{Flags, Grid, Tile},
    sim::{Edit, ModeEdit, Piece, SimView, Thing},
};

/// The browsers' walk is measured to this many shelves, spread evenly.
const WALKS_MEASURED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    /// From a desk to any copy of a title, since the nearest may be out, weighted by how often each is asked for.
    pub mean_fetch: Option<f64>,
    /// On the way from the door to a shelf.
    pub shelves_passed: f64,
    pub quiet_seats: usize,
    /// What a school party pays.
    pub maze: u32,
    /// Those that can be reached from a door.
    pub shelves: usize,
    pub desks: usize,
}

impl Appraisal {
    /// Of the room as these edits would leave it, and without the passing noise of school parties.
    pub fn of(sim: SimView, library: &Library, edits: &[Edit]) -> Self {
        let collection = &library.collection;
        let supposed = Supposed::after(sim, collection.labels.clone(), edits);
        let plan = Floorplan::of(supposed.grid, supposed.furniture.into_iter(), &[]);
        let (mut steps, mut demand) = (0, 0);
        for (number, title) in collection.titles.iter().enumerate() {
            let homes =
                collection.copies_of(number).iter().filter_map(|copy| collection.copies[copy].home);
            let homes = homes.map(|home| supposed.moved.get(&home).copied().unwrap_or(home));
            let standing = homes.filter(|&home| plan.grid.flags(home).contains(Flags::BOOKCASE));
            let ways = Vec::from_iter(
                standing.filter_map(|home| plan.steps_from_desk(home).map(u64::from)),
            );
            if !ways.is_empty() {
                steps += ways.iter().sum::<u64>() * u64::from(title.popularity) / ways.len() as u64;
                demand += u64::from(title.popularity);
            }
        }

        Self {
            mean_fetch: (demand > 0).then(|| steps as f64 / demand as f64),
            shelves_passed: shelves_browsed(&plan, &supposed.labels),
            quiet_seats: plan
                .seats
                .iter()
                .filter(|&&(seat, _)| plan.noise_at_seat(seat) == 0)
                .count(),
            maze: plan.maze_run().map_or(0, |run| run.fun),
            shelves: plan.shelves.len(),
            desks: plan.desks.len(),
        }
    }

    /// Each figure that differs, in words, and whether it is for the better.
    pub fn changes_to(self, then: Self) -> Vec<(String, bool)> {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let fetch = self.mean_fetch.zip(then.mean_fetch).filter(|_| then.shelves >= self.shelves);
        let figures = [
            ("Desks in use", [self.desks, then.desks].map(|it| it as f64), true),
            (
                "Steps to a book",
                fetch.map_or([0.0; 2], |(now, then)| [now, then].map(tenths)),
                false,
            ),
            ("Quiet seats", [self.quiet_seats, then.quiet_seats].map(|it| it as f64), true),
            ("Maze fee", [self.maze, then.maze].map(f64::from), true),
            ("Bookcases in use", [self.shelves, then.shelves].map(|it| it as f64), true),
            ("Shelves browsed", [self.shelves_passed, then.shelves_passed].map(tenths), true),
        ];
        let changed = figures.into_iter().filter(|(_, [now, then], _)| now != then);
        changed
            .map(|(name, [now, then], is_more_better)| {
                (format!("{name}: from {now} to {then}"), (then > now) == is_more_better)
            })
            .collect()
    }
}

/// Browsers go to the label of their subject if it has one, and otherwise anywhere.
fn shelves_browsed(plan: &Floorplan, labels: &BTreeMap<Tile, Label>) -> f64 {
    let on_the_way = |&shelf: &Tile| {
        HashSet::<Tile>::from_iter(plan.stroll_from(shelf).flat_map(|it| plan.shelves_beside(it)))
            .len()
    };
    let mean = |shelves: &[Tile]| {
        let sample = shelves.iter().step_by(shelves.len().div_ceil(WALKS_MEASURED).max(1));
        (!shelves.is_empty())
            .then(|| sample.clone().map(on_the_way).sum::<usize>() as f64 / sample.len() as f64)
    };
    let anywhere = mean(&plan.shelves).unwrap_or(0.0);
    let of_subject = |subject| {
        let labelled = labels.iter().filter(|&(&it, &label)| {
            label == Label::Subject(subject) && plan.steps_from_door(it).is_some()
        });
        mean(&Vec::from_iter(labelled.map(|(&it, _)| it))).unwrap_or(anywhere)
    };
    Subject::ALL.map(of_subject).iter().sum::<f64>() / Subject::ALL.len() as f64
}

struct Supposed {
    grid: Grid,
    furniture: Vec<Piece>,
    moved: HashMap<Tile, Tile>,
    labels: BTreeMap<Tile, Label>,
}

impl Supposed {
    fn after(sim: SimView, labels: BTreeMap<Tile, Label>, edits: &[Edit]) -> Self {
        let mut room = Self {
            grid: sim.grid().clone(),
            furniture: sim.furniture().collect(),
            moved: HashMap::new(),
            labels,
        };
        for edit in edits {
            match *edit {
                Edit::Add(Thing::Piece(piece, _)) => room.set(piece, true),
                Edit::Remove(Thing::Piece(piece, _)) => room.set(piece, false),
                Edit::Add(Thing::Wall(tile)) => room.flag(tile, Flags::WALL, true),
                Edit::Remove(Thing::Wall(tile)) => room.flag(tile, Flags::WALL, false),
                Edit::Rearrange(ref moves) => {
                    moves.iter().for_each(|&[from, _]| room.set(from, false));
                    moves.iter().for_each(|&[_, to]| room.set(to, true));
                    room.moved.extend(
                        moves
                            .iter()
                            .filter(|[it, _]| it.is_bookcase())
                            .map(|[from, to]| (from.at, to.at)),
                    );
                }
                Edit::Add(ref thing) | Edit::Remove(ref thing) => {
                    if let Some(labelling @ &Labelling(Some(label), _)) = thing.as_mode() {
                        room.labels.remove(&labelling.tile());
                        room.labels.extend(
                            matches!(edit, Edit::Add(_)).then_some((labelling.tile(), label)),
                        );
                    }
                }
                _ => {}
            }
        }
        let follow = |(tile, label)| (room.moved.get(&tile).copied().unwrap_or(tile), label);
        room.labels = std::mem::take(&mut room.labels).into_iter().map(follow).collect();
        room
    }

    fn set(&mut self, piece: Piece, is_there: bool) {
        if piece.is_bookcase() {
            return self.flag(piece.at, Flags::BOOKCASE, is_there);
        } else if is_there {
            self.furniture.push(piece);
        } else {
            self.furniture.retain(|&it| it != piece);
        }
        for tile in piece.tiles().filter(|_| !piece.kind.walkable) {
            self.flag(tile, Flags::FURNITURE, is_there);
        }
    }

    fn flag(&mut self, tile: Tile, flag: Flags, is_set: bool) {
        let mut flags = self.grid.flags(tile);
        flags.set(flag, is_set);
        self.grid.set(tile, flags);
    }
}
