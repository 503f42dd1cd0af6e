//! A game's score as it goes, and what the CoC says at its end.

use bevy::prelude::*;

use super::{
    menu::{OpenLibrary, RushHourMenu},
    stock::is_game,
};
use crate::{
    art::{Appearance, Face, Icon},
    catalogue::Look,
    modes::rush_hour::{
        libraries::libraries, mode::MODE, record::RushHourRecord, shift::Shift, students::RushHour,
        terms::Terms,
    },
    sim::{Medal, SECOND, SimView},
    window::{
        audio::{Cue, PlaySound},
        dialogs::DialogStyle,
        game::Game,
        hud::{Status, Verdict, medal_label, verdict_button},
        layout::Layout,
        palette,
        progress::{PlayerProgress, ProgressWriter},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{AddDialog, Widget, heading, icon, note, row},
        view::Confetti,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<HasEnded>(InMode(MODE))
        .add_styled_dialog(DialogStyle::Low, result)
        .add_systems(
            Update,
            end_game.run_if(in_mode(MODE).and_then(is_game)).in_set(GameSystems::Control),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RushResult;

#[derive(Resource, Default)]
struct HasEnded(bool);

pub fn library_in_play(sim: SimView) -> Option<OpenLibrary> {
    OpenLibrary::of(&sim.info().name, Terms::of(sim)?)
}

fn medal_of(sim: SimView) -> Option<Medal> {
    Terms::of(sim)?.medals?.medal_for_steps(Shift::of(sim)?.books)
}

pub fn game_status(sim: SimView) -> Option<Status> {
    let (terms, shift) = Terms::of(sim).zip(Shift::of(sim))?;
    let inside = RushHour::of(sim).inside.len();
    let room = match inside >= terms.room as usize {
        _ if shift.is_over => note("· The doors have closed"),
        true => note(format!("· Full, with {inside} inside")).coloured(palette::TROUBLE),
        false => note(format!("· {inside} inside, with room for {}", terms.room)),
    };
    let line = row([icon(Icon::Reading, 18.0), heading(words::count(shift.books, "book"))])
        .and(medal_label(medal_of(sim)));
    let marks = terms.medals.into_iter().flat_map(|medals| {
        Medal::ALL.into_iter().rev().map(move |it| {
            row([icon(Icon::of_medal(it), 22.0), note(medals.steps(it).to_string())]).gap(1.0)
        })
    });
    Some(Status::new(line.and([room])).beside_name([row(marks).gap(8.0)]))
}

fn end_game(game: Res<Game>, mut has_ended: ResMut<HasEnded>, mut writer: ProgressWriter) {
    let sim = game.view();
    let Some(shift) =
        Shift::of(sim).filter(|it| it.is_over && !std::mem::replace(&mut has_ended.0, true))
    else {
        return;
    };
    if library_in_play(sim).is_some() {
        writer.record(|record: &mut RushHourRecord| {
            record.record_game(&sim.info().name, shift.books)
        });
    }
    writer.commands.trigger(RushResult);
    writer
        .commands
        .trigger(PlaySound([Cue::Loss, Cue::Win, Cue::Win, Cue::Fanfare][rank(medal_of(sim))]));
    if medal_of(sim) == Some(Medal::Gold) {
        writer.commands.trigger(Confetti);
    }
}

fn rank(medal: Option<Medal>) -> usize {
    medal.map_or(0, |it| it as usize + 1)
}

const REMARKS: [(Face, &str); 4] = [
    (Face::Cross, "They are queueing on the GRASS. I have shut the doors."),
    (Face::Glum, "It was a library for a while, and then it was a porridge."),
    (Face::Awake, "Brisk. I was trodden on only twice."),
    (Face::Happy, "They flowed. Like a well-kept index. I may need to sit down."),
];

fn result(
    _: In<RushResult>,
    game: Res<Game>,
    progress: Res<PlayerProgress>,
    layout: Res<Layout>,
) -> Option<Widget> {
    let (sim, shift) = (game.view(), Shift::of(game.view())?);
    let (medal, library) = (medal_of(sim), library_in_play(sim));
    let next_medal =
        Terms::of(sim)?.medals.zip(Medal::ALL.into_iter().find(|&it| Some(it) > medal));
    let aim = next_medal.map(|(medals, next)| format!("\n{next:?} needs {}", medals.steps(next)));
    let best = library.and(progress.get::<RushHourRecord>().best_game(&sim.info().name));
    let ((face, speech), seconds) = (REMARKS[rank(medal)], shift.age / SECOND);
    let verdict = Verdict {
        speaker: Appearance::feeling(Look::villain(), face),
        speech: speech.into(),
        badge: medal.map_or(Icon::Crowd, Icon::of_medal),
        score: words::count(shift.books, "book"),
        meaning: format!("In {} min {} s{}", seconds / 60, seconds % 60, aim.unwrap_or_default()),
        is_gold: medal == Some(Medal::Gold),
        chart: row(best.map(|it| note(format!("Your best is {it}")))),
    };
    let next = match library {
        Some(OpenLibrary::Number(number)) if number + 1 < libraries().len() => {
            Some(OpenLibrary::Number(number + 1))
        }
        _ => None,
    };
    let buttons = [
        library.map(|it| verdict_button(it, Icon::Retry, "Again").suggested(medal.is_none())),
        next.map(|it| verdict_button(it, Icon::Next, "Next library").suggested(medal.is_some())),
        Some(verdict_button(RushHourMenu, Icon::Menu, "Libraries")),
    ];
    Some(verdict.card(buttons.into_iter().flatten(), &layout))
}
