//! The card at the top left: the room's name, and how things stand in it.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use crate::{
    art::Icon,
    sim::{Medal, Medals, SimView},
    window::{
        game::Game,
        layout::{Layout, TOP_BAR_HEIGHT},
        pace::Pace,
        palette,
        ui::{Slot, Widget, card, column, fill, heading, icon, label, note, row, spacer},
        words,
    },
};

pub const STATUS_WIDTH: f32 = 600.0;

/// What a mode says on the card.
pub struct Status {
    pub beside_name: Vec<Widget>,
    pub line: Widget,
}

impl Status {
    pub fn new(line: Widget) -> Self {
        Self { beside_name: Vec::new(), line }
    }

    pub fn beside_name(self, widgets: impl IntoIterator<Item = Widget>) -> Self {
        Self { beside_name: widgets.into_iter().collect(), ..self }
    }
}

/// The system that shows what `status` describes.
pub fn show_status<M>(status: impl IntoSystem<(), Status, M>) -> ScheduleConfigs<ScheduleSystem> {
    fill(Slot::TopLeft, status.pipe(status_card))
}

fn status_card(
    In(status): In<Status>,
    game: Res<Game>,
    pace: Res<Pace>,
    layout: Res<Layout>,
) -> Widget {
    let name = words::clipped(&game.view().info().name, 26);
    if layout.is_compact {
        let top = row([label(name).growing()]).and(status.beside_name);
        let lines = [top.styled(|node| node.column_gap = px(10)), status.line].map(run_on);
        let card = card(column(lines)).gap(0.0).padded(10.0, 0.0).at_least_tall(54.0);
        return card.styled(|node| node.justify_content = JustifyContent::Center);
    }
    let paused =
        pace.paused.then(|| row([label("Paused")]).filled(palette::AMBER, 8.0).padded(8.0, 0.0));
    let top = row([heading(name)]).and(paused).and([spacer()]).and(status.beside_name).gap(12.0);
    let card = card(column([top, status.line])).gap(0.0).padded(14.0, 2.0).wide(STATUS_WIDTH);
    card.at_least_tall(TOP_BAR_HEIGHT)
}

/// A row goes on to another line, unless something in it can give way.
fn run_on(line: Widget) -> Widget {
    let gives_way = line.children.iter().any(|part| part.face.node.flex_shrink > 0.0);
    if gives_way { line } else { line.wrapping().styled(|node| node.row_gap = px(0)) }
}

/// A figure beside the room's name.
pub fn status_gauge(picture: Icon, figure: Widget, tip: &str) -> Widget {
    row([icon(picture, 20.0), figure]).tip(tip)
}

pub fn clock_gauge(sim: SimView, tip: &str) -> Widget {
    let sky = if sim.time_of_day().daylight() >= 50 { Icon::Sun } else { Icon::Moon };
    status_gauge(sky, label(words::time(sim)), tip)
}

/// What each medal takes.
pub fn medal_marks(medals: Option<Medals>, mark: fn(Medals, Medal) -> String) -> Option<Widget> {
    let medals = medals?;
    let marks = Medal::ALL.into_iter().rev().map(|medal| {
        row([icon(Icon::of_medal(medal), 22.0), note(mark(medals, medal))])
            .gap(1.0)
            .tip(format!("{medal:?}"))
    });
    Some(row(marks).gap(8.0))
}

/// For [`medal_marks`], where the score is a count.
pub fn medal_count(medals: Medals, medal: Medal) -> String {
    medals.steps(medal).to_string()
}

pub fn medal_label(medal: Option<Medal>) -> impl Iterator<Item = Widget> {
    medal.into_iter().flat_map(|it| [icon(Icon::of_medal(it), 18.0), label(format!("{it:?}"))])
}
