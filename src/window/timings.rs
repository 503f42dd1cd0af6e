//! Where the time of a frame goes, for whoever asks.

use std::{collections::VecDeque, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::{
    platform::clock::Instant,
    window::{
        saving::Autosaving,
        ui::{Slot, Widget, card, column, fill, label, note},
    },
};

pub fn plugin(app: &mut App) {
    let is_shown = |timings: Res<Timings>| timings.is_shown;
    app.init_resource::<Timings>()
        .add_observer(|_: On<ToggleTimings>, mut timings: ResMut<Timings>| {
            *timings = Timings { is_shown: !timings.is_shown, ..default() };
        })
        .add_systems(First, begin_frame.run_if(is_shown))
        .add_systems(
            RunFixedMainLoop,
            (
                lap(|frame| &mut frame.view).in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
                lap(|frame| &mut frame.simulation)
                    .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            )
                .run_if(is_shown),
        )
        .add_systems(Last, lap(|frame| &mut frame.view).after(Autosaving).run_if(is_shown))
        .add_systems(
            Update,
            (sum_up.run_if(on_real_timer(REFRESH)), fill(Slot::OverBottom, panel))
                .chain()
                .run_if(is_shown),
        );
}

const FRAMES_KEPT: usize = 300;
/// Figures that changed every frame could not be read.
const REFRESH: Duration = Duration::from_millis(500);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleTimings;

#[derive(Resource, Default)]
pub struct Timings {
    pub is_shown: bool,
    lap_began: Option<Instant>,
    current: Frame,
    past: VecDeque<Frame>,
    lines: Option<[String; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    simulation: Duration,
    /// All else that the game does: input, sprites, panels and saving.
    view: Duration,
    /// Handing it over, and waiting for it to be drawn.
    drawing: Duration,
}

impl Frame {
    fn whole(&self) -> Duration {
        self.work() + self.drawing
    }

    fn work(&self) -> Duration {
        self.simulation + self.view
    }
}

/// The system that adds the time since the last lap to one part of the frame.
fn lap(part: fn(&mut Frame) -> &mut Duration) -> impl Fn(ResMut<Timings>) {
    move |mut timings| {
        let Timings { lap_began, current, .. } = &mut *timings;
        if let Some(began) = lap_began {
            *part(current) += std::mem::replace(began, Instant::now()).elapsed();
        }
    }
}

fn begin_frame(mut timings: ResMut<Timings>) {
    if let Some(began) = timings.lap_began.replace(Instant::now()) {
        let frame = Frame { drawing: began.elapsed(), ..std::mem::take(&mut timings.current) };
        timings.past.push_front(frame);
        timings.past.truncate(FRAMES_KEPT);
    }
}

fn sum_up(mut timings: ResMut<Timings>) {
    let each = |part: fn(&Frame) -> Duration| {
        timings.past.iter().map(move |frame| part(frame).as_secs_f32() * 1000.0)
    };
    let mean = |part| each(part).sum::<f32>() / timings.past.len().max(1) as f32;
    let longest = |part| each(part).fold(0.0, f32::max);
    let means = format!(
        "A frame takes {:.1} ms: {:.1} simulation, {:.1} sprites and panels, {:.1} drawing",
        mean(Frame::whole),
        mean(|it| it.simulation),
        mean(|it| it.view),
        mean(|it| it.drawing)
    );
    let worst = format!(
        "The longest of {} took {:.0} ms, and the most before drawing was {:.0} ms",
        timings.past.len(),
        longest(Frame::whole),
        longest(Frame::work)
    );
    timings.lines = Some([means, worst]);
}

fn panel(timings: Res<Timings>) -> Widget {
    card(match &timings.lines {
        Some([means, worst]) => column([label(means).shrinking(), note(worst).shrinking()]),
        None => column([label("Timing the frames")]),
    })
    .shrinking()
    .padded(10.0, 4.0)
    .see_through()
}
