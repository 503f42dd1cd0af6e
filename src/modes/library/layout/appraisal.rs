//! The figures by which one layout is compared with another, before it is built.

use std::collections::{BTreeMap, HashSet};

use fnv::FnvHashMap;

use super::{casing::NightPlan, floorplan::Floorplan, maze_run::MazeRun, supposing::Supposed};
use crate::{
    grid::{Flags, Tile},
    modes::library::{
        content::{
            labels::Label,
            thief::{Ending, Heist},
            titles::Subject,
        },
        state::{library::Library, staff::Job, standing::Standing},
    },
    sim::{Edit, SimView},
};

/// The browsers' walk is measured to this many shelves, spread evenly.
const WALKS_MEASURED: usize = 24;
/// Each is a search of the whole floor.
const BOOKS_TRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    /// From a desk to any copy of a title, since the nearest may be out, weighted by how often each is asked for.
    pub mean_fetch: Option<f64>,
    /// Whether more than a tenth of the shelved books cannot be got to, and so are left out of that.
    pub is_cut_off: bool,
    /// On the way from the door to a shelf.
    pub shelves_passed: f64,
    pub quiet_seats: usize,
    /// What a school party pays.
    pub maze: u32,
    /// Those that can be reached from a door.
    pub shelves: usize,
    pub desks: usize,
    /// The steps of his night and how it ends, if a letter has come.
    pub thief: Option<(u32, Ending)>,
}

/// The thief's and the school parties', for drawing.
pub struct Ways {
    pub heist: Option<Heist>,
    pub maze: Option<(MazeRun, Vec<Tile>)>,
}

/// Each figure that differs, in words, and whether it is for the better.
pub type Changes = Vec<(String, bool)>;

impl Appraisal {
    /// Of the room as these edits would leave it, and without the passing noise of school parties.
    pub fn of(sim: SimView, standing: Standing, edits: &[Edit]) -> Self {
        Self::with_ways(sim, standing, edits).0
    }

    pub fn with_ways(sim: SimView, standing: Standing, edits: &[Edit]) -> (Self, Ways) {
        let library = standing.library;
        let Supposed { grid, furniture, moved, labels, windows } =
            Supposed::after(sim, library.collection.labels.clone(), edits);
        let plan = Floorplan::of(grid, furniture.into_iter(), &[]);
        let follow = |tile| moved.get(&tile).copied().unwrap_or(tile);
        let heist =
            heist_on(sim, library, || NightPlan::of(&plan, windows, has_pushers(library)), follow);
        let run = plan.maze_run();
        let (maze, thief) =
            (run.map_or(0, |run| run.fun), heist.as_ref().map(|it| (it.steps(), it.ending())));
        (
            Self { maze, thief, ..Self::by_day(standing, &plan, &labels, follow) },
            Ways { heist, maze: run.map(|it| (it, plan.way_to(it.heart))) },
        )
    }

    /// Without the maze and the thief. `follow` gives the place that a shelf has been moved to.
    pub fn by_day(
        standing: Standing,
        plan: &Floorplan,
        labels: &BTreeMap<Tile, Label>,
        follow: impl Fn(Tile) -> Tile,
    ) -> Self {
        let collection = &standing.library.collection;
        let (mut steps, mut demand, mut shelved, mut in_reach) = (0, 0, 0, 0);
        // A dozen copies share a shelf. One that is no bookcase has no entry.
        let kept = collection.homes().map(|home| (home, follow(home)));
        let kept = kept.filter(|&(_, now)| plan.grid.flags(now).contains(Flags::BOOKCASE));
        let ways = FnvHashMap::from_iter(kept.map(|(home, now)| (home, plan.steps_from_desk(now))));
        let mut titles = vec![(0, 0); collection.titles.len()];
        for copy in collection.copies.values() {
            let way = copy.home.and_then(|home| ways.get(&home));
            shelved += u64::from(way.is_some());
            if let Some(&Some(way)) = way {
                let (sum, count) = &mut titles[copy.title];
                (*sum, *count) = (*sum + u64::from(way), *count + 1);
            }
        }
        for (title, (sum, count)) in collection.titles.iter().zip(titles).filter(|(_, it)| it.1 > 0)
        {
            in_reach += count;
            steps += sum * u64::from(title.popularity) / count;
            demand += u64::from(title.popularity);
        }

        Self {
            is_cut_off: 10 * in_reach < 9 * shelved,
            mean_fetch: (demand > 0).then(|| steps as f64 / demand as f64),
            shelves_passed: shelves_browsed(plan, labels, &standing.subjects()),
            quiet_seats: plan
                .seats
                .iter()
                .filter(|&&(seat, _)| plan.is_quiet_but_for_parties(seat))
                .count(),
            maze: 0,
            thief: None,
            shelves: plan.shelves.len(),
            desks: plan.desks.len(),
        }
    }

    pub fn changes_to(self, then: Self) -> Changes {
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
        let changed = changed.map(|(name, [now, then], is_more_better)| {
            (format!("{name}: from {now} to {then}"), (then > now) == is_more_better)
        });
        let thief =
            self.thief.zip(then.thief).filter(|(now, then)| now != then).map(|(now, then)| {
                let verdict = match then.1 {
                    _ if then.1 == now.1 => "",
                    Ending::Stolen => ", and gets away",
                    Ending::Dawn => ", and dawn comes first",
                    Ending::Caught => ", and is caught",
                };
                let worth = |(steps, ending)| (ending != Ending::Stolen, steps);
                let steps = if now.0 == then.0 {
                    "the same way".into()
                } else {
                    format!("from {} to {}", now.0, then.0)
                };
                (format!("Thief: {steps}{verdict}"), worth(then) >= worth(now))
            });
        let mut changes = Vec::from_iter(changed);
        // Only the loss of a desk matters more.
        let place = usize::from(self.desks != then.desks);
        changes.splice(place..place, thief);
        changes
    }
}

/// Browsers go to the label of their subject if it has one, and otherwise anywhere.
fn shelves_browsed(plan: &Floorplan, labels: &BTreeMap<Tile, Label>, subjects: &[Subject]) -> f64 {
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
    subjects.iter().copied().map(of_subject).sum::<f64>() / subjects.len() as f64
}

pub fn has_pushers(library: &Library) -> bool {
    library.staff.values().any(|worker| worker.priorities[Job::Push as usize] > 0)
}

/// For the book in the letter or, if walls shut that one in, for the next.
pub fn heist_on(
    sim: SimView,
    library: &Library,
    night: impl FnOnce() -> NightPlan,
    follow: impl Fn(Tile) -> Tile,
) -> Option<Heist> {
    let (letter, collection) = (library.nights.letter?, &library.collection);
    let (night, mut books) = (night(), Vec::from_iter(collection.rare_books()));
    books.sort_by_key(|&it| it != letter.book);
    let mut books = books.into_iter().take(BOOKS_TRIED);
    books.find_map(|book| night.heist(letter.thief, book, follow(collection.lair_of(sim, book)?)))
}
