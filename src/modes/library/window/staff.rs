//! The staff, their table of priorities, and who can be hired.

use bevy::prelude::*;

use super::setup::Issue;
use crate::{
    art::{Drawing, Icon},
    catalogue::Look,
    modes::library::{
        commands::LibraryCommand,
        content::{levers::Lever, terms::Terms},
        layout::floorplan::Floorplan,
        state::{
            library::Library,
            staff::{Job, LOWEST_PRIORITY, Trait, Worker},
            standing::Standing,
        },
    },
    sim::{Build, Lockable, Resident, SimView},
    window::{
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        input::new_character,
        layout::Layout,
        ui::{
            AddDialog, Widget, button, column, frame, grid, heading, icon, icon_button, label,
            note, paged, picture, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(staff);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StaffMenu;

const A_PAGE: usize = 5;
const JOB_WIDTH: f32 = 54.0;
const RANKS: [&str; 6] = ["Novice", "Assistant", "Clerk", "Librarian", "Senior", "Keeper"];

fn staff(
    _: In<StaffMenu>,
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let (sim, library) = (game.view(), Library::of(game.view())?);
    let lines = sim
        .residents()
        .map(|who| line(sim, who, &library.staff.get(&who.id).cloned().unwrap_or_default()));
    let (lines, turners) = paged(lines.collect(), A_PAGE, dialogs.page, TurnDialogPage);
    let jobs = Job::ALL.map(|job| {
        row([label(words::capitalised(&job.to_string()))])
            .centred()
            .wide(JOB_WIDTH)
            .tip(job.about())
    });
    let top = row([note("Jobs marked 1 come first. Press one to raise it.").shrinking(), spacer()])
        .and(jobs)
        .and([row([]).wide(32.0)]);
    let wages = Standing::of(sim)?.wages(sim, sim.resource::<Floorplan>().wages());
    let hiring = row([heading("Hire"), note(format!("Wages now come to {wages} a day")), spacer()])
        .gap(12.0)
        .and(turners.into_iter().flatten());
    let candidates =
        grid(layout.columns(240.0, 3), candidates(sim).filter_map(|look| candidate(sim, look)));
    Some(frame("Staff", [top]).and(lines).and([hiring, candidates]).wide(840.0))
}

fn line(sim: SimView, who: Resident, worker: &Worker) -> Widget {
    let nature = Trait::of(who.character().look);
    let name = label(format!(
        "{}, {}",
        words::clipped(who.name(), 16),
        RANKS[worker.skill() as usize].to_lowercase()
    ));
    let about =
        note(format!("{} a day · {}", wage(sim, nature, worker), nature.about())).shrinking();
    let priorities = Job::ALL.map(|job| {
        let level = worker.priorities[job as usize];
        let next = LibraryCommand::Priority {
            who: who.name().into(),
            job,
            level: level.checked_sub(1).unwrap_or(LOWEST_PRIORITY),
        };
        let face = label(if level == 0 { "Never".into() } else { level.to_string() });
        button(Issue(next.into()), row([face]))
            .wide(JOB_WIDTH)
            .tall(32.0)
            .lit(level == 1)
            .tip(job.about())
    });
    let dismiss = icon_button(
        Issue(Build::RemoveCharacter(who.id.into()).into()),
        Icon::Suitcase,
        "Dismiss\nUndo brings them back",
    );
    row([
        picture(Drawing::portrait(who), 36.0),
        column([name, about]).gap(0.0).shrinking(),
        spacer(),
    ])
    .and(priorities)
    .and([dismiss])
}

fn wage(sim: SimView, nature: Trait, worker: &Worker) -> u64 {
    let usual = nature.wage(worker.skill());
    Standing::of(sim).map_or(usual, |it| it.adjusted(Lever::Wages, usual))
}

/// One with each trait, and the guests who are not on the staff yet. A new face comes before a twin.
fn candidates(sim: SimView<'_>) -> impl Iterator<Item = Look> {
    let is_hired = move |look: &Look| sim.residents().any(|it| it.character().look == *look);
    let alike = |look: Look| Look::everyday().filter(move |&it| Trait::of(it) == Trait::of(look));
    let firsts = Look::everyday().filter(move |&look| alike(look).next() == Some(look));
    let guests =
        sim.mode_part::<Terms>().into_iter().flat_map(|terms| terms.guests.iter().copied());
    firsts
        .filter_map(move |look| alike(look).min_by_key(is_hired))
        .chain(guests.filter(move |look| !is_hired(look)))
}

fn candidate(sim: SimView, look: Look) -> Option<Widget> {
    let start = sim.resource::<Floorplan>().arrival_tile()?;
    let (person, nature) = (new_character(sim, look), Trait::of(look));
    let words = column([
        label(format!(
            "{}, {} a day",
            words::clipped(&person.name, 10),
            wage(sim, nature, &Worker::new(look))
        )),
        note(words::capitalised(nature.about())).within(180.0),
    ]);
    let padlock = sim.lock_on(Lockable::Look(look)).map(|_| icon(Icon::Lock, 20.0));
    let face =
        row([picture(Drawing::portrait(&person), 40.0), words.gap(0.0).shrinking().growing()])
            .and(padlock);
    Some(
        button(Issue(Build::AddCharacter(person, start).into()), face)
            .padded(6.0, 3.0)
            .at_least_tall(62.0),
    )
}
