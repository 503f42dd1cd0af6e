//! Codes come back whole, however they travelled, or are refused with the cause.

use super::*;
use crate::{
    assets,
    formats::{Source, level},
    grid::Tile,
    limits,
    modes::{editor, maze, villain},
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/share-1.txt");
const HALL: &str = "name = 'Hall'
    mode = 'villain'
    budget = 2
    medals = { gold = 9, silver = 8, bronze = 7 }
    map = '''
    ..O..
    .....
    #....'''
    markers = { start = [[0, 0]], princess-1 = [[2, 2]], finish = [[4, 0]] }";
const CELL: &str = "name = 'Cell'
    mode = 'rescue'
    map = '.=~.'
    characters = [{ name = 'Hero', at = [0, 0] }, { name = 'Zoë', at = [3, 0] }]";

fn shared(text: &str, solution: Solution) -> Shared {
    Shared { level: level::read(&Source::new("test", text)).unwrap(), solution: Some(solution) }
}

fn hall() -> Shared {
    shared(HALL, Solution::Layout([Tile::new(1, 0), Tile::new(3, 1)].into()))
}

#[test]
fn codes_of_format_1_open_whole() {
    let cell = shared(CELL, Solution::Orders("Hero free 'Zoë'\n".into()));
    let opened: Vec<_> = FIXTURE.lines().map(read).collect();
    assert_eq!(opened, [Ok(hall()), Ok(cell)]);
}

#[test]
fn challenges_of_format_1_hold_the_same_solutions_back() {
    let challenges = include_str!("../../../tests/fixtures/share-1-challenge.txt").lines();
    let expected = FIXTURE.lines().map(|code| {
        let Shared { level, solution } = read(code).unwrap();
        Shared { level, solution: solution.map(|it| Solution::Challenge(Box::new(it))) }
    });
    assert!(challenges.map(|code| read(code).unwrap()).eq(expected));
}

#[test]
fn a_level_of_any_mode_survives_being_a_code() {
    let shipped = assets::names_in("levels").map(level::shipped);
    let date = Source::new("date", assets::text("dates/date-01.toml").unwrap());
    let levels = shipped.chain([date]).map(|source| level::read(&source).unwrap());
    let drafts = [maze::MODE, villain::MODE].map(|kind| editor::blank(kind, 9, 5).unwrap());
    for level in levels.chain(drafts) {
        let shared = Shared { level, solution: None };
        assert_eq!(read(&write(&shared)), Ok(shared));
    }
}

#[test]
fn a_code_opens_after_a_chat_program_has_had_it() {
    let code = write(&hall());
    let wrapped = |width, joint| {
        let rows: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        rows.join(joint)
    };
    for text in [
        format!("\u{feff}  {code}\r\n"),
        format!("```text\n{code}\n```"),
        format!("[10:02] Bo: try “{code}”, I got 10!"),
        format!("> {}", wrapped(30, "\r\n> ")),
        wrapped(3, "-\n"),
        wrapped(20, "\u{200b}"),
        code.to_lowercase(),
    ] {
        assert_eq!(read(&text), Ok(hall()), "{text}");
    }
}

#[test]
fn a_code_cut_or_changed_anywhere_is_refused_with_the_cause() {
    let code = write(&hall());
    let complaint = |text: String| read(&text).unwrap_err();
    for at in "SHLF1X".len()..code.len() - 1 {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let other = if code[at..].starts_with('A') { 'B' } else { 'A' };
        assert!(complaint(before.into()).contains("cut short"), "{at}");
        assert!(complaint(after.into()).contains("beginning"), "{at}");
        assert!(complaint(format!("{before}{after}")).contains("missing or changed"), "{at}");
        assert!(complaint(format!("{before}{other}{after}")).contains("or changed"), "{at}");
    }
    assert!(complaint(code.replace("SHLF1", "SHLF2")).contains("format 2, which is newer"));
}

#[test]
fn what_is_inside_is_checked_as_a_file_would_be() {
    for (contents, cause) in [
        (format!("map = '{}'", ".".repeat(2049)), "the limit is 2048 x 2048"),
        (" ".repeat(limits::FILE_BYTES + 1), "the limit is 64 MB"),
        (format!("format = 2\n{CELL}"), "newer"),
        (write(&hall()), "will not open"),
        (format!("{HALL}\0layout\0.0,1.1,1.1,3.:"), "too many bookcases"),
        (format!("{HALL}\0layout\0.0,2.:"), "not on free floor"),
        (format!("{CELL}\0layout\0.0,1.:"), "only a Villain level"),
        (format!("{CELL}\0orders\0Eve go 1,0"), "no character called"),
        (format!("{CELL}\0spell\0"), "unknown kind"),
    ] {
        let complaint = read(&envelope::seal(contents.as_bytes())).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
