//! A line of news near the bottom, which goes away by itself.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    elements::{card, icon, label},
    panel::fill,
    slots::Slot,
    widget::{Widget, row},
};
use crate::window::{
    dialogs::in_menu, layout::Layout, notice::Notice, palette, scoped::ScopedResources,
    screen::AnyRoom,
};

pub fn plugin(app: &mut App) {
    app.reset_on_exit::<LatestNotice>(AnyRoom).add_observer(post);
    app.add_systems(
        Update,
        (
            fill(Slot::OverBottom, notice).run_if(not(in_menu)),
            fill(Slot::OverDialog, notice.pipe(clear_of_buttons)).run_if(in_menu),
        ),
    );
}

/// With the time at which it goes.
#[derive(Resource, Default)]
pub struct LatestNotice(Option<(Notice, Duration)>);

fn post(notice: On<Notice>, time: Res<Time<Real>>, mut latest: ResMut<LatestNotice>) {
    let reading_time = Duration::from_millis(2500 + 50 * notice.text.len() as u64);
    latest.0 = Some((notice.clone(), time.elapsed() + reading_time));
}

fn notice(time: Res<Time<Real>>, latest: Res<LatestNotice>) -> Option<Widget> {
    let (notice, _) = latest.0.as_ref().filter(|(_, until)| time.elapsed() < *until)?;
    let colour = if notice.is_trouble() { palette::PALE_TROUBLE } else { palette::CREAM };
    let card = card(row([icon(notice.icon, 22.0), label(&notice.text).within(820.0).shrinking()]))
        .shrinking();
    Some(card.filled(colour, 14.0).gap(8.0).padded(12.0, 4.0).see_through())
}

/// Under a dialog, or over its title where it may be as tall as the window.
pub(super) fn clear_of_buttons(
    In(notice): In<Option<Widget>>,
    layout: Res<Layout>,
) -> Option<Widget> {
    Some(notice?.styled(|node| node.align_self = layout.pick(AlignSelf::End, AlignSelf::Start)))
}
