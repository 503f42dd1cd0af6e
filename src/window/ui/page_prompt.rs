//! In a browser, a [`Prompt`] is a text box of the page's, which brings a phone's keyboard with it.

use bevy::prelude::*;

use super::{
    dialog::AddDialog,
    elements::spacer,
    question::{Prompt, Wording},
};
use crate::{
    platform::page::{self, News},
    window::{action::Back, dialogs::Dialogs, game::Game},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Answer>().add_observer(begin_answer).add_observer(take_answer);
    app.add_dialog(|_: In<Prompt>| spacer()).add_systems(Last, show_or_hide);
}

/// It outlasts the text box, which goes while another dialog covers it.
#[derive(Resource, Default)]
struct Answer(String);

fn begin_answer(question: On<Prompt>, game: Res<Game>, mut answer: ResMut<Answer>) {
    answer.0 = question.suggestion(game.view());
}

fn show_or_hide(dialogs: Res<Dialogs>, answer: Res<Answer>, mut shown: Local<Option<Prompt>>) {
    let wanted = dialogs.on_top::<Prompt>();
    if wanted != shown.as_ref() {
        *shown = wanted.cloned();
        match wanted.map(|question| question.wording()) {
            Some(Wording { title, about, most_letters }) => {
                page::ask(title, about, &answer.0, most_letters);
            }
            None => page::stop_asking(),
        }
    }
}

fn take_answer(
    news: On<News>,
    dialogs: Res<Dialogs>,
    mut answer: ResMut<Answer>,
    mut commands: Commands,
) {
    match (&*news, dialogs.on_top::<Prompt>()) {
        (News::Answer(Some(text)), Some(question)) => {
            answer.0 = text.replace(char::is_control, "");
            question.action(answer.0.clone()).trigger(&mut commands);
        }
        (News::Answer(None), Some(_)) => commands.trigger(Back),
        _ => {}
    }
}
