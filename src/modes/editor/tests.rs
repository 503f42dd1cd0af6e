//! A draft becomes a level with medals, or says what it lacks.

use super::{appraisal::villain_medals, *};
use crate::{
    assets,
    formats::{Source, level},
    grid::Tile,
    modes::{
        editor::MODE,
        maze, rescue,
        villain::{self, Marker, Markings, Side},
    },
    sim::{Level, Medals, Mode, Piece, Simulation, tests::submit},
};

const KINDS: [Mode; 3] = [maze::MODE, rescue::MODE, villain::MODE];

/// A blank draft of 5 x 3 tiles, after these order lines.
fn edited(kind: Mode, lines: &str) -> Level {
    let mut editor = Simulation::new(blank(kind, 5, 3).unwrap());
    lines.split_terminator('|').for_each(|line| submit(&mut editor, line).unwrap());
    editor.view().as_level()
}

#[track_caller]
fn assert_survives_a_file(level: &Level) {
    assert_eq!(level::read(&Source::new("draft", &level::write(level))).as_ref(), Ok(level));
}

#[test]
fn a_blank_draft_can_be_played_at_once_and_edited_again() {
    for (kind, (width, height)) in KINDS.into_iter().flat_map(|it| [(it, (4, 3)), (it, (3, 40))]) {
        let blank = blank(kind, width, height).unwrap();
        let played = finished(&blank).unwrap();
        assert_eq!((blank.info.mode, played.info.mode), (MODE, kind));
        assert_survives_a_file(&blank);
        assert_survives_a_file(&played);
        assert_eq!(draft(played), blank);
    }
}

#[test]
fn a_draft_fits_the_window() {
    assert!(blank(maze::MODE, 512, 512).is_ok());
    for (width, height, cause) in [(513, 512, "window"), (3, 3, "the least"), (2049, 3, "2048")] {
        assert!(blank(maze::MODE, width, height).unwrap_err().contains(cause));
        assert!(resized(&edited(maze::MODE, ""), width, height).unwrap_err().contains(cause));
    }
}

#[test]
fn the_outer_wall_and_the_prize_move_with_the_edge() {
    let grown = resized(&edited(maze::MODE, "place bookcase 2,1"), 6, 4).unwrap();
    assert!(grown.grid.rows().eq(["######", "#.B..#", "#....#", "######"]));
    let shrunk = resized(&blank(maze::MODE, 9, 9).unwrap(), 5, 3);
    assert_eq!(shrunk, blank(maze::MODE, 5, 3));
}

#[test]
fn a_finish_that_is_cut_off_moves_in_and_wax_does_not() {
    let shrunk = resized(&edited(villain::MODE, "mark wax 4,0|mark wax 3,1"), 4, 3).unwrap();
    let expected = [(0, Marker::Start(Side::Hero)), (3, Marker::Finish)];
    assert_eq!(
        Markings::of_level(&shrunk).markers,
        expected.map(|(x, marker)| (Tile::new(x, 1), marker)).into()
    );
}

#[test]
fn any_level_makes_a_sound_draft_of_any_size() {
    for name in assets::names_in("levels") {
        let level = level::read(&level::shipped(name)).unwrap();
        for (width, height) in [(4, 3), (11, 30), (40, 7)] {
            assert_survives_a_file(&resized(&level, width, height).unwrap());
        }
    }
}

#[test]
fn the_bookcases_of_a_villain_draft_become_pillars_and_a_players_are_left_behind() {
    let mut game = Simulation::new(finished(&edited(villain::MODE, "place bookcase 2,1")).unwrap());
    let before = game.view().as_level();
    assert_eq!(before.furniture, [Piece::pillar(Tile::new(2, 1))]);
    submit(&mut game, "place bookcase 2,0").unwrap();
    assert_eq!(finished(&draft(game.view().as_level())), Ok(before));
}

#[test]
fn what_is_wrong_is_said_in_a_players_words() {
    for (kind, lines, words) in [
        (maze::MODE, "remove-character Ada", "someone to walk it"),
        (maze::MODE, "remove-item prize", "needs a prize"),
        (maze::MODE, "wall 2,1", "No prize can be reached"),
        (rescue::MODE, "remove-character Ottoline", "someone to free"),
        (rescue::MODE, "place door-red 2,1", "No plan frees everyone. There is no red key"),
        (rescue::MODE, "wall 2,1", "Ottoline is walled off"),
        (villain::MODE, "remove 0,1", "needs a start"),
        (villain::MODE, "remove 4,1", "needs a finish"),
        (villain::MODE, "mark trapdoor-2 2,1", "Trapdoor 2 needs a landing"),
        (villain::MODE, "budget 0", "needs a budget"),
        (villain::MODE, "mark princess-2 2,2", "princess 1: the map has none"),
        (villain::MODE, "wall 2,0|wall 2,1|place bookcase 2,2", "cannot reach the finish"),
        (villain::MODE, "wall 1,0|wall 2,0|wall 3,0|wall 1,2|wall 2,2|wall 3,2", "longer"),
    ] {
        let fault = appraisal_work(edited(kind, lines)).finish().unwrap_err().to_string();
        assert!(fault.contains(words), "{lines}: {fault}");
    }
}

#[test]
fn the_solver_sets_the_medals_unless_it_is_stopped() {
    let medals = |[gold, silver, bronze]: [u32; 3]| Some(Medals { gold, silver, bronze });
    // A step and the freeing take 30 ticks, and two bookcases turn a walk of 4 steps into 6.
    let expected = [None, medals([30, 35, 45]), medals([6, 6, 5])];
    for (kind, medals) in KINDS.into_iter().zip(expected) {
        assert_eq!(appraisal_work(edited(kind, "")).finish().unwrap().medals, medals);
    }
}

#[test]
fn no_villain_medal_is_earned_by_doing_nothing() {
    assert_eq!(villain_medals(20, 70), Medals { gold: 70, silver: 60, bronze: 45 });
    assert_eq!(villain_medals(20, 21), Medals { gold: 21, silver: 21, bronze: 21 });
}
