//! What the player can do in a library, besides building and giving orders.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{
    calendar::HOUR,
    collection::SHELF_ROOM,
    labelling::Labelling,
    ledger::{Account, LOAN, LOAN_OWED},
    refusal::Refusal,
    staff::{Job, LOWEST_PRIORITY},
    state::Library,
    terms::MOST_BOOKS,
    titles::Subject,
};
use crate::{
    formats::order_lines::OrderLines,
    limits,
    sim::{Build, ModeCommand, Quoted, Reason, SimView},
};

pub const CRATE_PRICE: i64 = 120;
pub const RARE_PRICE: i64 = 450;

pub const ORDER_LINES: OrderLines = OrderLines(|verb, words| {
    let command = match verb {
        "label" => {
            let label = if words.takes("none") {
                None
            } else {
                Some(words.next("a subject, front or none")?.parse()?)
            };
            return Ok(Some(Build::from(Labelling(label, words.area()?)).into()));
        }
        "crate" if words.takes("rare") => LibraryCommand::Crate(None),
        "crate" => LibraryCommand::Crate(Some(words.next("a subject, or rare")?.parse()?)),
        "priority" => LibraryCommand::Priority {
            who: words.next("a character")?,
            job: words.next("a job")?.parse()?,
            level: words.number("a priority from 0 to 3")?,
        },
        "borrow" => LibraryCommand::Borrow,
        _ => return Ok(None),
    };
    Ok(Some(command.into()))
});

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    /// One with no subject holds a rare book.
    Crate(Option<Subject>),
    Priority {
        who: String,
        job: Job,
        level: u8,
    },
    /// From the bursar.
    Borrow,
}

pub fn price_of_crate(subject: Option<Subject>) -> i64 {
    subject.map_or(RARE_PRICE, |_| CRATE_PRICE)
}

impl ModeCommand for LibraryCommand {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        let Library { collection, ledger, .. } = Library::of(sim).ok_or(Refusal::LibraryOnly)?;
        let unless =
            |holds: bool, refusal: Refusal| holds.then_some(()).ok_or(Reason::from(refusal));
        match *self {
            Self::Crate(subject) => {
                let coming = (collection.crates.len() + 1) * SHELF_ROOM;
                let others = limits::ITEMS - sim.items().len().min(limits::ITEMS);
                unless(
                    collection.copies.len() + coming <= MOST_BOOKS
                        && coming + collection.due.len() <= others,
                    Refusal::TooManyBooks,
                )?;
                sim.check_funds(price_of_crate(subject)).map(drop)
            }
            Self::Priority { ref who, level, .. } => {
                sim.find_resident(who.as_str())?;
                unless(level <= LOWEST_PRIORITY, Refusal::NoSuchPriority)
            }
            Self::Borrow => unless(!ledger.is_closed_down(), Refusal::ClosedDown)
                .and(unless(ledger.owed <= 0, Refusal::OneLoan)),
        }
    }

    fn apply(&self, world: &mut World) {
        world.resource_scope(|world, library: Mut<Library>| {
            let (sim, Library { collection, ledger, staff, .. }) =
                (SimView::of(world), library.into_inner());
            match *self {
                Self::Crate(subject) => {
                    ledger.enter(Account::Books, -price_of_crate(subject));
                    collection.crates.push((sim.age() + HOUR, subject));
                }
                Self::Priority { ref who, job, level } => {
                    if let Ok(who) = sim.find_resident(who.as_str()) {
                        staff.entry(who.id).or_default().priorities[job as usize] = level;
                    }
                }
                Self::Borrow => {
                    ledger.enter(Account::Bursar, LOAN);
                    ledger.owed = LOAN_OWED;
                }
            }
        });
    }
}

impl fmt::Display for LibraryCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crate(Some(subject)) => write!(f, "crate {subject}"),
            Self::Crate(None) => f.write_str("crate rare"),
            Self::Priority { who, job, level } => {
                write!(f, "priority {} {job} {level}", Quoted(who))
            }
            Self::Borrow => f.write_str("borrow"),
        }
    }
}
