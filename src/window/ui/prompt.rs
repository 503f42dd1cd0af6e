//! A dialog that asks for one line of text.

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit, apply_text_edits},
};

use super::{
    buttons::text_button,
    dialog::{AddDialog, frame},
    elements::{note, spacer, text_box},
    question::{Prompt, Wording},
    widget::{Widget, row},
};
use crate::{
    platform::clipboard::Clipboard,
    window::{
        action::Back, dialogs::Dialogs, game::Game, input::MenuKey, notice::Notice,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answer>()
        .add_observer(begin_answer)
        .add_observer(type_answer)
        .add_observer(submit_answer)
        .add_systems(Update, (fill_text_box, read_answer).chain().in_set(GameSystems::Rasterise));
    app.add_dialog(prompt);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Submit;

/// It outlasts the text box, which goes while another dialog covers it.
#[derive(Resource, Default)]
struct Answer(String);

fn begin_answer(question: On<Prompt>, game: Res<Game>, mut answer: ResMut<Answer>) {
    answer.0 = question.suggestion(game.view());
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
    key: On<MenuKey>,
    mut text_box: Single<&mut EditableText>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let Some(question) = key.pressed_in::<Prompt>() else {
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
        "Ctrl+V" => clipboard.text(),
        "Ctrl+X" => Some(String::new()),
        _ => key.text.clone(),
    };
    let insertion = typed.map(|typed| {
        let most = question.wording().most_letters;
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

fn edit_for(key: &MenuKey) -> Option<TextEdit> {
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
    _: On<Submit>,
    dialogs: Res<Dialogs>,
    answer: Res<Answer>,
    mut commands: Commands,
) {
    if let Some(question) = dialogs.on_top::<Prompt>() {
        question.action(answer.0.clone()).trigger(&mut commands);
    }
}

fn prompt(In(question): In<Prompt>) -> Widget {
    let Wording { title: name, about: example, .. } = question.wording();
    let field = row([text_box(446.0)]).filled(Color::WHITE, 9.0).padded(10.0, 8.0);
    let buttons = row([
        spacer(),
        text_button(Back, "Cancel"),
        text_button(Submit, "OK").wide(80.0).suggested(true),
    ]);
    frame(name, [note(example).within(466.0), field, buttons]).wide(510.0)
}
