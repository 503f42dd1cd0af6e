//! `route`, `scent`, `maze` and `--png`.

use serde_json::{Value, json};

use crate::binary::Folder;

fn samples() -> Folder {
    Folder::with(&[
        ("bend.txt", "\u{feff}#######\r\n#S.#.##\r\n#...E#.\r\n#######\r\n"),
        ("digits.csv", "0,0\n1,0\n"),
        ("clutter.toml", "map = '''\n.~.\n...\n'''"),
        ("open.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n"),
        ("open.scen", "version 1\n0 a.map 4 2 0 0 1 1 1.41\n0 a.map 4 2 0 0 3 0 0\n"),
    ])
}

#[test]
fn a_route_is_given_as_json_or_drawn_on_the_map() {
    let folder = samples();
    let expected = json!({
        "found": true, "steps": 3, "diagonals": 1, "distance": 2.0 + 2f64.sqrt(), "ticks": 36,
        "path": [[1, 1], [2, 2], [3, 2], [4, 2]],
    });
    assert_eq!(folder.run("route bend.txt --json").json(), expected);
    let text = folder.run("route bend.txt").stdout;
    assert!(text.contains("#S.#.##\n#.ooE#.\n") && text.contains("3 steps"), "{text}");
}

#[test]
fn the_metric_and_the_step_rule_choose_the_route() {
    let folder = samples();
    for (flags, ticks) in [("", 48), ("--metric time", 24), ("--metric time --moves 4", 48)] {
        let answer = folder.run(&format!("route clutter.toml --from 0,0 --to 2,0 --json {flags}"));
        assert_eq!(answer.json()["ticks"], ticks, "{flags}");
    }
    let cut = folder.run("route digits.csv --wall 1 --from 0,0 --to 1,1 --corners cut --json");
    assert_eq!(cut.json()["steps"], 1);
}

#[test]
fn a_sealed_or_solid_end_has_no_route() {
    let folder = samples();
    for ends in ["--to 6,2", "--to 3,1", "--from 3,1", "--from 0,0 --to 0,0"] {
        for metric in ["steps", "distance"] {
            let outcome = folder.run(&format!("route bend.txt {ends} --metric {metric} --json"));
            assert_eq!((outcome.status, &outcome.json()["found"]), (Some(1), &json!(false)));
        }
    }
}

#[test]
fn bad_input_names_the_cause_or_the_flag_that_settles_it() {
    let folder = samples();
    for (arguments, message) in [
        ("route bend.txt --to 7,1", "7,1 is off the map"),
        ("route bend.txt --from -1,1", "-1,1 is off the map"),
        ("route digits.csv --from 0,0 --to 1,1", "--wall"),
        ("route open.map --to 0,0", "--from"),
        ("route common-room", "--to"),
        ("scent open.map", "--to"),
        ("route open.scen", "this is a scenario"),
        ("route bend.txt --scen open.scen", "open.scen, line 2"),
        ("maze --size 3x3", "4 x 3"),
        ("maze --size 2049x9", "2048 x 2048"),
        ("maze --size 9x9 --style hedge", "\"hedge\""),
        ("maze --size 9x9 --loops 101", "101"),
    ] {
        let outcome = folder.run(arguments);
        assert!(outcome.status == Some(2) && outcome.stderr.contains(message), "{outcome:?}");
    }
}

#[test]
fn a_scenario_gets_a_line_a_row_and_succeeds_even_where_there_is_no_route() {
    let outcome = samples().run("route open.map --scen open.scen --metric distance --json");
    let rows: Vec<Value> = outcome.stdout.lines().map(|row| row.parse().unwrap()).collect();
    assert_eq!((outcome.status, rows.len()), (Some(0), 2));
    assert_eq!((&rows[0]["distance"], rows[0].get("path")), (&json!(2f64.sqrt()), None));
    assert_eq!(rows[1]["found"], false);
}

#[test]
fn the_scent_is_given_as_json_or_as_a_table() {
    let folder = samples();
    let distances = json!({ "distances": [[0, 1, null, null], [1, 1, null, null]] });
    assert_eq!(folder.run("scent open.map --to 0,0 --json").json(), distances);
    assert!(folder.run("scent open.map --to 0,0").stdout.starts_with(" 0 1 # /\n 1 1 # /\n"));
}

#[test]
fn a_large_map_is_shrunk_to_fit_a_terminal() {
    let folder = samples();
    folder.run("maze --size 300x200 --out large.txt");
    for command in ["route", "scent"] {
        let text = folder.run(&format!("{command} large.txt")).stdout;
        assert!((50..60).contains(&text.lines().count()), "{text}");
        assert!(text.lines().all(|line| line.len() <= 100), "{text}");
    }
}

#[test]
fn a_generated_maze_has_one_route_as_text_as_a_level_and_when_walked() {
    let folder = samples();
    let recipe = "maze --size 20x11 --style Wilson --seed 5 --loops 30";
    let text = folder.run(recipe).stdout;
    assert_eq!(text.lines().map(str::len).collect::<Vec<_>>(), [20; 11]);
    folder.run(&format!("{recipe} --out new.txt"));
    folder.run(&format!("{recipe} --out new.toml"));
    assert_eq!(folder.read("new.txt"), text.as_bytes());

    let route = folder.run("route new.txt --json").json();
    assert_eq!(folder.run("route new.toml --json").json(), route);
    let walk = folder.run("run new.toml --do 'Ada go 18,9' --json").json();
    assert_eq!(walk["characters"][0]["steps"], route["steps"]);
}

#[test]
fn every_command_can_draw_a_picture() {
    for command in [
        "route bend.txt --png",
        "scent bend.txt --png",
        "run clutter.toml --png",
        "maze --size 5x5 --out",
    ] {
        let folder = samples();
        assert_eq!(folder.run(&format!("{command} picture.png")).status, Some(0), "{command}");
        assert!(folder.read("picture.png").starts_with(b"\x89PNG"), "{command}");
    }
}

#[test]
fn routes_and_scents_show_every_floor() {
    let folder = Folder::with(&[("tower.toml", "map = '.>B'\nupstairs = ['.<.']")]);
    let route = "route tower.toml --from 0,0 --to 2,0,1";
    let path = json!([[0, 0], [1, 0], [1, 0, 1], [2, 0, 1]]);
    assert_eq!(folder.run(&format!("{route} --json")).json()["path"], path);
    let text = folder.run(route).stdout;
    assert!(text.starts_with("Ground floor\nS>#\nFloor 1\n.<E\n"), "{text}");
    let scent = json!({ "distances": [[3, 2, null]], "upstairs": [[[2, 1, 0]]] });
    assert_eq!(folder.run("scent tower.toml --to 2,0,1 --json").json(), scent);
    assert_eq!(folder.run("scent tower.toml --to 2,0,2").status, Some(2));
}
