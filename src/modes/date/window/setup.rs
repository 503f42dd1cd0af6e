//! How dates plug into the window and into the campaign.

use bevy::prelude::*;

use super::checklist::CHECKLIST_WIDTH;
use crate::{
    art::Icon,
    modes::{
        date::{self, Date, MODE},
        house::window::tidy_button,
        rescue::window::campaign_button,
    },
    sim::SimView,
    window::{
        contributions::contribute,
        game::Game,
        hud::{HintLine, ModeBar, Status, show_mode_bar, show_status},
        input::Shortcuts,
        mode_config::{AddMode, ModeConfig},
        pace::{Pace, PaceAction},
        pointing::Pointing,
        screen::in_mode,
        settings::Preferences,
        ui::{Widget, icon, label, note, row},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_mode(MODE, ModeConfig { side_margins: (CHECKLIST_WIDTH + 14.0, 8.0), ..default() });
    app.add_systems(
        Update,
        (show_status(status), show_mode_bar(buttons), contribute(20, pause_hint))
            .run_if(in_mode(MODE)),
    );
}

fn buttons(bar: ModeBar) -> Vec<Widget> {
    vec![bar.live(), bar.build(), tidy_button(), bar.scent(), campaign_button()]
}

fn status(game: Res<Game>) -> Status {
    Status::new(date_line(game.view()))
}

fn date_line(sim: SimView) -> Widget {
    let Some(date) = Date::of(sim).filter(|_| !date::has_guest_arrived(sim)) else {
        return note("The date has begun");
    };
    let walk = date.her_walk(sim).map_or("she has no pair of seats to walk to".into(), |walk| {
        format!("her walk is {}", words::count(walk.steps(), "step"))
    });
    let time =
        label(format!("{} comes in {}", date.princess.name, words::duration(date.ticks_left(sim))));
    row([icon(Icon::Clock, 18.0), time, note(format!("· {walk}"))])
}

fn pause_hint(
    pace: Res<Pace>,
    shortcuts: Res<Shortcuts>,
    preferences: Res<Preferences>,
    pointing: Res<Pointing>,
) -> Option<HintLine> {
    pace.paused.then(|| {
        let key = shortcuts.suffix(PaceAction::TogglePause, &preferences);
        let (queue, key) = pointing.choose(("Shift", &*key), ("the queue button", ""));
        HintLine::tip(&format!(
            "The clock is stopped. Build, and queue orders with {queue}; then unpause{key}"
        ))
    })
}
