//! The Build tool's strokes: left-drag paints, right-drag removes.

use bevy::prelude::*;

use super::{
    aim::PickRules,
    keys::Keyboard,
    pointer::{Gesture, Phase},
    toolbox::Toolbox,
};
use crate::{
    art::{TILE, stage},
    sim::{Build, Command, Layer},
    window::{game::CommandSender, geometry::Point, tool::Tool},
};

pub fn plugin(app: &mut App) {
    app.add_observer(paint);
}

/// One press of a button, and one step of undo.
struct Stroke {
    toolbox: Toolbox,
    rules: PickRules,
    /// Where the brush last touched the map. A panel lifts it.
    last: Option<Point>,
    /// The axis that a straight stroke has settled on.
    axis: Option<Vec2>,
    /// A stroke that began on a bookcase leaves the rug under it.
    layer: Option<Layer>,
    has_built: bool,
    has_complained: bool,
}

fn paint(
    gesture: On<Gesture>,
    tool: Res<Tool>,
    toolbox: Res<Toolbox>,
    keyboard: Res<Keyboard>,
    rules: Res<PickRules>,
    mut stroke: Local<Option<Stroke>>,
    mut sender: CommandSender,
) {
    let erasing = toolbox.erasing || gesture.button == PointerButton::Secondary;
    let in_hand = Toolbox { erasing, ..*toolbox };
    if gesture.phase == Phase::Begin
        && matches!(gesture.button, PointerButton::Primary | PointerButton::Secondary)
        && let Some(toolbox) = in_hand.for_tool(*tool, sender.view(), *rules, gesture.from)
    {
        *stroke = Some(Stroke {
            toolbox,
            rules: *rules,
            last: None,
            axis: None,
            layer: None,
            has_built: false,
            has_complained: false,
        });
    }
    match (gesture.phase, stroke.as_mut()) {
        (_, None) => {}
        (Phase::Begin, Some(stroke)) => stroke.reach(gesture.to, &mut sender),
        (Phase::Move, Some(stroke)) if gesture.covered => stroke.last = None,
        (Phase::Move, Some(stroke)) if gesture.dragged && stroke.toolbox.paints_on() => {
            let straight = toolbox.straight || keyboard.shift();
            let to =
                if straight { stroke.straightened(gesture.from, gesture.to) } else { gesture.to };
            stroke.reach(to, &mut sender);
        }
        (Phase::Move, _) => {}
        (Phase::Release | Phase::Abandon, Some(ended)) => {
            if gesture.phase == Phase::Release && !ended.has_built && !ended.has_complained {
                ended.dab(gesture.from, true, &mut sender);
            }
            *stroke = None;
        }
    }
}

impl Stroke {
    fn straightened(&mut self, from: Point, to: Point) -> Point {
        let travel = (to.at - from.at).abs();
        if travel.max_element() > TILE * 0.75 {
            self.axis.get_or_insert(if travel.x >= travel.y { Vec2::X } else { Vec2::Y });
        }
        from.moved_to(from.at + (to.at - from.at) * self.axis.unwrap_or_default())
    }

    /// Touches every tile on the way, so that a quick hand leaves no gaps.
    fn reach(&mut self, to: Point, sender: &mut CommandSender) {
        let Some(last) = self.last.replace(to) else {
            return self.dab(to, false, sender);
        };
        let within_tile = to.at - stage::centre_of(to.tile());
        for tile in last.tile().line_to(to.tile()) {
            self.dab(to.moved_to(stage::centre_of(tile) + within_tile), false, sender);
        }
    }

    /// Passing over walls and furniture is part of painting, and earns a refusal only when the
    /// whole stroke came to nothing and so `insists`.
    fn dab(&mut self, point: Point, insists: bool, sender: &mut CommandSender) {
        let (sim, tile) = (sender.view(), point.tile());
        let edit = self.toolbox.edit(sim, self.rules, point);
        let worth_trying = match &edit {
            Ok((Build::Place(piece), _)) if !piece.kind.doorway => {
                sim.check_space_for(*piece).is_ok()
            }
            Ok((Build::Remove(_), _)) if let Some(layer) = sim.top_piece(tile).map(Layer::of) => {
                *self.layer.get_or_insert(layer) == layer
            }
            // A drag turns nothing that it passes over.
            Ok((Build::Arrange(_), _)) => false,
            Ok((Build::AddItem(..) | Build::RemoveItem(_), _)) => true,
            Ok((Build::AddCharacter(..) | Build::RemoveCharacter(_), _)) => true,
            Ok((build, _)) => sim.check(&build.clone().into()).is_ok(),
            Err(_) => false,
        };
        match edit {
            Ok((build, tile)) if worth_trying || insists => {
                let accepted =
                    sender.issue_at(tile, Command::Build { build, joined: self.has_built });
                self.has_built |= accepted;
                self.has_complained |= !accepted;
            }
            Err(complaint) if insists => sender.refuse_at(tile, complaint),
            _ => {}
        }
    }
}
