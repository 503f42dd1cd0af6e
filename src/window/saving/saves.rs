//! Named saves, quick saves and autosaves.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    art::{Icon, picture::Picture},
    bad_input::BadInput,
    formats::save::Slot,
    sim::Simulation,
    window::{
        dialogs::Dialogs, game::Game, home::Home, mode_config::ModeConfig, notice::Notice,
        ui::Confirmation,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_on_request).add_systems(
        PostUpdate,
        autosave.run_if(on_real_timer(AUTOSAVE_EVERY).or_eager(on_message::<AppExit>)),
    );
}

/// It also runs at the very end, because Ctrl+C in the terminal does not go by way of Quit.
const AUTOSAVE_EVERY: Duration = Duration::from_secs(90);
const THUMBNAIL_PIXELS: u32 = 416;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Save {
    Quick,
    Named { name: String, replace: bool },
}

pub fn save_to(world: &mut World, slot: Slot) -> Result<(), BadInput> {
    let checkpoint = (world.resource::<ModeConfig>().checkpoint)(world);
    let game = world.resource::<Game>();
    let sim = checkpoint.as_ref().map_or(game.view(), Simulation::view);
    let thumbnail = Picture::of(sim).png(THUMBNAIL_PIXELS);
    world.resource::<Home>().saves().save(slot, game.playthrough, sim, Some(&thumbnail))?;
    world.resource_mut::<Game>().mark_saved();
    Ok(())
}

pub fn has_unsaved_play(world: &World) -> bool {
    (world.resource::<ModeConfig>().has_unsaved_play)(world.resource())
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

/// For a room that is over, once the progress file has its result.
pub fn drop_autosaves(game: Res<Game>, home: Res<Home>) {
    // One that stays does no harm, and the next rotation may take it.
    let _ = home.saves().drop_autosaves(game.playthrough);
}

fn autosave(world: &mut World) {
    if has_unsaved_play(world)
        && let Err(error) = save_to(world, Slot::Auto)
    {
        eprintln!("The autosave failed. {error}");
        world.trigger(Notice::trouble(format!("The autosave failed. {error}")));
    }
}
