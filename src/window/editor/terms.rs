//! A draft's name, size and budget.

use bevy::prelude::*;

use super::{Chore, desk::keep};
use crate::{
    grid::Size,
    maze,
    modes::editor,
    sim::{Command, Simulation},
    window::{
        action::Action,
        session::{Game, Player, open_room},
        settings::Home,
        ui::{Confirmation, Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_terms);
}

fn set_terms(action: On<Action>, mut player: Player) {
    let Action::Edit(chore) = &*action else {
        return;
    };
    let outcome = match chore {
        Chore::Rename(name) => answer(Ok(Command::Rename(name.clone())), &mut player),
        Chore::TypedBudget(text) => {
            let budget = text.trim().parse().map_err(|_| "Type a whole number, such as 12");
            answer(budget.map(Command::SetBudget), &mut player)
        }
        &Chore::ChangeBudget(change) => {
            let budget = player.view().budget().checked_add_signed(change);
            let budget = budget.ok_or("There are no bookcases to take away".into());
            budget.map(|budget| _ = player.issue(Command::SetBudget(budget)))
        }
        Chore::TypedSize(text) => {
            maze::parse_size(text).map(|size| ask_to_resize(size, &mut player))
        }
        &Chore::Crop(size) => return player.commands.run_system_cached_with(resize, size),
        _ => return,
    };
    if let Err(fault) = outcome {
        player.commands.trigger(Notice::trouble(fault));
    }
}

/// The prompt closes once its answer has been taken.
fn answer(command: Result<Command, &str>, player: &mut Player) -> Result<(), String> {
    if player.issue(command?) {
        player.commands.trigger(Action::Back);
    }
    Ok(())
}

fn ask_to_resize(size: Size, player: &mut Player) {
    let now = player.view().grid().size();
    if size.width >= now.width && size.height >= now.height {
        return player.commands.run_system_cached_with(resize, size);
    }
    let question = Confirmation::new(
        "Make the level smaller?",
        "What lies past the new right and bottom edges is lost. This cannot be undone.",
        "Cut it down",
        Action::Edit(Chore::Crop(size)),
    );
    player.commands.trigger(Action::Show(Dialog::Confirm(question)));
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
    let kept = keep(&mut resized, world.resource::<Home>());
    open_room(world, resized);
    if let Err(failure) = kept {
        world.trigger(failure);
    }
}
