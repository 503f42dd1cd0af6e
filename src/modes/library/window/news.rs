//! Telling of payments, crates, promotions and days.

use bevy::prelude::*;

use super::{
    event::EventMenu,
    in_tray::InTray,
    letter::{NightMenu, raid_news},
    report::ReportMenu,
    story::{StarMenu, TellStory},
    van::reward_of,
};
use crate::{
    art::{Drawing, Icon, Mark, stage},
    modes::library::{
        art::{CHART, COIN, CRATE, EVENT, STAFF, THIEF, VAN},
        content::{calendar::HOUR, terms::Terms, thief::Ending},
        state::{
            ledger::DAYS_OF_GRACE,
            library::{Library, LibraryEvent},
            van::LET_DOWN,
        },
        work::{raiding::NOTICE, shift::Scratch},
    },
    sim::{DAY_TICKS, SimEvent, SimView},
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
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
    (mut tray, camera): (ResMut<InTray>, Res<MapCamera>),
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
                        Notice::new(Icon::Goal, format!("Goal reached! {}{reward}", goal.words()))
                            .news_from(None),
                    );
                }
            }
            LibraryEvent::StarEarned => {
                commands.trigger(PlaySound(Cue::Fanfare));
                commands.trigger(
                    Notice::new(Icon::Star, "The library has earned a star").news_from(None),
                );
                tray.add(TellStory);
                tray.add(StarMenu);
            }
            LibraryEvent::WagerWon(reward) => {
                commands.trigger(PlaySound(Cue::Medal));
                commands.trigger(
                    Notice::new(
                        EVENT,
                        format!("You have won the wager, and {}", words::count(reward, "coin")),
                    )
                    .news_from(None),
                );
            }
            LibraryEvent::EventEnded(incident, forfeit) => {
                let loss = if forfeit > 0 {
                    format!(". The wager is lost, and {forfeit} reputation")
                } else {
                    String::new()
                };
                commands.trigger(
                    Notice::new(EVENT, format!("Over: {}{loss}", incident.name)).news_from(None),
                );
            }
            LibraryEvent::VanCame => {
                commands.trigger(PlaySound(Cue::Doorbell));
                commands.trigger(
                    Notice::new(VAN, "The van is here, with reading lists. See Van, at the side")
                        .news_from(None),
                );
            }
            LibraryEvent::VanLeft(list, true) => {
                commands.trigger(PlaySound(Cue::Medal));
                commands.trigger(
                    Notice::new(VAN, format!("The van is loaded, which earns {}", reward_of(list)))
                        .news_from(None),
                );
            }
            LibraryEvent::VanLeft(_, false) => {
                let news = format!(
                    "The van has left without all its books, which costs {LET_DOWN} reputation"
                );
                commands.trigger(Notice::trouble(news).news_from(None));
            }
            LibraryEvent::LetterCame => {
                commands.trigger(PlaySound(Cue::Page));
                commands
                    .trigger(Notice::new(THIEF, "A letter has come from the CoC").news_from(None));
                // One that comes with the morning waits for the report.
                if sim.age() % DAY_TICKS > HOUR {
                    tray.add(NightMenu);
                }
            }
            LibraryEvent::RaidBegan(case) => {
                commands.trigger(PlaySound(Cue::Unlock));
                commands.trigger(
                    Notice::new(THIEF, "Midnight. Somebody is getting in").news_from(Some(case)),
                );
            }
            LibraryEvent::RaidEnded(ending) => {
                commands.trigger(PlaySound(if ending == Some(Ending::Stolen) {
                    Cue::Loss
                } else {
                    Cue::Win
                }));
                commands.trigger(Notice::new(THIEF, raid_news(ending)).news_from(None));
            }
            LibraryEvent::DayEnded => _ = greet_the_day(sim, &mut tray, &mut commands),
        }
    }
}

/// The report opens by itself, since each morning is the time to decide what to change.
fn greet_the_day(sim: SimView, tray: &mut InTray, commands: &mut Commands) -> Option<()> {
    let library @ Library { ledger, nights, .. } = Library::of(sim)?;
    let day = ledger.past.back().filter(|_| ledger.days_in_debt <= DAYS_OF_GRACE)?;
    tray.add(ReportMenu);
    if library.happening.as_ref().is_some_and(|it| it.takes_first.is_none()) {
        tray.add(EventMenu);
    }
    let is_unsafe =
        sim.resource::<Scratch>().heist.as_ref().is_some_and(|it| it.ending() == Ending::Stolen);
    if is_unsafe && nights.letter.is_some_and(|it| it.day == ledger.today.day + NOTICE) {
        tray.add(NightMenu);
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
    Some(())
}
