//! The van and its reading lists.

use super::days::{small, state};
use crate::{
    modes::library::{
        content::calendar::HOUR,
        report::Census,
        save::audit,
        state::{ledger::Account, van::LET_DOWN},
    },
    sim::{
        DAY_TICKS, Simulation,
        tests::{give, reloaded, submit, written},
    },
};

fn with_van_waiting() -> Simulation {
    let mut library = written(&small("van = 1\nvisitors = {}"));
    assert!(submit(&mut library, "van 1").is_err());
    library.run_for(HOUR + 1);
    library
}

fn lent(library: &Simulation) -> usize {
    Census::of(library.view(), state(library)).lent
}

#[test]
fn a_filled_list_pays_and_its_books_come_back_when_it_says() {
    for number in 1..=3 {
        let mut library = with_van_waiting();
        let (list, reputation) = (
            state(&library).van.as_ref().unwrap().lists[number - 1],
            state(&library).ledger.reputation,
        );
        give(&mut library, &format!("van {number}"));
        assert!(submit(&mut library, "van 1").is_err());
        library = reloaded(&library);
        library.run_for(5 * HOUR);
        let ledger = &state(&library).ledger;
        assert_eq!(ledger.today.accounts[&Account::Loans], i64::from(list.fee));
        assert_eq!(ledger.reputation, reputation + u64::from(list.reputation));
        library.run_for(list.days * DAY_TICKS - 5 * HOUR);
        assert_eq!(lent(&library), list.books);
        library.run_for(5 * HOUR);
        assert_eq!(lent(&library), 0);
    }
}

#[test]
fn a_list_that_is_not_filled_costs_reputation_and_frees_its_books() {
    for harm in ["priority Ada serve 0", "remove 5,5", "remove-character Ada"] {
        let mut library = with_van_waiting();
        let reputation = state(&library).ledger.reputation;
        give(&mut library, &format!("van 1|{harm}"));
        library.run_for(6 * HOUR);
        let after = state(&library);
        assert_eq!(after.ledger.reputation, reputation - LET_DOWN, "{harm}");
        assert!(
            after.van.is_none()
                && after.collection.copies.values().all(|it| it.wanted_at.is_none())
        );
        audit(library.view(), after).unwrap();
    }
}

#[test]
fn a_van_that_is_ignored_changes_nothing() {
    let [with, without] = ["van = 1", ""].map(|table| {
        let mut library = written(&small(table));
        library.run_for(DAY_TICKS);
        serde_json::to_string(state(&library)).unwrap()
    });
    assert_eq!(with, without);
}
