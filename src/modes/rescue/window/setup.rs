//! How Rescue plugs into the window.

use bevy::prelude::*;

use super::{campaign_menu::CampaignMenu, planning::PlanEdit, run::RescueRun};
use crate::{
    art::Icon,
    formats::share::Solution,
    modes::rescue::MODE,
    sim::{Level, Simulation},
    window::{
        action::Action,
        game::Game,
        hud::SetMoves,
        input::{ToolboxAction, refuse_other_tools},
        menus::{AddToMenus, TitleCard},
        mode_config::{AddMode, ModeConfig, level_in_play},
        notice::Notice,
        objective::Objective,
        screen::in_mode,
        sets::GameSystems,
        tool::Tool,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_mode(
        MODE,
        ModeConfig {
            has_puzzle_music: true,
            tool: PLAN_TOOL,
            refusal,
            substitute,
            score: |world| {
                world.get_resource::<RescueRun>()?.preview.freed_in.map(words::stopwatch)
            },
            checkpoint,
            unsolved_level: level_as_it_began,
            solution: Some(solution),
            ..default()
        },
    );
    app.add_title_card(
        30,
        TitleCard {
            mode: MODE,
            afresh: "Levels",
            about: "Plan the quickest way to the princesses, then their dates",
            icon: Icon::File("icons/rescue"),
            action: CampaignMenu.into(),
        },
    );
    app.add_systems(
        Update,
        aim_scent_at_captives.run_if(in_mode(MODE)).in_set(GameSystems::Control),
    );
}

/// Chooses the hero's stops.
pub const PLAN_TOOL: Tool = Tool { draws_routes: true, ..Tool::new("plan") };

fn substitute(action: &Action) -> Option<Action> {
    match action.get()? {
        ToolboxAction::Undo => Some(PlanEdit::Undo.into()),
        ToolboxAction::Redo => Some(PlanEdit::Redo.into()),
        _ => None,
    }
}

fn refusal(action: &Action) -> Option<Notice> {
    if action.is::<ToolboxAction>() {
        Some(Notice::advice("Nothing is built in a rescue. Choose a stop again to take it out"))
    } else if action.is::<SetMoves>() {
        Some(Notice::trouble("A rescue keeps its own rules"))
    } else {
        refuse_other_tools(action, "In a rescue, the hero follows the plan and nothing is built")
    }
}

/// Only the campaign's levels can be had again from the middle of a run.
fn checkpoint(world: &World) -> Option<Simulation> {
    world.get_resource::<RescueRun>().filter(|it| it.number.is_none()).map(RescueRun::at_start)
}

fn level_as_it_began(world: &World) -> Level {
    world.get_resource::<RescueRun>().map_or_else(|| level_in_play(world), |it| it.level.clone())
}

fn solution(world: &World) -> Option<Solution> {
    let RescueRun { plan, puzzle, .. } = world.get_resource()?;
    (!plan.0.is_empty()).then(|| Solution::Orders(plan.lines(puzzle.hero()).join("\n")))
}

fn aim_scent_at_captives(game: Res<Game>, mut objective: ResMut<Objective>) {
    let captives = game.view().residents().filter(|who| who.is_captive());
    let tiles = captives.map(|who| who.tile).collect();
    *objective = Objective { name: "the princesses", tiles, ..default() };
}
