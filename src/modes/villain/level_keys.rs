//! The keys of a level file that only a Villain level has.

use std::collections::BTreeMap;

use toml::Spanned;

use super::{
    mark::PlaceMarker,
    marker::Marker,
    markings::{Markings, bookcases_spent},
    mode::MODE,
};
use crate::{
    bad_input::BadInput,
    formats::level::{LevelFile, LevelKeys, value},
    grid::{Moves, Tile},
    sim::{Level, LevelBuilder, ModeParts, SimView},
};

pub const KEYS: LevelKeys = LevelKeys { keys: &["budget", "markers"], read, write };

/// The tiles of each marker, under its name.
type MarkerLists = BTreeMap<Spanned<String>, Vec<Spanned<Tile>>>;

fn read(file: &LevelFile, builder: &mut LevelBuilder) -> Result<(), BadInput> {
    let budget: Option<Spanned<usize>> = file.get("budget")?;
    let lists: MarkerLists = file.get("markers")?.unwrap_or_default();
    let (sim, common) = (builder.view(), &file.common);
    let markers = read_markers(file, sim, &lists)?;
    let Some(mode) = common.mode.as_ref().filter(|_| sim.info().kind() == MODE) else {
        file.forbid(budget.as_ref(), r#"a budget needs mode = "villain""#)?;
        return file.forbid(lists.keys().next(), r#"markers need mode = "villain""#);
    };
    file.forbid(common.upstairs.first(), "a Villain level has one floor")?;
    let characters = common.characters.iter().map(|row| &row.at);
    let mut clutter = characters.chain(common.items.iter().map(|row| &row.at));
    file.forbid(clutter.next(), "a Villain level has markers, and no characters or items")?;
    let diagonal = common.moves.as_ref().filter(|_| sim.grid().adjacency.moves != Moves::Four);
    file.forbid(diagonal, "a Villain level has no diagonal steps")?;

    let missing = || file.fault(mode, "a Villain level needs a budget, such as budget = 7");
    let budget = budget.ok_or_else(missing)?;
    let markings = Markings { markers, budget: *budget.get_ref() };
    file.checked(&budget, |_| markings.check_budget(bookcases_spent(sim)))?;
    let is_unplayable = sim.info().mode == MODE && !markings.has_start_and_finish();
    file.forbid(is_unplayable.then_some(mode), "the [markers] need a start and a finish")?;
    builder.world_mut().resource_mut::<ModeParts>().insert(markings);
    Ok(())
}

fn read_markers(
    file: &LevelFile,
    sim: SimView,
    lists: &MarkerLists,
) -> Result<BTreeMap<Tile, Marker>, BadInput> {
    let mut markers = BTreeMap::new();
    for (name, tiles) in lists {
        let marker: Marker = file.checked(name, |name| name.parse())?;
        for at in tiles {
            let tile = *at.get_ref();
            if let Some(other) = markers.insert(tile, marker) {
                return Err(file.fault(at, format!("{tile} is marked as {other} already")));
            }
            let fits = PlaceMarker(marker, tile).check_fits(sim);
            fits.map_err(|reason| file.misfit(&marker.to_string(), None, at, &reason))?;
        }
    }
    Ok(markers)
}

fn write(level: &Level) -> [String; 2] {
    let Some(Markings { markers, budget }) = level.parts.get() else {
        return Default::default();
    };
    [format!("budget = {budget}\n"), marker_table(markers)]
}

fn marker_table(markers: &BTreeMap<Tile, Marker>) -> String {
    let mut lists = BTreeMap::<Marker, Vec<Tile>>::new();
    for (&tile, &marker) in markers {
        lists.entry(marker).or_default().push(tile);
    }
    let rows = lists.iter().map(|(marker, tiles)| format!("{marker} = {}\n", value(tiles)));
    if lists.is_empty() {
        String::new()
    } else {
        format!("\n[markers]\n{}", String::from_iter(rows))
    }
}
