use super::*;
use crate::{
    bad_input::BadInput,
    formats::Source,
    limits,
    sim::{Command, tests::house},
};

fn commands(text: &str) -> Result<Vec<(u64, Command)>, BadInput> {
    let lines = read(&[Source::new("orders.txt", text)], house("A.k ..O").view())?;
    Ok(lines.into_iter().map(|line| (line.tick, line.command)).collect())
}

#[test]
fn every_command_prints_as_the_line_that_it_was_read_from() {
    let script = "Ada go 1,1\nAda pick-up book\nAda drop book\nAda give book Bo\nAda fetch book 0,0\ncancel Ada\n\
        cancel Ada 2\nundo\nredo\nmoves 4\nplace sofa 1,0 west\nand remove 1,0\nadd-item 'my diary' book 1,1 red\n\
        move-item 'my diary' 0,1\nremove-item book\nadd-character place 1,1 finn\nplace go 0,0\n\
        Ada use 1,0\nAda enjoy book\nanyone fetch book 0,0\ntidy\nfree-will on\nsandbox off\n\
        wall 1,1\nand mark princess-12 0,0\nbudget 7\nrename 'go home'\nmedals 3 2 1\nmedals none\n\
        move-character Bo 1,1\nremove-character Bo\nadd-character \"O'Neil #1\" 1,1 bo";
    let printed: Vec<_> =
        commands(script).unwrap().iter().map(|(_, command)| command.to_string()).collect();
    assert_eq!(printed.join("\n"), script);
}

#[test]
fn a_line_reads_as_people_type_it() {
    for text in [
        "AT 5 Ada GO 2,1",
        "  at 5\tAda go 2, 1  # why",
        "\r\nat 5 Ada go (2, 1)\r\n",
        "at 5 Ada go 2 1",
        "at\u{a0}5 Ada go\u{a0}2,1",
    ] {
        assert_eq!(commands(text), commands("at 5 Ada go 2,1"), "{text}");
    }
}

#[test]
fn a_fault_is_quoted_with_its_line() {
    for (text, cause) in [
        ("Eve go 1,0", "no character called \"Eve\""),
        ("Ada give book Eve", "no character called \"Eve\""),
        ("Ada drop sock", "no item called \"sock\""),
        ("Ada go 9,9", "9,9 is off the map"),
        ("remove -1,0", "-1,0 is off the map"),
        ("Ada dance", "\"dance\" is not an order"),
        ("Ada go", "needs a tile"),
        ("Ada pick-up blue book", "one word too many"),
        ("Ada pick-up \"book", "quote is not closed"),
        ("free-will maybe", "neither on nor off"),
        ("anyone pick-up sock", "no item called \"sock\""),
        ("mark princess-0 1,1", "unknown marker \"princess-0\""),
        ("budget -1", "\"-1\" is not a number of bookcases"),
        (&format!("rename {}", "é".repeat(501)), "500 characters a name"),
        (&"Ada ".repeat(2501), "10000 bytes a line"),
        ("at soon undo", "\"soon\" is not a tick"),
        ("place throne 1,1", "unknown kind of furniture \"throne\""),
    ] {
        let error = commands(&format!("# a comment\n{text}")).unwrap_err();
        assert!(error.line == Some(2) && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn the_line_past_the_limit_is_named() {
    let error = commands(&"undo\n".repeat(limits::ORDER_LINES + 1)).unwrap_err();
    assert!(error.line == Some(200_001) && error.cause.contains("the limit"), "{error}");
}
