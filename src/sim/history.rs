//! Undo and redo, a stroke at a time.

use std::collections::VecDeque;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Reason, SimView,
    edit::{Edit, Thing},
};

const STROKES_KEPT: usize = 10_000;

/// Both lists hold strokes as they were last applied, so undo and redo both reverse one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct History {
    done: VecDeque<Vec<Edit>>,
    undone: Vec<Vec<Edit>>,
}

impl History {
    pub fn record(&mut self, edits: Vec<Edit>, joined: bool) {
        // After an undo, the stroke to join is no longer the last one.
        match self.done.back_mut().filter(|_| joined && self.undone.is_empty()) {
            Some(stroke) => stroke.extend(edits),
            None => self.done.push_back(edits),
        }
        self.undone.clear();
        if self.done.len() > STROKES_KEPT {
            self.done.pop_front();
        }
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.done.iter().chain(&self.undone).flatten()
    }

    /// What undoing everything would apply, and what redoing everything would.
    pub fn reversals(&self) -> [impl Iterator<Item = Edit>; 2] {
        let lists = [Vec::from_iter(&self.done), Vec::from_iter(&self.undone)];
        lists.map(|strokes| strokes.into_iter().flatten().rev().cloned().map(Edit::reversed))
    }

    /// The edits that have not been undone, oldest first.
    pub fn edits_in_force(&self) -> impl Iterator<Item = &Edit> {
        self.done.iter().flatten()
    }

    pub fn next_undo(&self) -> Option<&[Edit]> {
        self.done.back().map(Vec::as_slice)
    }

    pub fn next_redo(&self) -> Option<&[Edit]> {
        self.undone.last().map(Vec::as_slice)
    }
}

impl SimView<'_> {
    /// Strokes come off in the order that they went on, so the furniture is as it was then.
    /// Only someone or something that has moved since can be in the way.
    pub(super) fn check_reversal(self, stroke: &[Edit]) -> Result<(), Reason> {
        stroke.iter().try_for_each(|edit| match edit {
            Edit::Remove(Thing::Piece(piece, resting)) => self.check_nobody_under(*piece, resting),
            _ => Ok(()),
        })
    }

    pub fn can_undo(self) -> bool {
        self.resource::<History>().next_undo().is_some()
    }

    pub fn can_redo(self) -> bool {
        self.resource::<History>().next_redo().is_some()
    }
}

pub fn undo(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().done.pop_back() {
        let stroke = reverse(world, stroke);
        world.resource_mut::<History>().undone.push(stroke);
    }
}

pub fn redo(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().undone.pop() {
        let stroke = reverse(world, stroke);
        world.resource_mut::<History>().done.push_back(stroke);
    }
}

fn reverse(world: &mut World, stroke: Vec<Edit>) -> Vec<Edit> {
    let mut reversed: Vec<Edit> = stroke.into_iter().rev().map(Edit::reversed).collect();
    for edit in &mut reversed {
        edit.apply(world);
    }
    reversed
}
