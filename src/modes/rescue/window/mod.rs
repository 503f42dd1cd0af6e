//! Rescue in the window: the campaign, planning a rescue, and the scenes between.

mod campaign_menu;
mod celebration;
mod episodes;
mod go;
mod hinting;
mod outcome;
mod panel;
mod planning;
mod result;
mod run;
mod scenes;
mod setup;
mod signposts;
mod status;
mod stops;
#[cfg(test)]
mod tests;
mod their_plan;
#[cfg(test)]
mod touch_tests;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{
    episodes::StartRescue,
    planning::PlanEdit,
    setup::PLAN_TOOL,
    stops::ToggleStop,
    tests::{first_level, plan_by_hints, win},
    touch_tests::win_by_touch,
};

pub use self::{
    campaign_menu::{CampaignMenu, EpisodeButton, campaign_button},
    episodes::hero_look,
    go::{AnswersGo, Go, go_button},
    result::{RescueResult, ResultButton, next_level},
    run::RescueRun,
    scenes::play_scene,
    status::time_for_medal,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((celebration::plugin, their_plan::plugin, stops::plugin));
    app.add_plugins((
        campaign_menu::plugin,
        episodes::plugin,
        go::plugin,
        hinting::plugin,
        outcome::plugin,
        panel::plugin,
        planning::plugin,
        result::plugin,
        run::plugin,
        scenes::plugin,
        setup::plugin,
        signposts::plugin,
        status::plugin,
    ));
}
