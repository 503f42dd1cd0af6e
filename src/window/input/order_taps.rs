//! The Live tool, by finger.

use bevy::prelude::*;

use super::{
    aim::Aim,
    order_options::OrderOptions,
    ordering::OrderInput,
    pointer::{Pointer, Spot},
    proposal::propose,
    selection::Selection,
    taps::Tap,
};
use crate::{
    sim::{CharacterId, ItemId, Order, SimView},
    window::tool::Tool,
};

pub fn plugin(app: &mut App) {
    app.add_observer(tap_on_map.run_if(resource_equals(Tool::LIVE)));
}

/// What comes of a tap or a long press.
#[derive(Clone, Copy, PartialEq)]
pub enum TapEffect {
    Order(Aim),
    Fetch(ItemId),
    Select(CharacterId),
    /// Adds someone to the selection, or takes them out.
    Toggle(CharacterId),
    Nothing,
}

impl TapEffect {
    pub fn of(spot: Spot, sim: SimView, selection: &Selection, options: &OrderOptions) -> Self {
        let hands_over = |aim| {
            let proposal = propose(sim, selection.lead(sim), aim, None, options.queueing);
            proposal
                .is_some_and(|it| matches!(it.orders[0], Order::Give { .. } | Order::ServeTo(_)))
        };
        match (spot.aim, spot.is_held) {
            (None, _) => Self::Nothing,
            (Some(aim), _) if options.errand.is_some() => Self::Order(aim),
            (Some(Aim::Item(item)), true) => Self::Fetch(item),
            (Some(aim @ Aim::Character(_)), false) if hands_over(aim) => Self::Order(aim),
            (Some(aim @ Aim::Character(who)), true) if hands_over(aim) => Self::Select(who),
            (Some(Aim::Character(who)), false) if **selection != [who] => Self::Select(who),
            (Some(Aim::Character(who)), _) => Self::Toggle(who),
            (Some(aim), _) => Self::Order(aim),
        }
    }
}

fn tap_on_map(tap: On<Tap>, mut pointer: ResMut<Pointer>, mut input: OrderInput) {
    pointer.spot = None;
    let has_errand = input.options.errand.is_some();
    match TapEffect::of(tap.spot, input.sender.view(), &input.selection, &input.options) {
        // The prompt has already said what a tap on someone does, and they may not stand still.
        TapEffect::Order(aim @ Aim::Character(_)) if has_errand => input.order_at(aim),
        TapEffect::Order(aim) if tap.is_second || tap.spot.is_held => input.order_at(aim),
        TapEffect::Order(_) => pointer.spot = Some(tap.spot),
        TapEffect::Fetch(item) => input.options.errand = Some(item),
        TapEffect::Select(who) => input.selection.pick(who, false),
        TapEffect::Toggle(who) => input.selection.pick(who, true),
        TapEffect::Nothing if has_errand => input.options.errand = None,
        TapEffect::Nothing => input.selection.clear(),
    }
}
