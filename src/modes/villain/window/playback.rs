//! Go: the hero and the rival walk the route that has already been scored.
//!
//! Nobody walks in the simulation here. Pathery's rules count steps, not ticks, and its trapdoors and
//! tiles that bar one side alone mean nothing to a `Walker`.

use bevy::prelude::*;

use super::{result::WalkResult, scoring::ScoredLayout};
use crate::{
    art::{
        Appearance, Drawing, Face, Mark, Pose, Stance,
        stage::{self, Staged},
    },
    catalogue::Look,
    grid::{Direction, Tile},
    modes::{
        rescue::window::{AnswersGo, Go, hero_look},
        villain::{MODE, Marker, Side, Walk, attempts_work},
    },
    window::{
        audio::{Cue, PlaySound},
        celebration::Celebrate,
        contributions::contribute,
        dialogs::Dialogs,
        game::Game,
        hud::{Attempts, HintLine},
        notice::Notice,
        pace::Pace,
        progress::PlayerProgress,
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{label, picture},
        view::{Effects, OVERHEAD, SpritePool},
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<Playback>(InMode(MODE))
        .init_scoped::<AnswersGo>(InMode(MODE))
        .add_observer(start_or_stop.run_if(in_mode(MODE)))
        .add_systems(
            Update,
            (
                advance.in_set(GameSystems::Prepare),
                show_walkers.in_set(GameSystems::Draw),
                contribute(1, grumble),
            )
                .run_if(in_mode(MODE)),
        );
}

const STEPS_A_SECOND: f32 = 8.0;
/// How long the last to arrive stands at the finish, in steps.
const FINAL_PAUSE: f32 = 4.0;
const SIDES: [Side; 2] = [Side::Hero, Side::Rival];

/// The steps that each has had time for, or nothing while they wait at the start.
#[derive(Resource, Default)]
pub struct Playback(Option<f32>);

impl Playback {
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
    _: On<Go>,
    scored: Res<ScoredLayout>,
    mut playback: ResMut<Playback>,
    mut pace: ResMut<Pace>,
    mut attempts: ResMut<Attempts>,
    mut commands: Commands,
) {
    match &scored.walk {
        Err(sealed) => commands.trigger(Notice::trouble(sealed)),
        Ok(_) if playback.is_under_way() => {
            playback.0 = None;
            commands.trigger(PlaySound(Cue::Rewind));
        }
        Ok(_) => {
            (playback.0, pace.paused) = (Some(0.0), false);
            attempts.make(|| attempts_work(scored.board.clone()));
            commands.trigger(PlaySound(Cue::Go));
        }
    }
}

/// From 0 to 4: fresh, and then half way to bronze, and past each medal.
fn weariness(game: &Game, steps: usize) -> usize {
    let marks = game
        .view()
        .info()
        .medals
        .map_or([15, 30, 60, 120], |it| [it.bronze / 2, it.bronze, it.silver, it.gold]);
    marks.into_iter().filter(|&mark| steps >= mark as usize).count()
}

const FACES: [Face; 5] = [Face::Happy, Face::Awake, Face::Glum, Face::Cross, Face::Cross];
const GRUMBLES: [&str; 5] = [
    "I'll be there in no time!",
    "Didn't I pass that one already?",
    "My feet. My poor, heroic feet.",
    "WHO puts a bookcase THERE?",
    "Go on without me.",
];

fn grumble(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    playback: Res<Playback>,
    progress: Res<PlayerProgress>,
) -> Option<HintLine> {
    let weariness = weariness(&game, playback.steps_taken(scored.walk.as_ref().ok()?)?);
    let face = Drawing::portrait(Appearance::feeling(hero_look(&progress), FACES[weariness]));
    Some(HintLine::passive([picture(face, 30.0), label(format!("“{}”", GRUMBLES[weariness]))]))
}

fn advance(
    game: Res<Game>,
    scored: Res<ScoredLayout>,
    time: Res<Time<Virtual>>,
    mut playback: ResMut<Playback>,
    mut effects: Effects,
    mut commands: Commands,
) {
    // An edit sends them back to the start, since their route is gone.
    let (ScoredLayout { walk: Ok(walk), board, .. }, Some(before), false) =
        (&*scored, playback.0, scored.is_changed())
    else {
        return playback.0 = None;
    };
    let weariness = weariness(&game, playback.steps_taken(walk).unwrap_or(0));
    // They flag as they tire.
    let now = before + time.delta_secs() * STEPS_A_SECOND * (1.1 - 0.12 * weariness as f32);
    let finished = SIDES.map(|side| steps(walk, side).take(now as usize).skip(before as usize));
    for step in finished.into_iter().flatten() {
        if !step.ends_leg {
            commands.trigger(PlaySound(Cue::Step));
            if weariness >= 2 && (now as usize).is_multiple_of(5 - weariness.min(4)) {
                let side = if (now as usize).is_multiple_of(2) { 1.0 } else { -1.0 };
                effects.float(
                    Drawing::Mark(Mark::Drip),
                    stage::centre_of(step.to) + OVERHEAD / 1.6,
                    Vec2::new(30.0 * side, 14.0),
                    0.7,
                );
            }
            continue;
        }
        let (mark, cue) = match board.marker(step.to) {
            Some(Marker::Princess(_)) => (Mark::Heart, Cue::Heart),
            Some(Marker::Trapdoor(_)) => (Mark::Puff, Cue::Trapdoor),
            _ => (Mark::Sparkle, Cue::Done),
        };
        commands.trigger(PlaySound(cue));
        effects.burst(mark, stage::centre_of(step.to), 7, 70.0);
    }
    let is_over = |side| now > steps(walk, side).count() as f32 + FINAL_PAUSE;
    playback.0 = (!SIDES.into_iter().all(is_over)).then_some(now);
    if !playback.is_under_way() {
        commands.trigger(WalkResult);
        commands.trigger(Celebrate(
            game.view().info().medals.and_then(|it| it.medal_for_steps(walk.steps())),
        ));
    }
}

fn show_walkers(
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    scored: Res<ScoredLayout>,
    playback: Res<Playback>,
    progress: Res<PlayerProgress>,
    mut pool: SpritePool<usize>,
) {
    let walk = scored.walk.as_ref().ok();
    let walkers = SIDES.into_iter().zip([hero_look(&progress), Look::rival()]);
    // They stay at the finish for as long as the CoC gloats.
    let time = dialogs.on_top::<WalkResult>().map(|_| scored.score() as f32 + 1.0).or(playback.0);
    let weariness =
        weariness(&game, walk.and_then(|it| Playback(time).steps_taken(it)).unwrap_or(0));
    let figures = walkers.filter_map(|(side, look)| walker(walk?, side, look, time, weariness));
    pool.show(figures.flatten().map(Into::into).enumerate());
}

fn walker(
    walk: &Walk,
    side: Side,
    look: Look,
    time: Option<f32>,
    weariness: usize,
) -> Option<[Staged; 2]> {
    let elapsed = time.unwrap_or_default();
    let (index, Step { from, to, .. }) =
        steps(walk, side).enumerate().take(elapsed as usize + 1).last()?;
    let progress = (elapsed - index as f32).min(1.0);
    let pose = match from.direction_to(to).filter(|_| time.is_some() && progress < 1.0) {
        Some(way) => Pose::new(way, Stance::Walk(((elapsed * 2.0) as usize % 4) as u8)),
        None => Pose::new(
            Direction::South,
            [Stance::Stand, Stance::Stand, Stance::Stand, Stance::Sit, Stance::Doze][weariness],
        ),
    };
    Some(stage::body(
        Appearance::feeling(look, FACES[weariness]),
        pose,
        stage::centre_of(from).lerp(stage::centre_of(to), progress),
    ))
}
