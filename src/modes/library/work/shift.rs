//! The library at work, for one tick or one edit. Each part of the work is a file of methods on it.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use fnv::FnvHashMap;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    grid::{Flags, Tile},
    modes::library::{
        content::{levers::Lever, terms::Terms, thief::Heist},
        layout::{floorplan::Floorplan, maze_run::MazeRun},
        state::{
            collection::Away,
            ledger::Account,
            library::{Library, LibraryEvent},
            nights::Letter,
            standing::Standing,
            visitor::{Complaint, Stage, Visitor},
        },
    },
    path::BreadthFirst,
    sim::{ItemId, Place, SimEvent, SimRng, SimView, despawn_item, spawn_item},
};

/// What is worked out once and kept. None of it is saved.
#[derive(Resource, Default)]
pub struct Scratch {
    /// Of the map that the floorplan was made for.
    pub revision: Option<u64>,
    pub search: BreadthFirst,
    pub maze_run: Option<MazeRun>,
    /// For each title, today's demand for it and all before it.
    pub demand: Vec<u64>,
    /// What would happen if the thief in the letter came tonight, and all that that was worked out from.
    pub heist: Option<Heist>,
    pub heist_grounds: Option<(Letter, u64, bool, Vec<Tile>)>,
    /// Visitors' steps onto each tile, for the map of traffic. They halve each morning.
    pub footfall: FnvHashMap<Tile, u32>,
    /// What the furniture would cost new.
    pub value: u64,
    /// A day's wages and upkeep, as things stand.
    pub bill: u64,
    terms: Option<Arc<Terms>>,
}

pub struct Shift<'a> {
    pub world: &'a mut World,
    pub library: &'a mut Library,
    pub plan: &'a mut Floorplan,
    pub scratch: &'a mut Scratch,
    pub rng: Xoshiro256PlusPlus,
    pub terms: Arc<Terms>,
    pub age: u64,
}

/// The library is out of the world meanwhile, so that the work can change both.
pub fn on_shift(world: &mut World, work: impl FnOnce(&mut Shift)) {
    let sim = SimView::of(world);
    let kept = sim.resource::<Scratch>().terms.clone();
    let Some(terms) = kept.or_else(|| sim.mode_part::<Terms>().cloned().map(Arc::new)) else {
        return;
    };
    let (age, rng) = (sim.age(), sim.resource::<SimRng>().0.clone());
    world.resource_scope(|world, mut library: Mut<Library>| {
        world.resource_scope(|world, mut plan: Mut<Floorplan>| {
            world.resource_scope(|world, mut scratch: Mut<Scratch>| {
                scratch.terms = Some(terms.clone());
                let mut shift = Shift {
                    world,
                    library: &mut library,
                    plan: &mut plan,
                    scratch: &mut scratch,
                    rng,
                    terms,
                    age,
                };
                work(&mut shift);
                shift.world.resource_mut::<SimRng>().0 = shift.rng;
            })
        })
    });
}

impl Shift<'_> {
    pub fn sim(&self) -> SimView<'_> {
        SimView::of(self.world)
    }

    pub fn standing(&self) -> Standing<'_> {
        Standing { library: self.library, terms: &self.terms }
    }

    pub fn tell(&mut self, event: LibraryEvent) {
        self.world.write_message(SimEvent::from(event));
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.rng.random_range(0..100) < percent
    }

    pub fn take_payment(&mut self, account: Account, sum: i64, at: Tile) {
        let lever = match account {
            Account::Loans => Lever::LoanFee,
            Account::Scholars => Lever::ScholarFee,
            Account::Parties => Lever::PartyFee,
            _ => Lever::Sales,
        };
        let sum = self.standing().adjusted(lever, sum.unsigned_abs());
        self.library.ledger.enter(account, sum as i64);
        self.tell(LibraryEvent::Paid(at));
    }

    /// Where it stands, if it is on a shelf or in its case and nobody has asked for it.
    pub fn on_offer(&self, copy: ItemId) -> Option<Tile> {
        let record =
            self.library.collection.copies.get(&copy).filter(|it| it.wanted_at.is_none())?;
        let Place::On(tile) = self.sim().place(copy) else {
            return None;
        };
        (record.home == Some(tile) || self.plan.grid.flags(tile).contains(Flags::BOOKCASE))
            .then_some(tile)
    }

    pub fn hand_to(&mut self, visitor: &mut Visitor, copy: ItemId) {
        despawn_item(self.world, copy, true);
        self.library
            .collection
            .copies
            .entry(copy)
            .and_modify(|it| (it.away, it.wanted_at) = (Some(Away::WithVisitor), None));
        visitor.books.push(copy);
    }

    pub fn bring_back(&mut self, id: ItemId, to: Tile) {
        let collection = &mut self.library.collection;
        collection.copies.entry(id).and_modify(|copy| copy.away = None);
        if let Some(copy) = collection.copies.get(&id) {
            spawn_item(self.world, id, collection.item_for(copy), Place::On(to));
        }
    }

    /// Only their first is counted.
    pub fn complain(&mut self, visitor: &mut Visitor, complaint: Complaint) {
        if visitor.grievance.is_none() {
            let entry = self.library.ledger.today.complaints.entry(complaint).or_default();
            *entry = (entry.0 + 1, visitor.tile);
            visitor.grievance = Some(complaint);
        }
    }

    /// Whatever was coming for them goes back to its shelf.
    pub fn withdraw_request(&mut self, visitor: &mut Visitor) {
        if let Some(copy) = visitor.request.take() {
            self.library.collection.set_wanted(copy, None);
        }
    }

    pub fn give_up(&mut self, visitor: &mut Visitor, complaint: Complaint) {
        visitor.grievance = None;
        self.complain(visitor, complaint);
        self.withdraw_request(visitor);
        self.tell(LibraryEvent::GaveUp(visitor.tile));
        visitor.begin(Stage::Leaving);
    }
}
