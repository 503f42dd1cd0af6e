//! `--assets`: a folder's files stand in for the built-in ones, and are checked at the start.

use std::{fs, path::Path};

use crate::binary::Folder;

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="88">
<rect width="64" height="88" fill="red"/></svg>"#;
const STATUE: &str = "[[furniture]]\nid = \"statue-of-bo\"\nname = \"statue\"\nshelf = \"decor\"\n";

fn built_in(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn new_levels_rows_and_sprites_are_seen_and_the_rest_is_built_in() {
    let furniture = format!("\u{feff}{}\n{STATUE}", built_in("catalogue/furniture.toml"));
    let level = built_in("levels/villain-03.toml").replace("map-chest", "statue-of-bo");
    let folder = Folder::with(&[
        ("mine/catalogue/furniture.toml", &furniture.replace('\n', "\r\n")),
        ("mine/sprites/furniture/statue-of-bo.svg", SQUARE),
        ("mine/levels/villain-99.toml", &level),
        ("mine/levels/villain-99.toml~", "an editor's backup"),
    ]);
    let usual = folder.run("score villain-03 --json").json();
    assert_eq!(folder.run("--assets mine score villain-99 --json").json(), usual);
    assert_eq!(folder.run("score villain-03 --json --assets mine").json(), usual);
    assert_eq!(folder.run("score villain-99").status, Some(2));
}

#[test]
fn a_sprite_in_the_folder_is_drawn_in_place_of_the_built_in_one() {
    let folder = Folder::with(&[("mine/sprites/furniture/map-chest.svg", SQUARE)]);
    folder.run("run villain-03 --png usual.png");
    folder.run("run villain-03 --png mine.png --assets mine");
    assert_ne!(folder.read("usual.png"), folder.read("mine.png"));
}

#[test]
fn a_fault_in_any_file_is_named_with_its_line_before_anything_runs() {
    let (furniture, story) = ("catalogue/furniture.toml", "campaign/story.toml");
    let with_statue = format!("{STATUE}\n[[furniture]]\nid = \"sofa\"");
    for (path, old, new, cause) in [
        (furniture, "variants = 6", "variants = ", ""),
        (furniture, "variants = 6", "variants = 0", "variants goes from 1"),
        (furniture, "variants = 6", "variants = 7", "bookcase-7.svg"),
        (furniture, "turns = 4", "turns = 0", "turns is 1, 2 or 4"),
        (furniture, "size = [2, 1]", "size = [0, 1]", "size goes from 1"),
        (furniture, "turns = 4", "turns = 2", "daily puzzles"),
        (furniture, "seconds = 9", "seconds = 0", "seconds goes from 1"),
        (furniture, "id = \"armchair\"", "id = \"sofa\"", "earlier row"),
        (furniture, "id = \"pillar\"", "id = \"post\"", "\"pillar\""),
        (furniture, "lock = \"blue\"", "lock = \"pink\"", "no key"),
        (furniture, "[[furniture]]\nid = \"sofa\"", &with_statue, "statue-of-bo.svg"),
        ("catalogue/looks.toml", "\"telescope\"", "\"periscope\"", "unknown kind of furniture"),
        ("catalogue/goals.toml", "target = 1", "target = 0", "target goes from 1"),
        ("sprites/items/tea.svg", "</svg>", "</g>", "SVG"),
        ("levels/villain-03.toml", "map-chest", "map-chess", "unknown kind of furniture"),
        (story, "\"rescue-01\"", "\"rescue-77\"", "levels/rescue-77.toml"),
        (story, "\"date-01\"", "\"date-77\"", "dates/date-77.toml"),
        (story, "[\"prince\", \"princess\"]", "[]", "needs a hero"),
        ("campaign/dates/date-01.toml", "title = \"", "title = \"Not ", "the title must be"),
        ("sounds.toml", "\"A5\"", "\"H5\"", "not a note"),
        ("sounds.toml", "\"bell\"", "\"gong\"", "no instrument \"gong\""),
        ("sounds.toml", "gap = 1.5", "gap = nan", "gap goes from"),
        ("instruments.toml", "rings = 2.4", "rings = 240", "rings goes from"),
        ("music/backing.toml", "\"1+3+4+5\"", "\"0\"", "a chord's note goes from 1"),
        ("music/day.toml", "C | Fmaj7", "C | Fmaj9", "no chord \"Fmaj9\""),
        ("music/night.toml", "A4 . C5 |", "A4 . C5 C5 |", "bar 1 does not divide into 3"),
    ] {
        let (name, text) = (format!("mine/{path}"), built_in(path).replacen(old, new, 1));
        let outcome = Folder::with(&[(&name, &text)]).run("--assets mine score villain-03");
        let error = outcome.stderr.replace('\\', "/");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""), "{new}: {error}");
        assert!(
            error.starts_with(&format!("{name}, line ")) && error.contains(cause),
            "{new}: {error}"
        );
    }
}

#[test]
fn a_fault_in_a_row_is_on_that_row_s_line() {
    let items = built_in("catalogue/items.toml");
    let text = format!("{items}[[items]]\nid = \"tea\"\n");
    let outcome =
        Folder::with(&[("mine/catalogue/items.toml", &text)]).run("--assets mine score villain-03");
    let line = format!("line {}: tea", items.lines().count() + 1);
    assert!(outcome.stderr.contains(&line), "{outcome:?}");
}

#[test]
fn a_folder_that_is_not_there_is_refused() {
    let outcome = Folder::with(&[]).run("--assets nowhere score villain-03");
    assert_eq!(
        (outcome.status, outcome.stderr.trim()),
        (Some(2), "nowhere: there is no such folder")
    );
}
