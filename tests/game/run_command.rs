//! `run` and `play`, as far as they go with no display.

use crate::binary::Folder;

const ROOM: &str = "map = '..B.'\ncharacters = [{ name = 'Ada', at = [0, 0] }]";

#[test]
fn the_exit_status_tells_done_from_trouble_from_bad_input() {
    let folder = Folder::with(&[
        ("room.toml", ROOM),
        ("orders.txt", "\u{feff}Ada go 1,0\r\n\r\nEve go 1,0\r\n"),
    ]);
    assert_eq!(folder.run("run room.toml --do 'Ada go 1,0'").status, Some(0));

    let waiting = folder.run("run room.toml --do 'Ada go 3,0'");
    assert!(waiting.status == Some(1) && waiting.stdout.contains("No way to 3,0"), "{waiting:?}");

    let bad = folder.run("run room.toml --orders orders.txt");
    assert_eq!(
        (bad.status, bad.stderr.trim()),
        (Some(2), "orders.txt, line 3: there is no character called \"Eve\"")
    );
}

#[test]
fn the_games_own_level_runs_from_any_folder_for_exactly_the_ticks_asked() {
    assert_eq!(Folder::with(&[]).run("run common-room --ticks 77 --json").json()["ticks"], 77);
}

#[test]
fn what_solve_prints_replays_to_the_same_ticks_and_a_hopeless_level_says_so() {
    let sealed = ROOM.replace("}]", "}, { name = 'Bo', at = [3, 0] }]");
    let folder = Folder::with(&[("sealed.toml", &sealed), ("alone.toml", ROOM)]);
    let solved = folder.run("solve rescue-12 --seconds 600 --seed 1 --json").json();
    let plan = Folder::with(&[("plan.txt", &folder.run("solve rescue-12").stdout)]);
    let replay = plan.run("run rescue-12 --orders plan.txt --json");
    assert_eq!((replay.status, &replay.json()["ticks"]), (Some(0), &solved["ticks"]));
    assert_eq!(solved["proved"], true);

    let hopeless = folder.run("solve sealed.toml");
    assert_eq!((hopeless.status, hopeless.stdout.trim()), (Some(1), "# No plan frees everyone"));
    assert_eq!(folder.run("solve alone.toml").status, Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_and_names_the_other_commands() {
    let folder = Folder::with(&[]);
    let mut play = folder.command("");
    let output = play
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        said.contains("cannot be played here")
            && said.contains("run, route")
            && !said.contains("panic"),
        "{said}"
    );
}
