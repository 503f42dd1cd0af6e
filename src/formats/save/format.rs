//! The bytes of a save: a line with the format and a digest of all that follows, a line of JSON
//! for lists, a line of JSON with the game, and a PNG picture if there is one.

use std::fmt;

use super::{format_1, header::Header, stored::SavedGame};
use crate::{
    formats::seal::{Broken, Seal, split_line},
    limits,
    sim::Simulation,
};

pub const ENDING: &str = "save";
pub const SEAL: Seal = Seal { magic: "shelf-life save ", format: 2 };

/// A save whose digest holds, with the game still unread.
pub struct Envelope<'a> {
    pub header: Header,
    format: u64,
    game: &'a [u8],
    pub picture: &'a [u8],
}

impl<'a> Envelope<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        if !resembles_save(bytes) && !is_blank(bytes) {
            return Err("this is not a save".into());
        }
        let (format, body) = SEAL.open(bytes).map_err(|broken| match broken {
            Broken::Newer(format) => format!(
                "this save has format {format}, which is newer than this game; it reads up to format {}",
                SEAL.format
            ),
            Broken::Damaged(cause) => damaged(cause),
        })?;
        let (header, rest) = split_line(body);
        let (game, picture) = split_line(rest);
        let header =
            if format == 1 { format_1::header(header) } else { serde_json::from_slice(header) };
        Ok(Self { header: header.map_err(damaged)?, format, game, picture })
    }
}

pub struct Loaded {
    pub header: Header,
    pub simulation: Simulation,
}

pub fn decode(bytes: &[u8]) -> Result<Loaded, String> {
    let Envelope { header, format, game, .. } = Envelope::open(bytes)?;
    let game: SavedGame = match format {
        1 => format_1::game(game).and_then(|game| serde_json::from_str(game.get())),
        _ => serde_json::from_slice(game),
    }
    .map_err(damaged)?;
    Ok(Loaded { header, simulation: game.restore().map_err(damaged)? })
}

/// What would not open again is refused now, while the game is still there to be played.
pub fn encode(
    header: &Header,
    game: &SavedGame,
    picture: Option<&[u8]>,
) -> Result<Vec<u8>, String> {
    let bytes = seal(header, game, picture)?;
    decode(&bytes).map(|_| bytes)
}

pub fn seal(header: &Header, game: &SavedGame, picture: Option<&[u8]>) -> Result<Vec<u8>, String> {
    seal_json(header, &serde_json::to_vec(game).map_err(|error| error.to_string())?, picture)
}

pub fn seal_json(header: &Header, game: &[u8], picture: Option<&[u8]>) -> Result<Vec<u8>, String> {
    let header = serde_json::to_vec(header).map_err(|error| error.to_string())?;
    let bytes = SEAL.put_on(&[&header, game, picture.unwrap_or_default()].join(&b'\n'));
    limits::file_size(bytes.len())?;
    Ok(bytes)
}

/// The first line or the header gives a save away, whichever of them has survived.
pub fn resembles_save(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
    start.contains(r#"{"saved_at":"#)
        || start.starts_with(SEAL.magic)
        || (!start.is_empty() && SEAL.magic.starts_with(&*start))
}

/// What a failing disk can leave of any file.
pub fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().take(SEAL.magic.len()).all(|&byte| byte == 0)
}

fn damaged(cause: impl fmt::Display) -> String {
    format!("this save is damaged: {cause}")
}
