//! Damage that mostly leaves a text's syntax whole, so that it gets past the first check.

use std::ops::Range;

use rand::{RngExt, seq::IndexedRandom};

use super::Dice;

const NUMBERS: &str = "0 -1 255 256 2048 2049 65535 2147483647 -2147483648 4294967295 \
    1000000000000000 4000000000000000000 9223372036854775807 18446744073709551615 1e9 0.5";
const ODDITIES: &str =
    "\0\t\r\n \u{1b}\u{85}\u{a0}\u{200b}\u{2028}\u{feff}éİ█書🙂\"'\\`,.:;#=~<>-BOSE01";
const EMPTIES: [&[u8]; 4] = [b"[]", b"{}", b"null", b"\"\""];

/// A way to cut a text into parts that can stand in for one another.
type Cut = fn(&[u8]) -> Vec<Range<usize>>;

const CUTS: [Cut; 5] = [numbers, words, lines, brackets, bytes];

pub struct Mutator<'a> {
    samples: &'a [String],
}

impl<'a> Mutator<'a> {
    pub fn new(samples: &'a [String]) -> Self {
        Self { samples }
    }

    pub fn mutant(&self, dice: &mut Dice) -> Vec<u8> {
        let mut text = self.sample(dice).to_vec();
        self.mutate(&mut text, dice);
        while dice.random_bool(0.4) {
            self.mutate(&mut text, dice);
        }
        text
    }

    fn sample(&self, dice: &mut Dice) -> &'a [u8] {
        self.samples.choose(dice).unwrap().as_bytes()
    }

    fn mutate(&self, text: &mut Vec<u8>, dice: &mut Dice) {
        let any_cut = *CUTS.choose(dice).unwrap();
        let (cut, new): (fn(&[u8]) -> _, Vec<u8>) = match dice.random_range(0..16) {
            0..3 => (numbers, dice.random_range(0..12).to_string().into()),
            3..5 => (numbers, (*Vec::from_iter(NUMBERS.split(' ')).choose(dice).unwrap()).into()),
            5 => (bytes, oddity(dice)),
            6 => (gaps, oddity(dice)),
            7 => (brackets, EMPTIES.choose(dice).unwrap().to_vec()),
            8 => (any_cut, Vec::new()),
            9 if dice.random_bool(0.5) => (bytes, vec![dice.random()]),
            9 => return text.truncate(dice.random_range(0..=text.len())),
            10 => return repeat(text, any_cut, dice),
            11..14 => (any_cut, part_of(text, any_cut, dice)),
            _ => (any_cut, part_of(self.sample(dice), any_cut, dice)),
        };
        if let Some(part) = cut(text).choose(dice) {
            text.splice(part.clone(), new);
        }
    }
}

fn oddity(dice: &mut Dice) -> Vec<u8> {
    Vec::from_iter(ODDITIES.chars()).choose(dice).unwrap().to_string().into()
}

fn part_of(text: &[u8], cut: fn(&[u8]) -> Vec<Range<usize>>, dice: &mut Dice) -> Vec<u8> {
    cut(text).choose(dice).map_or_else(Vec::new, |part| text[part.clone()].to_vec())
}

/// A part in brackets is repeated as the next entry of a list.
fn repeat(text: &mut Vec<u8>, cut: fn(&[u8]) -> Vec<Range<usize>>, dice: &mut Dice) {
    if let Some(part) = cut(text).choose(dice) {
        let comma: &[u8] = if b"[{".contains(&text[part.start]) { b"," } else { b"" };
        let copies = [comma, &text[part.clone()]].concat().repeat(*[1, 1, 5].choose(dice).unwrap());
        text.splice(part.end..part.end, copies);
    }
}

fn numbers(text: &[u8]) -> Vec<Range<usize>> {
    runs(text, |byte| byte.is_ascii_digit())
}

fn words(text: &[u8]) -> Vec<Range<usize>> {
    runs(text, |byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte))
}

fn lines(text: &[u8]) -> Vec<Range<usize>> {
    let with_end = |line: Range<usize>| line.start..text.len().min(line.end + 1);
    runs(text, |byte| byte != b'\n').into_iter().map(with_end).collect()
}

fn bytes(text: &[u8]) -> Vec<Range<usize>> {
    (0..text.len()).map(|at| at..at + 1).collect()
}

fn gaps(text: &[u8]) -> Vec<Range<usize>> {
    (0..=text.len()).map(|at| at..at).collect()
}

fn brackets(text: &[u8]) -> Vec<Range<usize>> {
    let (mut open, mut parts) = (Vec::new(), Vec::new());
    for (at, byte) in text.iter().enumerate() {
        match byte {
            b'[' | b'{' => open.push(at),
            b']' | b'}' => parts.extend(open.pop().map(|start| start..at + 1)),
            _ => {}
        }
    }
    parts
}

fn runs(text: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let chunks = text.chunk_by(|&a, &b| belongs(a) == belongs(b)).filter_map(|chunk| {
        end += chunk.len();
        belongs(chunk[0]).then(|| end - chunk.len()..end)
    });
    chunks.collect()
}
