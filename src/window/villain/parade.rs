//! Go: the hero and the rival walk the route that has already been scored.

use bevy::prelude::*;

use super::Scheme;
use crate::{
    art::{
        Mark, Pose, Stance,
        stage::{
            Staged, {self},
        },
    },
    catalogue::Look,
    grid::{Direction, Tile},
    modes::villain::Walk,
    sim::{Marker, Side},
    window::{
        Frame,
        action::Action,
        chronicle::Chronicle,
        pace::Pace,
        ui::{Dialog, Notice},
        view::{Effects, Troupe},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Parade>()
        .add_observer(start_or_stop)
        .add_systems(Update, (march.in_set(Frame::Consider), show_walkers.in_set(Frame::Stage)));
}

const STEPS_A_SECOND: f32 = 8.0;
/// How long the last to arrive stands at the finish, in steps.
const BOW: f32 = 4.0;
const SIDES: [Side; 2] = [Side::Hero, Side::Rival];

/// The steps that each has had time for, or nothing while they wait at the start.
#[derive(Resource, Default)]
pub struct Parade(Option<f32>);

impl Parade {
    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// The score so far.
    pub fn steps_taken(&self, walk: &Walk) -> Option<usize> {
        let time = self.0? as usize;
        Some(SIDES.iter().map(|&side| steps(walk, side).take(time).count()).sum())
    }
}

#[derive(Clone, Copy)]
struct Step {
    from: Tile,
    to: Tile,
    ends_leg: bool,
}

fn steps(walk: &Walk, side: Side) -> impl Iterator<Item = Step> {
    walk.legs.iter().filter(move |leg| leg.side == side).flat_map(|leg| {
        let pairs = leg.tiles.array_windows().zip(2..);
        pairs.map(|(&[from, to], tiles)| Step { from, to, ends_leg: tiles == leg.tiles.len() })
    })
}

fn start_or_stop(
    action: On<Action>,
    scheme: If<Res<Scheme>>,
    mut parade: ResMut<Parade>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    match (&*action, &scheme.walk) {
        (Action::Go, Err(sealed)) => commands.trigger(Notice::trouble(sealed)),
        (Action::Go, Ok(_)) if !parade.is_under_way() => {
            (parade.0, pace.paused) = (Some(0.0), false)
        }
        (Action::Go, Ok(_)) => parade.0 = None,
        _ => {}
    }
}

fn march(
    scheme: Option<Res<Scheme>>,
    time: Res<Time<Virtual>>,
    mut parade: ResMut<Parade>,
    mut effects: Effects,
    mut commands: Commands,
) {
    // An edit sends them back to the start, since their route is gone.
    let scheme = scheme.filter(|scheme| !scheme.is_changed());
    let (Some(Scheme { walk: Ok(walk), board, .. }), Some(before)) = (scheme.as_deref(), parade.0)
    else {
        return parade.0 = None;
    };
    let now = before + time.delta_secs() * STEPS_A_SECOND;
    let finished = SIDES.map(|side| steps(walk, side).take(now as usize).skip(before as usize));
    for step in finished.into_iter().flatten().filter(|step| step.ends_leg) {
        let mark = match board.marker(step.to) {
            Some(Marker::Princess(_)) => Mark::Heart,
            Some(Marker::Trapdoor(_)) => Mark::Puff,
            _ => Mark::Sparkle,
        };
        effects.burst(mark, stage::centre_of(step.to), 7, 70.0);
    }
    let is_over = |side| now > steps(walk, side).count() as f32 + BOW;
    parade.0 = (!SIDES.into_iter().all(is_over)).then_some(now);
    if !parade.is_under_way() {
        commands.trigger(Action::Show(Dialog::Delayed));
    }
}

fn show_walkers(
    scheme: Option<Res<Scheme>>,
    parade: Res<Parade>,
    chronicle: Res<Chronicle>,
    mut troupe: Troupe<usize>,
) {
    let walk = scheme.as_ref().and_then(|scheme| scheme.walk.as_ref().ok());
    let walkers = SIDES.into_iter().zip([chronicle.hero(), Look::rival()]);
    let figures = walkers.filter_map(|(side, look)| walker(walk?, side, look, parade.0));
    troupe.show(figures.flatten().map(Into::into).enumerate());
}

fn walker(walk: &Walk, side: Side, look: Look, time: Option<f32>) -> Option<[Staged; 2]> {
    let elapsed = time.unwrap_or_default();
    let (index, Step { from, to, .. }) =
        steps(walk, side).enumerate().take(elapsed as usize + 1).last()?;
    let progress = (elapsed - index as f32).min(1.0);
    let pose = match from.direction_to(to).filter(|_| time.is_some() && progress < 1.0) {
        Some(way) => Pose::new(way, Stance::Walk(((elapsed * 2.0) as usize % 4) as u8)),
        None => Pose::new(Direction::South, Stance::Stand),
    };
    Some(stage::body(look, pose, stage::centre_of(from).lerp(stage::centre_of(to), progress)))
}
