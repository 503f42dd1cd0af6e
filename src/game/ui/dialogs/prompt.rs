//! A dialog that asks for one line of text.

use bevy::prelude::*;

use super::{Dialog, DialogKey, Dialogs, add_dialog, frame};
use crate::{
    game::{
        Clipboard,
        action::Action,
        editor::Chore,
        maze::Tweak,
        palette,
        ui::{Notice, buttons::*, widget::*},
        villain::Challenge,
    },
    puzzle::villain::Scale,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answer>()
        .add_observer(begin_answer)
        .add_observer(type_answer)
        .add_observer(submit_answer);
    add_dialog(app, prompt);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    MazeSeed,
    MazeSize,
    FilePath,
    SaveName,
    VillainSeed(Scale),
    LevelName,
    LevelSize,
    Budget,
}

impl Question {
    /// Its title, an example, and the most letters that it takes.
    fn wording(self) -> (&'static str, &'static str, usize) {
        match self {
            Self::MazeSeed => {
                ("Seed", "A whole number. The same seed always gives the same maze.", 20)
            }
            Self::VillainSeed(_) => {
                ("Seed", "A whole number. The same seed always gives the same puzzle.", 20)
            }
            Self::LevelName => ("Name", "Type a name for this level.", 40),
            Self::Budget => ("Bookcases", "How many the player may place.", 7),
            Self::MazeSize | Self::LevelSize => {
                ("Size", "Width and height in tiles, as in 41x21. The most is 512x512.", 12)
            }
            Self::SaveName => ("Save", "Type a name for this save.", 40),
            Self::FilePath => ("Open a file", "The path of a maze, a level or a save.", 400),
        }
    }

    fn action(self, answer: String) -> Action {
        match self {
            Self::MazeSeed => Action::MakeMaze(Tweak::TypedSeed(answer)),
            Self::MazeSize => Action::MakeMaze(Tweak::TypedSize(answer)),
            Self::VillainSeed(scale) => Action::Challenge(Challenge::Typed(scale, answer)),
            Self::LevelName => Action::Edit(Chore::Rename(answer)),
            Self::LevelSize => Action::Edit(Chore::TypedSize(answer)),
            Self::Budget => Action::Edit(Chore::TypedBudget(answer)),
            Self::SaveName => Action::SaveAs { name: answer.trim().into(), replace: false },
            Self::FilePath => Action::OpenFile(answer.trim().trim_matches('"').into()),
        }
    }
}

#[derive(Resource, Default)]
struct Answer(String);

fn begin_answer(action: On<Action>, mut answer: ResMut<Answer>) {
    if matches!(*action, Action::Show(Dialog::Prompt(_))) {
        answer.0.clear();
    }
}

fn type_answer(
    key: On<DialogKey>,
    mut clipboard: ResMut<Clipboard>,
    mut answer: ResMut<Answer>,
    mut commands: Commands,
) {
    let Dialog::Prompt(question) = key.dialog else {
        return;
    };
    let typed = match key.chord.as_str() {
        "Backspace" => answer.0.pop().and(None),
        "Ctrl+V" => clipboard.fetch_text().poll_result().and_then(Result::ok),
        _ => key.text.clone(),
    };
    let (typed, (.., most)) = (typed.unwrap_or_default(), question.wording());
    let mut letters = typed.chars().filter(|letter| !letter.is_control());
    let room = most.saturating_sub(answer.0.chars().count());
    answer.0.extend(letters.by_ref().take(room));
    if letters.next().is_some() {
        commands.trigger(Notice::trouble(format!("There is room for {most} letters")));
    }
}

/// The dialog stays until the answer has worked, so that a slip can be mended.
fn submit_answer(
    action: On<Action>,
    dialogs: Res<Dialogs>,
    answer: Res<Answer>,
    mut commands: Commands,
) {
    if let (Action::Submit, Some(Dialog::Prompt(question))) = (&*action, dialogs.top()) {
        commands.trigger(question.action(answer.0.clone()));
    }
}

fn prompt(dialogs: Res<Dialogs>, answer: Res<Answer>) -> Option<Widget> {
    let &Dialog::Prompt(question) = dialogs.top()? else {
        return None;
    };
    let (name, example, _) = question.wording();
    let field = row([heading(format!("{}|", answer.0)).within(440.0)])
        .filled(Color::WHITE, 9.0)
        .padded(10.0, 8.0);
    let buttons = row([
        spring(),
        text_button(Action::Back, "Cancel"),
        text_button(Action::Submit, "OK").wide(80.0).filled(palette::AMBER, 9.0),
    ]);
    Some(frame(name, [note(example), field, buttons]).wide(510.0))
}
