//! A line of the file, with its number.

use crate::formats::Source;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        (1..).zip(source.text.lines()).map(|(number, text)| Self { number, text })
    }
}
