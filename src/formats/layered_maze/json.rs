//! Finding the grids in a JSON file: lists of rows, Tiled's layers, and LDtk's int grids.

use serde_json::Value;

use super::{
    layer::{Ends, choose, end_named, sheet_of_tiles, tile_of_object},
    tiles::{Chunk, Layer, check_orientation},
};
use crate::formats::json::list;
use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        sheet::{Legend, Sheet, SheetBuilder},
        text_maze::{self, Style},
    },
    limits,
};

enum Grid<'a> {
    Rows(&'a [Value]),
    Tiled(&'a Value),
    /// With the layers of its level.
    Ldtk(&'a Value, &'a [Value]),
}

/// Nothing if the text is not meant as JSON. A list that does not parse may be a program's, which is text.
pub fn read(source: &Source, legend: &Legend) -> Option<Result<Sheet, BadInput>> {
    let text = source.text.trim();
    let is_object = text
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"') && rest.contains("\":"));
    (is_object || text.starts_with('[')).then_some(())?;
    let count = |signs: &[char]| text.matches(signs).count();
    if count(&[',', '[']) > limits::JSON_VALUES
        || count(&['{', ':']) > limits::JSON_OBJECTS * 4
        || count(&['{']) > limits::JSON_OBJECTS
    {
        return Some(Err(source.error(format!(
            "the limit is {} values and {} objects in a JSON file",
            limits::JSON_VALUES,
            limits::JSON_OBJECTS
        ))));
    }
    let root: Value = match serde_json::from_str(&source.text) {
        Ok(root) => root,
        Err(error) => {
            return is_object.then(|| {
                Err(source.error(format!("this JSON is damaged: {error}")).on_line(error.line()))
            });
        }
    };
    let mut grids = Vec::new();
    find_grids(&root, "", &mut grids);
    // Lists of numbers are everywhere in an editor's file, and none of them is the map.
    if grids.iter().any(|(_, grid)| !matches!(grid, Grid::Rows(_))) {
        grids.retain(|(_, grid)| !matches!(grid, Grid::Rows(_)));
    }
    if grids.is_empty() && root["externalLevels"] == true {
        return Some(Err(
            source.error("this LDtk project keeps its levels apart; open one of its .ldtkl files")
        ));
    }
    let read = |grid: &Grid| match *grid {
        Grid::Rows(rows) => of_rows(source, rows, legend),
        Grid::Tiled(layer) => of_tiled(source, layer, &root),
        Grid::Ldtk(layer, level) => of_ldtk(source, layer, level),
    };
    (is_object || !grids.is_empty()).then(|| choose(source, legend, &grids, read))
}

fn find_grids<'a>(value: &'a Value, name: &str, grids: &mut Vec<(String, Grid<'a>)>) {
    let is_row = |row: &Value| {
        !list(row).is_empty() && list(row).iter().all(|it| !it.is_array() && !it.is_object())
    };
    let is_drawn = |rows: &[Value]| {
        rows.len() > 1
            && rows.iter().all(|it| it.as_str().is_some_and(|row| row.chars().nth(1).is_some()))
    };
    match value {
        Value::Array(rows) if is_drawn(rows) || (!rows.is_empty() && rows.iter().all(is_row)) => {
            grids.push((name.into(), Grid::Rows(rows)))
        }
        Value::Array(values) => values.iter().for_each(|it| find_grids(it, name, grids)),
        Value::Object(_) if let Value::Array(layers) = &value["layerInstances"] => {
            let int_grids = layers.iter().filter(|it| !list(&it["intGridCsv"]).is_empty());
            let name_of = |layer: &Value| {
                format!("{}/{}", text(&value["identifier"]), text(&layer["__identifier"]))
            };
            grids.extend(int_grids.map(|it| (name_of(it), Grid::Ldtk(it, layers))));
        }
        Value::Object(_)
            if value["width"].is_number()
                && (value["chunks"].is_array()
                    || value["data"].is_string()
                    || value["data"][0].is_number()) =>
        {
            grids.push((value["name"].as_str().unwrap_or(name).into(), Grid::Tiled(value)));
        }
        Value::Object(fields) => fields.iter().for_each(|(key, it)| {
            find_grids(it, &key[..key.floor_char_boundary(limits::NAME)], grids)
        }),
        _ => {}
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn of_rows(source: &Source, rows: &[Value], legend: &Legend) -> Result<Sheet, BadInput> {
    if rows[0].is_string() {
        // Its lines are not the file's.
        let drawing = Source::new(&source.name, &Vec::from_iter(rows.iter().map(text)).join("\n"));
        let mut sheet =
            text_maze::read(&drawing, legend).map_err(|error| BadInput { line: None, ..error })?;
        sheet.symbols.iter_mut().for_each(|it| it.line = None);
        return Ok(sheet);
    }
    let width = list(&rows[0]).len();
    let is_digit = |cell: &Value| cell.is_number() || matches!(text(cell), "0" | "1");
    let style = match () {
        () if list(&rows[0]).iter().any(is_digit) => Style::Table,
        () if rows.iter().flat_map(list).any(|it| it == "|") => {
            Style::Lines { dots_are_posts: false }
        }
        () => Style::Blocks,
    };
    let mut sheet = SheetBuilder::new(&source.name, width, rows.len())?;
    for (row, number) in rows.iter().map(list).zip(1..) {
        if row.len() != width {
            return Err(source.error(format!(
                "the maze is ragged: row {number} has {} tiles and the first has {width}",
                row.len()
            )));
        }
        for cell in row {
            sheet.push(
                &cell.as_str().map_or_else(|| cell.to_string(), String::from),
                None,
                |it| style.role(it),
            )?;
        }
    }
    Ok(sheet.finish())
}

fn of_tiled(source: &Source, layer: &Value, map: &Value) -> Result<Sheet, BadInput> {
    check_orientation(source, text(&map["orientation"]))?;
    let is_infinite = layer["chunks"].is_array();
    let chunk = |it: &Value| {
        let corner = ["x", "y"].map(|key| {
            it[key].as_i64().filter(|_| is_infinite).map_or(Some(0), |it| it.try_into().ok())
        });
        let size = ["width", "height"].map(|key| it[key].as_u64()?.try_into().ok());
        let numbers = || list(&it["data"]).iter().map(|it| format!("{it},")).collect();
        Some(Chunk {
            corner: [corner[0]?, corner[1]?],
            size: [size[0]?, size[1]?],
            data: it["data"].as_str().map_or_else(numbers, String::from),
        })
    };
    let chunks = if is_infinite { list(&layer["chunks"]) } else { std::slice::from_ref(layer) };
    let chunks = chunks
        .iter()
        .map(chunk)
        .collect::<Option<_>>()
        .ok_or_else(|| source.error("a layer's width or height is not a number in range"))?;
    let objects = list(&map["layers"]).iter().flat_map(|it| list(&it["objects"]));
    let ends = objects.filter_map(|object| {
        let end =
            ["name", "type", "class"].into_iter().find_map(|key| end_named(text(&object[key])))?;
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| object[key].as_f64());
        let (place, sides) = (
            [x?, y?, width.unwrap_or(0.0), height.unwrap_or(0.0)],
            [map["tilewidth"].as_f64()?, map["tileheight"].as_f64()?],
        );
        Some((tile_of_object(place, !object["gid"].is_null(), sides), end))
    });
    let (encoding, compression) =
        (text(&layer["encoding"]).into(), text(&layer["compression"]).into());
    Layer { encoding, compression, chunks, is_infinite, line: None }.sheet(source, &ends.collect())
}

fn of_ldtk(source: &Source, layer: &Value, level: &[Value]) -> Result<Sheet, BadInput> {
    let (tiles, [width, height]) = (
        list(&layer["intGridCsv"]),
        ["__cWid", "__cHei"].map(|key| layer[key].as_u64().unwrap_or(0).min(1 << 15) as usize),
    );
    if width * height != tiles.len() || !tiles.iter().all(Value::is_i64) {
        return Err(source
            .error(format!("the int grid is not {width} x {height} whole numbers, as it says")));
    }
    let entities = level
        .iter()
        .filter(|it| it["__gridSize"] == layer["__gridSize"])
        .flat_map(|it| list(&it["entityInstances"]));
    let ends = Ends::from_iter(entities.filter_map(|it| {
        Some((
            (it["__grid"][0].as_i64()?, it["__grid"][1].as_i64()?),
            end_named(text(&it["__identifier"]))?,
        ))
    }));
    sheet_of_tiles(source, [0, 0], [width, height], &ends, |x, y| {
        tiles[y as usize * width + x as usize].as_i64().unwrap_or(0)
    })
}
