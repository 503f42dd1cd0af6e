//! A dialog that asks for one line of text.

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit, apply_text_edits},
};

use super::{Dialog, DialogKey, Dialogs, add_dialog, frame};
use crate::{
    modes::villain::Scale,
    sim::SimView,
    window::{
        Clipboard, Frame,
        action::Action,
        editor::Chore,
        maze::Tweak,
        session::Game,
        ui::{Notice, buttons::*, widget::*},
        villain::Challenge,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answer>()
        .add_observer(begin_answer)
        .add_observer(type_answer)
        .add_observer(submit_answer)
        .add_systems(Update, (fill_text_box, read_answer).chain().in_set(Frame::Paint));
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

    /// What the box holds at first, selected so that typing replaces it.
    fn suggestion(self, sim: SimView) -> String {
        let size = sim.grid().size();
        match self {
            Self::LevelName => sim.info().name.clone(),
            Self::MazeSize | Self::LevelSize => format!("{}x{}", size.width, size.height),
            Self::Budget => sim.budget().to_string(),
            Self::MazeSeed | Self::VillainSeed(_) | Self::FilePath | Self::SaveName => {
                String::new()
            }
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

/// It outlasts the text box, which goes while another dialog covers it.
#[derive(Resource, Default)]
struct Answer(String);

fn begin_answer(action: On<Action>, game: Res<Game>, mut answer: ResMut<Answer>) {
    if let Action::Show(Dialog::Prompt(question)) = *action {
        answer.0 = question.suggestion(game.view());
    }
}

fn fill_text_box(
    answer: Res<Answer>,
    mut text_box: Single<&mut EditableText, Added<EditableText>>,
) {
    text_box.editor.set_text(&answer.0);
    text_box.queue_edit(TextEdit::SelectAll);
}

/// Bevy's own key handling goes by the modifiers at the end of the frame, and so loses letters in
/// a slow one. Its limit on length drops a whole paste, and in silence.
fn type_answer(
    key: On<DialogKey>,
    mut text_box: Single<&mut EditableText>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Dialog::Prompt(question) = key.dialog else {
        return;
    };
    let selected = text_box.editor.selected_text().unwrap_or_default().to_owned();
    if matches!(&*key.chord, "Ctrl+C" | "Ctrl+X")
        && !selected.is_empty()
        && let Err(error) = clipboard.set_text(selected.clone())
    {
        return commands.trigger(Notice::trouble(format!("Not copied. {error}")));
    }
    let typed = match key.chord.as_str() {
        "Ctrl+V" => clipboard.fetch_text().poll_result().and_then(Result::ok),
        "Ctrl+X" => Some(String::new()),
        _ => key.text.clone(),
    };
    let insertion = typed.map(|typed| {
        let (.., most) = question.wording();
        let room =
            (most + selected.chars().count()).saturating_sub(text_box.value().chars().count());
        let mut letters = typed.chars().filter(|letter| !letter.is_control());
        let kept = letters.by_ref().take(room).collect();
        if letters.next().is_some() {
            commands.trigger(Notice::trouble(format!("There is room for {most} letters")));
        }
        TextEdit::Insert(kept)
    });
    text_box.pending_edits.extend(insertion.or(edit_for(&key)));
    // At once, since the next key of this frame may be Enter.
    commands.run_system_cached(apply_text_edits);
    commands.run_system_cached(read_answer);
}

fn edit_for(key: &DialogKey) -> Option<TextEdit> {
    Some(match key.chord.as_str() {
        "Backspace" => TextEdit::Backspace,
        "Delete" => TextEdit::Delete,
        "Left" => TextEdit::Left(key.shift),
        "Right" => TextEdit::Right(key.shift),
        "Home" => TextEdit::TextStart(key.shift),
        "End" => TextEdit::TextEnd(key.shift),
        "Ctrl+Backspace" => TextEdit::BackspaceWord,
        "Ctrl+Left" => TextEdit::WordLeft(key.shift),
        "Ctrl+Right" => TextEdit::WordRight(key.shift),
        "Ctrl+A" => TextEdit::SelectAll,
        _ => return None,
    })
}

fn read_answer(text_box: Single<&EditableText>, mut answer: ResMut<Answer>) {
    answer.0 = text_box.value().to_string();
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

fn prompt(dialogs: Res<Dialogs>) -> Option<Widget> {
    let &Dialog::Prompt(question) = dialogs.top()? else {
        return None;
    };
    let (name, example, _) = question.wording();
    let field = row([text_box(446.0)]).filled(Color::WHITE, 9.0).padded(10.0, 8.0);
    let buttons = row([
        spring(),
        text_button(Action::Back, "Cancel"),
        text_button(Action::Submit, "OK").wide(80.0).suggested(true),
    ]);
    Some(frame(name, [note(example), field, buttons]).wide(510.0))
}
