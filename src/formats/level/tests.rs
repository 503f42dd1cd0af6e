use std::path::Path;

use super::*;
use crate::{
    assets,
    bad_input::BadInput,
    formats::{Source, locate::locate},
    modes::villain::Markings,
    sim::Level,
};

const CORNER: &str =
    "map = \"\"\"\n#..B\n#...\n\"\"\"\n[[characters]]\nname = \"Ada\"\nat = [1, 0]\n";

const HALL: &str = "mode = 'villain'\nbudget = 1\nmap = '..#OB.'\n[markers]\nstart = [[0, 0]]\nfinish = [[5, 0]]\n";

fn parse(text: &str) -> Result<Level, BadInput> {
    read(&Source::new("room.toml", text))
}

#[test]
fn every_level_that_ships_opens() {
    for name in assets::names_in("levels") {
        let level = read(&locate(Path::new(name)).unwrap()).unwrap();
        assert!(
            level.characters.len() + level.items.len() > 0
                || !Markings::of_level(&level).markers.is_empty(),
            "{name}"
        );
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let with = |extra: &str| format!("{CORNER}{extra}");
    for (text, line, cause) in [
        (CORNER.replace("#...", "#.."), 3, "ragged"),
        (CORNER.replace("#...", "#.?."), 3, "unknown tile '?' at 2,1"),
        (CORNER.replace("[1, 0]", "[0, 0]"), 7, "A wall is in the way"),
        (CORNER.replace("[1, 0]", "[3, 0]"), 7, "The bookcase is in the way"),
        (CORNER.replace("[1, 0]", "[9, 9]"), 7, "9,9. That is off the map"),
        (CORNER.replace("Ada", "A\\u001b[2J"), 6, "control character"),
        (with("age = 3"), 8, "unknown field `age`"),
        (with("[[characters]]\nname = 'ADA'\nat = [2, 0]"), 9, "\"ADA\" is repeated"),
        (with("[[items]]\nkind = 'sock'\nat = [2, 0]"), 9, "unknown kind of item \"sock\""),
        (with("[[furniture]]\nkind = 'sofa'\nat = [2, 0]"), 10, "The bookcase is in the way"),
        (format!("format = 9\nweather = 'rain'\n{CORNER}"), 1, "format 9 is newer"),
        (format!("moves = 6\n{CORNER}"), 1, "4 or 8"),
        (format!("\nmap = '{}'", ".".repeat(2049)), 2, "the limit is 2048 x 2048"),
        (format!("map = '''{}'''", ("O".repeat(512) + "\n").repeat(513)), 1, "262144 pieces"),
        (
            with(&"[[floorings]]\nkind = 'tiles'\nfrom = [0, 0]\nto = [0, 0]\n".repeat(1001)),
            4008,
            "1000",
        ),
        ("map = ''".into(), 1, "empty"),
        (HALL.replace("budget = 1", ""), 1, "needs a budget"),
        (HALL.replace("= 1", "= 0"), 2, "the map's bookcases come to 1"),
        (HALL.replace("= 1", "= 9999999"), 2, "the limit is 4194304"),
        (HALL.replace("villain", "maze"), 2, "a budget needs mode"),
        (HALL.replace("villain", "editor"), 1, "needs draft_of"),
        (HALL.replace("finish", "wax"), 1, "need a start and a finish"),
        (HALL.replace("finish", "princess"), 6, "unknown marker \"princess\""),
        (HALL.replace("[5, 0]", "[5, 0],\n[3, 0]"), 7, "finish cannot be at 3,0. The pillar"),
        (HALL.replace("[5, 0]", "[6, 0]"), 6, "off the map"),
        (format!("{HALL}wax = [[0, 0]]"), 7, "0,0 is marked as start already"),
        (format!("upstairs = ['.']\n{HALL}"), 1, "one floor"),
        (format!("moves = 8\n{HALL}"), 1, "no diagonal"),
        (
            format!("items = [{{ kind = 'book', at = [1, 0] }}]\n{HALL}"),
            1,
            "no characters or items",
        ),
        (format!("medals = {{ gold = 1, silver = 2, bronze = 3 }}\n{HALL}"), 1, "the most steps"),
        (format!("draft_of = 'maze'\n{CORNER}"), 1, "needs mode = \"editor\""),
        (with("[markers]\nwax = [[2, 0]]"), 9, "markers need mode"),
        (CORNER.replace("#...", "#.>."), 3, "> at 2,1 have no <"),
        (CORNER.replace("#...", "#.<."), 3, "< at 2,1 have no >"),
        ("map = '>'\nupstairs = ['>', '<']".into(), 1, "> at 0,0 have no <"),
        ("map = '>'\nupstairs = ['''\n<\n\n<''']".into(), 5, "< at 0,1,1 have no >"),
        ("map = '.'\nupstairs = ['.',\n'?']".into(), 3, "unknown tile '?' at 0,0,2"),
        (format!("map = '.'\nupstairs = [\n{}]", "'.',\n".repeat(8)), 10, "limit is 8 floors"),
        (CORNER.replace("[1, 0]", "[1, 0, 1]"), 7, "1,0,1. That is off the map"),
        (
            "map = '.'\nupstairs = ['.']\nfloorings = [{kind='wood', from=[0,0], to=[0,0,1]}]"
                .into(),
            3,
            "different floors",
        ),
    ] {
        let error = parse(&text).unwrap_err();
        assert_eq!(error.line, Some(line), "{error}");
        assert!(
            error.to_string().starts_with("room.toml, line ") && error.cause.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn line_ends_indents_blank_rows_and_letter_case_change_nothing() {
    for text in
        [CORNER.replace('\n', "\r\n"), CORNER.replace("\n#", "\n\n  #"), CORNER.replace('B', "b ")]
    {
        assert_eq!(parse(&text), parse(CORNER));
    }
}

#[test]
fn unnamed_items_are_numbered_around_the_names_given() {
    let items = "items = [{kind='book', at=[0,0]}, {kind='book', at=[0,0]}, {name='Book 2', kind='key', at=[0,0]}]";
    let level = parse(&format!("map = '.'\n{items}")).unwrap();
    let names: Vec<_> = level.items.iter().map(|(item, _)| item.name.as_str()).collect();
    assert_eq!(names, ["book", "book 3", "Book 2"]);
}

#[test]
fn a_level_written_and_read_again_is_the_same() {
    let awkward = r#"
        name = "\"\"\" \\ é"
        mode = "maze"
        moves = 4
        corners = "cut"
        map = "=~>BO"
        upstairs = ["=><o", ".<"]
        floorings = [{ kind = "tiles", from = [0, 0, 1], to = [1, 0, 1] }]
        furniture = [{ kind = "bookcase", at = [0, 0] }, { kind = "pillar", at = [0, 0, 1] }]
        characters = [{ name = "O'Neil \"2\"", at = [1, 0], look = "finn" }]
        items = [{ name = "12", kind = "book", at = [3, 0], colour = "green" }]"#;
    let shipped = assets::names_in("levels").map(|name| locate(Path::new(name)).unwrap());
    let hall = format!("{HALL}Princess_12 = [[1, 0]]");
    let draft = hall.replace("'villain'", "'editor'\ndraft_of = 'villain'");
    for source in shipped.chain([awkward, &hall, &draft].map(|text| Source::new("test", text))) {
        let level = read(&source).unwrap();
        assert_eq!(parse(&write(&level)), Ok(level));
    }
}

#[test]
fn a_mode_is_read_in_any_letter_case_and_an_unknown_one_has_its_line() {
    let read = |mode| super::read(&Source::new("test", &format!("map = '..'\nmode = '{mode}'")));
    assert_eq!(read("MAZE").unwrap(), read("maze").unwrap());
    let error = read("daze").unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("daze"), "{error}");
}
