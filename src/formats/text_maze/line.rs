//! A line of the file, with its number.

use crate::formats::Source;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// A whole list of lists on one line, as a program prints it, is a line for each row.
    pub fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        (1..).zip(source.text.lines()).flat_map(|(number, text)| {
            let nested = text.find("[[").filter(|&at| text[at..].contains("]]"));
            let rows = text[nested.unwrap_or(0)..].split(move |it| nested.is_some() && it == ']');
            rows.filter(move |row| nested.is_none() || !is_blank(row)).map(move |row| Self {
                number,
                text: if nested.is_some() { row.trim_matches(is_padding) } else { row },
            })
        })
    }
}

/// What spreadsheets, Markdown and program code put around cells and rows.
pub fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || "\"'`[]{}()".contains(character)
}

pub fn is_padding(character: char) -> bool {
    is_wrapping(character) || SEPARATORS.contains(&character)
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_padding)
}
