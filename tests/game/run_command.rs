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
