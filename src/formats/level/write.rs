//! From a [`Level`] to TOML laid out as a person would write it.

use serde::Serialize;

use super::{
    file::{FORMAT, LevelKeys},
    map::PILLAR,
};
use crate::{
    grid::{Corners, Flags, Tile},
    registry::Registered,
    sim::{Facing, FloorPlans, Level, Mode, Piece, Tastes},
};

/// Settings that are at their defaults are left out.
pub fn write(level: &Level) -> String {
    let Level { info, grid, .. } = level;
    let mut text = format!("format = {FORMAT}\nname = {}\n", value(&info.name));
    if info.mode != Mode::default() {
        text += &format!("mode = {}\n", value(info.mode));
    }
    text.extend(info.draft_of.map(|kind| format!("draft_of = {}\n", value(kind))));
    if level.free_will {
        text += "free_will = true\n";
    }
    if level.has_moods {
        text += "moods = true\n";
    }
    text.extend(info.tip.as_ref().map(|tip| format!("tip = {}\n", value(tip))));
    text.extend(info.medals.map(|medals| format!("medals = {}\n", value(medals))));
    let of_modes: Vec<_> = LevelKeys::all().map(|keys| (keys.write)(level)).collect();
    text.extend(of_modes.iter().map(|[top, _]| top.as_str()));
    if grid.adjacency.moves != info.kind().info().moves {
        text += &format!("moves = {}\n", grid.adjacency.moves);
    }
    if grid.adjacency.corners == Corners::Cut {
        text += "corners = \"cut\"\n";
    }
    let FloorPlans { mut map, mut upstairs, bookcases } = FloorPlans::of(grid);
    let (pillars, furniture): (Vec<&Piece>, Vec<_>) = level.furniture.iter().partition(|piece| {
        **piece == Piece::pillar(piece.at) && grid.flags(piece.at) == Flags::empty()
    });
    for &Piece { at: Tile { x, y, floor }, .. } in pillars {
        let rows = if floor == 0 { &mut map } else { &mut upstairs[floor as usize - 1] };
        rows[y as usize].replace_range(x as usize..=x as usize, PILLAR.encode_utf8(&mut [0]));
    }
    text += &format!("map = {}\n", drawing(&map));
    if !upstairs.is_empty() {
        let drawings: Vec<_> = upstairs.iter().map(|rows| drawing(rows)).collect();
        text += &format!("upstairs = [{}]\n", drawings.join(", "));
    }

    text += &list("floorings", &info.floorings, |area| {
        format!("kind = {}, from = {}, to = {}", value(area.kind), value(area.from), value(area.to))
    });
    text += &list("finishes", &info.finishes, |(at, finish)| {
        format!(
            "at = {}{}{}",
            value(at),
            field("paper", finish.paper),
            field("window", finish.window)
        )
    });
    text += &list("furniture", furniture.into_iter().chain(&bookcases), |piece| {
        let facing = Some(piece.facing).filter(|&facing| facing != Facing::default());
        let place = placed(piece.at, "facing", facing);
        format!("kind = {}{place}{}", value(piece.kind), field("colour", piece.colour))
    });
    text += &list("characters", &level.characters, |(character, at)| {
        let tastes = field("tastes", Some(character.tastes).filter(|&it| it != Tastes::default()));
        let (name, place) = (value(&character.name), placed(*at, "look", Some(character.look)));
        format!("name = {name}{place}{}{tastes}", field("colour", character.colour))
    });
    text += &list("items", &level.items, |(item, at)| {
        let (name, kind) = (value(&item.name), value(item.design.kind));
        format!("name = {name}, kind = {kind}{}", placed(*at, "colour", item.design.colour()))
    });
    text.extend(of_modes.iter().map(|[_, end]| end.as_str()));
    text
}

fn drawing(rows: &[String]) -> String {
    format!("\"\"\"\n{}\n\"\"\"", rows.join("\n"))
}

/// An array of tables, one a line.
fn list<T>(key: &str, rows: impl IntoIterator<Item = T>, fields: impl Fn(T) -> String) -> String {
    let rows: String = rows.into_iter().map(|row| format!("  {{ {} }},\n", fields(row))).collect();
    if rows.is_empty() { rows } else { format!("\n{key} = [\n{rows}]\n") }
}

/// The fields that end a row: where the thing is, and how it looks if it has a choice.
fn placed(at: Tile, key: &str, choice: Option<impl Serialize>) -> String {
    format!(", at = {}{}", value(at), field(key, choice))
}

/// One that is left out if it has no value.
fn field(key: &str, choice: Option<impl Serialize>) -> String {
    choice.map(|choice| format!(", {key} = {}", value(choice))).unwrap_or_default()
}

pub fn value(value: impl Serialize) -> toml::Value {
    toml::Value::try_from(value).expect("a level holds only text and small numbers")
}
