//! What edits cost.

use bevy::ecs::prelude::*;

use super::approve::Change;
use crate::{
    plural,
    sim::{
        commands::{Edit, Purchase, Rules, Tariff, Thing},
        world::{Reason, SimView},
    },
};

impl SimView<'_> {
    /// The one in force, with what there is to spend.
    fn tariff(self) -> Option<(Tariff, i64)> {
        self.resource::<Rules>().tariffs.iter().find_map(|it| Some((*it, (it.funds)(self)?)))
    }

    pub fn price_of(self, purchase: Purchase) -> i64 {
        self.tariff().map_or(0, |(tariff, _)| (tariff.price)(purchase).into())
    }

    /// "4 hearts", or nothing where nothing costs.
    pub fn sum_in_words(self, sum: i64) -> Option<String> {
        self.tariff().map(|(tariff, _)| plural::count(sum, tariff.unit))
    }

    /// A refund is less than zero.
    pub fn cost_of(self, change: &Change) -> i64 {
        match change {
            Change::Edits(edits) => self.cost_of_edits(edits.iter().cloned()),
            Change::NewItem(..) => 0,
            Change::NewCharacter(..) => {
                self.price_of(Purchase::Resident { others: self.residents().len() })
            }
        }
    }

    pub fn cost_of_reversing(self, stroke: &[Edit]) -> i64 {
        self.cost_of_edits(stroke.iter().rev().cloned().map(Edit::reversed))
    }

    fn cost_of_edits(self, edits: impl Iterator<Item = Edit>) -> i64 {
        let Some((tariff, _)) = self.tariff() else {
            return 0;
        };
        let price = |purchase| i64::from((tariff.price)(purchase));
        let mut others = self.residents().len();
        let cost = |edit| match edit {
            Edit::Add(Thing::Piece(piece, _)) => price(Purchase::Piece(piece.kind)),
            Edit::Remove(Thing::Piece(piece, _)) => -price(Purchase::Piece(piece.kind)),
            Edit::Add(Thing::Character(_, _, Some(_))) => {
                others += 1;
                price(Purchase::Resident { others: others - 1 })
            }
            // Someone who has moved out is not paid back for.
            Edit::Remove(Thing::Character(who, ..)) if self.resident(who).is_some() => {
                others = others.saturating_sub(1);
                -price(Purchase::Resident { others })
            }
            Edit::Resize { from, to } => {
                let land = price(Purchase::Land { tiles: from.area().abs_diff(to.area()) });
                if to.area() > from.area() { land } else { -land }
            }
            Edit::Fee(sum) => sum.into(),
            _ => 0,
        };
        edits.map(cost).sum()
    }

    pub fn check_funds(self, cost: i64) -> Result<i64, Reason> {
        match self.tariff() {
            Some((tariff, funds)) if cost > funds.max(0) => {
                Err(Reason::TooDear { cost: plural::count(cost, tariff.unit), funds })
            }
            _ => Ok(cost),
        }
    }
}

pub fn charge(world: &mut World, cost: i64) {
    if let Some((tariff, _)) = SimView::of(world).tariff() {
        (tariff.charge)(world, cost);
    }
}
