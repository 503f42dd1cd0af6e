//! The event under way, and its two answers.

use bevy::prelude::*;

use crate::{
    modes::library::{
        commands::LibraryCommand,
        content::{
            calendar::day_of,
            goal::Measure,
            incidents::{Choice, Haunt},
        },
        state::library::Library,
    },
    window::{
        action::Back,
        game::{CommandSender, Game},
        layout::Layout,
        palette,
        ui::{AddDialog, Widget, button, column, frame, grid, heading, label, note, portrait, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(event).add_observer(answer);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct EventMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub takes_first: bool,
}

fn answer(answer: On<Answer>, mut sender: CommandSender) {
    if sender.issue(LibraryCommand::Answer { takes_first: answer.takes_first }.into()) {
        sender.commands.trigger(Back);
    }
}

/// All that it does, so that nothing comes as a surprise.
fn consequences(choice: &Choice) -> String {
    let signed = |sum: i32, what: &str| (sum != 0).then(|| format!("{sum:+} {what}"));
    let gift = |count: u8, what: &str| (count > 0).then(|| words::count(count, what));
    let nuisance = choice.nuisance.map(|it| {
        let place = match it.near {
            Haunt::Aisle => "closes an aisle",
            Haunt::Doorway => "closes a doorway or an aisle",
            Haunt::Seat => "stands by the quietest seat",
        };
        format!("The {} {place}", it.kind.name)
    });
    let wager = choice.wager.map(|it| {
        let what = match it.measure {
            Measure::StepsToABook => "steps to a book",
            Measure::ShelvesBrowsed => "shelves browsed",
            Measure::QuietSeats => "quiet seats",
            Measure::MazeFee => "the maze fee",
            Measure::ThiefSteps => "the thief's steps",
            Measure::Books => "the number of books",
            Measure::Satisfaction => "a day's satisfaction",
            Measure::Profit => "a day's profit",
            _ => "a figure",
        };
        format!(
            "Better {what} by {} to win {} coins, or lose {} reputation",
            it.by, it.reward, it.forfeit
        )
    });
    let parts = [
        signed(choice.coins.into(), "coins"),
        signed(choice.reputation.into(), "reputation"),
        gift(choice.crates, "crate"),
        gift(choice.rare_books, "rare book"),
        (choice.experience > 0).then(|| "The staff grow more skilled".into()),
        (choice.famous > 0).then(|| format!("{}% of requests are for one title", choice.famous)),
        nuisance,
        wager,
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten().chain(choice.levers.words()));
    if parts.is_empty() { "Nothing changes".into() } else { parts.join(" · ") }
}

fn event(_: In<EventMenu>, game: Res<Game>, layout: Res<Layout>) -> Option<Widget> {
    let library = Library::of(game.view())?;
    let Some(happening) = &library.happening else {
        return Some(frame("All quiet", []));
    };
    let incident = happening.incident;
    let said = column([label(&incident.speaker.name), note(&incident.text).shrinking()])
        .gap(0.0)
        .shrinking();
    let said = row([portrait(incident.speaker, layout.pick_by_height(96.0, 56.0)), said]).gap(12.0);
    let card = |choice: &Choice| {
        column([heading(&choice.text).shrinking(), note(consequences(choice)).within(250.0)])
            .gap(2.0)
            .shrinking()
    };
    let days =
        words::count((happening.last_day + 1).saturating_sub(day_of(game.view().age())), "day");
    let (choices, foot) = match happening.choice() {
        Some(choice) => {
            let famous = happening.famous.map(|it| &library.collection.titles[it]);
            let famous = famous.map(|it| {
                format!(
                    " The title is “{}”. A crate of {} brings more copies.",
                    it.name, it.subject
                )
            });
            (
                card(choice).filled(palette::PARCHMENT, 9.0).padded(10.0, 6.0),
                format!("{days} to go.{}", famous.unwrap_or_default()),
            )
        }
        None => {
            let buttons = incident.choices.iter().zip([true, false]).map(|(it, takes_first)| {
                button(Answer { takes_first }, row([card(it).growing()])).padded(10.0, 6.0)
            });
            (
                grid(2, buttons).gap(8.0),
                format!("It lasts {days}. With no answer by 10:00, it is the second."),
            )
        }
    };
    Some(frame(&incident.name, [said, choices, note(foot).shrinking()]).wide(620.0))
}
