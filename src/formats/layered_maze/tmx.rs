//! Finding the layers and the objects in a Tiled map.

use std::{collections::HashMap, error::Error, str::FromStr};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    layer::{Ends, choose, end_named, tile_of_object},
    tiles::{Chunk, Layer, check_orientation},
};
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        sheet::{Legend, Sheet},
    },
};

const MOST_LAYERS: usize = 1_000;

#[derive(Default)]
struct Contents {
    map: Attributes,
    layers: Vec<(String, Layer)>,
    ends: Ends,
    is_in_data: bool,
}

#[derive(Default)]
struct Attributes(HashMap<Vec<u8>, String>);

/// Nothing if the text is no Tiled map.
pub fn read(source: &Source, legend: &Legend) -> Option<Result<Sheet, BadInput>> {
    (source.text.trim_start().starts_with('<') && source.text.contains("<map")).then(|| {
        let (mut reader, mut contents) = (Reader::from_str(&source.text), Contents::default());
        while let Some(event) = Some(reader.read_event()).filter(|it| !matches!(it, Ok(Event::Eof)))
        {
            let line = || source.line_at(reader.buffer_position());
            let taken = event.map_err(Box::from).and_then(|event| contents.take(event, line));
            taken.map_err(|cause| {
                source.error(format!("this Tiled map is damaged: {cause}")).on_line(line())
            })?;
        }
        check_orientation(source, contents.map.text("orientation"))?;
        choose(source, legend, &contents.layers, |layer| layer.sheet(source, &contents.ends))
    })
}

impl Contents {
    fn take(&mut self, event: Event, line: impl Fn() -> usize) -> Result<(), Box<dyn Error>> {
        let chunk = self
            .layers
            .last_mut()
            .and_then(|(_, layer)| layer.chunks.last_mut())
            .filter(|_| self.is_in_data);
        match (event, chunk) {
            (Event::Text(text), Some(chunk)) => chunk.data += &text.unescape()?,
            // The oldest form, of one element for each tile.
            (Event::Start(tag) | Event::Empty(tag), Some(chunk))
                if tag.name().as_ref() == b"tile" =>
            {
                chunk.data +=
                    &format!("{},", Attributes::of(&tag)?.number::<u32>("gid").unwrap_or(0));
            }
            (Event::Start(tag) | Event::Empty(tag), _) => self.begin(&tag, line)?,
            (Event::End(tag), _) if tag.name().as_ref() == b"data" => self.is_in_data = false,
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self, tag: &BytesStart, line: impl Fn() -> usize) -> Result<(), Box<dyn Error>> {
        let (its, is_infinite, count) =
            (Attributes::of(tag)?, self.map.text("infinite") == "1", self.layers.len());
        let chunk = |corner| {
            Ok::<_, String>(Chunk {
                corner,
                size: [its.number("width")?, its.number("height")?],
                data: String::new(),
            })
        };
        match (tag.name().as_ref(), self.layers.last_mut()) {
            (b"map", _) => self.map = its,
            (b"layer", _) if count == MOST_LAYERS => {
                return Err(format!("the limit is {MOST_LAYERS} layers").into());
            }
            (b"layer", _) => {
                let chunks = if is_infinite { Vec::new() } else { vec![chunk([0, 0])?] };
                self.layers.push((
                    its.text("name").into(),
                    Layer { chunks, is_infinite, line: Some(line()), ..Layer::default() },
                ));
            }
            (b"data", Some((_, layer))) => {
                (layer.encoding, layer.compression) =
                    (its.text("encoding").into(), its.text("compression").into());
                self.is_in_data = true;
            }
            (b"chunk", Some((_, layer))) => {
                layer.chunks.push(chunk([its.number("x")?, its.number("y")?])?)
            }
            (b"object", _) => {
                if let Some(end) =
                    ["name", "type", "class"].into_iter().find_map(|key| end_named(its.text(key)))
                {
                    let [x, y, width, height] =
                        ["x", "y", "width", "height"].map(|key| its.number::<f64>(key));
                    let place = [x?, y?, width.unwrap_or(0.0), height.unwrap_or(0.0)];
                    let sides = [self.map.number("tilewidth")?, self.map.number("tileheight")?];
                    self.ends
                        .insert(tile_of_object(place, !its.text("gid").is_empty(), sides), end);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Attributes {
    fn of(tag: &BytesStart) -> Result<Self, Box<dyn Error>> {
        let mut all = tag.attributes();
        // Looking for twins takes time that grows with the square of their number.
        let pairs = all.with_checks(false).map(|it| {
            let attribute = it?;
            Ok((attribute.key.as_ref().into(), attribute.unescape_value()?.into()))
        });
        pairs.collect::<Result<_, _>>().map(Self)
    }

    fn text(&self, key: &str) -> &str {
        self.0.get(key.as_bytes()).map_or("", String::as_str)
    }

    fn number<T: FromStr>(&self, key: &str) -> Result<T, String> {
        self.text(key)
            .parse()
            .map_err(|_| format!("the {key} {:?} is not a number in range", self.text(key)))
    }
}
