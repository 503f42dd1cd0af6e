use super::code::*;
use crate::{
    formats::walls::{read_walls, write_walls},
    grid::Tile,
    modes::villain::{Board, Layout},
};

const EVERY_KIND: &str = "5.3.2.Every kind...:,s1.1,c1.,r1.,f1.,s2.,t2.,z5.1,u2.,x1.,x2.,p1.";

#[test]
fn a_code_reads_as_its_board_and_writes_back_the_same() {
    let code = read(EVERY_KIND).unwrap();
    assert_eq!(code.board, Board::drawn(2, "S.1#F Rb~.B sr_.."));
    assert_eq!(write(&code.name, &code.board), EVERY_KIND);
    assert_eq!(code.layout, Layout::new());
}

#[test]
fn a_solution_may_follow_the_map() {
    for between in ["", " ", "\n", "\t", ":"] {
        let code = read(&format!("{EVERY_KIND}{between}.0,1.2,4.:")).unwrap();
        assert_eq!(code.layout, [Tile::new(1, 0), Tile::new(4, 2)].into());
    }
}

#[test]
fn a_code_may_be_padded_or_wrapped_anywhere() {
    let board = read(EVERY_KIND).unwrap().board;
    for cut in 0..EVERY_KIND.len() {
        let (before, after) = EVERY_KIND.split_at(cut);
        let text = format!("\u{feff} `{before}\r\n  {}`\n", after.to_uppercase());
        assert!(is_code(&text), "{text}");
        assert_eq!(read(&text).unwrap().board, board, "{text}");
    }
}

#[test]
fn file_names_and_levels_are_not_taken_for_codes() {
    for text in ["", "villain-01", "1.toml", "1.2.toml", "1.2.3", "name = \"1.2.3.4\""] {
        assert!(!is_code(text), "{text}");
    }
}

#[test]
fn a_name_cannot_break_the_code() {
    let board = Board::drawn(1, "S.F");
    let code = read(&write("Dr. Who...:\n,r1.", &board)).unwrap();
    assert_eq!(code.board, board);
    assert_eq!(read("3.1.1.Part 2: more...:,s1.1,f1.").unwrap().name, "Part 2: more");
}

#[test]
fn a_bad_code_is_refused_with_the_piece_at_fault() {
    for (code, cause) in [
        ("3.1.1.Cut", "does not begin width.height.budget.name"),
        ("3.x.1.Bad...:", "the height \"x\""),
        ("0.1.1.Bad...:", "empty"),
        ("99999.99999.1.Huge...:", "the limit is 2048 x 2048"),
        ("3.1.1.Bad...:,s1.,q7.", "\"q7\" is not a kind"),
        ("3.1.1.Bad...:,s1.,c0.", "\"c0\" is not a kind"),
        ("3.1.1.Bad...:,s1.,é.", "\"é\" is not a kind"),
        ("3.1.1.Bad...:,s1.1", "\"1\" is not gap,kind"),
        ("3.1.1.Bad...:,s1.2,f1.", "\"2,f1\" is past the end"),
        ("3.1.1.Bad...:,s1.-1,f1.", "the gap \"-1\""),
        ("3.1.1.Bad...:,s1.1,f1. .0,0.:", "\"0,0\" is not on free floor"),
        ("3.1.1.Bad...:,s1.1,f1. .7,1.:", "\"7,1\" is off the map"),
        ("3.2.1.Bad...:,s1.1,f1. .0,1.1,1.:", "the budget is 1"),
    ] {
        let error = read(code).unwrap_err();
        assert!(error.contains(cause), "{code}: {error}");
    }
}

#[test]
fn walls_are_row_then_column_and_count_once() {
    let layout = read_walls(" .2,1.0, 3.2,1.: ").unwrap();
    assert_eq!(layout, [Tile::new(3, 0), Tile::new(1, 2)].into());
    assert_eq!(write_walls(&layout), ".0,3.2,1.:");
    assert_eq!(read_walls(&write_walls(&Layout::new())), Ok(Layout::new()));
    assert!(read_walls(".1,2,3.:").unwrap_err().contains("\"1,2,3\""));
}
