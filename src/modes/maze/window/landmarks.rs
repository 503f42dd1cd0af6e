//! Dragging the start and the prizes, and placing one that is missing. In a draft, people too.

use bevy::prelude::*;

use super::tools::MAZE_TOOL;
use crate::{
    art::Icon,
    grid::{Grid, Size, Tile},
    maze::Maze,
    modes::maze::{MODE, aims::Aim, is_start_pad, level_of, prizes, start_pad},
    sim::{Build, CharacterId, Command, ItemId, SimView},
    window::{
        contributions::contribute,
        game::{CommandSender, Game},
        hud::HintLine,
        input::{Gesture, Phase, PickRules, Pointer, Toolbox},
        pointing::Pointing,
        tool::Tool,
        ui::{Slot, Widget, beside_pointer, fill, icon, label},
    },
};

pub fn plugin(app: &mut App) {
    let rules = PickRules {
        is_floor: |sim, item| is_start_pad(sim, item),
        is_draggable: |tool, sim, tile| {
            Landmark::can_be_held(tool, sim) && Landmark::at(sim, tile).is_some()
        },
    };
    app.insert_resource(rules).add_observer(drag_landmark).add_systems(
        Update,
        (contribute(10, ask_for_missing), fill(Slot::Pointer, spot_tip.pipe(beside_pointer))),
    );
}

/// What a left press takes hold of in a maze, in place of painting.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Landmark {
    Start(ItemId),
    Prize(ItemId),
    MissingStart,
    MissingPrize,
    Person(CharacterId),
}

impl Landmark {
    fn can_be_held(tool: Tool, sim: SimView) -> bool {
        tool == MAZE_TOOL || sim.info().draft_of.is_some()
    }

    fn missing(sim: SimView) -> Option<Self> {
        if sim.info().kind() != MODE {
            return None;
        }
        let start = start_pad(sim).is_none().then_some(Self::MissingStart);
        start.or(prizes(sim).next().is_none().then_some(Self::MissingPrize))
    }

    fn at(sim: SimView, tile: Tile) -> Option<Self> {
        if Aim::named(&sim.info().name).is_some() && sim.info().draft_of.is_none() {
            return None;
        }
        let prize = prizes(sim).find(|&(_, at)| at == tile).map(|(item, _)| Self::Prize(item));
        let start = start_pad(sim).filter(|&(_, at)| at == tile).map(|(item, _)| Self::Start(item));
        let person = sim.residents().find(|resident| resident.tile == tile);
        let person = person.filter(|_| sim.info().draft_of.is_some_and(|kind| kind != MODE));
        Self::missing(sim).or(prize).or(start).or(person.map(|it| Self::Person(it.id)))
    }

    /// The edits that put it on a tile. The runner goes with the start.
    fn edits(self, sim: SimView, tile: Tile) -> Vec<Build> {
        let runner =
            sim.residents().next().map(|runner| Build::MoveCharacter(runner.id.into(), tile));
        let moved = |item: ItemId| Build::MoveItem(item.into(), tile);
        // A maze of this landmark alone says what it consists of.
        let alone =
            |start, goals| level_of(Maze { grid: Grid::new(Size::new(1, 1)), start, goals }, "");
        let added = |(item, tile)| Build::AddItem(item, tile);
        match self {
            Self::Person(who) => {
                vec![Build::MoveCharacter(who.into(), tile)]
            }
            Self::Prize(item) => vec![moved(item)],
            Self::Start(item) => [moved(item)].into_iter().chain(runner).collect(),
            Self::MissingPrize => alone(None, vec![tile]).items.into_iter().map(added).collect(),
            Self::MissingStart => {
                let level = alone(Some(tile), Vec::new());
                let newcomer = level
                    .characters
                    .into_iter()
                    .map(|(character, tile)| Build::AddCharacter(character, tile))
                    .next();
                level.items.into_iter().map(added).chain(runner.or(newcomer)).collect()
            }
        }
    }
}

struct Hold {
    landmark: Landmark,
    tile: Option<Tile>,
    has_moved: bool,
}

fn drag_landmark(
    gesture: On<Gesture>,
    tool: Res<Tool>,
    toolbox: Res<Toolbox>,
    rules: Res<PickRules>,
    mut hold: Local<Option<Hold>>,
    mut sender: CommandSender,
) {
    let tile = gesture.to.tile();
    if (gesture.phase, gesture.button) == (Phase::Begin, PointerButton::Primary)
        && toolbox.for_tool(*tool, sender.view(), *rules, gesture.to).is_none()
        && Landmark::can_be_held(*tool, sender.view())
    {
        let is_placed = Landmark::missing(sender.view()).is_none();
        *hold = Landmark::at(sender.view(), tile).map(|landmark| Hold {
            landmark,
            tile: is_placed.then_some(tile),
            has_moved: false,
        });
    }
    let Some(held) = hold.as_mut() else {
        return;
    };
    let is_due = held.tile != Some(tile) && !gesture.covered;
    match (gesture.phase, sender.view().check_walkable(tile)) {
        // One that is missing is placed where the button is let go.
        (Phase::Move, Ok(())) if is_due && held.tile.is_some() => held.move_to(tile, &mut sender),
        (Phase::Release, Ok(())) if is_due => held.move_to(tile, &mut sender),
        (Phase::Release, Err(reason)) if is_due => sender.refuse_at(tile, reason),
        _ => {}
    }
    hold.take_if(|_| matches!(gesture.phase, Phase::Release | Phase::Abandon));
}

impl Hold {
    fn move_to(&mut self, tile: Tile, sender: &mut CommandSender) {
        self.tile = Some(tile);
        for build in self.landmark.edits(sender.view(), tile) {
            self.has_moved |= sender.issue(Command::Build { build, joined: self.has_moved });
        }
    }
}

/// A landmark has no ghost to say what a finger can do with it.
fn spot_tip(
    game: Res<Game>,
    pointer: Res<Pointer>,
    (tool, toolbox, rules): (Res<Tool>, Res<Toolbox>, Res<PickRules>),
) -> Vec<Widget> {
    let sim = game.view();
    let tip = pointer.previewed().and_then(|spot| {
        let toolbox = Toolbox { erasing: toolbox.erasing || spot.is_held, ..*toolbox };
        let is_held = Landmark::can_be_held(*tool, sim)
            && toolbox.for_tool(*tool, sim, *rules, spot.point).is_none();
        match Landmark::at(sim, spot.point.tile()).filter(|_| is_held)? {
            Landmark::MissingStart | Landmark::MissingPrize if spot.is_held => None,
            Landmark::MissingStart | Landmark::MissingPrize => Some("Tap again to put it here"),
            Landmark::Start(_) | Landmark::Prize(_) | Landmark::Person(_) => Some("Drag to move"),
        }
    });
    tip.map(label).into_iter().collect()
}

fn ask_for_missing(game: Res<Game>, tool: Res<Tool>, pointing: Res<Pointing>) -> Option<HintLine> {
    let sim = game.view();
    let missing = Landmark::can_be_held(*tool, sim).then(|| Landmark::missing(sim))??;
    let what = if missing == Landmark::MissingStart { "start" } else { "prize" };
    let how = pointing.choose("Click", "Tap twice on");
    let question = label(format!("Where is this maze's {what}? {how} a floor tile"));
    Some(HintLine::new([icon(Icon::Help, 22.0), question]))
}
