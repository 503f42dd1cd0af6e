//! `score` and `solve` on Villain levels.

use crate::binary::Folder;

const NOOK: &str = "5.3.2.Nook...:,s1.3,f1.";
const NOOK_LEVEL: &str = "mode = 'villain'
budget = 2
map = '''
..B..
.....
.....'''
markers = { start = [[0, 0]], finish = [[4, 0]] }";
const GALLERY: &str = "15.8.14.Gallery...:,s1.13,f1.5,r1.11,c2.9,z5.7,t1.12,r1.8,u1.13,c1.14,s2.";

#[test]
fn a_code_is_scored_typed_or_in_a_file_and_walls_replace_those_that_come_with_it() {
    let solved = format!("\u{feff}{NOOK}\r\n.0,2.:\r\n");
    let folder = Folder::with(&[("nook.txt", &solved), ("nook.toml", NOOK_LEVEL)]);
    assert_eq!(folder.run(&format!("score '{NOOK}'")).stdout, "4 steps\n");
    for file in ["nook.txt", "nook.toml"] {
        assert_eq!(folder.run(&format!("score {file} --json")).json()["score"], 6);
        assert_eq!(folder.run(&format!("score {file} --walls .0,1.1,1.:")).stdout, "8 steps\n");
    }
}

#[test]
fn a_sealed_way_scores_nothing_and_says_why() {
    let folder = Folder::with(&[]);
    let scored = folder.run(&format!("score '{NOOK}' --walls .0,1.1,0.:"));
    assert_eq!(scored.stdout, "0 steps: the hero cannot reach the finish\n");
    let solved = folder.run("solve '4.1.1.Shut...:,s1.1,r1.,f1.' --json");
    assert_eq!(solved.json()["score"], 0);
    assert_eq!([scored.status, solved.status], [Some(1); 2]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = Folder::with(&[("nook.txt", NOOK)]);
    for (arguments, cause) in [
        ("score nook.txt --walls .1,1.1,2.1,3.:", "the budget is 2"),
        ("score nook.txt --walls .9,1.:", "\"9,1\" is off the map"),
        ("score nook.txt --walls .0,0.:", "\"0,0\" is not on free floor"),
        ("score nook.txt --walls here", "\"here\" is not a wall"),
        ("score common-room", "only a Villain level"),
        ("solve '3.1.1.Odd...:,s1.,q7.,f1.'", "\"q7\" is not a kind"),
        ("solve '513.512.1.Vast...:,s1.2,f1.'", "the solver's limit"),
    ] {
        let outcome = folder.run(arguments);
        assert_eq!(outcome.status, Some(2), "{arguments}");
        assert!(outcome.stderr.contains(cause), "{outcome:?}");
    }
}

/// Daily puzzles are chosen by the solver's answers, so a change to these is a change to those.
#[test]
fn so_many_iterations_give_this_answer_on_any_machine_and_score_agrees() {
    let folder = Folder::with(&[("gallery.txt", GALLERY)]);
    let found = folder.run("solve gallery.txt --iterations 60000 --seed 1 --json").json();
    assert_eq!(found["walls"], ".0,9.1,10.1,12.2,6.2,9.2,13.3,8.3,12.4,8.4,11.5,10.5,12.6,9.7,8.:");
    let scored = folder.run(&format!("score gallery.txt --walls {} --json", found["walls"]));
    assert_eq!(scored.json()["score"], found["score"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    let folder = Folder::with(&[]);
    let mut command = folder.command(&format!("solve '{NOOK}' --seconds 600"));
    let mut game = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let progress = BufReader::new(game.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(progress.starts_with("8 steps with 2 bookcases"), "{progress}");
    Command::new("sh").args(["-c", &format!("kill -INT {}", game.id())]).status().unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(output.stdout.starts_with(b"8 steps with 2 bookcases"), "{output:?}");
}
