//! Dragging the start and the prizes, and placing one that the maze lacks. In the editor, a
//! rescue's hero and princesses are dragged in the same way.

use bevy::prelude::*;

use crate::{
    grid::{Grid, Size, Tile},
    maze::Maze,
    sim::{Build, CharacterId, Command, ItemId, Mode, SimView},
    window::{
        input::{Gesture, Phase, Tool, Toolbox},
        session::Player,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(drag_landmark);
}

/// What a left press takes hold of in a maze, in place of painting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Start(ItemId),
    Prize(ItemId),
    MissingStart,
    MissingPrize,
    Person(CharacterId),
}

impl Landmark {
    pub fn can_be_held(tool: Tool, sim: SimView) -> bool {
        tool == Tool::Maze || sim.info().mode == Mode::Editor
    }

    pub fn missing(sim: SimView) -> Option<Self> {
        if sim.info().kind() != Mode::Maze {
            return None;
        }
        let start = Maze::start_pad(sim).is_none().then_some(Self::MissingStart);
        start.or(Maze::prizes(sim).next().is_none().then_some(Self::MissingPrize))
    }

    pub fn at(sim: SimView, tile: Tile) -> Option<Self> {
        let prize =
            Maze::prizes(sim).find(|&(_, at)| at == tile).map(|(item, _)| Self::Prize(item));
        let start =
            Maze::start_pad(sim).filter(|&(_, at)| at == tile).map(|(item, _)| Self::Start(item));
        let person = sim.residents().find(|resident| resident.tile == tile);
        let person = person.filter(|_| sim.info().draft_of == Some(Mode::Rescue));
        Self::missing(sim).or(prize).or(start).or(person.map(|it| Self::Person(it.id)))
    }

    /// The edits that put it on a tile. The runner goes with the start.
    fn edits(self, sim: SimView, tile: Tile) -> Vec<Build> {
        let runner =
            sim.residents().next().map(|runner| Build::MoveCharacter(runner.name().into(), tile));
        let moved = |item: ItemId| Build::MoveItem(sim.item(item).name.clone(), tile);
        // A maze of this landmark alone says what it consists of.
        let alone =
            |start, goals| Maze { grid: Grid::new(Size::new(1, 1)), start, goals }.into_level("");
        let added = |(item, tile)| Build::AddItem(item, tile);
        match self {
            Self::Person(who) => {
                vec![Build::MoveCharacter(sim.character(who).name.clone(), tile)]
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
    mut hold: Local<Option<Hold>>,
    mut player: Player,
) {
    let tile = gesture.to.tile();
    if (gesture.phase, gesture.button) == (Phase::Begin, MouseButton::Left)
        && toolbox.for_tool(*tool, player.view(), gesture.to).is_none()
        && Landmark::can_be_held(*tool, player.view())
    {
        let is_placed = Landmark::missing(player.view()).is_none();
        *hold = Landmark::at(player.view(), tile).map(|landmark| Hold {
            landmark,
            tile: is_placed.then_some(tile),
            has_moved: false,
        });
    }
    let Some(held) = hold.as_mut() else {
        return;
    };
    let is_due = held.tile != Some(tile) && !gesture.covered;
    match (gesture.phase, player.view().check_walkable(tile)) {
        // One that is missing is placed where the button is let go.
        (Phase::Move, Ok(())) if is_due && held.tile.is_some() => held.move_to(tile, &mut player),
        (Phase::Release, Ok(())) if is_due => held.move_to(tile, &mut player),
        (Phase::Release, Err(reason)) if is_due => player.refuse_at(tile, reason),
        _ => {}
    }
    hold.take_if(|_| matches!(gesture.phase, Phase::Release | Phase::Abandon));
}

impl Hold {
    fn move_to(&mut self, tile: Tile, player: &mut Player) {
        self.tile = Some(tile);
        for build in self.landmark.edits(player.view(), tile) {
            self.has_moved |= player.issue(Command::Build { build, joined: self.has_moved });
        }
    }
}
