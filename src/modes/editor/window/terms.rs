//! A draft's name, size and budget.

use bevy::prelude::*;

use crate::{
    grid::Size,
    maze,
    modes::{editor, villain::Markings},
    sim::{Command, Simulation},
    window::{
        action::Back,
        camera::MapCamera,
        dialogs::Dialogs,
        game::{CommandSender, Game},
        notice::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_terms);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum DraftAction {
    Rename(String),
    TypedSize(String),

    TypedBudget(String),
    ChangeBudget(isize),
}

fn set_terms(action: On<DraftAction>, mut sender: CommandSender) {
    let outcome = match &*action {
        DraftAction::Rename(name) => answer(Ok(editor::Rename(name.clone()).into()), &mut sender),
        DraftAction::TypedBudget(text) => {
            let budget = text.trim().parse().map_err(|_| "Type a whole number, such as 12");
            answer(budget.map(|budget| editor::SetBudget(budget).into()), &mut sender)
        }
        &DraftAction::ChangeBudget(change) => {
            let budget = Markings::of(sender.view()).budget.checked_add_signed(change);
            let budget = budget.ok_or("There are no bookcases to take away".into());
            budget.map(|budget| _ = sender.issue(editor::SetBudget(budget).into()))
        }
        DraftAction::TypedSize(text) => {
            maze::parse_size(text).map(|size| sender.commands.run_system_cached_with(resize, size))
        }
    };
    if let Err(fault) = outcome {
        sender.commands.trigger(Notice::trouble(fault));
    }
}

/// The prompt closes once its answer has been taken.
fn answer(command: Result<Command, &str>, sender: &mut CommandSender) -> Result<(), String> {
    if sender.issue(command?) {
        sender.commands.trigger(Back);
    }
    Ok(())
}

/// The draft is written by itself afterwards, as after any change.
fn resize(
    In(size): In<Size>,
    mut game: ResMut<Game>,
    mut dialogs: ResMut<Dialogs>,
    mut camera: ResMut<MapCamera>,
    mut commands: Commands,
) {
    match editor::resized(&game.view().as_level(), size.width as usize, size.height as usize) {
        Ok(level) => {
            game.revise(Simulation::new(level));
            dialogs.close_all();
            camera.fit_room();
        }
        Err(fault) => commands.trigger(Notice::trouble(fault)),
    }
}
