//! Undo and redo, a stroke at a time.

use std::collections::{BTreeSet, VecDeque};

use bevy::ecs::prelude::*;

use super::apply::apply_edit;
use crate::{
    grid::Extent,
    limits,
    sim::{
        commands::{Edit, Thing},
        world::{Member, Piece, Reason, Register, Roster, SimView},
    },
};

const STROKES_KEPT: usize = 10_000;
/// A maze is thousands of edits, so fewer such strokes are kept, or a save would outgrow its limit.
const EDITS_KEPT: usize = 400_000;

/// Both lists hold strokes as they were last applied, so undo and redo both reverse one.
#[derive(Resource, Clone, Default)]
pub struct History {
    pub done: VecDeque<Vec<Edit>>,
    pub undone: Vec<Vec<Edit>>,
}

impl History {
    pub fn record(&mut self, edits: Vec<Edit>, joined: bool) {
        let is_large = weight(&edits) > EDITS_KEPT / STROKES_KEPT;
        // After an undo, the stroke to join is no longer the last one.
        match self.done.back_mut().filter(|_| joined && self.undone.is_empty()) {
            Some(stroke) => stroke.extend(edits),
            None => self.done.push_back(edits),
        }
        self.undone.clear();
        if self.done.len() > STROKES_KEPT {
            self.done.pop_front();
        }
        if is_large {
            let mut kept: usize = self.done.iter().map(|stroke| weight(stroke)).sum();
            while kept > EDITS_KEPT
                && let Some(oldest) = self.done.pop_front()
            {
                kept -= weight(&oldest);
            }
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

/// Triggered after the player has built, undone or redone something.
#[derive(Event)]
pub struct Built {
    /// Those that were not in the room before.
    pub pieces: Vec<Piece>,
    /// From and to.
    pub moves: Vec<[Piece; 2]>,
    pub is_undo: bool,
}

impl Built {
    pub fn by(edits: &[Edit], is_undo: bool) -> Self {
        let added = |edit: &Edit| match *edit {
            Edit::Add(Thing::Piece(piece, _)) => Some(piece),
            _ => None,
        };
        let moves = edits.iter().flat_map(|edit| match edit {
            Edit::Rearrange(moves) => moves.as_slice(),
            _ => &[],
        });
        Self {
            pieces: edits.iter().filter_map(added).collect(),
            moves: moves.copied().collect(),
            is_undo,
        }
    }
}

fn weight(edits: &[Edit]) -> usize {
    edits
        .iter()
        .map(|edit| if let Edit::Rearrange(moves) = edit { 2 * moves.len() } else { 1 })
        .sum()
}

impl SimView<'_> {
    /// Strokes come off in the order that they went on, so the furniture is as it was then.
    /// Only someone or something that has moved since can be in the way.
    pub fn check_reversal(self, stroke: &[Edit]) -> Result<(), Reason> {
        stroke.iter().try_for_each(|edit| match edit {
            Edit::Remove(Thing::Piece(piece, resting)) => self.check_nobody_under(*piece, resting),
            Edit::Remove(Thing::Wall(tile)) => self.check_nobody_under(Piece::bookcase(*tile), &[]),
            Edit::Resize { from, .. } => self.check_all_within(*from),
            Edit::Rearrange(moves) => self.check_nobody_in_the_way(&Vec::from_iter(
                moves.iter().map(|&[from, to]| [to, from]),
            )),
            _ => Ok(()),
        })?;
        let (mut items, mut characters) = (Turnover::default(), Turnover::default());
        for edit in stroke {
            match edit {
                Edit::Remove(Thing::Item(id, _, Some(item))) => items.returning.push((*id, item)),
                Edit::Add(Thing::Item(id, ..)) => _ = items.leaving.insert(*id),
                Edit::Remove(Thing::Character(id, _, Some(person))) => {
                    characters.returning.push((*id, &person.character))
                }
                Edit::Add(Thing::Character(id, ..)) => _ = characters.leaving.insert(*id),
                _ => {}
            }
        }
        let roster = self.resource::<Roster>();
        items.check(&roster.items, limits::ITEMS, Reason::TooManyItems)?;
        characters.check(&roster.characters, limits::CHARACTERS, Reason::TooManyCharacters)
    }

    /// How far the map would reach with everything redone.
    pub fn greatest_extent(self) -> Extent {
        let undone = self.resource::<History>().undone.iter().flatten();
        undone.fold(self.grid().extent(), |most, edit| match *edit {
            Edit::Resize { from, .. } => most.union(from),
            _ => most,
        })
    }

    pub fn can_undo(self) -> bool {
        self.resource::<History>().next_undo().is_some()
    }

    pub fn can_redo(self) -> bool {
        self.resource::<History>().next_redo().is_some()
    }
}

pub fn undo_stroke(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().done.pop_back() {
        let stroke = reverse(world, stroke);
        world.trigger(Built::by(&stroke, true));
        world.resource_mut::<History>().undone.push(stroke);
    }
}

pub fn redo_stroke(world: &mut World) {
    if let Some(stroke) = world.resource_mut::<History>().undone.pop() {
        let stroke = reverse(world, stroke);
        world.trigger(Built::by(&stroke, false));
        world.resource_mut::<History>().done.push_back(stroke);
    }
}

fn reverse(world: &mut World, stroke: Vec<Edit>) -> Vec<Edit> {
    let mut reversed: Vec<Edit> = stroke.into_iter().rev().map(Edit::reversed).collect();
    for edit in &mut reversed {
        apply_edit(world, edit);
    }
    reversed
}

/// Who would come and go if a stroke were reversed.
struct Turnover<'a, M: Member> {
    returning: Vec<(M::Id, &'a M)>,
    leaving: BTreeSet<M::Id>,
}

impl<M: Member> Default for Turnover<'_, M> {
    fn default() -> Self {
        Self { returning: Vec::new(), leaving: BTreeSet::new() }
    }
}

impl<M: Member> Turnover<'_, M> {
    /// Supplies and newcomers arrive by no edit, so they may have taken a name or the last place.
    fn check(&self, register: &Register<M>, limit: usize, if_full: Reason) -> Result<(), Reason> {
        let mut count = register.len();
        count -= self.leaving.iter().filter(|&&id| register.entity(id).is_some()).count();
        for (id, member) in &self.returning {
            let bearer = register.present_named(member.name());
            if bearer.is_some_and(|bearer| !self.leaving.contains(&bearer)) {
                return Err(Reason::NameTaken(member.name().into()));
            }
            count += usize::from(!self.leaving.contains(id));
        }
        if count > limit { Err(if_full) } else { Ok(()) }
    }
}
