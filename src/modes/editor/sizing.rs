//! Drafts of a chosen size.

use super::draft::{Fault, draft};
use crate::{
    grid::{Flags, Grid, Size, Tile},
    limits,
    maze::{Maze, check_size},
    modes::{
        library::{self, scenario},
        maze,
        rescue::{self, campaign::Campaign},
        villain::{self, Board, Cell, Layout, Marker, Markings, PlaceMarker, Side},
    },
    sim::{Build, Character, Level, LevelBuilder, Mode},
};

const UNTITLED: &str = "Untitled";
/// A first budget, of about one bookcase to this many tiles, makes a good puzzle.
const TILES_A_BOOKCASE: usize = 10;

/// A draft with the least that its kind needs, so that it can be played at once.
pub fn blank(kind: Mode, width: usize, height: usize) -> Result<Level, String> {
    let size = size_of_draft(width, height)?;
    Ok(draft(match kind {
        maze::MODE => maze::level_of(Maze::empty(size), UNTITLED),
        library::MODE => scenario::blank(UNTITLED, size),
        rescue::MODE => blank_rescue(size),
        villain::MODE => blank_villain(size),
        _ => return Err(Fault::OtherKind.to_string()),
    }))
}

/// A draft that keeps the top left of the level. A wall all round moves with the edge, and people,
/// items and the stops of a Villain level move in with it where there is room. The rest is cut off.
pub fn resized(level: &Level, width: usize, height: usize) -> Result<Level, String> {
    let (size, old) = (size_of_draft(width, height)?, draft(level.clone()));
    if size == old.grid.size() {
        return Ok(old);
    }
    let mut border = old.grid.size().tiles().filter(|&tile| old.grid.size().is_on_border(tile));
    let frame = i32::from(border.all(|tile| old.grid.flags(tile).contains(Flags::WALL)));
    let within = |tile: Tile, margin: i32| {
        let (x, y) = (tile.x.min(size.width - 1 - margin), tile.y.min(size.height - 1 - margin));
        Tile { x, y, ..tile }
    };

    let grid = resized_grid(&old.grid, size, frame > 0)?;
    let mut parts = old.parts;
    let markers = parts.get_mut::<Markings>().map(|it| std::mem::take(&mut it.markers));
    let mut bare = Level { info: old.info, parts, ..Level::bare("", grid) };
    bare.info.medals = None;
    bare.info.finishes.retain(|&tile, _| tile == within(tile, 0));
    for area in &mut bare.info.floorings {
        (area.from, area.to) = (within(area.from, 0), within(area.to, 0));
    }
    let (kept, cut): (Vec<_>, Vec<_>) =
        markers.into_iter().flatten().partition(|&(tile, _)| tile == within(tile, frame));
    let moved = cut.into_iter().filter(|&(_, marker)| is_stop(marker));
    // A later marker takes the place of an earlier one.
    let (kept_stops, kept_floors): (Vec<_>, Vec<_>) =
        kept.into_iter().partition(|it| is_stop(it.1));
    let markers = kept_floors.into_iter().chain(moved).chain(kept_stops);

    let people = old.characters.into_iter();
    let builds = (old.furniture.into_iter().map(Build::Place))
        .chain(people.map(|(who, tile)| Build::AddCharacter(who, within(tile, frame))))
        .chain(old.items.into_iter().map(|(item, tile)| Build::AddItem(item, within(tile, frame))))
        .chain(markers.map(|(tile, marker)| PlaceMarker(marker, within(tile, frame)).into()));
    let mut builder = LevelBuilder::of(bare);
    for build in builds {
        let _left_out = builder.admit(&build);
    }
    Ok(builder.finish())
}

fn size_of_draft(width: usize, height: usize) -> Result<Size, String> {
    let size = check_size(width, height)?;
    limits::fits_window(size).map(|()| size)
}

fn blank_rescue(size: Size) -> Level {
    let Maze { grid, start, goals } = Maze::empty(size);
    let campaign = Campaign::get();
    let hero = Character::new("Hero".into(), campaign.heroes[0]);
    let cast = campaign.princesses().map(|look| Character::new(look.name.clone(), look));
    let mut level = Level::bare(UNTITLED, grid);
    level.info.mode = rescue::MODE;
    level.characters = [hero].into_iter().chain(cast).zip(start.into_iter().chain(goals)).collect();
    level
}

fn blank_villain(size: Size) -> Level {
    let mut board = Board::new(size, size.area().div_ceil(TILES_A_BOOKCASE));
    board.set(Tile::new(0, size.height / 2), Cell::Marked(Marker::Start(Side::Hero)));
    board.set(Tile::new(size.width - 1, size.height / 2), Cell::Marked(Marker::Finish));
    board.into_level(UNTITLED, &Layout::new())
}

fn resized_grid(old: &Grid, size: Size, is_framed: bool) -> Result<Grid, String> {
    let floors = (0..old.floors()).map(|floor| {
        Grid::from_fn(size, |tile| {
            if is_framed && size.is_on_border(tile) {
                Flags::WALL
            } else if !old.contains(tile) || (is_framed && old.size().is_on_border(tile)) {
                Flags::empty()
            } else {
                old.flags(tile.on_floor(floor))
            }
        })
    });
    let mut grid = Grid::stacked(&Vec::from_iter(floors)).map_err(|stairs| stairs.to_string())?;
    grid.adjacency = old.adjacency;
    Ok(grid)
}

fn is_stop(marker: Marker) -> bool {
    !matches!(marker, Marker::Wax | Marker::Reserved | Marker::Barrier(_))
}
