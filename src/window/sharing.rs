//! Levels to and from the clipboard.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::share::{self, Shared},
    platform::clipboard::Clipboard,
    window::{
        action::{Back, Paste},
        dialogs::Dialogs,
        menus::ShareMenu,
        mode_config::{ModeConfig, unsolved_level},
        notice::Notice,
        saving::{Destination, go_to},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(copy_code).add_observer(copy_text).add_observer(paste);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CopyCode {
    Level,
    LevelAndSolution,
}

/// Puts a code of any kind on the clipboard.
#[derive(Event)]
pub struct CopyText(pub String);

fn copy_code(code: On<CopyCode>, world: &World, mut commands: Commands) {
    let solution = match *code {
        CopyCode::Level => None,
        CopyCode::LevelAndSolution => {
            match world.resource::<ModeConfig>().solution.and_then(|of| of(world)) {
                None => {
                    return commands.trigger(Notice::trouble("There is no solution to copy yet"));
                }
                solution => solution,
            }
        }
    };
    commands.trigger(CopyText(share::write(&Shared { level: unsolved_level(world), solution })));
}

fn copy_text(
    text: On<CopyText>,
    dialogs: Res<Dialogs>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let code = text.0.clone();
    if dialogs.on_top::<ShareMenu>().is_some() {
        commands.trigger(Back);
    }
    let text = format!("A code of {} letters is on the clipboard", code.chars().count());
    commands.trigger(match clipboard.set_text(code) {
        Ok(()) => Notice::new(Icon::Copy, text),
        Err(error) => Notice::trouble(format!("Not copied. {error}")),
    });
}

fn paste(_: On<Paste>, mut clipboard: Clipboard, mut commands: Commands) {
    match clipboard.text() {
        Some(text) if !text.trim().is_empty() => match Destination::pasted(&text) {
            Ok(destination) => {
                go_to(&mut commands, destination);
                commands.trigger(Notice::new(Icon::Paste, "Pasted from the clipboard"));
            }
            Err(error) => commands.trigger(Notice::trouble(error)),
        },
        _ => commands
            .trigger(Notice::trouble("There is no text on the clipboard. Copy a code first")),
    }
}
