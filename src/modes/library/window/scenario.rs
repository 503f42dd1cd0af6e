//! The terms and goals of a library that is being made in the editor.

use bevy::prelude::*;

use super::setup::Issue;
use crate::{
    art::Icon,
    modes::library::{
        content::{
            goal::{Goal, MOST_GOALS, Measure},
            terms::{Fixture, Raids, Terms},
        },
        scenario::SetTerms,
    },
    window::{
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        layout::Layout,
        ui::{
            AddDialog, Widget, column, frame, grid, heading, icon_button, label, labelled_button,
            note, paged, row, spacer, stepper, switch, text_button,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(scenario);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ScenarioMenu;

const A_PAGE: usize = 4;
const QUIET_DAYS: u8 = 2;

fn changed(terms: &Terms, change: impl FnOnce(&mut Terms)) -> Issue {
    let mut terms = terms.clone();
    change(&mut terms);
    Issue(SetTerms(terms).into())
}

/// Goes by ones, then by fives, and so on, so that any round number is a few presses away.
fn dial(value: u32, words: String, set: impl Fn(u32) -> Issue) -> Widget {
    let stride = |from: u32| match from {
        ..20 => 1,
        20..100 => 5,
        100..500 => 20,
        500..3000 => 100,
        _ => 1000,
    };
    let (less, more) = (
        value.saturating_sub(stride(value.saturating_sub(1))),
        value.saturating_add(stride(value)),
    );
    stepper(set(less), row([label(words)]).centred().wide(92.0), set(more))
}

fn goal_line(terms: &Terms, place: usize) -> Widget {
    let goal = &terms.goals[place];
    let edit = |change: &dyn Fn(&mut Goal)| changed(terms, |it| change(&mut it.goals[place]));
    let turn = |by: usize| {
        edit(&|it| {
            (it.measure, it.hint) =
                (Measure::ALL[(it.measure as usize + by) % Measure::ALL.len()], None)
        })
    };
    let what = row([
        icon_button(turn(Measure::ALL.len() - 1), Icon::Left, "Another kind of goal"),
        icon_button(turn(1), Icon::Right, "Another kind of goal"),
        label(goal.words()).shrinking(),
    ]);
    let figures = row([
        dial(goal.target, goal.target.to_string(), |to| edit(&|it| it.target = to)),
        dial(goal.reward / 10, format!("Pays {}", goal.reward), |to| {
            edit(&|it| it.reward = to.saturating_mul(10))
        }),
        spacer(),
        text_button(edit(&|it| it.star ^= true), if goal.star { "Star" } else { "No star" })
            .wide(72.0)
            .lit(goal.star)
            .tip("This and all before it earn a star"),
        icon_button(changed(terms, |it| _ = it.goals.remove(place)), Icon::Trash, "Remove"),
    ]);
    column([what, figures]).gap(2.0)
}

fn scenario(
    _: In<ScenarioMenu>,
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let terms = game.view().mode_part::<Terms>()?;
    let line = |name: &str, control: Widget| row([label(name), spacer(), control]);
    let money = dial((terms.money / 10) as u32, terms.money.to_string(), |to| {
        changed(terms, |it| it.money = i64::from(to) * 10)
    });
    let (raids, next) = match terms.raids {
        None => ("By letter", Some(Raids::Nightly)),
        Some(Raids::Nightly) => ("Nightly", Some(Raids::Off)),
        Some(Raids::Off) => ("Never", None),
    };
    let fixture = |name: &str, fixture: Fixture| {
        let is_free = !terms.fixed.contains(&fixture);
        let toggle = changed(terms, |it| {
            if is_free {
                it.fixed.push(fixture)
            } else {
                it.fixed.retain(|&other| other != fixture)
            }
        });
        line(name, switch(toggle, is_free))
    };
    let rules = column([
        line("Coins", money),
        line("Raids", text_button(changed(terms, |it| it.raids = next), raids).wide(100.0)),
        line(
            "Events",
            switch(
                changed(terms, |it| it.events = it.events.xor(Some(QUIET_DAYS))),
                terms.events.is_some(),
            ),
        ),
        line(
            "The van",
            switch(changed(terms, |it| it.van = it.van.xor(Some(1))), terms.van.is_some()),
        ),
        fixture("Walls can be changed", Fixture::Walls),
        fixture("Doormats can be moved", Fixture::Doormats),
        fixture("Land can be bought", Fixture::Land),
        note("Each display case starts with a rare book.").shrinking(),
    ]);
    let (goals, turners) = paged(
        (0..terms.goals.len()).map(|it| goal_line(terms, it)).collect(),
        A_PAGE,
        dialogs.page,
        TurnDialogPage,
    );
    let add = changed(terms, |it| it.goals.push(Goal::new(Measure::Served, 100)));
    let add = labelled_button(add, Icon::Plus, "Add").faded(terms.goals.len() >= MOST_GOALS);
    let goals =
        column([row([heading("Goals"), spacer()]).and(turners.into_iter().flatten()).and([add])])
            .and(goals)
            .gap(8.0);
    Some(
        frame(
            "Goals and rules",
            [grid(layout.columns(480.0, 2).min(layout.pick(2, 1)), [goals, rules]).gap(20.0)],
        )
        .wide(940.0),
    )
}
