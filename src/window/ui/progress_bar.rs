//! How far a job has come, shown for as long as it runs.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::{
    elements::{card, gauge, icon, label},
    notices::clear_of_buttons,
    panel::fill,
    slots::Slot,
    widget::row,
};
use crate::{
    art::Icon,
    platform::jobs::Job,
    window::{dialogs::in_menu, palette},
};

pub struct Busy {
    doing: &'static str,
    progress: f32,
}

impl Busy {
    pub fn with<T: Send + 'static>(job: &Option<Job<T>>, doing: &'static str) -> Option<Self> {
        job.as_ref().map(|job| Self { doing, progress: job.progress() })
    }
}

/// The systems that show it, where a notice would be.
pub fn progress_bar<M>(
    busy: impl IntoSystem<(), Option<Busy>, M> + Copy,
) -> ScheduleConfigs<ScheduleSystem> {
    let describe = |In(busy): In<Option<Busy>>| {
        let Busy { doing, progress } = busy?;
        let bar = gauge(progress, 120.0, palette::CONTENT);
        let card = card(row([icon(Icon::Hint, 22.0), label(doing), bar]));
        Some(card.gap(8.0).padded(12.0, 4.0).see_through())
    };
    (
        fill(Slot::OverBottom, busy.pipe(describe)).run_if(not(in_menu)),
        fill(Slot::OverDialog, busy.pipe(describe).pipe(clear_of_buttons)).run_if(in_menu),
    )
        .into_configs()
}
