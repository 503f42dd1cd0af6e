//! Telling of payments, crates, promotions and days.

use bevy::prelude::*;

use super::report::ReportMenu;
use crate::{
    art::{Drawing, Icon, Mark, stage},
    modes::library::{
        art::{CHART, COIN, CRATE, STAFF},
        ledger::DAYS_OF_GRACE,
        state::{Library, LibraryEvent},
        terms::Terms,
    },
    sim::SimEvent,
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        dialogs::Dialogs,
        game::Game,
        notice::Notice,
        sets::GameSystems,
        view::{Cheer, Effects, OVERHEAD},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(GameSystems::Prepare));
}

fn announce(
    game: Res<Game>,
    (dialogs, camera): (Res<Dialogs>, Res<MapCamera>),
    mut events: MessageReader<SimEvent>,
    mut effects: Effects,
    mut commands: Commands,
) {
    let sim = game.view();
    let visible = camera.visible(sim.grid().size());
    for &event in events.read().filter_map(SimEvent::of_mode) {
        match event {
            LibraryEvent::Paid(tile) if visible.contains(tile) => effects.float(
                Drawing::Icon(COIN),
                stage::centre_of(tile) + OVERHEAD / 2.0,
                Vec2::NEG_Y * 34.0,
                0.9,
            ),
            LibraryEvent::GaveUp(tile) if visible.contains(tile) => {
                effects.burst(Mark::Puff, stage::centre_of(tile) + OVERHEAD / 2.0, 4, 30.0)
            }
            LibraryEvent::Paid(_) | LibraryEvent::GaveUp(_) => {}
            LibraryEvent::CrateCame(tile) => {
                commands.trigger(PlaySound(Cue::Doorbell));
                commands.trigger(
                    Notice::new(CRATE, "New books have come, and need shelving")
                        .news_from(Some(tile)),
                );
            }
            LibraryEvent::Promoted(who) => {
                let news =
                    format!("{} has grown more skilled, and quicker", sim.character(who).name);
                commands.trigger(
                    Notice::new(STAFF, news).news_from(sim.resident(who).map(|it| it.tile)),
                );
                commands.trigger(Cheer(Mark::Sparkle, who));
            }
            LibraryEvent::GoalMet(place) => {
                if let Some(goal) = sim.mode_part::<Terms>().and_then(|it| it.goals.get(place)) {
                    let reward = if goal.reward > 0 {
                        format!(". The college sends {}", words::count(goal.reward, "coin"))
                    } else {
                        String::new()
                    };
                    commands.trigger(PlaySound(Cue::Medal));
                    commands.trigger(
                        Notice::new(Icon::Goal, format!("Done: {}{reward}", goal.words()))
                            .news_from(None),
                    );
                }
            }
            LibraryEvent::DayEnded => Library::of(sim)
                .into_iter()
                .for_each(|it| greet_the_day(it, &dialogs, &mut commands)),
        }
    }
}

/// The report opens by itself, since each morning is the time to decide what to change.
fn greet_the_day(library: &Library, dialogs: &Dialogs, commands: &mut Commands) {
    let ledger = &library.ledger;
    let Some(day) = ledger.past.back().filter(|_| ledger.days_in_debt <= DAYS_OF_GRACE) else {
        return;
    };
    if dialogs.top().is_none() {
        commands.trigger(ReportMenu);
    }
    let news = match ledger.days_in_debt {
        0 => Notice::new(
            CHART,
            format!(
                "Day {}: {} served, {:+} coins. Reputation is now {}",
                day.day,
                day.counts.all_served(),
                day.profit(),
                ledger.reputation
            ),
        ),
        DAYS_OF_GRACE => Notice::trouble(
            "The college has closed the library. Load an earlier day, or begin a new one",
        ),
        days => Notice::trouble(format!(
            "In debt! The college closes the library in {}. Sell something, or borrow",
            words::count(DAYS_OF_GRACE - days, "day")
        )),
    };
    commands.trigger(news.news_from(None));
}
