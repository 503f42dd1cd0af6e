//! How Villain plugs into the window.

use bevy::prelude::*;

use super::{playback::Playback, puzzle_menu::PuzzleMenu, scoring::ScoredLayout};
use crate::{
    art::Icon,
    formats::share::Solution,
    modes::villain::MODE,
    sim::{Level, SimView},
    window::{
        action::Action,
        contributions::contribute,
        game::Game,
        hud::{
            CHALLENGE_RANK, HintLine, ModeBar, Status, bar_button, challenge_line, medal_count,
            medal_label, medal_marks, share_button, show_mode_bar, show_status,
        },
        input::{ToolboxAction, refuse_other_tools},
        menus::{AddToMenus, HelpSection, TitleCard},
        mode_config::{AddMode, ModeConfig, level_in_play},
        notice::Notice,
        palette,
        progress::PlayerProgress,
        screen::in_mode,
        tool::Tool,
        ui::{Widget, heading, icon, label, note, row},
        view::refuse_other_overlays,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_mode(
        MODE,
        ModeConfig {
            tool: Tool { uses_drags: true, ..Tool::new("villain") },
            has_puzzle_music: true,
            refusal,
            unsolved_level: bare_level,
            solution: Some(solution),
            score: |world| {
                Some(world.resource::<ScoredLayout>().score())
                    .filter(|&it| it > 0)
                    .map(|it| words::count(it, "step"))
            },
            ..default()
        },
    );
    app.add_title_card(
        40,
        TitleCard {
            mode: MODE,
            afresh: "Levels",
            about: "Make the hero walk as far as possible. New puzzles daily",
            icon: Icon::File("icons/villain"),
            action: PuzzleMenu.into(),
        },
    );
    app.add_help(
        30,
        HelpSection {
            name: "Rescue and Villain",
            mouse: &[("Left-click", "Add or take out a stop, or a bookcase")],
            touch: &[
                ("Tap, then tap again", "Add or take out a stop, or a bookcase"),
                ("Hold, then drag", "Try one tile after another"),
            ],
        },
    );
    app.add_systems(
        Update,
        (show_status(status), show_mode_bar(buttons), contribute(CHALLENGE_RANK, challenge))
            .run_if(in_mode(MODE)),
    );
}

/// The route always shows, so there is no call for an overlay.
fn refusal(action: &Action) -> Option<Notice> {
    if action.get() == Some(&ToolboxAction::ToggleEraser) {
        return Some(Notice::advice("Choose a bookcase on the map to lift it"));
    }
    refuse_other_tools(action, "A villain only places and lifts bookcases. Choose a tile")
        .or_else(|| refuse_other_overlays(action, &[]))
}

fn bare_level(world: &World) -> Level {
    let mut level = level_in_play(world);
    level.lift_bookcases();
    level
}

fn solution(world: &World) -> Option<Solution> {
    let layout = &world.resource::<ScoredLayout>().layout;
    (!layout.is_empty()).then(|| Solution::Layout(layout.clone()))
}

fn challenge(scored: Res<ScoredLayout>) -> Option<HintLine> {
    let &(theirs, _) = scored.to_beat.as_ref()?;
    Some(challenge_line(&words::count(theirs, "step"), scored.score() > theirs))
}

fn buttons(bar: ModeBar) -> Vec<Widget> {
    let tip = "The levels, and the daily and endless puzzles";
    vec![
        share_button(),
        bar.return_or(bar_button(PuzzleMenu, Icon::File("icons/villain"), "Levels", tip)),
    ]
}

fn status(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    playback: Res<Playback>,
    progress: Res<PlayerProgress>,
) -> Status {
    let sim = game.view();
    Status::new(score_line(sim, &scored, &playback, &progress))
        .beside_name(medal_marks(sim.info().medals, medal_count))
}

fn score_line(
    sim: SimView,
    scored: &ScoredLayout,
    playback: &Playback,
    progress: &PlayerProgress,
) -> Widget {
    let walk = match &scored.walk {
        Ok(walk) => walk,
        Err(sealed) => {
            return label(words::capitalised(&sealed.to_string())).coloured(palette::TROUBLE);
        }
    };
    let score = words::count(walk.steps(), "step");
    let score =
        playback.steps_taken(walk).map_or(score.clone(), |so_far| format!("{so_far} of {score}"));
    let medal = sim.info().medals.and_then(|medals| medals.medal_for_steps(walk.steps()));
    let best = scored.best(progress).map(|(best, _)| note(format!("· your best is {best}")));
    row([icon(Icon::Go, 18.0), heading(score)]).and(medal_label(medal)).and(
        scored.is_borrowed(progress).then(|| note("· someone else's, until you beat it")).or(best),
    )
}
