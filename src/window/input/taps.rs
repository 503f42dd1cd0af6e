//! What a finger means to the tool in hand. A first tap stands in for hovering, a second for the
//! click, and a long press for the other button.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    aim::{Aim, PickRules},
    camera::CameraAction,
    ordering::OrderAction,
    pointer::{Gesture, Phase, Pointer, Spot},
    toolbox_actions::ToolboxAction,
};
use crate::{
    art::TILE,
    window::{
        action::Requested, camera::MapCamera, game::Game, geometry::Point, pace::PaceAction,
        sets::GameSystems, tool::Tool,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(preview_or_click.run_if(not(resource_equals(Tool::LIVE))))
        .add_observer(drop_spot_for_button)
        .add_systems(Update, drop_unseen_spot.in_set(GameSystems::Control));
}

/// A finger misses what it means by up to this many logical pixels.
const FINGER_REACH: f32 = 12.0;

/// A finger has lifted from the map, where it landed.
#[derive(Event, Clone, Copy)]
pub struct Tap {
    pub spot: Spot,
    /// It is on the spot that the last tap chose.
    pub is_second: bool,
}

/// What one finger does by moving over the map.
#[derive(Clone, Copy)]
pub enum Drag {
    MoveMap,
    /// The spot goes with it, as a hovering mouse would.
    Preview,
    /// What a drag with this button does.
    Draw(PointerButton),
    /// Takes an item to where it should be fetched.
    Carry,
}

#[derive(SystemParam)]
pub struct TouchRules<'w, 's> {
    game: Res<'w, Game>,
    tool: Res<'w, Tool>,
    picks: Res<'w, PickRules>,
    camera: Res<'w, MapCamera>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl TouchRules<'_, '_> {
    /// A second tap takes the spot of the `last`, so that it does just what was previewed.
    pub fn tap_at(&self, place: Vec2, last: Option<Spot>) -> Tap {
        let scale = self.window.scale_factor();
        let (point, reach) =
            (self.camera.on_map(place * scale), FINGER_REACH * scale / self.camera.zoom());
        // However small the tiles are drawn, the one beside a person can still be tapped.
        let aim = match *self.tool {
            Tool::LIVE => Aim::near(self.game.view(), *self.picks, point, reach.min(TILE * 0.4)),
            _ => Some(Aim::Tile(point.tile())).filter(|_| self.is_in_room(point)),
        };
        let same = last.filter(|last| last.aim == aim || last.point.at.distance(point.at) < reach);
        Tap { spot: same.unwrap_or(Spot { point, aim, is_held: false }), is_second: same.is_some() }
    }

    /// To the other tools, a slow tap is still a tap.
    pub fn has_long_press(&self) -> bool {
        *self.tool == Tool::LIVE || self.tool.has_eraser()
    }

    pub fn drag_from(&self, spot: Spot, was_held: bool) -> Drag {
        let tool = *self.tool;
        let is_draggable = (self.picks.is_draggable)(tool, self.game.view(), spot.point.tile());
        match (tool, was_held) {
            (Tool::LIVE, false) => Drag::MoveMap,
            (Tool::LIVE, true) if matches!(spot.aim, Some(Aim::Item(_))) => Drag::Carry,
            (Tool::LIVE, true) => Drag::Draw(PointerButton::Primary),
            _ if !self.is_in_room(spot.point) => Drag::MoveMap,
            (_, true) if !tool.has_eraser() => Drag::Preview,
            (_, true) if !is_draggable => Drag::Draw(PointerButton::Secondary),
            _ if tool.has_eraser() || tool.uses_drags => Drag::Draw(PointerButton::Primary),
            _ => Drag::MoveMap,
        }
    }

    fn is_in_room(&self, point: Point) -> bool {
        self.game.view().grid().contains(point.tile())
    }
}

fn preview_or_click(tap: On<Tap>, mut pointer: ResMut<Pointer>, mut commands: Commands) {
    let Spot { point, aim, is_held } = tap.spot;
    pointer.spot = None;
    match aim {
        None => {}
        Some(_) if is_held || tap.is_second => {
            let button = if is_held { PointerButton::Secondary } else { PointerButton::Primary };
            for phase in [Phase::Begin, Phase::Release] {
                let (from, to) = (point, point);
                commands.trigger(Gesture {
                    button,
                    phase,
                    from,
                    to,
                    dragged: false,
                    covered: false,
                });
            }
        }
        Some(_) => pointer.spot = Some(tap.spot),
    }
}

/// A preview outlives only the buttons that adjust it, such as the one that turns a piece.
fn drop_spot_for_button(request: On<Requested>, mut pointer: ResMut<Pointer>) {
    let Requested(action) = &*request;
    let adjusts = action.is::<ToolboxAction>()
        || action.is::<CameraAction>()
        || action.is::<PaceAction>()
        || matches!(action.get(), Some(OrderAction::ToggleHurry | OrderAction::ToggleQueueing));
    pointer.spot.take_if(|_| !adjusts);
}

fn drop_unseen_spot(game: Res<Game>, camera: Res<MapCamera>, mut pointer: ResMut<Pointer>) {
    let is_gone = |aim: Aim| aim.tile(game.view()).is_none();
    pointer.spot.take_if(|spot| !camera.shows(spot.point) || spot.aim.is_some_and(is_gone));
}
