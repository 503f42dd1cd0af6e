//! The tiles of one Tiled layer, decoded by the `tiled` crate.
//!
//! The crate drops tiles whose tile set is missing, unpacks data of any size, and panics on a finite
//! layer that is short. So it is given one checked layer, as an infinite map with a stand-in tile set.

use std::{
    io::{self, Cursor, Read},
    path::Path,
};

use data_encoding::BASE64_MIME;
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::escape::escape;
use tiled::{LayerTileData, Loader, TileLayer};

use super::layer::{Ends, sheet_of_tiles};
use crate::{
    bad_input::BadInput,
    formats::{Source, sheet::Sheet},
    limits,
};

#[derive(Default)]
pub struct Layer {
    pub encoding: String,
    pub compression: String,
    /// A finite layer is one.
    pub chunks: Vec<Chunk>,
    pub is_infinite: bool,
    pub line: Option<usize>,
}

pub struct Chunk {
    pub corner: [i32; 2],
    pub size: [u16; 2],
    pub data: String,
}

pub fn check_orientation(source: &Source, orientation: &str) -> Result<(), BadInput> {
    match orientation {
        "hexagonal" | "staggered" => {
            Err(source
                .error(format!("the map is {orientation}, and only square tiles make a maze")))
        }
        _ => Ok(()),
    }
}

impl Layer {
    pub fn sheet(&self, source: &Source, ends: &Ends) -> Result<Sheet, BadInput> {
        let fault = |cause: String| BadInput { line: self.line, ..source.error(cause) };
        let spans = |axis: usize| {
            self.chunks.iter().map(move |it| {
                [0, i64::from(it.size[axis]) - 1].map(|far| i64::from(it.corner[axis]) + far)
            })
        };
        let [across, down] = [0, 1].map(|axis| span_of(spans(axis).flatten()));
        self.check_size(across, down).map_err(fault)?;
        let text = self.as_map();
        let mut loader = Loader::with_reader(|_: &Path| io::Result::Ok(Cursor::new(text.clone())));
        let map = loader.load_tmx_map("layer").map_err(|error| {
            fault(format!("the layer's tiles do not fit it, or are damaged: {error}"))
        })?;
        let Some(TileLayer::Infinite(tiles)) =
            map.layers().next().and_then(|it| it.as_tile_layer())
        else {
            return Err(fault("the layer has no tiles".into()));
        };
        let tile_at = |x: i64, y: i64| {
            tiles
                .get_tile_data(x as i32, y as i32)
                .map_or(0, |it: &LayerTileData| i64::from(it.id()) + 1)
        };
        // An infinite map has no edge but that of what is drawn.
        let drawn = || {
            (down.0..down.0 + down.1 as i64)
                .flat_map(|y| (across.0..across.0 + across.1 as i64).map(move |x| [x, y]))
                .filter(|&[x, y]| tile_at(x, y) != 0)
        };
        let [across, down] = if self.is_infinite {
            [0, 1].map(|axis| span_of(drawn().map(|it| it[axis])))
        } else {
            [across, down]
        };
        sheet_of_tiles(source, [across.0, down.0], [across.1, down.1], ends, tile_at)
    }

    fn check_size(&self, across: (i64, usize), down: (i64, usize)) -> Result<(), String> {
        limits::map_size(across.1, down.1)?;
        let area = |chunk: &Chunk| u64::from(chunk.size[0]) * u64::from(chunk.size[1]);
        let is_far = across.0.abs().max(down.0.abs()) > i64::from(i32::MAX / 2);
        if is_far || self.chunks.iter().map(area).sum::<u64>() > (across.1 * down.1) as u64 {
            return Err("the layer's chunks overlap, or lie too far out".into());
        }
        for chunk in self.chunks.iter().filter(|_| !self.compression.is_empty()) {
            let packed = BASE64_MIME
                .decode(chunk.data.replace(char::is_whitespace, "").as_bytes())
                .map_err(|it| format!("the layer's tiles are damaged: {it}"))?;
            let unpacking: Box<dyn Read> = match &*self.compression {
                "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(GzDecoder::new(&packed[..])),
                other => {
                    return Err(format!(
                        "{other} compression is not read; in Tiled, set the tile layer format to CSV"
                    ));
                }
            };
            if io::copy(&mut unpacking.take(4 * area(chunk) + 1), &mut io::sink()).ok()
                != Some(4 * area(chunk))
            {
                return Err("the layer's tiles do not fit it, or are damaged".into());
            }
        }
        Ok(())
    }

    fn as_map(&self) -> String {
        let chunks =
            self.chunks.iter().map(|Chunk { corner: [x, y], size: [width, height], data }| {
                let data = data.replace(char::is_whitespace, "");
                format!(
                    r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{}</chunk>"#,
                    escape(data.trim_end_matches(','))
                )
            });
        let compression = if self.compression.is_empty() {
            String::new()
        } else {
            format!(r#" compression="{}""#, escape(&self.compression))
        };
        format!(
            r#"<map version="1" orientation="orthogonal" infinite="1" width="1" height="1" tilewidth="1" tileheight="1">
            <tileset firstgid="1" name="any" tilewidth="1" tileheight="1" tilecount="1" columns="1"></tileset>
            <layer width="1" height="1"><data encoding="{}"{compression}>{}</data></layer></map>"#,
            if self.encoding.is_empty() { "csv".into() } else { escape(&self.encoding) },
            String::from_iter(chunks)
        )
    }
}

/// The least, and how many there are from it to the greatest.
fn span_of(places: impl Iterator<Item = i64>) -> (i64, usize) {
    let ends = places.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    ends.map_or((0, 0), |(least, most)| (least, (most - least + 1).min(1 << 30) as usize))
}
