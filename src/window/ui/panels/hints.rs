//! The line under the top bar: what to click next, for a new player or a half-given order.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    catalogue::Measure,
    sim::{ItemId, Mode, Place, SimView, Task},
    window::{
        action::Action,
        input::{Dispatch, Selection, Shortcut, Tool},
        lessons::Lesson,
        maze::Landmark,
        overlay::Overlay,
        pace::Pace,
        palette,
        session::Game,
        settings::Preferences,
        ui::{
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::UnderTop, hint));
}

fn hint(
    game: Res<Game>,
    tool: Res<Tool>,
    selection: Res<Selection>,
    dispatch: Res<Dispatch>,
    pace: Res<Pace>,
    preferences: Res<Preferences>,
) -> Option<Widget> {
    let sim = game.view();
    if let Some(item) = dispatch.errand {
        return Some(errand_prompt(sim, item, !selection.is_empty()));
    }
    if let Some(missing) =
        Landmark::can_be_held(*tool, sim).then(|| Landmark::missing(sim)).flatten()
    {
        let what = if missing == Landmark::MissingStart { "start" } else { "prize" };
        return Some(pill([
            icon(Icon::Help, 22.0),
            label(format!("Where is this maze's {what}? Click a floor tile")),
        ]));
    }
    let key = |action: Action| Shortcut::suffix(&action, &preferences);
    let is_holding_off = pace.paused && sim.info().mode == Mode::Date;
    let pause = is_holding_off.then(|| {
        format!(
            "The clock is stopped. Build, and queue orders with Shift; then unpause{}",
            key(Action::Pause)
        )
    });
    if let Some(tip) = pause.as_ref().or(sim.info().tip.as_ref()) {
        return Some(pill([icon(Icon::Hint, 22.0), label(words::clipped(tip, 120))]).see_through());
    }
    let someone = words::clipped(selection.lead(sim).or(sim.residents().next())?.name(), 20);
    let loose_item = || sim.items().find(|&item| matches!(sim.place(item), Place::On(_)));
    let lesson =
        Lesson::course(sim.info().mode).iter().find(|lesson| !lesson.is_learned(&preferences))?;
    let text = match (lesson, *tool) {
        (Lesson::Draw, Tool::Maze) => {
            "Left-drag draws bookcases and right-drag erases them. Try blocking the dotted route"
                .into()
        }
        (Lesson::Drag, Tool::Maze) => {
            "Drag the green start or the golden prize to another tile".into()
        }
        (Lesson::Scent, Tool::Maze) => format!(
            "Turn on the Scent{} to see how far every tile is from the prize",
            key(Action::Overlay(Overlay::Scent))
        ),
        (Lesson::Draw | Lesson::Drag | Lesson::Scent, _) => return None,
        (Lesson::Select | Lesson::Order, Tool::Build) => {
            "Click Live to go back to giving orders".into()
        }
        (Lesson::Select | Lesson::Order, _) if selection.is_empty() => {
            format!("Left-click {someone}, in the house or at the bottom left")
        }
        (Lesson::Select | Lesson::Order, _) => match loose_item() {
            Some(item) => format!(
                "Right-click the {} to send {someone} for it",
                words::clipped(&sim.item(item).name, 24)
            ),
            None => format!("Right-click the floor to send {someone} there"),
        },
        (Lesson::Build | Lesson::Remove, Tool::Live) if is_goal_an_order(sim) => return None,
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

/// The first goals teach orders, and a hint to build would pull the other way.
fn is_goal_an_order(sim: SimView) -> bool {
    let measure = sim.goal().map(|progress| progress.goal.measure);
    matches!(measure, Some(Measure::PickUps | Measure::Walks | Measure::Wishes))
}

fn errand_prompt(sim: SimView, item: ItemId, has_lead: bool) -> Widget {
    let text = format!(
        "Where should the {} go? Click a place or a resident",
        words::clipped(&sim.item(item).name, 24)
    );
    let design = sim.item(item).design;
    let drop = matches!(sim.place(item), Place::HeldBy(_))
        .then(|| labelled_button(Action::Drop(item), Icon::Drop, "Drop it here"));
    let enjoy = (has_lead && design.kind.offer.is_some()).then(|| {
        text_button(
            Action::Enjoy(item),
            words::clipped(&sim.describe(Task::Enjoy { item, seat: None }), 26),
        )
    });
    let buttons = drop.into_iter().chain(enjoy).chain([text_button(Action::Back, "Never mind")]);
    pill([picture(Drawing::Item(design), 24.0), label(text)])
        .and(buttons.map(|button| button.tall(26.0)))
}

fn pill(parts: impl IntoIterator<Item = Widget>) -> Widget {
    card(row(parts)).filled(palette::PALE_AMBER, 14.0).gap(8.0).padded(10.0, 3.0)
}
