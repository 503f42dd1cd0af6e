//! Measuring the library against its open goals.

use std::cell::LazyCell;

use super::{
    appraisal::Appraisal,
    goal::Measure,
    labels::Label,
    ledger::Account,
    shift::Shift,
    state::{Library, LibraryEvent},
    visitor::Kind,
};

impl Shift<'_> {
    pub fn judge_goals(&mut self) {
        let terms = self.terms.clone();
        let open = self.library.goals.open(&terms.goals, terms.goals_at_once);
        let layout = LazyCell::new(|| Appraisal::of(self.sim(), self.library, &[]));
        let figures = open.iter().filter_map(|&(place, goal)| {
            Some((place, figure_of(goal.measure, self.library, || *layout)?))
        });
        self.library.goals.figures = figures.collect();
        for (place, goal) in open {
            if self.library.goals.figures.get(&place).is_some_and(|&it| goal.is_met_by(it)) {
                self.library.goals.met.insert(place);
                self.library.ledger.enter(Account::Rewards, goal.reward.into());
                self.tell(LibraryEvent::GoalMet(place));
            }
        }
    }
}

fn figure_of(measure: Measure, library: &Library, layout: impl Fn() -> Appraisal) -> Option<i64> {
    let Library { ledger, collection, .. } = library;
    let (today, yesterday) = (ledger.today.counts, ledger.past.back());
    let served = |kind: Kind| today.served[kind as usize] as i64;
    Some(match measure {
        Measure::Served => today.all_served() as i64,
        Measure::Loans => today.loans as i64,
        Measure::Borrowers => served(Kind::Borrower),
        Measure::Browsers => served(Kind::Browser),
        Measure::Scholars => served(Kind::Scholar),
        Measure::Parties => served(Kind::Party),
        Measure::Profit => yesterday?.profit(),
        Measure::Satisfaction => yesterday?.counts.mean_satisfaction()? as i64,
        Measure::QuietShare => (100.0 * yesterday?.counts.quiet_share()) as i64,
        Measure::Money => ledger.money - ledger.owed,
        Measure::Reputation => ledger.reputation as i64,
        Measure::Books => collection.copies.len() as i64,
        Measure::FrontShelves => {
            collection.labels.values().filter(|&&it| it == Label::Front).count() as i64
        }
        Measure::StepsToABook => layout().mean_fetch?.round() as i64,
        Measure::ShelvesBrowsed => layout().shelves_passed.round() as i64,
        Measure::QuietSeats => layout().quiet_seats as i64,
        Measure::MazeFee => layout().maze.into(),
    })
}
