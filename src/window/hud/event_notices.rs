//! The events that the player is told of in words.

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::{Reason, SimEvent, SimView},
    window::{game::Game, notice::Notice, sets::GameSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(GameSystems::Prepare));
}

fn announce(game: Res<Game>, mut events: MessageReader<SimEvent>, mut commands: Commands) {
    for event in events.read() {
        if let Some((icon, text)) = news_of(game.view(), event) {
            commands.trigger(Notice::new(icon, text));
        }
    }
}

fn news_of(sim: SimView, event: &SimEvent) -> Option<(Icon, String)> {
    let name = |who| &sim.character(who).name;
    Some(match *event {
        SimEvent::Failed { who, ref reason } => {
            (Icon::Warning, format!("{} gives up. {reason}", name(who)))
        }
        SimEvent::Stuck { who, reason: Reason::NoWayToTile(tile) } => {
            let goal = match sim.items_on(tile).first() {
                Some(&item) => format!("the {}", sim.item(item).name),
                None => "that place".into(),
            };
            (Icon::Warning, format!("{} is waiting. No way to {goal}", name(who)))
        }
        SimEvent::Stuck { who, ref reason } => {
            (Icon::Warning, format!("{} is waiting. {reason}", name(who)))
        }
        SimEvent::NeedUnreachable { who, need } => {
            (Icon::Warning, format!("{} cannot get to {}", name(who), need.remedy()))
        }
        _ => return None,
    })
}
