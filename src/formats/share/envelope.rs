//! The outside of a share code: `SHLF`, the format, `X`, the packed contents in base 32, and `0`.
//!
//! It has only letters and digits, so whatever else a chat program adds can be dropped, and a
//! double click selects all of it.

use std::io::Read;

use data_encoding::BASE32_NOPAD;
use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};

use crate::limits;

const MAGIC: &str = "SHLF";
const FORMAT: u64 = 1;
const AFTER_FORMAT: char = 'X';
/// Base 32 has no such digit.
const END: char = '0';
/// Longer than any word, and shorter than any code.
const SHORTEST_REMNANT: usize = 40;

pub fn seal(contents: &[u8]) -> String {
    let mut packed = Vec::new();
    DeflateEncoder::new(contents, Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory cannot fail");
    packed.extend(crc32fast::hash(&packed).to_be_bytes());
    format!("{MAGIC}{FORMAT}{AFTER_FORMAT}{}{END}", BASE32_NOPAD.encode(&packed))
}

pub fn open(text: &str) -> Result<String, String> {
    limits::file_size(text.len())?;
    let letters = letters_of(text);
    let code = after_magic(&letters).ok_or_else(|| {
        format!("the code does not begin with {MAGIC}, so its beginning may have been cut off")
    })?;
    let cut_short = || "the code has been cut short; copy all of it again".to_owned();
    let changed = || "part of the code is missing or changed; copy all of it again".to_owned();
    let (format, rest) = code.split_once(AFTER_FORMAT).ok_or_else(cut_short)?;
    match format.parse() {
        Ok(FORMAT) => {}
        Ok(format) if format > FORMAT => {
            return Err(format!(
                "the code has format {format}, which is newer than this game; it reads up to format {FORMAT}"
            ));
        }
        _ => return Err(changed()),
    }
    let (digits, _) = rest.split_once(END).ok_or_else(cut_short)?;
    let bytes = BASE32_NOPAD.decode(digits.as_bytes()).map_err(|_| changed())?;
    let (packed, _) = (bytes.split_last_chunk())
        .filter(|(packed, check)| crc32fast::hash(packed).to_be_bytes() == **check)
        .ok_or_else(changed)?;

    let mut contents = Vec::new();
    let mut unpacking = DeflateDecoder::new(packed).take(limits::FILE_BYTES as u64 + 1);
    unpacking.read_to_end(&mut contents).map_err(|_| changed())?;
    limits::file_size(contents.len())
        .map_err(|cause| format!("the code unpacks to too much; {cause}"))?;
    String::from_utf8(contents).map_err(|_| changed())
}

/// Whether a code begins anywhere in the text, sound or not.
pub fn is_in(text: &str) -> bool {
    after_magic(&letters_of(text)).is_some()
}

/// Whether the text seems to be a code that has lost its beginning.
pub fn is_remnant(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    let is_digit = |c: char| c.is_ascii_uppercase() || ('2'..='7').contains(&c);
    text.trim_end().ends_with(END)
        && word.len() >= SHORTEST_REMNANT
        && text.trim_end().trim_end_matches(END).chars().all(|c| is_digit(c) || c.is_whitespace())
}

/// In a link, what comes before the code might look like its beginning.
fn letters_of(text: &str) -> String {
    let text = text.find(&format!("#{MAGIC}")).map_or(text, |link| &text[link..]);
    let letters = text.bytes().filter(u8::is_ascii_alphanumeric);
    letters.map(|letter| char::from(letter.to_ascii_uppercase())).collect()
}

fn after_magic(letters: &str) -> Option<&str> {
    let mut rests = letters.match_indices(MAGIC).map(|(at, _)| &letters[at + MAGIC.len()..]);
    rests.find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
