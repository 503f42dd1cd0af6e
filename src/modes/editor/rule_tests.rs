//! Walls, markers, the budget, the name and the medals change in the editor alone.

use super::rules::Refusal;
use crate::{
    grid::Tile,
    modes::villain::{Marker, Markings},
    sim::{Command, Medals, Reason, Simulation, tests::*},
};

fn draft(kind: &str, rest: &str) -> Simulation {
    written(&format!("mode = 'editor'\ndraft_of = '{kind}'\nmap = '.=#B..'\n{rest}"))
}

#[test]
fn walls_and_markers_are_made_removed_and_undone() {
    let mut editor = draft("villain", "budget = 0");
    let before = editor.view().as_level();
    expect(
        &mut editor,
        &[
            ("wall 1,0", Ok(())),
            ("wall 3,0", Err(Reason::InTheWay("bookcase".into()))),
            ("mark start 2,0", Err(Reason::WallInTheWay)),
            ("remove 2,0", Ok(())),
            ("and mark start 2,0", Ok(())),
            ("mark start 2,0", Err(Reason::AlreadyLaid)),
            ("mark wax 2,0", Ok(())),
            ("wall 2,0", Err(crate::modes::villain::Refusal::Marked.into())),
            ("place lamp 2,0", Err(crate::modes::villain::Refusal::Marked.into())),
            ("mark finish 0,0", Ok(())),
            ("remove 0,0", Ok(())),
            ("add-character Bo 0,0", Err(Refusal::NotForVillain.into())),
        ],
    );
    assert!(Markings::of(editor.view()).iter().eq([(Tile::new(2, 0), Marker::Wax)]));
    assert!(editor.view().grid().rows().eq([".#.B.."]));
    expect(&mut editor, &[const { ("undo", Ok(())) }; 5]);
    assert_eq!(editor.view().as_level(), before);
}

#[test]
fn a_wall_buries_nothing_and_nobody_walks() {
    let things = "characters = [{ name = 'Ada', at = [0, 0] }]
        items = [{ kind = 'soda', at = [4, 0] }]
        furniture = [{ kind = 'doormat', at = [5, 0] }]";
    expect(
        &mut draft("rescue", things),
        &[
            ("wall 0,0", Err(Reason::StandingThere("Ada".into()))),
            ("wall 4,0", Err(Reason::InTheWay("soda".into()))),
            ("wall 5,0", Err(Reason::InTheWay("doormat".into()))),
            ("mark start 1,0", Err(Refusal::VillainOnly.into())),
            ("Ada go 1,0", Err(Refusal::NotInTheEditor.into())),
        ],
    );
}

#[test]
fn a_house_is_not_edited() {
    let lines = ["wall 1,0", "mark wax 1,0", "budget 3", "rename Mine", "medals none"];
    expect(&mut house("A."), &lines.map(|line| (line, Err(Refusal::EditorOnly.into()))));
}

#[test]
fn medals_last_until_the_puzzle_changes() {
    let mut editor = draft("villain", "budget = 0");
    for (line, lasts) in [
        ("rename Mine", true),
        ("wall 2,0", true),
        ("wall 0,0", false),
        ("undo", false),
        ("budget 4", false),
    ] {
        submit(&mut editor, "medals 3 2 1").unwrap();
        let _ = submit(&mut editor, line);
        assert_eq!(editor.view().info().medals.is_some(), lasts, "{line}");
    }
    assert_eq!(
        (editor.view().info().name.as_str(), Markings::of(editor.view()).budget),
        ("Mine", 4)
    );
}

#[test]
fn an_unsuitable_value_is_refused_and_the_draft_still_saves() {
    let mut editor = draft("villain", "budget = 0");
    for command in [
        Command::from(super::Rename("a\u{1b}b".into())),
        Command::from(super::Rename(" ".into())),
        Command::from(super::SetBudget(usize::MAX)),
        Command::from(super::SetMedals(Some(Medals { gold: 1, silver: 2, bronze: 3 }))),
    ] {
        assert!(matches!(editor.submit(command), Err(Reason::Unsuitable(_))));
    }
    assert!(editor.view().saved_game().restore().is_ok());
}
