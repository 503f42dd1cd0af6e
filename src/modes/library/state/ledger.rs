//! Money, reputation, and how each day went.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::visitor::Complaint;
use crate::{
    grid::Tile,
    modes::library::content::{thief::Ending, titles::Subject},
};

pub const LOAN: i64 = 1500;
/// What a loan comes to, and how much of it is repaid each day.
pub const LOAN_OWED: i64 = 1800;
pub const REPAYMENT: i64 = 90;

/// The library closes after this many mornings in a row in debt.
pub const DAYS_OF_GRACE: u64 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub money: i64,
    pub owed: i64,
    pub days_in_debt: u64,
    /// From 0 to 100.
    pub reputation: u64,
    /// The same among each kind of visitor.
    pub word_of_mouth: [u64; 4],
    /// How many of each kind are to come today.
    pub expected: [u64; 4],
    /// Each worker's wage, for each beat of today that they were here.
    pub wages_run_up: u64,
    /// Likewise, the price of the furniture.
    pub value_run_up: u64,
    pub today: DayReport,
    /// Oldest first.
    pub past: VecDeque<DayReport>,
    /// Of all the days before today.
    pub earlier: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Account {
    Loans,
    Scholars,
    Parties,
    Sales,
    Grant,
    Wages,
    Upkeep,
    Books,
    Building,
    Rewards,
    Events,
    Bursar,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DayReport {
    pub day: u64,
    pub counts: Counts,
    /// Costs are less than zero.
    pub accounts: BTreeMap<Account, i64>,
    /// How many made each, and where the last of them stood.
    pub complaints: BTreeMap<Complaint, (u64, Tile)>,
    /// The staff's beats on each job, and then on breaks, on the player's orders and idle.
    pub staff_time: [u64; 8],
    pub raid: Option<Ending>,
    /// Requests that found every copy out.
    pub misses: BTreeMap<Subject, u64>,
}

/// Those of four are by the kind of visitor.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    pub arrived: [u64; 4],
    pub served: [u64; 4],
    pub gave_up: [u64; 4],
    /// Added up over those who have left.
    pub satisfaction: [u64; 4],
    pub loans: u64,
    pub fetches: u64,
    pub fetch_steps: u64,
    pub reading: u64,
    pub quiet_reading: u64,
}

impl Counts {
    pub fn plus(self, other: Self) -> Self {
        let sum = |a: [u64; 4], b: [u64; 4]| std::array::from_fn(|kind| a[kind] + b[kind]);
        Self {
            arrived: sum(self.arrived, other.arrived),
            served: sum(self.served, other.served),
            gave_up: sum(self.gave_up, other.gave_up),
            satisfaction: sum(self.satisfaction, other.satisfaction),
            loans: self.loans + other.loans,
            fetches: self.fetches + other.fetches,
            fetch_steps: self.fetch_steps + other.fetch_steps,
            reading: self.reading + other.reading,
            quiet_reading: self.quiet_reading + other.quiet_reading,
        }
    }

    pub fn all_served(self) -> u64 {
        self.served.iter().sum()
    }

    pub fn all_gave_up(self) -> u64 {
        self.gave_up.iter().sum()
    }

    /// Out of 100, if anyone has left.
    pub fn mean_satisfaction(self) -> Option<u64> {
        self.satisfaction.iter().sum::<u64>().checked_div(self.all_served() + self.all_gave_up())
    }

    /// Only for showing, as is the next.
    pub fn mean_fetch_steps(self) -> f64 {
        self.fetch_steps as f64 / self.fetches.max(1) as f64
    }

    pub fn quiet_share(self) -> f64 {
        self.quiet_reading as f64 / self.reading.max(1) as f64
    }
}

impl DayReport {
    /// From running the library, without what was bought or borrowed.
    pub fn profit(&self) -> i64 {
        self.accounts.range(..Account::Books).map(|(_, sum)| sum).sum()
    }

    /// The commonest first.
    pub fn ranked_complaints(&self) -> Vec<(Complaint, u64, Tile)> {
        let mut ranked =
            Vec::from_iter(self.complaints.iter().map(|(&it, &(count, at))| (it, count, at)));
        ranked.sort_by_key(|&(_, count, _)| std::cmp::Reverse(count));
        ranked
    }
}

impl Ledger {
    pub fn change_reputation(&mut self, by: i64) {
        self.reputation = self.reputation.saturating_add_signed(by).min(100);
    }

    pub fn enter(&mut self, account: Account, sum: i64) {
        self.money += sum;
        *self.today.accounts.entry(account).or_default() += sum;
    }

    pub fn totals(&self) -> Counts {
        self.earlier.plus(self.today.counts)
    }

    pub fn is_closed_down(&self) -> bool {
        self.days_in_debt >= DAYS_OF_GRACE
    }
}
