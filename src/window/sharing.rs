//! Levels to and from the clipboard.

use bevy::prelude::*;

use crate::{
    art::Icon,
    formats::share::{self, Shared, Solution},
    platform::{self, arrivals::Pasted, clipboard::Clipboard},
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
    app.add_observer(copy_code)
        .add_observer(copy_text)
        .add_observer(|_: On<Paste>, mut clipboard: Clipboard| clipboard.request_text())
        .add_observer(open_pasted);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CopyCode {
    Level,
    LevelAndSolution,
    /// With a score to beat, and the solution kept back.
    Challenge,
}

/// Shows the solution that a challenge has kept back.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RevealSolution;

#[derive(Event)]
pub struct CopyText {
    /// What the player is told it is, such as "code".
    pub kind: &'static str,
    pub text: String,
}

fn copy_code(code: On<CopyCode>, world: &World, mut commands: Commands) {
    let config = world.resource::<ModeConfig>();
    let (solution, boast) =
        match (*code, config.solution.and_then(|of| of(world)), (config.score)(world)) {
            (CopyCode::Level, ..) => (None, String::new()),
            (CopyCode::LevelAndSolution, Some(solution), _) => (Some(solution), String::new()),
            (CopyCode::Challenge, Some(solution), Some(score)) => (
                Some(Solution::Challenge(Box::new(solution))),
                format!("Beat my {score} in Shelf Life: "),
            ),
            _ => return commands.trigger(Notice::trouble("There is no solution to copy yet")),
        };
    let code = share::write(&Shared { level: unsolved_level(world), solution });
    let text = platform::link_to(code.clone());
    commands.trigger(CopyText {
        kind: if text == code { "code" } else { "link" },
        text: boast + &text,
    });
}

fn copy_text(
    copy: On<CopyText>,
    dialogs: Res<Dialogs>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    if dialogs.on_top::<ShareMenu>().is_some() {
        commands.trigger(Back);
    }
    commands.trigger(match clipboard.set_text(copy.text.clone()) {
        Ok(()) => Notice::new(Icon::Copy, format!("The {} is on the clipboard", copy.kind)),
        Err(error) => Notice::trouble(format!("Not copied. {error}")),
    });
}

fn open_pasted(text: On<Pasted>, mut commands: Commands) {
    if text.0.trim().is_empty() {
        let trouble = "There is no text on the clipboard. Copy a code first";
        return commands.trigger(Notice::trouble(trouble));
    }
    match Destination::pasted(&text.0) {
        Ok(destination) => {
            go_to(&mut commands, destination);
            commands.trigger(Notice::new(Icon::Paste, "Pasted from the clipboard"));
        }
        Err(error) => commands.trigger(Notice::trouble(error)),
    }
}
