//! What follows from a library's state and its level's terms together.

use super::{
    library::Library,
    staff::{Trait, Worker},
};
use crate::{
    modes::library::content::{
        balance::Balance,
        calendar::Season,
        favours::Favour,
        goal::{Goal, Measure},
        levers::Lever,
        terms::Terms,
        titles::Subject,
    },
    sim::{Lockable, SimView},
};

const DAYS_IN_FASHION: u64 = 3;
/// Each rare book brings this many percent more scholars, for so many books.
const RARE_DRAW: u64 = 12;
const MOST_RARE_DRAWS: usize = 6;
/// In percent of each kind's usual numbers: those who come however bad it is, and those whom delight adds.
const WORD_OF_MOUTH: [(u64, u64); 4] = [(70, 50), (25, 125), (25, 125), (50, 250)];

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub library: &'a Library,
    pub terms: &'a Terms,
}

impl<'a> Standing<'a> {
    /// A day's, of the staff and of those who come with the furniture.
    pub fn wages(self, sim: SimView, of_furniture: u64) -> u64 {
        let of_staff = sim.residents().map(|who| {
            Trait::of(who.character().look)
                .wage(self.library.staff.get(&who.id).map_or(0, Worker::skill))
        });
        self.adjusted(Lever::Wages, of_staff.sum::<u64>() + of_furniture)
    }

    /// Nothing in any other mode.
    pub fn of(sim: SimView<'a>) -> Option<Self> {
        Some(Self { library: Library::of(sim)?, terms: sim.mode_part()? })
    }

    /// With whatever the level, the favours and the event under way do to it.
    pub fn adjusted(self, lever: Lever, figure: u64) -> u64 {
        let event = self.library.happening.iter().filter_map(|it| Some(&it.choice()?.levers));
        let all = self
            .library
            .favours
            .iter()
            .map(|it| &it.levers)
            .chain(event)
            .chain([&self.terms.levers]);
        let percent: i64 = all.filter_map(|it| it.0.get(&lever)).map(|&it| i64::from(it)).sum();
        (figure.saturating_mul((100 + percent).max(0) as u64) / 50).div_ceil(2)
    }

    pub fn season_on(self, day: u64) -> Season {
        self.terms.season.unwrap_or(Season::on(day))
    }

    /// A better name and a larger collection bring more of all, and pleasing one kind brings more of that.
    pub fn expected_on(self, day: u64) -> [u64; 4] {
        let Library { ledger, collection, .. } = self.library;
        if ledger.is_closed_down() {
            return [0; 4];
        } else if let Some(visitors) = self.terms.visitors {
            return visitors.counts();
        }
        let size = (100 * (collection.copies.len() as u64 + 200) / 400 * 100).isqrt();
        let draw = (20 + ledger.reputation.min(100) * 8 / 5) * size / 100;
        let mut percentages = self.season_on(day).percentages();
        percentages[2] += percentages[2]
            * RARE_DRAW
            * collection.rare_books().take(MOST_RARE_DRAWS).count() as u64
            / 100;
        std::array::from_fn(|kind| {
            let usual = u64::from(Balance::get().visitors[kind]) * draw * percentages[kind];
            let (least, more) = WORD_OF_MOUTH[kind];
            let usual = usual * (least + more * ledger.word_of_mouth[kind].min(100) / 100) / 100;
            ((self.adjusted(Lever::VISITORS[kind], usual) + 50_000) / 100_000).min(1_000_000)
        })
    }

    /// It is asked for three times as often as usual.
    pub fn fashion_on(self, day: u64) -> Subject {
        let subjects = self.subjects();
        // Eleven has no factor in common with any number of subjects.
        let turn = day.saturating_sub(1) / DAYS_IN_FASHION * 11 + u64::from(self.terms.seed);
        subjects[(turn % subjects.len() as u64) as usize]
    }

    pub fn subjects(self) -> Vec<Subject> {
        let is_open =
            |subject: &Subject| self.favours_to_ask().all(|it| !it.subjects.contains(subject));
        Subject::ALL.into_iter().filter(is_open).collect()
    }

    /// Outside the career nothing is held back.
    pub fn favours_to_ask(self) -> impl Iterator<Item = Favour> + 'a {
        Favour::all()
            .filter(move |it| self.terms.career.is_some() && !self.library.favours.contains(it))
    }

    pub fn favour_for(self, wanted: Lockable) -> Option<Favour> {
        self.favours_to_ask().find(|favour| match wanted {
            Lockable::Piece(kind) => favour.pieces.contains(&kind),
            Lockable::Look(look) => favour.staff.contains(&look),
        })
    }

    pub fn stars(self) -> usize {
        self.library.goals.stars(&self.terms.goals)
    }

    pub fn stars_to_spend(self) -> usize {
        let brought = self.terms.career.map_or(0, |post| usize::from(post.stars) + self.stars());
        brought.saturating_sub(self.library.favours.iter().map(|it| it.stars).sum())
    }

    pub fn open_goals(self) -> Vec<(usize, &'a Goal)> {
        self.library.goals.open(&self.terms.goals, self.terms.goals_at_once)
    }

    /// Borrowers then come one at a time, and wait for the player to have their books fetched.
    pub fn is_teaching_fetches(self) -> bool {
        let first = self.terms.goals.first().filter(|_| !self.library.goals.met.contains(&0));
        first.is_some_and(|goal| goal.measure == Measure::Fetches)
    }
}
