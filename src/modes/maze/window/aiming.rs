//! The list of challenges, and scoring a maze that is drawn to an aim.

use bevy::prelude::*;

use super::course::Course;
use crate::{
    art::Icon,
    modes::maze::{
        MODE,
        aims::{AIMS, Aim, Foul},
        maze_of,
        race::Race,
        record::MazeRecord,
    },
    sim::Medal,
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        game::{Game, RoomVersion},
        hud::{Status, medal_count, medal_label, medal_marks},
        notice::Notice,
        palette,
        progress::{OfferRecovery, PlayerProgress, ProgressWriter},
        saving::{Destination, go_to},
        scoped::ScopedResources,
        screen::{InMode, in_mode},
        seed,
        sets::GameSystems,
        ui::{AddDialog, Widget, button, column, frame, heading, icon, label, note, row},
        view::{Confetti, SpritePool, Trail, trail_sprites},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_scoped::<AimScore>(InMode(MODE))
        .add_dialog(challenges)
        .add_observer(|_: On<ChallengeMenu>, mut commands: Commands| {
            commands.trigger(OfferRecovery)
        })
        .add_observer(start)
        .add_systems(
            Update,
            (judge.in_set(GameSystems::Control), show_way.in_set(GameSystems::Draw))
                .run_if(in_mode(MODE)),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChallengeMenu;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum StartChallenge {
    /// By its place in the list.
    Aim(usize),
    Race,
}

#[derive(Resource, Default)]
pub struct AimScore {
    /// Nothing unless the room has an aim.
    score: Option<(&'static Aim, Result<u32, Foul>)>,
    judged: RoomVersion,
}

fn start(challenge: On<StartChallenge>, mut commands: Commands) {
    let level = match *challenge {
        StartChallenge::Aim(number) => AIMS[number].level(),
        StartChallenge::Race => Race(seed::rolled()).level(),
    };
    go_to(&mut commands, Destination::level(level));
}

fn judge(game: Res<Game>, mut aimed: ResMut<AimScore>, mut writer: ProgressWriter) {
    if std::mem::replace(&mut aimed.judged, game.version()) == game.version() {
        return;
    }
    let sim = game.view();
    aimed.score = Aim::named(&sim.info().name).map(|aim| (aim, aim.score(&maze_of(sim))));
    // One that has not been drawn in may be someone else's.
    let Some((aim, Ok(score))) = aimed.score.filter(|_| sim.can_undo()) else {
        return;
    };
    let best = writer.progress.get::<MazeRecord>().best(aim.name).unwrap_or(0);
    if score > best {
        writer.record(|record: &mut MazeRecord| record.record_aim(aim.name, score));
    }
    if let Some(medal) =
        aim.medals.medal_for_steps(score).filter(|&it| Some(it) > aim.medals.medal_for_steps(best))
    {
        writer.commands.trigger(Notice::new(Icon::of_medal(medal), format!("{medal:?}!")));
        writer.commands.trigger(PlaySound(Cue::Medal));
        if medal == Medal::Gold {
            writer.commands.trigger(Confetti);
        }
    }
}

/// The whole way is what counts, wherever the runner has got to.
fn show_way(
    aimed: Res<AimScore>,
    course: Res<Course>,
    game: Res<Game>,
    camera: Res<MapCamera>,
    mut pool: SpritePool<usize>,
) {
    let way = course.route.as_ref().filter(|_| aimed.score.is_some());
    let trails = Vec::from_iter(way.map(|it| Trail::new(1, it.tiles())));
    pool.show(
        trail_sprites(&trails, camera.visible(game.view().grid().size())).into_iter().enumerate(),
    );
}

impl AimScore {
    pub fn status(&self, game: &Game) -> Option<Status> {
        let (aim, score) = self.score?;
        let left = aim.bookcases.saturating_sub(game.view().grid().bookcases().count());
        let line = match score {
            Ok(score) => row([heading(words::count(score, aim.measure.unit()))])
                .and(medal_label(aim.medals.medal_for_steps(score)))
                .and([note(format!("· {} left", words::count(left, "bookcase")))]),
            Err(foul) => label(foul.to_string()).coloured(palette::TROUBLE),
        };
        Some(Status::new(line).beside_name(medal_marks(Some(aim.medals), medal_count)))
    }
}

fn challenges(_: In<ChallengeMenu>, progress: Res<PlayerProgress>) -> Widget {
    let record = progress.get::<MazeRecord>();
    let entry = |challenge, badge, name: &str, about: &str, result: Widget| {
        let words = column([heading(name), note(about).shrinking()]).gap(0.0).shrinking().growing();
        button(challenge, row([icon(badge, 40.0), words, result]).gap(10.0)).padded(10.0, 6.0)
    };
    let aims = AIMS.iter().enumerate().map(|(number, aim)| {
        let best = record.best(aim.name);
        let badge =
            best.and_then(|it| aim.medals.medal_for_steps(it)).map_or(Icon::Maze, Icon::of_medal);
        entry(
            StartChallenge::Aim(number),
            badge,
            aim.name,
            aim.about,
            row(best.map(|it| label(words::count(it, aim.measure.unit())))),
        )
    });
    let won = Medal::ALL
        .into_iter()
        .rev()
        .map(|it| (it, record.races_won(it)))
        .filter(|&(_, count)| count > 0);
    let won = row(won
        .flat_map(|(medal, count)| [icon(Icon::of_medal(medal), 22.0), label(count.to_string())]));
    let about =
        "Run to the prize through a maze that you see only by your own lamp. It is new each time.";
    frame("Maze challenges", aims)
        .and([entry(StartChallenge::Race, Icon::Lantern, "Lamplit race", about, won)])
        .wide(620.0)
}
