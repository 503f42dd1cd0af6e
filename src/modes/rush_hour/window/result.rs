//! A game's score as it goes, and what the CoC says at its end.

use bevy::prelude::*;

use super::{
    jams::Jams,
    menu::{OpenLibrary, RushHourMenu},
    places::Places,
    stock::is_game,
};
use crate::{
    art::{Appearance, Face, Icon},
    catalogue::Look,
    modes::rush_hour::{
        libraries::libraries, mode::MODE, record::RushHourRecord, round::Round, students::RushHour,
        terms::Terms,
    },
    sim::{Medal, SimView},
    window::{
        audio::{Cue, PlaySound},
        celebration::Celebrate,
        dialogs::DialogStyle,
        game::Game,
        hud::{ResultCard, Status, medal_count, medal_label, medal_marks, result_button},
        layout::Layout,
        palette,
        progress::{PlayerProgress, ProgressWriter},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{AddDialog, Widget, column, heading, icon, note, row},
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

fn medal_of(sim: SimView) -> Option<Medal> {
    Terms::of(sim)?.medals?.medal_for_steps(Round::of(sim)?.books)
}

pub fn game_status(sim: SimView) -> Option<Status> {
    let (terms, round) = Terms::of(sim).zip(Round::of(sim))?;
    let inside = RushHour::of(sim).inside.len();
    let room = match inside >= terms.room as usize {
        _ if round.is_over => note("· The doors have closed"),
        true => note(format!("· Full, with {inside} inside")).coloured(palette::TROUBLE),
        false => note(format!("· {inside} of {} inside", terms.room)),
    };
    let line = row([icon(Icon::Reading, 18.0), heading(words::count(round.books, "book"))])
        .and(medal_label(medal_of(sim)));
    Some(Status::new(line.and([room])).beside_name(medal_marks(terms.medals, medal_count)))
}

fn end_game(game: Res<Game>, mut has_ended: ResMut<HasEnded>, mut writer: ProgressWriter) {
    let sim = game.view();
    let Some(round) =
        Round::of(sim).filter(|it| it.is_over && !std::mem::replace(&mut has_ended.0, true))
    else {
        return;
    };
    if OpenLibrary::of(sim).is_some() {
        writer.record(|record: &mut RushHourRecord| {
            record.record_game(&sim.info().name, round.books)
        });
    }
    writer.commands.trigger(RushResult);
    match medal_of(sim) {
        None => writer.commands.trigger(PlaySound(Cue::Loss)),
        medal => writer.commands.trigger(Celebrate(medal)),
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
    (jams, places): (Res<Jams>, Res<Places>),
) -> Option<Widget> {
    let (sim, round) = (game.view(), Round::of(game.view())?);
    let (medal, library) = (medal_of(sim), OpenLibrary::of(sim));
    let next_medal = Terms::of(sim)?.medals.zip(Medal::after(medal));
    let aim = next_medal.map(|(medals, next)| format!("\n{next:?} needs {}", medals.steps(next)));
    let best = library.and(progress.get::<RushHourRecord>().best_game(&sim.info().name));
    let (face, speech) = REMARKS[rank(medal)];
    let jam = jams
        .worst(sim, &places)
        .map(|(place, _)| note(format!("The last jam began {place}")).shrinking());
    let best = best.map(|it| match it == round.books {
        true => note("That is your best"),
        false => note(format!("Your best is {it}")),
    });
    let result_card = ResultCard {
        speaker: Appearance::feeling(Look::villain(), face),
        speech: speech.into(),
        badge: medal.map_or(Icon::Crowd, Icon::of_medal),
        score: words::count(round.books, "book"),
        meaning: format!("In {}{}", words::duration(round.age), aim.unwrap_or_default()),
        is_gold: medal == Some(Medal::Gold),
        chart: column(jam.into_iter().chain(best)).gap(2.0),
    };
    let next = match library {
        Some(OpenLibrary::Number(number)) if number + 1 < libraries().len() => {
            Some(OpenLibrary::Number(number + 1))
        }
        _ => None,
    };
    let buttons = [
        library.map(|it| result_button(it, Icon::Retry, "Retry").suggested(medal.is_none())),
        next.map(|it| result_button(it, Icon::Next, "Next library").suggested(medal.is_some())),
        Some(result_button(RushHourMenu, Icon::Menu, "Levels")),
    ];
    Some(result_card.card(buttons.into_iter().flatten(), &layout))
}
