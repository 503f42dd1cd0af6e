use super::*;
use crate::{bad_input::BadInput, formats::{Source, map::MapFile, text_maze}};

fn sheet(text: &str, legend: &Legend) -> Result<Sheet, BadInput> {
    MapFile::Text(Source::new("maze", text)).sheet(legend).unwrap()
}

fn read(text: &str, flags: &[(&str, &str)]) -> Result<String, String> {
    let flag = |name| flags.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    let legend = Legend { wall: flag("wall"), open: flag("open"), from: flag("from"), to: flag("to"), layer: flag("layer") };
    let maze = sheet(text, &legend).and_then(|it| legend.maze_of(&it));
    maze.map(|it| text_maze::write(&it)).map_err(|it| it.to_string())
}

const PLAIN: &str = "#####\n#S#E#\n#...#\n#####\n";

fn drawn_with(symbols: [&str; 4], between: &str) -> String {
    let row = |row: &str| Vec::from_iter(row.chars().map(|it| symbols["#.SE".find(it).unwrap()])).join(between) + "\n";
    PLAIN.lines().map(row).collect()
}

#[test]
fn any_symbols_are_read_once_they_are_named_and_never_before() {
    for (symbols, separators) in [
        (["W", "O", "P", "Q"], &["", " ", ",", "\t"][..]),
        (["B", "G", "@", "$"], &["", ";"]),
        (["⬛\u{fe0f}", "⬜", "👩‍🚀", "🏁"], &["", " ", ","]),
        (["7", "-1", "20", "3"], &[",", " "]),
        (["9", "0", "2", "3"], &["", ",", " "]),
        (["wall", "path", "in", "out"], &[",", " "]),
    ] {
        for (between, title) in separators.iter().flat_map(|it| [(it, ""), (it, "My first maze\n\n")]) {
            let text = title.to_owned() + &drawn_with(symbols, between);
            let [wall, floor, from, to] = symbols.map(|it| it.trim_end_matches('\u{fe0f}'));
            for named in [("wall", wall), ("open", floor)] {
                assert_eq!(read(&text, &[named, ("from", from), ("to", to)]).as_deref(), Ok(PLAIN), "{text}");
            }
            let doubt = read(&text, &[]).unwrap_err();
            let line = format!("line {}", title.lines().count() + 1);
            assert!([&*line, "--wall", "--open", wall, floor, from].iter().all(|it| doubt.contains(it)), "{doubt}");
        }
    }
}

#[test]
fn several_walls_are_run_together_or_listed() {
    assert_eq!(read("#%#%#\n%S&E%\n#~~~#\n&&&&&", &[("wall", "#%&")]).as_deref(), Ok(PLAIN));
    assert_eq!(read("10,2,10\n1,0,1\n", &[("wall", "10,2")]).as_deref(), Ok("###\n...\n"));
}

#[test]
fn a_flag_that_names_nothing_or_too_much_is_refused() {
    assert!(read(PLAIN, &[("wall", "?")]).unwrap_err().contains("is not in the maze"));
    assert!(read(PLAIN, &[("from", ".")]).unwrap_err().contains("names 3 tiles"));
    assert!(read(PLAIN, &[("layer", "a")]).unwrap_err().contains("no layers"));
    assert!(read(&format!("{PLAIN}The second maze\n{PLAIN}"), &[("wall", "#")]).unwrap_err().contains("line 5"));
}

#[test]
fn a_tables_own_headings_are_not_tiles() {
    let rows = ["1,1,1,1,1", "1,S,1,E,1", "1,0,0,0,1", "1,1,1,1,1"];
    let numbered = String::from_iter(rows.iter().enumerate().map(|(y, row)| format!("{y},{row}\n")));
    for text in [format!(",0,1,2,3,4\n{numbered}"), format!("V1,V2,V3,V4,V5\n{}", rows.join("\n"))] {
        assert_eq!(read(&text, &[("wall", "1")]).as_deref(), Ok(PLAIN), "{text}");
    }
}

#[test]
fn a_format_that_is_not_read_is_blamed_at_its_first_line() {
    for text in ["D53\n956\nC57\n\n0,0\n2,2\n", "9D53\nAC3A\nC556\n\n1,1\n0,1\n"] {
        assert!(read(text, &[]).unwrap_err().contains("line 1:"), "{text}");
    }
}

#[test]
fn a_drawn_solution_is_named_only_where_it_alone_blocks_the_way() {
    let advice = |text: &str| {
        let sheet = sheet(text, &Legend::default()).unwrap();
        (sheet.is_doubtful(), sheet.advice_on_no_way(&Legend::default().maze_of(&sheet).unwrap()))
    };
    let (is_doubtful, words) = advice(&PLAIN.replace('.', "*"));
    assert!(is_doubtful && words.unwrap().contains("--wall '#'"));
    assert_eq!(advice(&PLAIN.replace("...", "*#*")).1, None);
    assert_eq!(advice(PLAIN), (false, None));
}

#[test]
fn json_is_read_however_it_is_laid_out() {
    let grid = serde_json::json!([[1, 1, 1, 1, 1], [1, "S", 1, "E", 1], [1, 0, 0, 0.0, 1], [1, 1, 1, 1, 1]]);
    let python = format!("maze = {}", grid.to_string().replace('"', "'"));
    let rows = serde_json::json!(Vec::from_iter(PLAIN.lines())).to_string();
    for text in [grid.to_string(), format!("{grid:#}"), format!("{{\"start\": [1, 1], \"maze\": {grid:#}}}"), python, rows] {
        assert_eq!(read(&text, &[("wall", "1")]).as_deref(), Ok(PLAIN), "{text}");
    }
    assert!(read("[[1, 0], [1]]", &[("wall", "1")]).unwrap_err().contains("ragged"));
    assert!(read("{\n\"maze\": [[1, 0],\n}", &[]).unwrap_err().contains("line 3"));
}
