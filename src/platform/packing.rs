//! Any bytes as one short word of text. Backups and browsers hold these, so it can never change.

use std::io::{self, Read};

use data_encoding::BASE64;
use flate2::{
    Compression,
    read::{GzDecoder, GzEncoder},
};

pub fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::fast())
        .read_to_end(&mut packed)
        .expect("reading from memory cannot fail");
    BASE64.encode(&packed)
}

/// Stops at `most_bytes`, since a little text can unpack to a great deal.
pub fn unpack(text: &str, most_bytes: usize) -> io::Result<Vec<u8>> {
    let packed = BASE64.decode(text.as_bytes()).map_err(io::Error::other)?;
    let mut bytes = Vec::new();
    GzDecoder::new(&packed[..]).take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
