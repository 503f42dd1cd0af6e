//! Teaching a new player to give orders and to build. They may learn either in any mode.

use bevy::prelude::*;

use crate::{
    modes::house::{self, MODE, Measure},
    sim::{Build, Command, Place, SimView},
    window::{
        action::Action,
        contributions::contribute,
        game::{Game, PlayerCommanded},
        hud::{HintLine, LESSON_RANK, Lesson, Lessons},
        input::{Selection, Shortcuts, ToolboxAction},
        pace::PaceAction,
        pointing::Pointing,
        screen::in_mode,
        sets::GameSystems,
        settings::Preferences,
        tool::{Tool, UseTool},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(learn_from_commands).add_systems(
        Update,
        (
            learn_to_select.in_set(GameSystems::Prepare),
            contribute(LESSON_RANK, hint).run_if(in_mode(MODE)),
        ),
    );
}

const SELECT: Lesson = Lesson("select");
const ORDER: Lesson = Lesson("order");
const BUILD: Lesson = Lesson("build");
const REMOVE: Lesson = Lesson("remove");
const LESSONS: Lessons = Lessons(&[SELECT, ORDER, BUILD, REMOVE]);

fn learn_to_select(
    selection: Res<Selection>,
    tool: Res<Tool>,
    mut preferences: ResMut<Preferences>,
) {
    if !selection.is_empty() && *tool == Tool::LIVE {
        SELECT.learn(&mut preferences);
    }
}

fn learn_from_commands(
    accepted: On<PlayerCommanded>,
    tool: Res<Tool>,
    mut preferences: ResMut<Preferences>,
) {
    let lesson = match accepted.0 {
        _ if tool.has_own_lessons => return,
        Command::Order { .. } | Command::Anyone(_) => ORDER,
        Command::Build { build: Build::Remove(_) | Build::Clear(_), .. } | Command::Undo => REMOVE,
        Command::Build { .. } => BUILD,
        _ => return,
    };
    lesson.learn(&mut preferences);
}

fn hint(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    pointing: Res<Pointing>,
) -> Option<HintLine> {
    let sim = game.view();
    let key =
        |action: Action| pointing.choose(shortcuts.suffix(action, &preferences), String::new());
    let (select, order, erase) = pointing.choose(
        ("Left-click", "Right-click", "Right-drag over bookcases"),
        ("Tap", "Tap twice on", "Hold, then drag over bookcases"),
    );
    let someone = words::clipped(selection.lead(sim).or(sim.residents().next())?.name(), 20);
    let loose_item = || sim.items().find(|&item| matches!(sim.place(item), Place::On(_)));
    let text = match (LESSONS.next(&preferences)?, *tool) {
        (SELECT | ORDER, Tool::BUILD) => "Press Live to go back to giving orders".into(),
        (SELECT | ORDER, _) if selection.is_empty() => {
            format!("{select} {someone}, in the house or on the left")
        }
        (SELECT | ORDER, _) => match loose_item() {
            Some(item) => format!(
                "{order} the {} to send {someone} for it",
                words::clipped(sim.item(item).plain_name(), 24)
            ),
            None => format!("{order} the floor to send {someone} there"),
        },
        (REMOVE, Tool::LIVE) => return None,
        (BUILD, Tool::LIVE) if is_goal_an_order(sim) => return None,
        (BUILD, Tool::LIVE) => {
            format!(
                "Open Build{} to put bookcases in the way. Pause{} gives you time",
                key(UseTool(Tool::BUILD).into()),
                key(PaceAction::TogglePause.into())
            )
        }
        (BUILD, _) => {
            "Drag across a dotted route to wall it off, and watch them find another".into()
        }
        _ => {
            format!("{erase} to remove them, or Undo{}", key(ToolboxAction::Undo.into()))
        }
    };
    Some(LESSONS.hint(text))
}

/// The first goals teach orders, and a hint to build would pull the other way.
fn is_goal_an_order(sim: SimView) -> bool {
    let measure = house::goal(sim).map(|progress| progress.goal.measure);
    matches!(measure, Some(Measure::PickUps | Measure::Walks | Measure::Wishes))
}
