//! What may be done in a draft, and what may be done only there.

use bevy::ecs::prelude::*;

use super::{
    commands::{Rename, SetBudget, SetMedals},
    mode::MODE,
};
use crate::sim::unless;
use crate::{
    formats::save::SavePart,
    grid::Tile,
    modes::{
        library::scenario::SetTerms,
        rescue,
        villain::{self, PlaceMarker},
    },
    sim::{
        Build, Command, CommandAccepted, Edit, LevelInfo, Reason, SimBuilder, SimPlugin, SimView,
        Thing,
    },
};

pub const PLUGIN: SimPlugin = SimPlugin(plugin);

/// Only the history of a draft has markers in it.
pub const SAVE_PART: SavePart = SavePart {
    allows_edit: |sim, edit| match edit {
        Edit::Add(thing) | Edit::Remove(thing) if thing.as_mode::<PlaceMarker>().is_some() => {
            sim.info().mode == MODE
        }
        _ => true,
    },
    ..SavePart::new(MODE)
};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("That can be done only in the editor")]
    EditorOnly,
    #[error("Nobody moves in the editor. Play the level to try it")]
    NotInTheEditor,
    #[error("Only a Villain level has markers and a budget")]
    VillainOnly,
    #[error("A Villain level has no people, items or diagonal steps")]
    NotForVillain,
    #[error("A Villain level has one floor, and changes size under Size")]
    OneFloor,
    #[error("A rescue needs its hero, who can be moved but not removed")]
    HeroStays,
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Self {
        Self::Other(refusal.to_string())
    }
}

fn plugin(sim: &mut SimBuilder) {
    sim.rules().commands.push(check_command);
    if sim.view().info().mode == MODE {
        sim.rules().removable.extend([PlaceMarker::thing_at, wall_at]);
        sim.world.add_observer(drop_medals);
    }
}

fn check_command(sim: SimView, command: &Command) -> Result<(), Reason> {
    let is_draft = sim.info().mode == MODE;
    let is_villain = sim.info().draft_of == Some(villain::MODE);
    let in_draft = unless(is_draft, Refusal::EditorOnly);
    let in_villain_draft = || in_draft.clone().and(unless(is_villain, Refusal::VillainOnly));
    match command {
        Command::Build { build: Build::Wall(_), .. } => in_draft,
        Command::Build { build, .. } if build.of_mode::<PlaceMarker>().is_some() => {
            in_villain_draft()
        }
        _ if command.of_mode::<SetBudget>().is_some() => in_villain_draft(),
        _ if command.of_mode::<Rename>().is_some() => in_draft,
        _ if command.of_mode::<SetMedals>().is_some() => in_draft,
        Command::Build { build: Build::AddItem(..) | Build::AddCharacter(..), .. }
        | Command::SetMoves(_) => unless(!is_villain, Refusal::NotForVillain),
        Command::Build { build: Build::Stairs(_) | Build::Extend(..), .. } => {
            unless(!is_villain, Refusal::OneFloor)
        }
        Command::Build { build: Build::RemoveCharacter(who), .. }
            if sim.info().draft_of == Some(rescue::MODE) =>
        {
            let hero = sim.residents().next().map(|hero| hero.id);
            unless(hero != Some(sim.find_resident(who)?.id), Refusal::HeroStays)
        }
        _ if command.of_mode::<SetTerms>().is_some() => Ok(()),
        Command::Build { .. } | Command::Undo | Command::Redo => Ok(()),
        _ => unless(!is_draft, Refusal::NotInTheEditor),
    }
}

fn wall_at(sim: SimView, tile: Tile) -> Option<Thing> {
    sim.is_wall(tile).then_some(Thing::Wall(tile))
}

/// Medals were set for the puzzle as it was, whatever its name.
fn drop_medals(accepted: On<CommandAccepted>, mut info: ResMut<LevelInfo>) {
    if accepted.0.of_mode::<Rename>().is_none() {
        info.medals = None;
    }
}
