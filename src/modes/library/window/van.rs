//! The van's reading lists, and how its loading goes.

use bevy::prelude::*;

use crate::{
    grid::Flags,
    modes::library::{
        art::VAN,
        commands::LibraryCommand,
        content::{
            calendar::{HOUR, OPEN_TICKS},
            reading_lists::{Pick, ReadingList},
        },
        layout::floorplan::Floorplan,
        state::{
            ledger::Ledger,
            staff::Job,
            standing::Standing,
            van::{LET_DOWN, Van},
        },
    },
    sim::{DAY_TICKS, SimView},
    window::{
        action::Back,
        game::{CommandSender, Game},
        palette,
        ui::{AddDialog, Widget, button, column, frame, heading, icon, label, note, row, spacer},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(van).add_observer(take_list);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct VanMenu;

/// Counted from 1.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeList(pub usize);

fn take_list(take: On<TakeList>, mut sender: CommandSender) {
    if sender.issue(LibraryCommand::Van(take.0).into()) {
        sender.commands.trigger(Back);
    }
}

pub fn reward_of(list: ReadingList) -> String {
    let coins = (list.fee > 0).then(|| words::count(list.fee, "coin"));
    let fame = (list.reputation > 0).then(|| format!("{} reputation", list.reputation));
    Vec::from_iter(coins.into_iter().chain(fame)).join(" and ")
}

pub fn hours_left(van: &Van, sim: SimView) -> String {
    words::count(van.leaves.saturating_sub(sim.age()).div_ceil(HOUR), "hour")
}

/// What the staff can walk before the van goes, if visitors need them as much as on the last whole day.
fn spare_steps(van: &Van, ledger: &Ledger, sim: SimView) -> u64 {
    let time = ledger.past.back().unwrap_or(&ledger.today).staff_time;
    let all = time.iter().sum::<u64>().max(1);
    let spare = all - time[Job::Fetch as usize] - time[Job::Serve as usize];
    let left = van.leaves.saturating_sub(sim.age());
    let open = left.min(OPEN_TICKS.saturating_sub(sim.age() % DAY_TICKS));
    sim.residents().len() as u64 * (open * spare / all + left - open)
        / u64::from(Flags::empty().step_ticks())
}

fn card(list: ReadingList, work: String) -> Widget {
    let which = match list.pick {
        Pick::Popular => "most popular books",
        Pick::Fashionable => "books in fashion",
        Pick::Obscure => "least wanted books",
        Pick::Nearest => "nearest books",
        Pick::Furthest => "furthest books",
    };
    let terms =
        format!("Your {} {which}, for {} · {work}", list.books, words::count(list.days, "day"));
    let top = row([heading(&list.name), spacer(), label(reward_of(list))]);
    column([top, note(&list.text).shrinking(), label(terms).shrinking()])
        .gap(0.0)
        .growing()
        .shrinking()
}

fn van(_: In<VanMenu>, game: Res<Game>) -> Option<Widget> {
    let (sim, standing) = (game.view(), Standing::of(game.view())?);
    let Some(van) = &standing.library.van else {
        return Some(frame("The van has gone", [note("It calls at 09:00 and at 19:00.")]));
    };
    let offer = |(&list, number): (&ReadingList, usize)| {
        let parcel = sim.resource::<Floorplan>().parcel(sim, standing, list);
        let work = parcel.as_ref().map_or("too few are in".into(), |it| {
            format!("{} for the staff", words::count(it.steps, "step"))
        });
        button(TakeList(number), row([card(list, work)]).growing().shrinking())
            .padded(10.0, 4.0)
            .faded(parcel.is_none())
    };
    let cards = match van.taken {
        Some(list) => {
            let work = format!("{} still to bring", van.awaited.len());
            vec![row([card(list, work)]).filled(palette::PARCHMENT, 9.0).padded(10.0, 6.0)]
        }
        None => van.lists.iter().zip(1..).map(offer).collect(),
    };
    let about = format!(
        "Take on one list, or none. The staff bring its books to the desk when no visitor needs them, which lately leaves time for about {}. \
         If any is missing in {}, you lose the fee and {LET_DOWN} reputation.",
        words::count(spare_steps(van, &standing.library.ledger, sim) / 10 * 10, "step"),
        hours_left(van, sim)
    );
    Some(
        frame("The college van", [row([icon(VAN, 40.0), note(about).shrinking()]).gap(10.0)])
            .and(cards)
            .wide(640.0),
    )
}
