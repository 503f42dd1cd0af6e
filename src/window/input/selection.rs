//! Choosing who gets the orders.

use bevy::prelude::*;

use crate::{
    art::{figures, stage},
    sim::{CharacterId, Resident, SimView},
    window::{
        camera::{Following, MapCamera},
        game::Game,
        geometry::Point,
        notice::Notice,
        scoped::ScopedResources,
        screen::AnyRoom,
        sets::GameSystems,
        tool::{Tool, UseTool},
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<Selection>(AnyRoom)
        .add_observer(select_by_action)
        .add_systems(Update, forget_those_who_left.in_set(GameSystems::Prepare));
}

/// The first is the lead, whom the panel shows.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Selection(Vec<CharacterId>);

impl Selection {
    pub fn residents<'w>(&self, sim: SimView<'w>) -> impl Iterator<Item = Resident<'w>> {
        self.iter().filter_map(move |&who| sim.resident(who))
    }

    pub fn lead<'w>(&self, sim: SimView<'w>) -> Option<Resident<'w>> {
        self.residents(sim).next()
    }

    pub fn pick(&mut self, who: CharacterId, adding: bool) {
        match self.iter().position(|&other| other == who) {
            Some(index) if adding => _ = self.remove(index),
            None if adding => self.push(who),
            _ => self.0 = vec![who],
        }
    }

    pub fn pick_within(&mut self, sim: SimView, [from, to]: [Point; 2], adding: bool) {
        if !adding {
            self.clear();
        }
        let area = Rect::from_corners(from.at, to.at).inflate(stage::HEADROOM);
        let caught = sim.residents().filter(|&resident| {
            resident.tile.floor == from.floor && area.contains(figures::footing(resident, 0.0))
        });
        self.extend(caught.map(|resident| resident.id));
        self.sort();
        self.dedup();
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Select {
    Resident(CharacterId),
    Next,
}

fn select_by_action(
    action: On<Select>,
    game: Res<Game>,
    following: Res<Following>,
    mut selection: ResMut<Selection>,
    mut camera: ResMut<MapCamera>,
    mut commands: Commands,
) {
    let sim = game.view();
    let chosen = match *action {
        Select::Resident(who) => sim.resident(who),
        Select::Next => {
            let lead = selection.first().copied();
            sim.residents().find(|resident| Some(resident.id) > lead).or(sim.residents().next())
        }
    };
    let Some(resident) = chosen else {
        return commands.trigger(Notice::trouble("Nobody lives here yet. Add someone in Build"));
    };
    selection.pick(resident.id, false);
    commands.trigger(UseTool(Tool::LIVE));
    camera.floor = resident.tile.floor;
    // As a room opens, the camera is about to show all of it, but has not moved yet.
    let is_seen = camera.is_fitted() || camera.visible(sim.grid().size()).contains(resident.tile);
    if !following.0 && !is_seen {
        camera.look_at(stage::centre_of(resident.tile));
    }
}

fn forget_those_who_left(game: Res<Game>, mut selection: ResMut<Selection>) {
    selection.retain(|&who| game.view().resident(who).is_some());
}
