//! Measuring the library against its open goals.

use super::shift::Shift;
use crate::modes::library::{
    content::{goal::Measure, labels::Label, thief::Heist},
    layout::appraisal::Appraisal,
    state::{
        ledger::Account,
        library::{Library, LibraryEvent},
        standing::Standing,
        visitor::{Kind, Visitor},
    },
};

impl Shift<'_> {
    pub fn judge_goals(&mut self) {
        self.judge(false);
    }

    pub fn judge(&mut self, is_days_end: bool) {
        let (terms, stars) = (self.terms.clone(), self.standing().stars());
        let open = self.library.goals.open(&terms.goals, terms.goals_at_once);
        self.library.goals.figures = open
            .iter()
            .filter_map(|&(place, goal)| Some((place, self.figure_of(goal.measure)?)))
            .collect();
        for (place, goal) in open {
            let is_due = is_days_end || !goal.measure.is_of_a_whole_day();
            if is_due
                && self.library.goals.figures.get(&place).is_some_and(|&it| goal.is_met_by(it))
            {
                self.library.goals.met.insert(place);
                self.library.ledger.enter(Account::Rewards, goal.reward.into());
                self.tell(LibraryEvent::GoalMet(place));
            }
        }
        if self.standing().stars() > stars {
            self.tell(LibraryEvent::StarEarned);
        }
        self.judge_wager();
    }

    fn judge_wager(&mut self) -> Option<()> {
        let (goal, _) = self.library.happening.as_ref()?.wager.clone()?;
        let figure = self.figure_of(goal.measure);
        let is_won = figure.is_some_and(|it| goal.is_met_by(it));
        if is_won {
            self.library.ledger.enter(Account::Events, goal.reward.into());
            self.tell(LibraryEvent::WagerWon(goal.reward));
        }
        self.library.happening.as_mut()?.wager = (!is_won).then_some((goal, figure));
        Some(())
    }

    pub fn figure_of(&self, measure: Measure) -> Option<i64> {
        let standing @ Standing {
            library: Library { ledger, collection, nights, staff, .. }, ..
        } = self.standing();
        let (today, yesterday) = (ledger.today.counts, ledger.past.back());
        let served = |kind: Kind| today.served[kind as usize] as i64;
        let layout = || Appraisal::by_day(standing, self.plan, &collection.labels, |tile| tile);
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
            Measure::Fetches => {
                let is_just_served = |it: &&Visitor| it.kind == Kind::Borrower && it.is_served;
                ledger.totals().served[Kind::Borrower as usize] as i64
                    + self.library.visitors.iter().filter(is_just_served).count() as i64
            }
            Measure::Staff => staff.len() as i64,
            Measure::RareBooks => collection.rare_books().count() as i64,
            Measure::RaidsFoiled => nights.foiled_openly as i64,
            Measure::Money => ledger.money - ledger.owed,
            Measure::Reputation => ledger.reputation as i64,
            Measure::Books => collection.copies.len() as i64,
            Measure::FrontShelves => {
                collection.labels.values().filter(|&&it| it == Label::Front).count() as i64
            }
            Measure::StepsToABook => {
                Some(layout()).filter(|it| !it.is_cut_off)?.mean_fetch?.round() as i64
            }
            Measure::ShelvesBrowsed => layout().shelves_passed.round() as i64,
            Measure::QuietSeats => layout().quiet_seats as i64,
            Measure::MazeFee => self.scratch.maze_run.map_or(0, |run| run.fun).into(),
            Measure::ThiefSteps => self
                .scratch
                .heist
                .as_ref()
                .filter(|it| self.plan.steps_from_door(it.case).is_some())
                .map(Heist::steps)?
                .into(),
        })
    }
}
