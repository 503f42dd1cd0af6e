//! Needs, pastimes and free will. `docs/manual/house.md` has the rules as a player meets them.

mod attention;
mod calendar;
mod choosing;
mod claims;
mod comfort;
mod details;
mod friendship;
mod kind_scents;
mod leads;
mod mood;
mod needs;
mod neglect;
mod options;
mod pastime;
mod reach;
mod schedule;
mod sleep;
mod supplies;
mod worth;

#[cfg(test)]
pub use self::claims::Claim;
#[cfg(test)]
pub use self::options::Choice;
pub use self::{
    attention::{assign, defer_to_player, set_free_will},
    calendar::DAY_TICKS,
    claims::{Claims, yield_claims},
    details::replace_character,
    friendship::remember,
    kind_scents::{KindScents, prepare_choices},
    mood::{CLOSE_FRIEND, FRIEND, URGENT},
    neglect::{CHEERED, CONTENT, DELIGHTED, MISERABLE},
    options::Options,
    schedule::{ageing_systems, decision_systems, pastime_systems},
    supplies::is_supply_name,
    worth::best_of,
};
