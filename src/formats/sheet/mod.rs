//! A maze from elsewhere as a rectangle of symbols, and what each symbol stands for.
//!
//! Every reader of such files makes a [`Sheet`]. A [`Legend`] then makes a maze of it, so the player
//! has one way to say what is what, whatever the format.

mod doubts;
mod gaps;
mod legend;
mod symbols;

pub use self::{
    legend::Legend,
    symbols::{Role, Sheet, SheetBuilder, Symbol, plain_symbol},
};
