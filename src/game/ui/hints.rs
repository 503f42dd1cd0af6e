//! The line under the top bar: what to click next, for a new player or a half-given order.

use bevy::prelude::*;

use super::{
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::{Drawing, Icon},
    game::{
        Frame,
        action::Action,
        input::{Dispatch, Selection, Shortcuts, Tool},
        palette,
        session::{Game, Obeyed},
        words,
    },
    sim::{Build, Command, ItemId, Place, State},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Learned>()
        .add_observer(learn_from_commands)
        .add_observer(dismiss)
        .add_systems(Update, (learn_to_select.in_set(Frame::Consider), fill(Slot::UnderTop, hint)));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lesson {
    Select,
    Order,
    Build,
    Remove,
}

const LESSONS: [Lesson; 4] = [Lesson::Select, Lesson::Order, Lesson::Build, Lesson::Remove];

#[derive(Resource, Default)]
struct Learned(Vec<Lesson>);

impl Learned {
    fn add(&mut self, lesson: Lesson) {
        if !self.0.contains(&lesson) {
            self.0.push(lesson);
        }
    }
}

fn learn_to_select(selection: Res<Selection>, mut learned: ResMut<Learned>) {
    if !selection.is_empty() {
        learned.add(Lesson::Select);
    }
}

fn learn_from_commands(obeyed: On<Obeyed>, mut learned: ResMut<Learned>) {
    match obeyed.0 {
        Command::Order { .. } => learned.add(Lesson::Order),
        Command::Build { build: Build::Place(_), .. } => learned.add(Lesson::Build),
        Command::Build { build: Build::Remove(_), .. } | Command::Undo => {
            learned.add(Lesson::Remove)
        }
        _ => {}
    }
}

fn dismiss(action: On<Action>, mut learned: ResMut<Learned>) {
    if *action == Action::DismissHints {
        learned.0 = LESSONS.into();
    }
}

fn hint(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    dispatch: Res<Dispatch>,
    shortcuts: Res<Shortcuts>,
    learned: Res<Learned>,
) -> Option<Widget> {
    let state = game.state();
    if let Some(item) = dispatch.errand {
        return Some(errand_prompt(state, item));
    }
    let key = |action: Action| {
        shortcuts.key_for(&action).map(|key| format!(" ({key})")).unwrap_or_default()
    };
    let someone = words::clipped(selection.lead(state).or(state.residents().next())?.name(), 20);
    let loose_item = state.items().find(|&item| matches!(state.place(item), Place::On(_)));
    let text = match (LESSONS.into_iter().find(|lesson| !learned.0.contains(lesson))?, *tool) {
        (Lesson::Select | Lesson::Order, Tool::Build) => {
            "Click Live to go back to giving orders".into()
        }
        (Lesson::Select | Lesson::Order, _) if selection.is_empty() => {
            format!("Left-click {someone} to select them")
        }
        (Lesson::Select | Lesson::Order, _) => match loose_item {
            Some(item) => format!(
                "Right-click the {} to send {someone} for it",
                words::clipped(&state.item(item).name, 24)
            ),
            None => format!("Right-click the floor to send {someone} there"),
        },
        (Lesson::Build | Lesson::Remove, Tool::Live) => {
            format!(
                "Open Build{} to put bookcases in the way. Pause{} gives you time",
                key(Action::Use(Tool::Build)),
                key(Action::Pause)
            )
        }
        (Lesson::Build, _) => {
            "Drag across a dotted route to wall it off, and watch them find another".into()
        }
        (Lesson::Remove, _) => {
            format!("Right-drag over bookcases to remove them, or Undo{}", key(Action::Undo))
        }
    };
    let dismiss =
        square_button(Action::DismissHints, Drawing::Icon(Icon::Close), 22.0).tip("No more hints");
    Some(pill([icon(Icon::Hint, 22.0), label(text), dismiss]))
}

fn errand_prompt(state: State, item: ItemId) -> Widget {
    let text = format!(
        "Where should the {} go? Click a place or a resident",
        words::clipped(&state.item(item).name, 24)
    );
    let is_carried = matches!(state.place(item), Place::HeldBy(_));
    let drop = is_carried.then(|| {
        button(Action::Drop(item), row([icon(Icon::Drop, 18.0), label("Drop it here")]))
            .padded(8.0, 0.0)
            .tall(26.0)
    });
    pill([picture(Drawing::Item(state.item(item).design), 24.0), label(text)])
        .and(drop)
        .and([text_button(Action::Back, "Never mind").tall(26.0)])
}

pub fn pill(parts: impl IntoIterator<Item = Widget>) -> Widget {
    card(row(parts)).filled(palette::PALE_AMBER, 14.0).gap(8.0).padded(10.0, 3.0)
}
