//! The lamplit race: steering the runner, the dark round them, and the clock.

use std::collections::HashMap;

use bevy::{image::ImageSampler, prelude::*};

use super::{
    aiming::{ChallengeMenu, StartChallenge},
    tools::RACE_TOOL,
};
use crate::{
    art::{
        Drawing, Icon, Mark,
        stage::{self, Depth, Staged},
    },
    grid::{Tile, TileRect},
    modes::maze::{MODE, maze_of, prizes, race::Race, record::MazeRecord},
    path::BreadthFirst,
    sim::{Command, Order, Task},
    window::{
        action::Action,
        celebration::Celebrate,
        game::{CommandSender, Game},
        hud::{Status, medal_label, medal_marks},
        input::{Gesture, Phase, ToolboxAction, refuse_other_tools},
        mode_config::ModeConfig,
        notice::Notice,
        pace::hold_time,
        progress::ProgressWriter,
        scoped::ScopedResources,
        screen::{AnyRoom, InMode},
        sets::GameSystems,
        tool::Tool,
        ui::{Slot, Widget, card, fill, heading, icon, labelled_button, note, row},
        view::{MapSprite, SpritePool, refuse_other_overlays, sheet, tile_picture, z_of},
        words,
    },
};

pub fn plugin(app: &mut App) {
    let is_racing = resource_exists::<Racing>;
    let is_waiting = |racing: Option<Res<Racing>>| racing.is_some_and(|it| !it.has_begun);
    app.add_systems(OnEnter(InMode(MODE)), begin)
        .remove_on_exit::<Racing>(InMode(MODE))
        .add_observer(steer.run_if(is_racing));
    let systems = (
        watch_clock.in_set(GameSystems::Control),
        (light_lamp, show_prize).in_set(GameSystems::Draw),
        fill(Slot::BottomLeft, panel),
    );
    app.add_systems(Update, (systems.run_if(is_racing), hold_time().run_if(is_waiting)));
}

/// In steps, so that light spills a little way round a corner.
const LAMP_REACH: u32 = 4;
/// The dark's opacity on what has been seen, and on what is furthest from the lamp.
const REMEMBERED: u32 = 225;
const DIMMEST: u32 = 150;
const DARK: [u8; 3] = [0x0c, 0x0a, 0x22];

#[derive(Resource)]
pub struct Racing {
    race: Race,
    has_begun: bool,
    /// The ticks that it took.
    finish: Option<u64>,
    /// With the dark's opacity on each.
    seen: HashMap<Tile, u32>,
    lit_from: Option<Tile>,
}

#[derive(Component)]
struct Darkness;

fn begin(
    game: Res<Game>,
    mut config: ResMut<ModeConfig>,
    mut tool: ResMut<Tool>,
    mut commands: Commands,
) {
    let sim = game.view();
    if let Some(race) =
        Race::of(&sim.info().name, &maze_of(sim)).filter(|_| sim.residents().len() == 1)
    {
        (*tool, config.tool, config.refusal) = (RACE_TOOL, RACE_TOOL, refusal);
        commands.insert_resource(Racing {
            race,
            has_begun: sim.ticks() > 0,
            finish: None,
            seen: HashMap::new(),
            lit_from: None,
        });
        commands.spawn((Darkness, sheet(z_of(Depth::Overhead) - 2.0), DespawnOnExit(AnyRoom)));
    }
}

fn refusal(action: &Action) -> Option<Notice> {
    let advice = "In a race there is only the lamp, and your feet";
    let is_building = action.is::<ToolboxAction>().then(|| Notice::advice(advice));
    is_building
        .or_else(|| refuse_other_tools(action, advice))
        .or_else(|| refuse_other_overlays(action, &[]))
}

/// A press in the dark, or on a bookcase, leads to the nearest floor that has been seen.
fn steer(gesture: On<Gesture>, mut racing: ResMut<Racing>, mut sender: CommandSender) {
    let (sim, pointed) = (sender.view(), gesture.to.at);
    let is_pressed = matches!(gesture.phase, Phase::Begin | Phase::Move)
        && gesture.button == PointerButton::Primary
        && !gesture.covered;
    let floor = racing.seen.keys().copied().filter(|&it| sim.grid().is_walkable(it));
    let nearest = floor
        .min_by_key(|&it| (stage::centre_of(it).distance(pointed) as u32, it))
        .filter(|_| is_pressed);
    let turn = sim.residents().next().zip(nearest).filter(|&(runner, to)| {
        runner.queue().next() != Some(Task::Go(to)) && runner.next_tile() != to
    });
    if let Some((who, is_running, to)) =
        turn.map(|(runner, to)| (runner.id, runner.queue().len() > 0, to))
    {
        if is_running {
            sender.issue(Command::Cancel { who: who.into(), entry: None });
        }
        racing.has_begun |= sender.issue(Command::Order { who: who.into(), order: Order::Go(to) });
    }
}

fn watch_clock(game: Res<Game>, mut racing: ResMut<Racing>, mut writer: ProgressWriter) {
    let sim = game.view();
    if racing.finish.is_none()
        && sim.residents().any(|who| prizes(sim).any(|(_, tile)| tile == who.tile))
    {
        let medal = racing.race.level().info.medals.and_then(|it| it.medal_for_ticks(sim.ticks()));
        (racing.finish, racing.lit_from) = (Some(sim.ticks()), None);
        if let Some(medal) = medal {
            writer.record(|record: &mut MazeRecord| record.record_race(racing.race.0, medal));
        }
        writer.commands.trigger(Celebrate(medal));
    }
}

/// At the finish, all the lights come on.
fn light_lamp(
    game: Res<Game>,
    mut racing: ResMut<Racing>,
    mut darkness: Single<&mut Sprite, With<Darkness>>,
    mut images: ResMut<Assets<Image>>,
    mut search: Local<BreadthFirst>,
) {
    let grid = game.view().grid();
    let Some(here) = game
        .view()
        .residents()
        .next()
        .map(|it| it.next_tile())
        .filter(|&it| racing.lit_from != Some(it))
    else {
        return;
    };
    racing.lit_from = Some(here);
    racing.seen.values_mut().for_each(|it| *it = REMEMBERED);
    search.flood_within(grid, [here], LAMP_REACH);
    for (tile, steps) in TileRect::from(here)
        .grown(LAMP_REACH as i32)
        .tiles()
        .filter_map(|it| Some((it, search.steps(grid, it)?)))
    {
        let lit = TileRect::from(tile)
            .grown(1)
            .tiles()
            .filter(|&it| steps <= LAMP_REACH && (it == tile || !grid.is_walkable(it)));
        for tile in lit {
            let dark = racing.seen.entry(tile).or_insert(REMEMBERED);
            *dark = (DIMMEST * steps * steps / LAMP_REACH.pow(2)).min(*dark);
        }
    }
    let opacity = |tile| {
        if racing.finish.is_some() {
            0
        } else {
            racing.seen.get(&tile).map_or(u8::MAX, |&it| it as u8)
        }
    };
    **darkness = tile_picture(&mut images, grid.size(), |tile| (DARK, opacity(tile)));
    if let Some(mut image) = images.get_mut(&darkness.image) {
        image.sampler = ImageSampler::linear();
    }
}

fn show_prize(game: Res<Game>, racing: Res<Racing>, mut pool: SpritePool<usize>) {
    let sim = game.view();
    let glows = prizes(sim).filter(|_| racing.finish.is_none()).flat_map(|(item, tile)| {
        let prize = Staged::new(
            Drawing::Item(sim.item(item).design),
            stage::centre_of(tile),
            Depth::Topmost,
        );
        [MapSprite::mark(Mark::Glow, prize.centre, Depth::Overhead), prize.into()]
    });
    pool.show(glows.enumerate());
}

impl Racing {
    pub fn status(&self, game: &Game) -> Status {
        let (sim, ticks) = (game.view(), self.finish.unwrap_or(game.view().ticks()));
        let medal = self.finish.and_then(|ticks| sim.info().medals?.medal_for_ticks(ticks));
        let line =
            row([icon(Icon::Clock, 18.0), heading(words::duration(ticks))]).and(medal_label(medal));
        let line = line.and(self.finish.map(|_| note("· You are through!")));
        Status::new(line).beside_name(medal_marks(sim.info().medals, |medals, medal| {
            words::duration(medals.ticks(medal))
        }))
    }
}

fn panel(racing: Res<Racing>) -> Widget {
    let again = labelled_button(StartChallenge::Race, Icon::Lantern, "Another race")
        .lit(racing.finish.is_some());
    card(row([again, labelled_button(ChallengeMenu, Icon::Goal, "Challenges")]))
}
