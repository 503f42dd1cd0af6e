//! Choosing, reordering and removing the hero's stops.

use bevy::prelude::*;

use super::run::RescueRun;
use crate::{
    art::{Icon, TILE, stage},
    grid::Tile,
    modes::rescue::{MODE, Offer, Plan, RescueRecord, Stage, Stop},
    sim::Item,
    window::{
        audio::{Cue, PlaySound},
        camera::MapCamera,
        game::{Game, RoomVersion},
        geometry::Point,
        input::{Gesture, Phase, Pointer},
        notice::Notice,
        pointing::Pointing,
        progress::PlayerProgress,
        scoped::ScopedResources,
        screen::InMode,
        sets::GameSystems,
    },
};

pub fn plugin(app: &mut App) {
    let has_rescue = resource_exists::<RescueRun>;
    app.init_scoped::<StopPreview>(InMode(MODE))
        .add_observer(click_on_map.run_if(has_rescue))
        .add_observer(edit_plan.run_if(has_rescue))
        .add_systems(Update, preview_stop.run_if(has_rescue).in_set(GameSystems::Prepare));
}

/// A change to the plan. Stops are counted from 0.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum PlanEdit {
    /// In the gap, if one is open, and otherwise last.
    Add(Stop),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    /// Opens a gap before this stop, or closes it.
    InsertBefore(usize),
    Clear,
    MyBest,
    Replace(Plan),
    Undo,
    Redo,
}

/// What a click would do to the plan.
#[derive(Resource, Default)]
pub struct StopPreview {
    pub edit: Option<PlanEdit>,
    /// How the stop that it would add would go.
    pub stage: Option<Stage>,
    plan: (RoomVersion, usize),
}

/// Where a stop is pointed at. A push is on the side that it is made from.
pub fn handle_of(offer: &Offer) -> Vec2 {
    let centre = stage::centre_of(offer.tile);
    offer.roll.map_or(centre - Vec2::Y * 6.0, |[from, _]| centre.lerp(stage::centre_of(from), 0.6))
}

/// A finger that misses everything is given a second, wider chance.
fn edit_at(rescue: &RescueRun, point: Point, pointing: Pointing) -> Option<PlanEdit> {
    let reaches: &[f32] = pointing.choose(&[0.7], &[0.7, 1.4]);
    reaches.iter().find_map(|tiles| edit_within(rescue, point, tiles * TILE))
}

/// What is still on offer comes first, since a bookcase can be pushed twice from one place.
fn edit_within(rescue: &RescueRun, point: Point, reach: f32) -> Option<PlanEdit> {
    let distance = |offer: &Offer| {
        let distance = handle_of(offer).distance(point.at);
        (offer.tile.floor == point.floor && distance < reach).then_some(distance as u32)
    };
    let offers = rescue.so_far().offers.iter().filter_map(|offer| Some((distance(offer)?, offer)));
    let addition = offers
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, offer)| PlanEdit::Add(offer.stop.clone()));
    let is_near = |stage: &Stage| stage.offer.as_ref().and_then(distance).is_some();
    addition.or(rescue.preview.stages.iter().rposition(is_near).map(PlanEdit::Remove))
}

fn click_on_map(
    gesture: On<Gesture>,
    rescue: Res<RescueRun>,
    pointing: Res<Pointing>,
    mut commands: Commands,
) {
    if gesture.phase != Phase::Release || gesture.covered || gesture.button == PointerButton::Middle
    {
        return;
    }
    let last = rescue.plan.0.len().checked_sub(1).map(PlanEdit::Remove);
    let edit = edit_at(&rescue, gesture.to, *pointing)
        .or(last.filter(|_| gesture.button == PointerButton::Secondary));
    let is_boost_there = |(item, tile): &(Item, Tile)| {
        *tile == gesture.to.tile() && item.design.kind.boost.is_some()
    };
    match edit.filter(|_| rescue.is_planning()) {
        Some(edit) => commands.trigger(edit),
        None if rescue.is_planning() && rescue.level.items.iter().any(is_boost_there) => commands
            .trigger(Notice::advice("The hero has stepped on that already, on the way to a stop")),
        None => commands.trigger(Notice::advice(why_no_stop(&rescue))),
    }
}

pub fn why_no_stop(rescue: &RescueRun) -> &'static str {
    match rescue.is_planning() {
        true => "A stop is a princess, a boost, a key, a door or a bookcase on wheels",
        false => "Press Retry to change the plan",
    }
}

fn edit_plan(
    edit: On<PlanEdit>,
    mut rescue: ResMut<RescueRun>,
    mut game: ResMut<Game>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let (Plan(mut stops), mut gap) = (rescue.plan.clone(), None);
    let mut say = |advice: String| commands.trigger(Notice::advice(advice));
    match *edit {
        PlanEdit::Add(ref stop) => {
            let place = rescue.so_far().stages.len();
            // A bookcase may be pushed from one tile twice, but anything else is brought forward.
            let later =
                stops.iter().skip(place).position(|it| it == stop && !matches!(it, Stop::Push(..)));
            if let Some(later) = later {
                stops.remove(place + later);
            }
            stops.insert(place, stop.clone());
            gap = Some(place + 1);
        }
        PlanEdit::InsertBefore(index) if rescue.is_planning() => {
            let is_open = rescue.gap.as_ref().is_some_and(|&(before, _)| before == index);
            rescue.open_gap((!is_open).then_some(index));
            return commands.trigger(PlaySound(Cue::Click));
        }
        PlanEdit::InsertBefore(_) => return say(why_no_stop(&rescue).into()),
        PlanEdit::Replace(ref plan) => stops.clone_from(&plan.0),
        PlanEdit::Undo => match rescue.undone_to.pop() {
            Some(plan) => stops = plan.0,
            None => return say("There is nothing to undo".into()),
        },
        PlanEdit::Redo => match rescue.redone_to.pop() {
            Some(plan) => stops = plan.0,
            None => return say("There is nothing to redo".into()),
        },
        PlanEdit::Remove(index) if index < stops.len() => _ = stops.remove(index),
        PlanEdit::Move { from, to } if from.max(to) < stops.len() && from != to => {
            let stop = stops.remove(from);
            stops.insert(to, stop);
        }
        PlanEdit::Remove(_) | PlanEdit::Move { .. } => return,
        PlanEdit::Clear if stops.is_empty() => return say("The plan is empty already".into()),
        PlanEdit::Clear => stops.clear(),
        PlanEdit::MyBest => {
            let best =
                rescue.episode().and_then(|it| progress.get::<RescueRecord>().best(&it.level));
            match best.and_then(|best| Plan::from_lines(&best.plan)) {
                Some(best) => stops = best.0,
                None => return say("Win this level first, and your best plan is kept".into()),
            }
        }
    }
    if std::mem::take(&mut rescue.is_asking_for_stop) {
        // It takes the place of the complaint, which may still be showing.
        commands.trigger(Notice::new(Icon::Check, "Now the hero has somewhere to go"));
    }
    let is_shorter = stops.len() < rescue.plan.0.len();
    commands.trigger(PlaySound(if is_shorter { Cue::Cancel } else { Cue::Order }));
    let before = rescue.plan.clone();
    match *edit {
        PlanEdit::Undo => rescue.redone_to.push(before),
        PlanEdit::Redo => rescue.undone_to.push(before),
        _ => {
            rescue.undone_to.push(before);
            rescue.redone_to.clear();
        }
    }
    rescue.adopt(Plan(stops), &mut game);
    rescue.open_gap(gap);
}

fn preview_stop(
    rescue: Res<RescueRun>,
    game: Res<Game>,
    pointer: Res<Pointer>,
    pointing: Res<Pointing>,
    camera: Res<MapCamera>,
    mut hovered: ResMut<StopPreview>,
) {
    let point = pointer.on_map(&camera).filter(|_| rescue.is_planning());
    let edit = point.and_then(|point| edit_at(&rescue, point, *pointing));
    let plan = (game.version(), rescue.so_far().stages.len());
    if (&edit, plan) != (&hovered.edit, hovered.plan) {
        let stage = match &edit {
            Some(PlanEdit::Add(stop)) => {
                let longer =
                    Plan(rescue.plan.0.iter().take(plan.1).chain([stop]).cloned().collect());
                rescue.puzzle.preview(&longer).stages.pop()
            }
            _ => None,
        };
        *hovered = StopPreview { edit, stage, plan };
    }
}
