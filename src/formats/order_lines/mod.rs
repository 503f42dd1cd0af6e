//! Order lines, from `--do` and from files. `docs/manual/order-lines.md` describes them.

mod building;
mod grammar;
mod read;
#[cfg(test)]
mod tests;
mod words;

pub use self::{
    grammar::parse,
    read::read,
    words::{OrderLines, Words, keyword},
};
