//! Named saves, quick saves and autosaves.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};

use crate::{
    art::{Icon, picture::Picture},
    bad_input::BadInput,
    formats::save::Slot,
    window::{
        action::Action,
        campaign::Expedition,
        session::Game,
        settings::Home,
        ui::{Confirmation, Dialog, Dialogs, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey_saving_actions).add_systems(
        PostUpdate,
        autosave.run_if(on_real_timer(AUTOSAVE_EVERY).or_eager(on_message::<AppExit>)),
    );
}

/// It also runs at the very end, because Ctrl+C in the terminal does not go by way of Quit.
const AUTOSAVE_EVERY: Duration = Duration::from_secs(90);
const THUMBNAIL_PIXELS: u32 = 416;

#[derive(SystemParam)]
pub struct Scribe<'w> {
    pub game: ResMut<'w, Game>,
    home: Res<'w, Home>,
    expedition: Option<Res<'w, Expedition>>,
}

impl Scribe<'_> {
    pub fn save(&mut self, slot: Slot) -> Result<(), BadInput> {
        // Only the campaign's levels can be had again from the middle of a run.
        let outset =
            self.expedition.as_ref().filter(|it| it.number.is_none()).map(|it| it.outset());
        let sim = outset.as_ref().map_or(self.game.view(), |outset| outset.view());
        self.home.saves().save(
            slot,
            self.game.playthrough,
            sim,
            Some(&Picture::of(sim).png(THUMBNAIL_PIXELS)),
        )?;
        self.game.mark_saved();
        Ok(())
    }
}

fn obey_saving_actions(
    action: On<Action>,
    mut scribe: Scribe,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let (slot, news) = match &*action {
        Action::QuickSave => (Slot::Quick, "Quick saved".into()),
        Action::SaveAs { name, .. } if name.is_empty() => {
            return commands.trigger(Notice::trouble("Type a name for the save"));
        }
        Action::SaveAs { name, replace: false } if scribe.home.saves().has_named(name) => {
            let replace = Action::SaveAs { name: name.clone(), replace: true };
            let question = Confirmation::new(
                "Replace the save?",
                format!("There is already one called {name}."),
                "Replace it",
                replace,
            );
            return commands.trigger(Action::Show(Dialog::Confirm(question)));
        }
        Action::SaveAs { name, .. } => (Slot::Named(name.clone()), format!("Saved as {name}")),
        _ => return,
    };
    match scribe.save(slot) {
        Ok(()) => {
            *dialogs = default();
            commands.trigger(Notice::new(Icon::Save, news));
        }
        Err(error) => commands.trigger(Notice::trouble(format!("Not saved. {error}"))),
    }
}

/// The progress file has the result of a rescue or a date of the campaign, so its autosaves can go.
pub fn drop_autosaves(game: Res<Game>, home: Res<Home>) {
    // One that stays does no harm, and the next rotation may take it.
    let _ = home.saves().drop_autosaves(game.playthrough);
}

fn autosave(mut scribe: Scribe, mut commands: Commands) {
    if scribe.game.has_unsaved_play()
        && let Err(error) = scribe.save(Slot::Auto)
    {
        eprintln!("The autosave failed. {error}");
        commands.trigger(Notice::trouble(format!("The autosave failed. {error}")));
    }
}
