//! Choosing one of a file's layers, and making a sheet of an editor's numbers.

use std::collections::HashMap;

use crate::{
    bad_input::BadInput,
    formats::{
        Source,
        sheet::{Legend, Role, Sheet, SheetBuilder},
    },
};

const STARTS: [&str; 6] = ["start", "player", "spawn", "playerstart", "entrance", "hero"];
const GOALS: [&str; 5] = ["goal", "finish", "exit", "end", "prize"];

/// By column and row.
pub type Ends = HashMap<(i64, i64), Role>;

/// Of an object or an entity with this name.
pub fn end_named(name: &str) -> Option<Role> {
    let name = name.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    STARTS
        .contains(&&*name)
        .then_some(Role::Start)
        .or(GOALS.contains(&&*name).then_some(Role::Goal))
}

/// The tile under the middle of a Tiled object. All is in pixels, a tile's `sides` too.
/// One that shows a tile stands on its y, and any other hangs from it.
pub fn tile_of_object(
    [x, y, width, height]: [f64; 4],
    shows_tile: bool,
    sides: [f64; 2],
) -> (i64, i64) {
    let down = if shows_tile { -height } else { height };
    (((x + width / 2.0) / sides[0]).floor() as i64, ((y + down / 2.0) / sides[1]).floor() as i64)
}

/// With none named, the first is read, and the sheet lists the others.
pub fn choose<L>(
    source: &Source,
    legend: &Legend,
    layers: &[(String, L)],
    read: impl FnOnce(&L) -> Result<Sheet, BadInput>,
) -> Result<Sheet, BadInput> {
    let mut seen = HashMap::<&str, usize>::new();
    let names = Vec::from_iter(layers.iter().map(|(name, _)| {
        match *seen.entry(name).and_modify(|it| *it += 1).or_insert(1) {
            1 => name.clone(),
            nth => format!("{name} {nth}"),
        }
    }));
    let called = |wanted: &str| {
        let is_it = |name: &str| name.to_lowercase() == wanted.trim().to_lowercase();
        let whole = names.iter().position(|name| is_it(name));
        let mut parts = (0..names.len()).filter(|&it| names[it].split('/').any(is_it));
        whole.or(parts.next().filter(|_| parts.next().is_none())).ok_or_else(|| {
            source.error(format!(
                "no single layer is called {wanted:?}; give --layer one of {names:?}"
            ))
        })
    };
    layers.first().ok_or_else(|| {
        source.error("there is no map in it: no layer of tiles, and no list of rows")
    })?;
    let mut sheet = read(&layers[legend.layer.as_deref().map_or(Ok(0), called)?].1)?;
    sheet.layers = names;
    Ok(sheet)
}

/// Any tile is wall, and 0 is none. A layer that is full has its floor among its tiles, so is doubtful.
pub fn sheet_of_tiles(
    source: &Source,
    [left, top]: [i64; 2],
    [width, height]: [usize; 2],
    ends: &Ends,
    tile_at: impl Fn(i64, i64) -> i64,
) -> Result<Sheet, BadInput> {
    let mut sheet = SheetBuilder::new(&source.name, width, height)?;
    let places = || {
        (top..top + height as i64).flat_map(|y| (left..left + width as i64).map(move |x| (x, y)))
    };
    let wall = places().any(|(x, y)| tile_at(x, y) == 0).then_some(Role::Wall);
    for (x, y) in places() {
        match (ends.get(&(x, y)), tile_at(x, y)) {
            (Some(&Role::Start), _) => sheet.push("start", None, |_| Some(Role::Start)),
            (Some(_), _) => sheet.push("goal", None, |_| Some(Role::Goal)),
            (None, 0) => sheet.push("0", None, |_| Some(Role::Floor)),
            (None, tile) => sheet.push(&tile.to_string(), None, |_| wall),
        }?;
    }
    Ok(sheet.finish())
}
