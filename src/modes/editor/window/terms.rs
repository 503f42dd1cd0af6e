//! A draft's name, size and budget.

use bevy::prelude::*;

use super::draft::save_level;
use crate::{
    grid::Size,
    maze,
    modes::{editor, villain::Markings},
    sim::{Command, Simulation},
    window::{
        action::Back,
        game::{CommandSender, Game},
        home::Home,
        notice::Notice,
        room::open_room,
        ui::Confirmation,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_terms);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum DraftAction {
    Rename(String),
    TypedSize(String),
    /// The same, once the player has agreed to lose what lies outside.
    Crop(Size),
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
            maze::parse_size(text).map(|size| ask_to_resize(size, &mut sender))
        }
        &DraftAction::Crop(size) => return sender.commands.run_system_cached_with(resize, size),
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

fn ask_to_resize(size: Size, sender: &mut CommandSender) {
    let now = sender.view().grid().size();
    if size.width >= now.width && size.height >= now.height {
        return sender.commands.run_system_cached_with(resize, size);
    }
    let question = Confirmation::new(
        "Make the level smaller?",
        "What lies past the new right and bottom edges is lost. This cannot be undone.",
        "Cut it down",
        DraftAction::Crop(size),
    );
    sender.commands.trigger(question);
}

fn resize(In(size): In<Size>, world: &mut World) {
    let game = world.resource::<Game>();
    let resized =
        editor::resized(&game.view().as_level(), size.width as usize, size.height as usize);
    let mut resized = match resized {
        Ok(level) => Game::own(Simulation::new(level), game.own_level.clone()),
        Err(fault) => return world.trigger(Notice::trouble(fault)),
    };
    resized.mark_unsaved();
    let kept = save_level(&mut resized, world.resource::<Home>());
    open_room(world, resized);
    if let Err(failure) = kept {
        world.trigger(failure);
    }
}
