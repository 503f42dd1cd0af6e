//! Choosing, reordering and removing the hero's stops.

use bevy::prelude::*;

use super::{Chapters, Expedition};
use crate::{
    art::{TILE, stage},
    formats::order_lines,
    modes::rescue::{Offer, Plan, Stage, Stop},
    window::{
        Frame,
        action::Action,
        chronicle::Chronicle,
        input::{Gesture, Phase, Pointer},
        lens::{Lens, Point},
        session::{Edition, Game},
        ui::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Musing>()
        .add_observer(click_on_map)
        .add_observer(revise)
        .add_systems(Update, muse.in_set(Frame::Consider));
}

/// A change to the plan. Stops are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    Add(Stop),
    Remove(usize),
    /// Swaps a stop with the one after it.
    Swap(usize),
    Clear,
    MyBest,
}

/// What a click would do to the plan.
#[derive(Resource, Default)]
pub struct Musing {
    pub revision: Option<Revision>,
    /// How the stop that it would add would go.
    pub stage: Option<Stage>,
    plan: Edition,
}

/// Where a stop is pointed at. A push is on the side that it is made from.
pub fn handle_of(offer: &Offer) -> Vec2 {
    let centre = stage::centre_of(offer.tile);
    offer.roll.map_or(centre - Vec2::Y * 6.0, |[from, _]| centre.lerp(stage::centre_of(from), 0.6))
}

/// What is still on offer comes first, since a bookcase can be pushed twice from one place.
fn revision_at(expedition: &Expedition, point: Point) -> Option<Revision> {
    let distance = |offer: &Offer| {
        let distance = handle_of(offer).distance(point.at);
        (offer.tile.floor == point.floor && distance < TILE * 0.7).then_some(distance as u32)
    };
    let offers =
        expedition.preview.offers.iter().filter_map(|offer| Some((distance(offer)?, offer)));
    let addition = offers
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, offer)| Revision::Add(offer.stop.clone()));
    let is_near = |stage: &Stage| stage.offer.as_ref().and_then(distance).is_some();
    addition.or(expedition.preview.stages.iter().rposition(is_near).map(Revision::Remove))
}

fn click_on_map(gesture: On<Gesture>, expedition: If<Res<Expedition>>, mut commands: Commands) {
    if gesture.phase != Phase::Release || gesture.covered || gesture.button == MouseButton::Middle {
        return;
    }
    let last = expedition.plan.0.len().checked_sub(1).map(Revision::Remove);
    match revision_at(&expedition, gesture.to)
        .or(last.filter(|_| gesture.button == MouseButton::Right))
    {
        _ if !expedition.is_planning() => {
            commands.trigger(Notice::advice("Press Retry to change the plan"))
        }
        Some(revision) => commands.trigger(Action::Revise(revision)),
        None => commands.trigger(Notice::advice(
            "A stop is a princess, a boost, a key, a door or a bookcase on wheels",
        )),
    }
}

fn revise(
    action: On<Action>,
    mut expedition: If<ResMut<Expedition>>,
    mut game: ResMut<Game>,
    (chronicle, chapters): (Res<Chronicle>, Res<Chapters>),
    mut commands: Commands,
) {
    let Action::Revise(revision) = &*action else {
        return;
    };
    let Plan(mut stops) = expedition.plan.clone();
    let mut say = |advice: String| commands.trigger(Notice::advice(advice));
    match *revision {
        Revision::Add(ref stop) => stops.push(stop.clone()),
        Revision::Remove(index) if index < stops.len() => _ = stops.remove(index),
        Revision::Swap(index) if index + 1 < stops.len() => stops.swap(index, index + 1),
        Revision::Remove(_) | Revision::Swap(_) => return,
        Revision::Clear if stops.is_empty() => return say("The plan is empty already".into()),
        Revision::Clear => stops.clear(),
        Revision::MyBest => {
            let best =
                expedition.number.and_then(|number| chronicle.best(&chapters[number].0.level));
            match best.and_then(|best| order_lines::read_plan(&best.plan)) {
                Some(best) => stops = best.0,
                None => return say("Win this level first, and your best plan is kept".into()),
            }
        }
    }
    expedition.adopt(Plan(stops), &mut game);
}

fn muse(
    expedition: Option<Res<Expedition>>,
    game: Res<Game>,
    pointer: Res<Pointer>,
    lens: Res<Lens>,
    mut musing: ResMut<Musing>,
) {
    let expedition = expedition.as_deref().filter(|expedition| expedition.is_planning());
    let revision = expedition
        .zip(pointer.on_map(&lens))
        .and_then(|(expedition, point)| revision_at(expedition, point));
    if (&revision, game.edition()) != (&musing.revision, musing.plan) {
        let stage = match (expedition, &revision) {
            (Some(expedition), Some(Revision::Add(stop))) => {
                let longer = Plan(expedition.plan.0.iter().chain([stop]).cloned().collect());
                expedition.puzzle.preview(&longer).stages.pop()
            }
            _ => None,
        };
        *musing = Musing { revision, stage, plan: game.edition() };
    }
}
