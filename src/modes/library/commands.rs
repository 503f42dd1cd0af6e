//! What the player can do in a library, besides building and giving orders.

use std::fmt;

use bevy::ecs::prelude::*;

use super::{
    content::{
        balance::Balance, calendar::HOUR, favours::Favour, terms::MOST_BOOKS, titles::Subject,
    },
    labelling::Labelling,
    layout::floorplan::Floorplan,
    recovery::Recovery,
    refusal::Refusal,
    scenario::SetTerms,
    state::{
        collection::SHELF_ROOM,
        ledger::{Account, LOAN, LOAN_OWED},
        library::Library,
        staff::{Job, LOWEST_PRIORITY},
        standing::Standing,
    },
    work::shift::{Shift, on_shift},
};
use crate::sim::unless;
use crate::{
    formats::order_lines::OrderLines,
    limits,
    sim::{Build, ModeCommand, Quoted, Reason, SimView},
};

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
        "scenario" => return Ok(Some(words.next("a table of terms")?.parse::<SetTerms>()?.into())),
        "crate" if words.takes("rare") => LibraryCommand::Crate(None),
        "crate" => LibraryCommand::Crate(Some(words.next("a subject, or rare")?.parse()?)),
        "priority" => LibraryCommand::Priority {
            who: words.next("a character")?,
            job: words.next("a job")?.parse()?,
            level: words.number("a priority from 0 to 3")?,
        },
        "borrow" => LibraryCommand::Borrow,
        "answer" if words.takes("1") => LibraryCommand::Answer { takes_first: true },
        "answer" if words.takes("2") => LibraryCommand::Answer { takes_first: false },
        "answer" => return Err("an answer is 1 or 2".into()),
        "van" => LibraryCommand::Van(words.number("the number of a list, from 1")?),
        "favour" => LibraryCommand::Favour(words.next("a favour")?.parse()?),
        "raids" => LibraryCommand::Raids(words.switch()?),
        "skip-raid" => LibraryCommand::SkipRaid,
        "recover" => LibraryCommand::Recover(words.0.drain(..).collect()),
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
    /// To the event that is waiting for one.
    Answer {
        takes_first: bool,
    },
    /// Takes on one of its lists, counted from 1.
    Van(usize),
    Favour(Favour),
    Raids(bool),
    /// It only lets time fly, so the raid ends as it would have.
    SkipRaid,
    /// With the order lines that win the book's Rescue level.
    Recover(Vec<String>),
}

pub fn price_of_crate(subject: Option<Subject>) -> i64 {
    subject.map_or(Balance::get().rare_price, |_| Balance::get().crate_price).into()
}

impl ModeCommand for LibraryCommand {
    fn check(&self, sim: SimView) -> Result<(), Reason> {
        let standing = Standing::of(sim).ok_or(Refusal::LibraryOnly)?;
        let Library { collection, ledger, nights, happening, van, .. } = standing.library;
        match *self {
            Self::Crate(subject) => {
                if let Some(favour) = standing
                    .favours_to_ask()
                    .find(|it| subject.is_some_and(|one| it.subjects.contains(&one)))
                {
                    return Err(Refusal::NeedsFavour(favour.name.clone()).into());
                }
                let coming = (collection.crates.len() + 1) * SHELF_ROOM;
                let others = limits::ITEMS - sim.items().len().min(limits::ITEMS);
                let fits = collection.copies.len() + coming <= MOST_BOOKS
                    && coming + collection.due.len() <= others;
                unless(fits, Refusal::TooManyBooks)?;
                sim.check_funds(price_of_crate(subject)).map(drop)
            }
            Self::Priority { ref who, level, .. } => {
                sim.find_resident(who.as_str())?;
                unless(level <= LOWEST_PRIORITY, Refusal::NoSuchPriority)
            }
            Self::Borrow => unless(!ledger.is_closed_down(), Refusal::ClosedDown)
                .and(unless(ledger.owed <= 0, Refusal::OneLoan))
                .and(unless(ledger.money < 0, Refusal::NotInDebt)),
            Self::Answer { takes_first } => {
                let asked = happening
                    .as_ref()
                    .filter(|it| it.takes_first.is_none())
                    .ok_or(Refusal::NothingToAnswer)?;
                // The second can always be had, even on credit.
                sim.check_funds(
                    -i64::from(asked.incident.choices[0].coins) * i64::from(takes_first),
                )
                .map(drop)
            }
            Self::Van(number) => {
                let van = van.as_ref().ok_or(Refusal::NoVan)?;
                unless(van.taken.is_none(), Refusal::OneList)?;
                let &list = van.lists.get(number.wrapping_sub(1)).ok_or(Refusal::NoSuchList)?;
                unless(
                    sim.resource::<Floorplan>().parcel(sim, standing, list).is_some(),
                    Refusal::TooFewTitles,
                )
            }
            Self::Favour(favour) => {
                unless(standing.favours_to_ask().any(|it| it == favour), Refusal::HadAlready)?;
                let (cost, spare) = (favour.stars, standing.stars_to_spend());
                unless(cost <= spare, Refusal::TooFewStars { cost, spare })
            }
            Self::Raids(_) => unless(nights.raid.is_none(), Refusal::InMidRaid),
            Self::SkipRaid => unless(nights.raid.is_some(), Refusal::NoRaid),
            Self::Recover(ref lines) => unless(
                Recovery::of(standing).ok_or(Refusal::NothingStolen)?.is_won_by(lines),
                Refusal::PlanFails,
            ),
        }
    }

    fn apply(&self, world: &mut World) {
        on_shift(world, |shift| {
            self.carry_out(shift);
            shift.send_raid_letter();
            shift.forecast_raid();
            shift.judge_goals();
        });
    }
}

impl LibraryCommand {
    fn carry_out(&self, shift: &mut Shift) -> Option<()> {
        match *self {
            Self::Crate(subject) => {
                shift.library.ledger.enter(Account::Books, -price_of_crate(subject));
                shift.library.collection.crates.push((shift.age + HOUR, subject));
            }
            Self::Priority { ref who, job, level } => {
                let who = shift.sim().find_resident(who.as_str()).ok()?.id;
                shift.library.staff.entry(who).or_default().priorities[job as usize] = level;
            }
            Self::Borrow => {
                shift.library.ledger.enter(Account::Bursar, LOAN);
                shift.library.ledger.owed = LOAN_OWED;
            }
            Self::Answer { takes_first } => shift.answer(takes_first)?,
            Self::Van(number) => shift.take_on_list(number - 1)?,
            Self::Favour(favour) => {
                shift.library.favours.push(favour);
                shift.reindex();
            }
            Self::Raids(are_on) => {
                shift.library.nights.is_off = !are_on;
                shift.library.nights.letter.take_if(|_| !are_on);
            }
            Self::SkipRaid => shift.library.nights.raid.as_mut()?.is_skipped = true,
            Self::Recover(_) => {
                let book = Recovery::of(shift.standing())?.book;
                shift.bring_back(book, shift.plan.arrival_tile()?);
                shift.home_for(book);
            }
        }
        Some(())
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
            Self::Answer { takes_first } => {
                write!(f, "answer {}", if *takes_first { 1 } else { 2 })
            }
            Self::Van(number) => write!(f, "van {number}"),
            Self::Favour(favour) => write!(f, "favour {favour}"),
            Self::Raids(are_on) => write!(f, "raids {}", if *are_on { "on" } else { "off" }),
            Self::SkipRaid => f.write_str("skip-raid"),
            Self::Recover(lines) => {
                f.write_str("recover")?;
                lines.iter().try_for_each(|line| write!(f, " {}", Quoted(line)))
            }
        }
    }
}
