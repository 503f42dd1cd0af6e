//! Choosing, reordering and removing the hero's stops.

use bevy::prelude::*;

use super::run::RescueRun;
use crate::{
    art::{Icon, TILE, stage},
    modes::rescue::{CampaignLevel, MODE, Offer, Plan, RescueRecord, Stage, Stop},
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
    Add(Stop),
    Remove(usize),
    /// Swaps a stop with the one after it.
    Swap(usize),
    Clear,
    MyBest,
}

/// What a click would do to the plan.
#[derive(Resource, Default)]
pub struct StopPreview {
    pub edit: Option<PlanEdit>,
    /// How the stop that it would add would go.
    pub stage: Option<Stage>,
    plan: RoomVersion,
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
    let offers = rescue.preview.offers.iter().filter_map(|offer| Some((distance(offer)?, offer)));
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
    match edit.filter(|_| rescue.is_planning()) {
        Some(edit) => commands.trigger(edit),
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
    let Plan(mut stops) = rescue.plan.clone();
    let mut say = |advice: String| commands.trigger(Notice::advice(advice));
    match *edit {
        PlanEdit::Add(ref stop) => stops.push(stop.clone()),
        PlanEdit::Remove(index) if index < stops.len() => _ = stops.remove(index),
        PlanEdit::Swap(index) if index + 1 < stops.len() => stops.swap(index, index + 1),
        PlanEdit::Remove(_) | PlanEdit::Swap(_) => return,
        PlanEdit::Clear if stops.is_empty() => return say("The plan is empty already".into()),
        PlanEdit::Clear => stops.clear(),
        PlanEdit::MyBest => {
            let best = rescue.number.and_then(|number| {
                progress.get::<RescueRecord>().best(&CampaignLevel::all()[number].episode.level)
            });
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
    rescue.adopt(Plan(stops), &mut game);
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
    if (&edit, game.version()) != (&hovered.edit, hovered.plan) {
        let stage = match &edit {
            Some(PlanEdit::Add(stop)) => {
                let longer = Plan(rescue.plan.0.iter().chain([stop]).cloned().collect());
                rescue.puzzle.preview(&longer).stages.pop()
            }
            _ => None,
        };
        *hovered = StopPreview { edit, stage, plan: game.version() };
    }
}
