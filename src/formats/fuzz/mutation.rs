//! Damage that mostly leaves a text's syntax whole, so that it gets past the first check.

use std::ops::Range;

use rand::{RngExt, seq::IndexedRandom};

use super::CaseRng;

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

    pub fn mutant(&self, rng: &mut CaseRng) -> Vec<u8> {
        let mut text = self.sample(rng).to_vec();
        self.mutate(&mut text, rng);
        while rng.random_bool(0.4) {
            self.mutate(&mut text, rng);
        }
        text
    }

    fn sample(&self, rng: &mut CaseRng) -> &'a [u8] {
        self.samples.choose(rng).unwrap().as_bytes()
    }

    fn mutate(&self, text: &mut Vec<u8>, rng: &mut CaseRng) {
        let any_cut = *CUTS.choose(rng).unwrap();
        let (cut, new): (fn(&[u8]) -> _, Vec<u8>) = match rng.random_range(0..16) {
            0..3 => (numbers, rng.random_range(0..12).to_string().into()),
            3..5 => (numbers, (*Vec::from_iter(NUMBERS.split(' ')).choose(rng).unwrap()).into()),
            5 => (bytes, oddity(rng)),
            6 => (gaps, oddity(rng)),
            7 => (brackets, EMPTIES.choose(rng).unwrap().to_vec()),
            8 => (any_cut, Vec::new()),
            9 if rng.random_bool(0.5) => (bytes, vec![rng.random()]),
            9 => return text.truncate(rng.random_range(0..=text.len())),
            10 => return repeat(text, any_cut, rng),
            11..14 => (any_cut, part_of(text, any_cut, rng)),
            _ => (any_cut, part_of(self.sample(rng), any_cut, rng)),
        };
        if let Some(part) = cut(text).choose(rng) {
            text.splice(part.clone(), new);
        }
    }
}

fn oddity(rng: &mut CaseRng) -> Vec<u8> {
    Vec::from_iter(ODDITIES.chars()).choose(rng).unwrap().to_string().into()
}

fn part_of(text: &[u8], cut: fn(&[u8]) -> Vec<Range<usize>>, rng: &mut CaseRng) -> Vec<u8> {
    cut(text).choose(rng).map_or_else(Vec::new, |part| text[part.clone()].to_vec())
}

/// A part in brackets is repeated as the next entry of a list.
fn repeat(text: &mut Vec<u8>, cut: fn(&[u8]) -> Vec<Range<usize>>, rng: &mut CaseRng) {
    if let Some(part) = cut(text).choose(rng) {
        let comma: &[u8] = if b"[{".contains(&text[part.start]) { b"," } else { b"" };
        let copies = [comma, &text[part.clone()]].concat().repeat(*[1, 1, 5].choose(rng).unwrap());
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
