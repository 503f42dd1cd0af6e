//! How an order is carried out. Begin at `rules`.

mod accept;
mod delegation;
mod handling;
mod interaction;
mod interaction_rules;
mod outcomes;
mod review;
mod rules;
mod situation;
mod use_rules;
mod verdict;
mod words;

pub use self::{
    handling::{HANDLING_TICKS, finish_handling, handle_items},
    interaction::perform_interactions,
    interaction_rules::roll,
    outcomes::OrderOutcomes,
    review::{activate_everyone, form_intents, review_orders},
    situation::Situation,
    verdict::{Interaction, Verdict},
};
