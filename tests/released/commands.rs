//! Every subcommand answers as it did. Each test plays one file of `cases`.

use serde::Deserialize;

use crate::case::{Case, Folder, assert_none, parsed};

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

/// The cases share a folder, so one may read what an earlier one wrote.
fn play(topic: &str) {
    let (Cases { case: cases }, folder) = (parsed(&format!("cases/{topic}.toml")), Folder::new());
    assert_none(cases.iter().filter_map(|case| folder.fault(&case.run, case)));
}

#[test]
fn long_runs_end_as_they_did() {
    play("runs");
}

#[test]
fn each_mode_refuses_the_same_lines_in_the_same_words() {
    play("refusals");
}

#[test]
fn best_plans_and_layouts_still_fit_the_shipped_levels() {
    play("campaign");
}

#[test]
fn a_seed_gives_the_same_maze() {
    play("mazes");
}

#[test]
fn routes_and_scents_are_the_same() {
    play("routes");
}

#[test]
fn scores_and_solutions_are_the_same() {
    play("solvers");
}

#[test]
fn editor_levels_and_codes_play_as_they_did() {
    play("sharing");
}

#[test]
fn crowds_are_written_and_walk_as_they_did() {
    play("crowds");
}
