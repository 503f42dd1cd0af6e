//! What the flags that write a file will replace, and what they leave alone.

use std::{fs, path::Path};

use crate::binary::Folder;

const MAZE: &str = "#########\n#S......#\n#.......#\n#......E#\n#########\n";
/// A run this long would never end, so a refusal must come before it.
const ENDLESS: &str = "run common-room --ticks 1000000000000000";

/// The arguments, and the file that they write.
const WRITERS: [(&str, &str); 8] = [
    ("run common-room --png out", "out"),
    ("route maze.txt --png out", "out"),
    ("scent maze.txt --png out", "out"),
    ("maze --size 9x7 --out out", "out"),
    ("maze --size 9x7 --out out.png", "out.png"),
    ("maze --size 9x7 --out out.toml", "out.toml"),
    ("crowd maze.txt --walkers 2 --out .", "crowd.toml"),
    ("crowd maze.txt --walkers 2 --out .", "crowd.orders"),
];

fn released(name: &str) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1644e92");
    fs::read(fixtures.join(name)).unwrap()
}

/// Runs the command with `bytes` in the file, and expects it to change nothing and to say `cause`.
#[track_caller]
fn assert_refused(arguments: &str, file: &str, bytes: &[u8], cause: &str) {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    fs::write(folder.path(file), bytes).unwrap();
    let outcome = folder.run(arguments);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{arguments}: {cause}");
    assert!(outcome.stderr.contains(file) && outcome.stderr.contains(cause), "{outcome:?}");
    assert!(folder.read(file) == bytes, "{arguments} changed {file}");
    assert_eq!(fs::read_dir(folder.path(".")).unwrap().count(), 2, "{arguments} wrote a file");
}

#[test]
fn no_flag_replaces_a_players_file_with_another_kind() {
    let save = released("saves/house.save");
    let precious = [
        (save[..save.len() / 2].to_vec(), "a saved game"),
        (save, "a saved game"),
        (b"shelf-life save 999 0\n".to_vec(), "a saved game"),
        (b"shelf-life backup 1 0\n{}".to_vec(), "a backup"),
        (released("progress.toml"), "a player's progress"),
        (released("settings.toml"), "the game's settings"),
        ("\u{feff}full_screen = true\r\n".into(), "the game's settings"),
        (released("editor/maze-draft.toml"), "a level,"),
        (released("editor/maze-finished.toml"), "a level,"),
        (released("levels/common-room.toml"), "a level,"),
        (released("editor/rescue-finished.toml"), "a level,"),
        (b"mode = 'chess'\nmap = '..".to_vec(), "a level,"),
        (released("codes/message.txt"), "a level's code"),
        (released("codes/pathery.txt"), "a level's code"),
    ];
    for (arguments, file) in WRITERS.into_iter().chain([("play --report out", "out")]) {
        for (bytes, kind) in &precious {
            assert_refused(arguments, file, bytes, &format!("this file holds {kind}"));
        }
    }
}

#[test]
fn a_picture_does_not_replace_what_it_was_drawn_from() {
    for map in ["maps/drawing.txt", "maps/digits.txt", "maps/rooms.map"] {
        assert_refused("route in --png in", "in", &released(map), "holds a maze");
    }
    assert_refused("run in --png in", "in", &released("levels/hall.toml"), "holds a level");
    assert_refused("run common-room --orders in --png ./in", "in", b"tidy", "--orders names");
    let generated = b"name = 'Prim 5'\nmap = '..'";
    assert_refused("route in --png in", "in", generated, "holds a generated level");
    assert_refused("play in --report in", "in", generated, "holds a generated level");
}

#[test]
fn order_lines_are_known_by_their_ending() {
    assert_refused("route maze.txt --png my.orders", "my.orders", b"Ada go 1,1", "order lines");
}

#[test]
fn a_generated_maze_gives_way_to_one_of_any_other_style_and_seed() {
    let folder = Folder::with(&[]);
    let styles = ["backtracker", "prim", "wilson", "division", "aisles", "rings", "prim"];
    for file in ["m.txt", "m.toml"] {
        for (seed, style) in styles.into_iter().enumerate() {
            let arguments = format!("maze --size 15x11 --style {style} --seed {seed} --out {file}");
            assert_eq!(folder.run(&arguments).status, Some(0), "{arguments}");
        }
    }
}

#[test]
fn the_refusal_comes_before_the_work() {
    let (save, settings) = (released("saves/house.save"), released("settings.toml"));
    assert_refused(&format!("{ENDLESS} --save new --png old"), "old", &save, "a saved game");
    assert_refused(&format!("{ENDLESS} --save old --png new"), "old", &settings, "not a save");
    assert_refused(&format!("{ENDLESS} --save both --png ./both"), "both", b"", "--save names");
}

#[test]
fn a_script_still_replaces_its_own_output_an_empty_file_and_scrap() {
    for (arguments, file) in WRITERS {
        let folder = Folder::with(&[("maze.txt", MAZE)]);
        assert_eq!(folder.run(arguments).status, Some(0), "{arguments}");
        let first = folder.read(file);
        let report = folder.run("run common-room --json").stdout;
        for old in [&first, &b""[..], b"old\n", report.as_bytes()] {
            fs::write(folder.path(file), old).unwrap();
            let outcome = folder.run(arguments);
            assert_eq!(outcome.status, Some(0), "{arguments}: {outcome:?}");
            assert!(folder.read(file) == first, "{arguments}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_may_replace_an_earlier_report() {
    let report = Folder::with(&[]).run("run common-room --json").stdout;
    let folder = Folder::with(&[("report.json", &report)]);
    let mut play = folder.command("play --report report.json");
    play.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let said = String::from_utf8(play.output().unwrap().stderr).unwrap();
    assert!(said.contains("cannot be played here"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_link_does_not_hide_a_save_from_a_picture() {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("game.save", folder.path("link")).unwrap();
    let outcome = folder.run("run common-room --ticks 5 --save game.save --png link");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("a saved game"), "{outcome:?}");
    assert_eq!(folder.run("run game.save --ticks 0 --json").json()["ticks"], 5);
}

#[test]
#[cfg(unix)]
fn a_link_does_not_hide_the_orders_from_a_picture() {
    let folder = Folder::with(&[("plan", "tidy")]);
    std::os::unix::fs::symlink("plan", folder.path("link")).unwrap();
    let outcome = folder.run("run common-room --orders plan --png link");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("--orders names"), "{outcome:?}");
    assert_eq!(folder.read("plan"), b"tidy");
}

#[test]
#[cfg(unix)]
fn every_flag_writes_through_a_link_whether_or_not_its_file_is_there() {
    for (arguments, file) in WRITERS {
        let folder = Folder::with(&[("maze.txt", MAZE)]);
        std::os::unix::fs::symlink("real", folder.path(file)).unwrap();
        for _ in ["missing", "empty"] {
            assert_eq!(folder.run(arguments).status, Some(0), "{arguments}");
            assert!(folder.path(file).is_symlink(), "{arguments}");
            assert!(!folder.read("real").is_empty(), "{arguments}");
            fs::write(folder.path("real"), "").unwrap();
        }
    }
}

#[test]
#[cfg(unix)]
fn saving_through_a_link_keeps_the_link() {
    let folder = Folder::with(&[]);
    folder.run("run common-room --ticks 5 --save game.save");
    std::os::unix::fs::symlink("game.save", folder.path("link.save")).unwrap();
    assert_eq!(folder.run("run link.save --ticks 2 --save link.save").status, Some(0));
    assert_eq!(fs::read_link(folder.path("link.save")).unwrap(), Path::new("game.save"));
    assert_eq!(folder.run("run game.save --ticks 0 --json").json()["ticks"], 7);
}

#[test]
fn a_read_only_save_is_left_whole_even_by_root() {
    let folder = Folder::with(&[]);
    folder.run("run common-room --ticks 5 --save game.save");
    let (path, before) = (folder.path("game.save"), folder.read("game.save"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let outcome = folder.run("run game.save --ticks 2 --save game.save");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("read-only"), "{outcome:?}");
    assert!(folder.read("game.save") == before);
    assert!(path.metadata().unwrap().permissions().readonly());
}
