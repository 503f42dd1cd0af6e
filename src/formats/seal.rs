//! The first line of a file that only the game writes: its kind, its format, and a digest of the rest.

use crate::digest::digest;

pub struct Seal {
    /// What the line begins with.
    pub magic: &'static str,
    /// The one that is written. Every earlier one is still read.
    pub format: u64,
}

pub enum Broken {
    Newer(u64),
    Damaged(&'static str),
}

impl Seal {
    pub fn put_on(&self, body: &[u8]) -> Vec<u8> {
        [format!("{}{} {}\n", self.magic, self.format, digest(body)).as_bytes(), body].concat()
    }

    /// Gives the format, and what follows the first line.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u64, &'a [u8]), Broken> {
        let (first_line, body) = split_line(bytes);
        let first_line = String::from_utf8_lossy(first_line);
        let mut words = first_line.strip_prefix(self.magic).unwrap_or_default().split(' ');
        match words.next().and_then(|format| format.parse().ok()) {
            Some(format) if format > self.format => Err(Broken::Newer(format)),
            None | Some(0) => Err(Broken::Damaged("its first line is missing or unreadable")),
            Some(format) if words.next() == Some(&digest(body)) => Ok((format, body)),
            _ => Err(Broken::Damaged("it has been cut short or changed since it was written")),
        }
    }
}

pub fn split_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}
