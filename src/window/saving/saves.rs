//! Named saves and quick saves.

use bevy::prelude::*;

use super::{
    autosave::finish_autosave,
    snapshot::{snapshot, thumbnail},
};
use crate::{
    art::Icon,
    bad_input::BadInput,
    formats::save::Slot,
    window::{dialogs::Dialogs, game::Game, home::Home, notice::Notice, ui::Confirmation},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_on_request);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Save {
    Quick,
    Named { name: String, replace: bool },
}

fn save_to(world: &mut World, slot: Slot) -> Result<(), BadInput> {
    finish_autosave(world);
    let snapshot = snapshot(world, slot);
    world.resource::<Home>().saves().save(&snapshot, Some(&thumbnail(&snapshot)))?;
    world.resource_mut::<Game>().mark_saved();
    Ok(())
}

fn save_on_request(action: On<Save>, home: Res<Home>, mut commands: Commands) {
    let (slot, text) = match &*action {
        Save::Quick => (Slot::Quick, "Quick saved".into()),
        Save::Named { name, .. } if name.is_empty() => {
            return commands.trigger(Notice::trouble("Type a name for the save"));
        }
        Save::Named { name, replace: false } if home.saves().has_named(name) => {
            let replace = Save::Named { name: name.clone(), replace: true };
            let question = Confirmation::new(
                "Replace the save?",
                format!("There is already one called {name}."),
                "Replace it",
                replace,
            );
            return commands.trigger(question);
        }
        Save::Named { name, .. } => (Slot::Named(name.clone()), format!("Saved as {name}")),
    };
    commands.queue(|world: &mut World| match save_to(world, slot) {
        Ok(()) => {
            world.resource_mut::<Dialogs>().close_all();
            world.trigger(Notice::new(Icon::Save, text));
        }
        Err(error) => world.trigger(Notice::trouble(format!("Not saved. {error}"))),
    });
}
