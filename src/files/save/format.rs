//! The bytes of a save: a line with the format and a digest of all that follows, a line of JSON
//! for lists, a line of JSON with the game, and a PNG picture if there is one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Loaded;
use crate::{
    digest::digest,
    files::clock::Moment,
    limits,
    sim::{Mode, SavedGame, State},
};

pub const ENDING: &str = "save";
const MAGIC: &str = "shelf-life save ";
const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Named(String),
    Quick,
    Auto,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(&name.replace(char::is_control, " ")),
            Self::Quick => f.write_str("Quick save"),
            Self::Auto => f.write_str("Autosave"),
        }
    }
}

/// One game from its start, through any number of saves and loads. Each has its own autosaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Playthrough(i64);

impl Playthrough {
    pub fn begin() -> Self {
        Self(Moment::now().0)
    }
}

impl fmt::Display for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub saved_at: Moment,
    pub slot: Slot,
    pub playthrough: Playthrough,
    pub room: String,
    pub mode: Mode,
    pub ticks: u64,
    pub day: u64,
    pub hearts: u32,
}

impl Header {
    pub(super) fn now(slot: Slot, playthrough: Playthrough, state: State) -> Self {
        Self {
            saved_at: Moment::now(),
            slot,
            playthrough,
            room: state.scenery().name.clone(),
            mode: state.scenery().mode,
            ticks: state.ticks(),
            day: state.time_of_day().day,
            hearts: state.hearts(),
        }
    }
}

/// A save whose digest holds, with the game still unread.
pub struct Envelope<'a> {
    pub header: Header,
    game: &'a [u8],
    pub picture: &'a [u8],
}

impl<'a> Envelope<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        if !resembles_save(bytes) && !is_blank(bytes) {
            return Err("this is not a save".into());
        }
        let (first_line, body) = split_line(bytes);
        let first_line = String::from_utf8_lossy(first_line);
        let mut words = first_line.strip_prefix(MAGIC).unwrap_or_default().split(' ');
        match words.next().and_then(|format| format.parse::<u64>().ok()) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => {
                return Err(format!(
                    "this save has format {format}, which is newer than this game; it reads up to format {FORMAT}"
                ));
            }
            _ => return Err(damaged("its first line is missing or unreadable")),
        }
        if words.next() != Some(&digest(body)) {
            return Err(damaged("it has been cut short or changed since it was written"));
        }
        let (header, rest) = split_line(body);
        let (game, picture) = split_line(rest);
        Ok(Self { header: serde_json::from_slice(header).map_err(damaged)?, game, picture })
    }
}

pub fn decode(bytes: &[u8]) -> Result<Loaded, String> {
    let Envelope { header, game, .. } = Envelope::open(bytes)?;
    let game: SavedGame = serde_json::from_slice(game).map_err(damaged)?;
    Ok(Loaded { header, simulation: game.restore().map_err(damaged)? })
}

/// What would not open again is refused now, while the game is still there to be played.
pub fn encode(header: &Header, state: State, picture: Option<&[u8]>) -> Result<Vec<u8>, String> {
    let header = serde_json::to_vec(header).map_err(|error| error.to_string())?;
    let game = serde_json::to_vec(&state.saved_game()).map_err(|error| error.to_string())?;
    let bytes = seal(&[&header, &game, picture.unwrap_or_default()].join(&b'\n'));
    limits::file_size(bytes.len())?;
    decode(&bytes).map(|_| bytes)
}

pub fn seal(body: &[u8]) -> Vec<u8> {
    [format!("{MAGIC}{FORMAT} {}\n", digest(body)).as_bytes(), body].concat()
}

/// The first line or the header gives a save away, whichever of them has survived.
pub fn resembles_save(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
    start.contains(r#"{"saved_at":"#)
        || start.starts_with(MAGIC)
        || (!start.is_empty() && MAGIC.starts_with(&*start))
}

/// What a failing disk can leave of any file.
pub fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().take(MAGIC.len()).all(|&byte| byte == 0)
}

fn split_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

fn damaged(cause: impl fmt::Display) -> String {
    format!("this save is damaged: {cause}")
}
