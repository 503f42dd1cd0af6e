//! The news so far, each line of which leads to its place.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon, Mark, stage},
    grid::Tile,
    window::{
        camera::{Following, MapCamera},
        dialogs::{Dialogs, TurnDialogPage},
        game::Game,
        input::{AddShortcuts, Shortcut},
        notice::Notice,
        pointing::Pointing,
        scoped::ScopedResources,
        screen::AnyRoom,
        ui::{AddDialog, Widget, button, frame, icon, label, note, paged, row, spacer},
        view::Effects,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<MessageLog>(AnyRoom)
        .add_shortcuts(70, [Shortcut::new("messages", "Log", Messages.into(), &["L"])])
        .add_dialog(messages)
        .add_observer(log_news)
        .add_observer(show_place);
}

const MOST_KEPT: usize = 120;
const A_PAGE: usize = 10;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Messages;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShowPlace(pub Tile);

/// Newest first, each with the time of day if the room has one.
#[derive(Resource, Default)]
struct MessageLog(VecDeque<(Notice, Option<String>)>);

fn log_news(notice: On<Notice>, game: Res<Game>, mut log: ResMut<MessageLog>) {
    if notice.is_news {
        log.0
            .push_front((notice.clone(), game.view().is_alive().then(|| words::time(game.view()))));
        log.0.truncate(MOST_KEPT);
    }
}

fn messages(
    _: In<Messages>,
    game: Res<Game>,
    log: Res<MessageLog>,
    dialogs: Res<Dialogs>,
    pointing: Res<Pointing>,
) -> Widget {
    let line = |(notice, time): &(Notice, Option<String>)| {
        let line = row([icon(notice.icon, 22.0), label(&notice.text).shrinking().growing()])
            .and(time.as_ref().map(note));
        let line = line.gap(8.0).padded(8.0, 2.0).at_least_tall(32.0);
        match notice.place.filter(|&place| game.view().grid().contains(place)) {
            Some(place) => button(ShowPlace(place), line),
            None => line,
        }
    };
    let (lines, turners) =
        paged(log.0.iter().map(line).collect(), A_PAGE, dialogs.page, TurnDialogPage);
    let how = match lines.is_empty() {
        true => "Nothing has happened since you came in.".into(),
        false => format!("{} a message to see where it happened.", pointing.choose("Click", "Tap")),
    };
    frame("Log", lines)
        .and([row([note(how), spacer()]).and(turners.into_iter().flatten())])
        .wide(720.0)
}

fn show_place(
    place: On<ShowPlace>,
    mut dialogs: ResMut<Dialogs>,
    mut camera: ResMut<MapCamera>,
    mut following: ResMut<Following>,
    mut effects: Effects,
) {
    let centre = stage::centre_of(place.0);
    dialogs.close_all();
    (camera.floor, following.0) = (place.0.floor, false);
    if !camera.is_fitted() {
        camera.look_at(centre);
    }
    effects.burst(Mark::Sparkle, centre, 10, 110.0);
    effects.float(Drawing::Mark(Mark::Target), centre, Vec2::ZERO, 3.0);
    effects.float(Drawing::Icon(Icon::Down), centre - Vec2::Y * 70.0, Vec2::Y * 24.0, 3.0);
}
