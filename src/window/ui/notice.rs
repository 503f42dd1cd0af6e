//! A line of news near the bottom, which goes away by itself.

use std::{fmt, time::Duration};

use bevy::prelude::*;

use super::{
    Dialog, Dialogs,
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::Icon,
    window::{action::Action, palette, session::RoomOpened, words},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Latest>()
        .add_observer(post)
        .add_observer(clear_for_dialog)
        .add_observer(|_: On<RoomOpened>, mut latest: ResMut<Latest>| latest.0 = None)
        .add_systems(
            Update,
            (fill(Slot::OverBottom, notice::<false>), fill(Slot::Foot, notice::<true>)),
        );
}

#[derive(Event, Clone)]
pub struct Notice {
    pub text: String,
    pub icon: Icon,
}

impl Notice {
    pub fn new(icon: Icon, text: impl fmt::Display) -> Self {
        Self { text: words::clipped(&text.to_string(), 300), icon }
    }

    pub fn trouble(text: impl fmt::Display) -> Self {
        Self::new(Icon::Warning, text)
    }

    pub fn advice(text: impl fmt::Display) -> Self {
        Self::new(Icon::Hint, text)
    }

    pub fn is_trouble(&self) -> bool {
        self.icon == Icon::Warning
    }
}

/// With the time at which it goes.
#[derive(Resource, Default)]
struct Latest(Option<(Notice, Duration)>);

fn post(notice: On<Notice>, time: Res<Time<Real>>, mut latest: ResMut<Latest>) {
    let reading_time = Duration::from_millis(2500 + 50 * notice.text.len() as u64);
    latest.0 = Some((notice.clone(), time.elapsed() + reading_time));
}

/// The title screen opens with any news of the room that was left, or of the settings.
fn clear_for_dialog(action: On<Action>, mut latest: ResMut<Latest>) {
    if matches!(&*action, Action::Show(dialog) if *dialog != Dialog::Title) {
        latest.0 = None;
    }
}

/// It has a slot for play, and another where it covers none of a dialog's buttons.
fn notice<const WITH_DIALOG: bool>(
    time: Res<Time<Real>>,
    latest: Res<Latest>,
    dialogs: Res<Dialogs>,
) -> Option<Widget> {
    if dialogs.top().is_some() != WITH_DIALOG {
        return None;
    }
    let (notice, _) = latest.0.as_ref().filter(|(_, until)| time.elapsed() < *until)?;
    let colour = if notice.is_trouble() { palette::PALE_TROUBLE } else { palette::CREAM };
    let card = card(row([icon(notice.icon, 22.0), label(&notice.text).within(820.0)]));
    Some(card.filled(colour, 14.0).gap(8.0).padded(12.0, 4.0).see_through())
}
