//! The events that the player is told of in words.

use bevy::prelude::*;

use crate::{
    art::Icon,
    sim::{SimEvent, SimView},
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
            (Icon::Warning, format!("{} gives up. {}", name(who), sim.explain(reason)))
        }

        SimEvent::Stuck { who, ref reason } => {
            (Icon::Warning, format!("{} is waiting. {}", name(who), sim.explain(reason)))
        }
        SimEvent::NeedUnreachable { who, need } => {
            (Icon::Warning, format!("{} cannot get to {}", name(who), need.remedy()))
        }
        _ => return None,
    })
}
