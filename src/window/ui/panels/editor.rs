//! The editor's side panel: the draft's terms, and the solver's verdict.

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::Mode,
    window::{
        action::Action,
        editor::{Chore, Desk},
        session::Game,
        ui::{
            Dialog, Question,
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::Side, panel));
}

pub const WIDTH: f32 = 214.0;

fn panel(game: Res<Game>, desk: Res<Desk>) -> Option<Widget> {
    let sim = game.view();
    let (kind, size) = (sim.info().draft_of?, sim.grid().size());
    let ask = |question: Question| Action::Show(Dialog::Prompt(question));
    let budget = (kind == Mode::Villain).then(|| {
        let change = |by: isize| Action::Edit(Chore::ChangeBudget(by));
        let count = text_button(ask(Question::Budget), words::count(sim.budget(), "bookcase"));
        let count =
            count.padded(0.0, 0.0).wide(134.0).tip("The player's budget\nClick to type one");
        stepper(change(-1), count, change(1))
    });
    let (check, tip) = match desk.is_appraising() {
        true => ("Solving…", "A change to the level stops it"),
        false if kind == Mode::Maze => ("Check the level", "The solver looks for a way through"),
        false => ("Check, set medals", "The solver plays the level, and sets medals by its best"),
    };
    let about = desk.verdict.as_deref().unwrap_or(match kind {
        Mode::Villain => {
            "Lay a start, a finish and whatever should lie between. Right-click removes."
        }
        Mode::Rescue => {
            "Everyone but the hero is to be freed. Drag people to move them. Right-click removes."
        }
        _ => "Drag the start and the prize to move them. Right-click removes.",
    });
    let body = column([
        heading(format!("A {} level", words::mode(kind))),
        labelled_button(ask(Question::LevelName), Icon::Edit, "Rename"),
        labelled_button(
            ask(Question::LevelSize),
            Icon::Size,
            &format!("{} × {}", size.width, size.height),
        )
        .tip("Size\nClick to type another"),
    ])
    .and(budget)
    .and([
        labelled_button(Action::Edit(Chore::Appraise), Icon::Gold, check)
            .lit(desk.is_appraising())
            .tip(tip),
        note(words::clipped(about, 200)).within(WIDTH - 26.0).wide(WIDTH - 26.0),
    ]);
    Some(card(body).gap(6.0).padded(10.0, 8.0).wide(WIDTH))
}
