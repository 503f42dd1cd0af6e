//! A maze as a Tiled map.

use crate::{grid::Tile, maze::Maze};

const TILE_PIXELS: i32 = 16;

/// The ground floor, as a layer of walls and a layer of objects. Its tile set has no picture, so it
/// is one file, and Tiled shows a stand-in for each wall.
pub fn write_tmx(maze: &Maze) -> String {
    let (width, height) = (maze.grid.size().width, maze.grid.size().height);
    let row = |y| {
        Vec::from_iter(
            (0..width).map(|x| if maze.grid.is_walkable(Tile::new(x, y)) { "0" } else { "1" }),
        )
        .join(",")
    };
    let rows = Vec::from_iter((0..height).map(row)).join(",\n");
    let ends =
        maze.start.iter().map(|it| ("start", it)).chain(maze.goals.iter().map(|it| ("goal", it)));
    let objects = ends.filter(|(_, tile)| tile.floor == 0).zip(1..).map(|((name, tile), id)| {
        let (x, y) = (tile.x * TILE_PIXELS, tile.y * TILE_PIXELS);
        format!("  <object id=\"{id}\" name=\"{name}\" x=\"{x}\" y=\"{y}\" width=\"{TILE_PIXELS}\" height=\"{TILE_PIXELS}\"/>\n")
    });
    let (objects, next_id) = (String::from_iter(objects), maze.goals.len() + 2);
    let tile_size = format!(r#"tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}""#);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" {tile_size} infinite="0" nextlayerid="3" nextobjectid="{next_id}">
 <tileset firstgid="1" name="Shelf Life" {tile_size} tilecount="1" columns="0">
  <tile id="0" type="wall"/>
 </tileset>
 <layer id="1" name="walls" width="{width}" height="{height}">
  <data encoding="csv">
{rows}
</data>
 </layer>
 <objectgroup id="2" name="ends">
{objects} </objectgroup>
</map>
"#
    )
}
