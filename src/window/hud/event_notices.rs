//! The events that the player is told of in words.

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::{CHEERED, DAY_TICKS, Resident, SimEvent, SimView, Temper},
    window::{game::Game, notice::Notice, sets::GameSystems, words},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(GameSystems::Prepare));
}

fn announce(game: Res<Game>, mut events: MessageReader<SimEvent>, mut commands: Commands) {
    for event in events.read() {
        if let Some(news) = news_of(game.view(), event) {
            commands.trigger(news);
        }
    }
}

fn news_of(sim: SimView, event: &SimEvent) -> Option<Notice> {
    let name = |who| &sim.character(who).name;
    let (who, icon, words) = match *event {
        SimEvent::Failed { who, ref reason } => {
            (who, Icon::Warning, format!("gives up. {}", sim.explain(reason)))
        }
        SimEvent::Stuck { who, ref reason } => {
            (who, Icon::Warning, format!("is waiting. {}", sim.explain(reason)))
        }
        SimEvent::NeedUnreachable { who, need } => {
            (who, Icon::Warning, format!("cannot get to {}", need.remedy()))
        }
        SimEvent::DozedOff(who) => {
            (who, Icon::Warning, "has no bed to go to, and dozes off on the floor".into())
        }
        SimEvent::BecameFriends([who, other]) => {
            (who, Icon::Company, format!("and {} are now friends", name(other)))
        }
        SimEvent::TemperChanged { who, temper } => {
            let (icon, words) = sim
                .resident(who)
                .and_then(warning_for)
                .unwrap_or((Icon::Heart, "has cheered up".into()));
            (who, if temper == Temper::Settled { icon } else { Icon::Warning }, words)
        }
        SimEvent::MovedOut { who, from } => {
            let text = format!("{} was miserable for too long, and has moved out", name(who));
            return Some(Notice::new(Icon::Suitcase, text).news_from(Some(from)));
        }
        _ => return None,
    };
    Some(
        Notice::new(icon, format!("{} {words}", name(who)))
            .news_from(sim.resident(who).map(|it| it.tile)),
    )
}

/// How far a sulk has gone, in words that follow their name.
pub fn warning_for(resident: Resident) -> Option<(Icon, String)> {
    let (icon, state) = match resident.temper() {
        Temper::Settled => return None,
        Temper::Sulking => (Icon::Cloud, "is sulking".into()),
        Temper::Refusing => (Icon::Cloud, "is too miserable to take orders".into()),
        Temper::Packing => {
            let hours = (resident.patience() * 24).div_ceil(DAY_TICKS);
            (
                Icon::Suitcase,
                format!("is packing, and will move out in {}", words::count(hours, "waking hour")),
            )
        }
    };
    let cut_off =
        resident.unreachable_needs().next().map(|it| format!("cannot get to {}", it.remedy()));
    let gloom =
        resident.reasons().into_iter().find(|&(_, points)| points < 0).map(|(reason, _)| reason);
    let worst = cut_off.or(gloom);
    Some((
        icon,
        match worst {
            Some(reason) if resident.happiness() < CHEERED => {
                format!("{state}. Worst of all: {}", reason.to_lowercase())
            }
            _ => format!("{state}, but is cheering up"),
        },
    ))
}
