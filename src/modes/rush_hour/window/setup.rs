//! How Rush Hour plugs into the window.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    menu::{OpenLibrary, RushHourMenu},
    result::game_status,
    sandbox::{Baseline, SandboxLevel, StartCampus, StartSandbox, is_campus},
};
use crate::{
    art::Icon,
    grid::Tile,
    modes::{
        house::window::{TRAFFIC, TrafficSource},
        rush_hour::{
            mode::MODE,
            record::RushHourRecord,
            round::Round,
            students::{MINUTE, RushHour, count_stuck, each_student},
        },
    },
    sim::SimView,
    window::{
        action::Action,
        game::Game,
        hud::{ModeBar, Status, bar_button, show_mode_bar, show_status},
        input::refuse_other_tools,
        menus::{AddToMenus, HelpSection, TitleCard},
        mode_config::{AddMode, ModeConfig},
        notice::Notice,
        palette,
        progress::PlayerProgress,
        screen::{InMode, in_mode},
        tool::Tool,
        ui::{Confirmation, Widget, heading, icon, label, note, row},
        view::refuse_other_overlays,
        words,
    },
};

pub fn plugin(app: &mut App) {
    let tool = Tool { paints_bookcases: true, ..Tool::new("shelve") };
    app.add_mode(MODE, ModeConfig { tool, refusal, has_unsaved_play, ..default() });
    app.add_title_card(
        50,
        TitleCard {
            mode: MODE,
            afresh: "Levels",
            about: "Keep a growing crowd on the move",
            icon: Icon::Crowd,
            action: RushHourMenu.into(),
        },
    );
    app.add_help(
        40,
        HelpSection {
            name: "Rush Hour",
            mouse: &[("Right-click or drag", "Lift a piece")],
            touch: &[("Hold, then drag", "Lift a piece")],
        },
    );
    app.add_systems(OnEnter(InMode(MODE)), count_students_as_traffic)
        .add_systems(Update, (show_status(status), show_mode_bar(buttons)).run_if(in_mode(MODE)));
}

/// A game goes on by itself, whether or not anything is built.
fn has_unsaved_play(game: &Game) -> bool {
    Round::of(game.view()).map_or(game.has_unsaved_commands(), |round| {
        game.is_unsaved() && round.bells() > 0 && !round.is_over
    })
}

/// A crowd has no one target for a scent to spread from.
fn refusal(action: &Action) -> Option<Notice> {
    refuse_other_tools(action, "Students take no orders. Drag to draw bookcases in their way")
        .or_else(|| refuse_other_overlays(action, &[TRAFFIC]))
}

fn count_students_as_traffic(mut source: ResMut<TrafficSource>) {
    source.about = |_| "Students on each tile. A crowded one is slow to cross";
    source.counts = |sim| {
        let mut counts = HashMap::<Tile, u32>::new();
        each_student(sim, |student| *counts.entry(student.next_tile()).or_default() += 1);
        counts
    };
}

fn buttons(game: Res<Game>, sandbox: Res<SandboxLevel>, bar: ModeBar) -> Vec<Widget> {
    let retry = retry(&game, &sandbox)
        .map(|it| bar_button(it, Icon::Retry, "Retry", "Begin again with the library as it was"));
    let traffic = bar.overlay(TRAFFIC, Icon::Traffic, "Show the crowded tiles");
    let levels = bar_button(RushHourMenu, Icon::Crowd, "Levels", "Choose another library");
    [Some(traffic), retry, Some(levels)].into_iter().flatten().collect()
}

/// Nothing for a level of the player's own, since only its file has it as it was.
fn retry(game: &Game, sandbox: &SandboxLevel) -> Option<Action> {
    let (sim, loss) = (
        game.view(),
        "The library goes back to how it was. Your layout is kept as an autosave, under Load.",
    );
    let begin: Action = match OpenLibrary::of(sim) {
        Some(library) => library.into(),
        None if is_campus(sim) => StartCampus.into(),
        None if sandbox.is_played(sim) => StartSandbox.into(),
        None => return None,
    };
    if !sim.can_undo() || Round::of(sim).is_some_and(|it| it.is_over) {
        return Some(begin);
    }
    Some(Confirmation::new("Retry this library?", loss, "Retry", begin).into())
}

fn status(
    game: Res<Game>,
    progress: Res<PlayerProgress>,
    sandbox: Res<SandboxLevel>,
    baseline: Res<Baseline>,
) -> Status {
    let sim = game.view();
    let best = sandbox.is_played(sim).then(|| progress.get::<RushHourRecord>().best());
    game_status(sim).unwrap_or_else(|| {
        Status::new(delivery_line(sim, best, &baseline)).beside_name(head_count(sim))
    })
}

fn head_count(sim: SimView) -> impl Iterator<Item = Widget> {
    let stuck = Some(count_stuck(sim)).filter(|&stuck| stuck > 0);
    let stuck = stuck
        .map(|stuck| label(format!("{} stuck", words::grouped(stuck))).coloured(palette::TROUBLE));
    stuck
        .into_iter()
        .chain([note(format!("{} inside", words::grouped(RushHour::of(sim).inside.len())))])
}

fn delivery_line(sim: SimView, best: Option<u32>, baseline: &Baseline) -> Widget {
    let rush = RushHour::of(sim);
    let score = rush.books_a_minute();
    if score == 0 && rush.wanted > 0 && sim.ticks() < MINUTE {
        let news = label("The doors have only just opened").shrinking();
        return row([icon(Icon::Reading, 18.0), news]);
    }
    // The stored best is written only every few seconds.
    let best = best.map(|best| note(format!("· your best is {}", words::grouped(best.max(score)))));
    let change = baseline.books.map(|before| i64::from(score) - i64::from(before));
    let books = words::count(score, "book");
    row([icon(Icon::Reading, 18.0), heading(format!("{books} a minute"))])
        .and(change.map(|change| note(format!("· {change:+} since your last edit"))))
        .and(best)
}
