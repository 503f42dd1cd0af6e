use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::bad_input::BadInput;
use crate::{
    formats::{
        Source,
        map::{Map, MapFile},
        sheet::Legend,
    },
    grid::{Grid, Size, Tile},
    maze::{Maze, Recipe, Style},
};

const PLAIN: &str = "#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n";

fn parse_with(text: &str, legend: &Legend) -> Result<Maze, BadInput> {
    match MapFile::Text(Source::new("maze.txt", text)).read(legend)? {
        Map::Sheet(sheet) => legend.maze_of(&sheet),
        Map::Level(_) => panic!("{text} was taken for a level"),
    }
}

fn parse(text: &str) -> Result<Maze, BadInput> {
    parse_with(text, &Legend::of_wall("1"))
}

#[track_caller]
fn assert_reads(text: &str, plain: &str) {
    assert_eq!(parse(text).map(|maze| write(&maze)), Ok(plain.into()), "\n{text}");
}

fn each_row(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|row| change(row) + "\n").collect()
}

fn separated(text: &str, separator: &str) -> String {
    each_row(text, |row| row.split_inclusive(|_| true).collect::<Vec<_>>().join(separator))
}

fn digits() -> String {
    PLAIN.replace('#', "1").replace('.', "0")
}

/// The one maze, in every form.
fn forms() -> Vec<String> {
    let mut forms = vec![
        PLAIN.into(),
        PLAIN.replace('.', " ").replace('S', "A").replace('E', "B"),
        PLAIN.replace('#', "x").replace('S', "s").replace('E', "f"),
        PLAIN.replace('#', "X").replace('.', " ").replace('E', "G"),
        "+-----+\n|S  | |\n| |   |\n|   |E|\n+-----+\n".into(),
        "o--o--o\n|S  | |\no o   o\n|   |G|\no--o--o\n".into(),
        ".--.--.\n|S  | |\n. .   .\n|   |G|\n.--.--.\n".into(),
        "┌───┬─┐\n│S  │ │\n│ │   │\n│   │E│\n└───┴─┘\n".into(),
        separated(PLAIN, " "),
        separated(PLAIN, ",").replace('.', ""),
        digits(),
        each_row(&separated(&digits(), "\",\""), |row| format!("\"{row}\",")),
        each_row(&separated(&digits(), ", "), |row| format!("[{row}],")),
        separated(&digits(), " ").replace('0', "0.0").replace('1', "1e+00"),
    ];
    forms.extend(["*", "%", "█", "▓", "╭"].map(|wall| PLAIN.replace('#', wall)));
    forms.extend([",", ";", " ", "\t", " , "].map(|separator| separated(&digits(), separator)));
    forms
}

#[test]
fn every_form_reads_the_same_however_it_was_saved() {
    for form in forms() {
        assert_reads(&form, PLAIN);
        assert_reads(form.trim_end(), PLAIN);
        assert_reads(&format!("```text\n{form}```"), PLAIN);
        for line_end in ["\r\n", "\n\n", "  \n", "\t\n"] {
            assert_reads(&form.replace('\n', line_end), PLAIN);
        }
        for indent in ["    ", "\t"] {
            assert_reads(&each_row(&form, |row| format!("{indent}{row}")), PLAIN);
        }
        assert_reads(&format!("\n\n{form}\nS is the start\n"), PLAIN);
    }
}

#[test]
fn titles_and_size_lines_are_skipped() {
    let titles = "My maze|Maze 1|# Level 10 #|SAFE|Base|A|B|#1|5 7|7x5|5,7|10 10|11 X 11|5\n7|\
        Maze\n----|Maze\n=======|name = test|Maze,,,,|2024-01-01|Лабиринт";
    for form in forms() {
        for title in titles.split('|') {
            assert_reads(&format!("{title}\n{form}"), PLAIN);
        }
    }
}

#[test]
fn a_first_row_is_not_mistaken_for_a_title() {
    assert_reads("S  E\n ## \n", "S..E\n.##.\n");
    assert_reads("XSXX\nX EX\nXXXX", "#S##\n#.E#\n####\n");
    assert_reads(" S\n# ##\n# E#\n####", ".S..\n#.##\n#.E#\n####\n");
    assert_reads("10\n00\n", "#.\n..\n");
    assert_reads("1 0\n0 0\n", "#.\n..\n");
}

#[test]
fn without_an_outer_wall_blank_rows_and_margins_are_floor() {
    assert_reads(" S#\n\n #E\n", ".S#\n...\n.#E\n");
}

#[test]
fn two_gaps_in_the_border_are_the_way_in_and_out() {
    assert_reads("#####\n    #\n# #\n#####", "#####\nS...#\n#.#.E\n#####\n");
    assert_reads("+  +--+\n|     |\n+--+  +", "#S.####\n#.....#\n####EE#\n");
    assert_reads("+--+--+\n       \n+--+--+", "#######\nS.....E\n#######\n");
    assert_reads("##S##\n#...#\n###.#", "##S##\n#...#\n###E#\n");
}

#[test]
fn an_end_that_is_missing_or_in_doubt_is_left_to_be_asked() {
    for text in ["##.##\n....#\n#...#\n###.#", ".#..\n....\n..#.", "#####\n#S.S#\n##.##"] {
        let maze = parse(text).unwrap();
        assert_eq!((maze.start, maze.goals), (None, Vec::new()), "{text}");
    }
}

#[test]
fn digits_do_not_say_which_is_the_wall() {
    assert!(
        parse_with("0,1\n1,1", &Legend::default()).unwrap_err().cause.starts_with("either digit")
    );
    assert_eq!(parse_with("0,1\n1,1", &Legend::of_wall("0")).unwrap().grid, Grid::drawn("B. .."));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, message) in [
        (PLAIN.replace("#.#...#", "#.#.?.#"), "line 3: unknown tile \"?\" at 4,2"),
        (PLAIN.replacen("###", "#?#", 1), "line 1: unknown tile \"?\" at 1,0"),
        (PLAIN.replace("#.#...#", "#.#..#"), "line 3: the maze is ragged"),
        (format!("{PLAIN}Second maze\n{PLAIN}"), "line 6: unknown tile"),
        ("NaN,1,1\n1,0,1\n1,1,1".into(), "line 1: unknown tile \"NaN\""),
        ("1,1,2\n1,0,1\n1,1,1".into(), "line 1: unknown tile \"2\""),
        ("1,1,1\n1,,1\n1,1,1".into(), "line 2: unknown tile \" \" at 1,1"),
        ("101\n10101\n10101".into(), "line 2: the maze is ragged"),
        ("#".repeat(2049), "the limit is 2048 x 2048"),
        ("#\n".repeat(9000), "the limit is 2048 x 2048"),
        (format!("#{}\n", "E".repeat(400)).repeat(400), "the limit is 100000"),
        ("Dear diary\n".into(), "there is no map"),
        (String::new(), "the file is empty"),
    ] {
        let error = parse_with(&text, &Legend::default()).unwrap_err().to_string();
        assert!(error.starts_with("maze.txt") && error.contains(message), "{error}");
    }
}

#[test]
fn a_maze_written_and_read_again_is_the_same() {
    for (style, width) in Style::ALL.into_iter().flat_map(|style| (4..20).map(move |w| (style, w)))
    {
        let size = Size::new(width, 22 - width);
        let maze = Recipe { style, size, seed: width as u64, loops: 10 }.generate();
        assert_eq!(parse(&write(&maze)), Ok(maze));
    }
}

#[test]
fn whatever_a_jumble_reads_as_has_its_ends_on_the_floor() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let alphabet: Vec<char> = "##..  \n\n\n01SEx,\t\"|-o█\u{a0}é[".chars().collect();
    let mut mazes = 0;
    for _ in 0..20_000 {
        let few: Vec<char> = alphabet.sample(&mut rng, 6).copied().collect();
        let length = rng.random_range(0..30);
        let text: String = (0..length).filter_map(|_| few.choose(&mut rng)).collect();
        if let Ok(Maze { grid, start, goals }) = parse(&text) {
            assert!(start.into_iter().chain(goals).all(|end| grid.is_walkable(end)), "{text:?}");
            mazes += 1;
        }
    }
    assert!(mazes > 1000);
}

#[test]
fn only_the_ground_floor_is_written() {
    let (start, goal) = (Tile::new(0, 0), Tile::new(2, 0).on_floor(1));
    let grid = crate::grid::Grid::drawn(".>B / .<.");
    assert_eq!(write(&Maze { grid, start: Some(start), goals: vec![goal] }), "S.#\n");
}
