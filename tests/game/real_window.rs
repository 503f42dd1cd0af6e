//! Whole games played with a real mouse and keys. They need a display, so `cargo test` skips them.

use serde_json::{Value, json};

use crate::{
    binary::Folder,
    window::{Window, pixels_of, tiles_of, wait_for},
};

const LEFT: u8 = 1;
const RIGHT: u8 = 3;
const GOLD_CARD: [u8; 3] = [0xf6, 0xd9, 0x98];
const ROOM: &str = "map = '''\n.........\n.........\n.........\n.........\n.........\n'''
characters = [{ name = 'Ada', at = [0, 1] }]
items = [{ kind = 'book', at = [8, 1] }]";

fn lines(report: &Value) -> Vec<String> {
    let orders = report["orders"].as_array().unwrap().iter();
    let line = |order: &Value| {
        let command = order["text"].as_str().unwrap().splitn(3, ' ').last().unwrap();
        format!("{command}: {}", order["status"].as_str().unwrap())
    };
    orders.map(line).collect()
}

#[test]
#[ignore = "needs a display"]
fn select_order_and_wall_off_then_quit_and_continue() {
    let (folder, tile) = (Folder::with(&[("room.toml", ROOM)]), tiles_of(9, 5, 64));
    let window = Window::open(&folder, "room.toml");
    window.key("space").click(LEFT, tile(0, 1)).click(RIGHT, tile(8, 1));
    window.key("b").drag(tile(4, 0), tile(4, 2)).click(LEFT, tile(0, 1)).key("space").settle();
    let played = window.quit();

    let expected = [
        "Ada pick-up book: done",
        "place bookcase 4,0: done",
        "and place bookcase 4,1: done",
        "and place bookcase 4,2: done",
        "place bookcase 0,1: refused",
    ];
    assert_eq!(lines(&played), expected);
    assert_eq!(
        played["characters"],
        json!([{ "name": "Ada", "at": [7, 2], "steps": 7, "carrying": ["book"] }])
    );

    // Enter presses Continue. The bookcases are still there if one of them can be removed.
    let window = Window::open(&folder, "");
    window.key("Return").settle().key("b").click(RIGHT, tile(4, 1));
    let continued = window.quit();
    assert_eq!(
        (&continued["characters"], &continued["items"]),
        (&played["characters"], &played["items"])
    );
    assert_eq!(lines(&continued), [&expected[..], &["remove 4,1: done"]].concat());
}

#[test]
#[ignore = "needs a display"]
fn a_signal_ends_the_game_in_good_order_with_its_edits_saved() {
    for signal in ["TERM", "HUP"] {
        let (folder, tile) = (Folder::with(&[("room.toml", ROOM)]), tiles_of(9, 5, 64));
        let window = Window::open(&folder, "room.toml");
        window.key("space").key("b").click(LEFT, tile(4, 1));
        assert_eq!(window.signal(signal), Some(1), "the same status as after Ctrl+C");

        let window = Window::open(&folder, "");
        window.key("Return");
        assert_eq!(lines(&window.quit()), ["place bookcase 4,1: done"]);
    }
}

#[test]
#[ignore = "needs a display"]
fn generate_a_maze_block_the_route_and_arrive_by_another() {
    let (folder, tile) = (Folder::with(&[]), tiles_of(25, 13, 42));
    folder.run("maze --size 25x13 --seed 1 --loops 40 --out maze.txt");
    let route = folder.run("route maze.txt --json").json();
    let (x, y, detour) = block_with_a_way_round(&folder, &route);

    // Maze is under the title's first button. Pausing at once keeps the runner short of the block.
    let window = Window::open(&folder, "");
    window.key("Down").key("Down").key("Return space");
    window.click(LEFT, tile(x, y)).key("3").settle();
    let report = window.quit();

    assert_eq!(
        lines(&report),
        ["Ada go 23,11: done".into(), format!("place bookcase {x},{y}: done")]
    );
    assert_eq!(report["characters"][0]["at"], json!([23, 11]));
    assert!(report["characters"][0]["steps"].as_u64().unwrap() >= detour);
}

/// The last tile of the route that leaves a longer way when built on, and that way's steps.
fn block_with_a_way_round(folder: &Folder, route: &Value) -> (i32, i32, u64) {
    folder.run("maze --size 25x13 --seed 1 --loops 40 --out maze.toml");
    let tiles = route["path"].as_array().unwrap().iter().rev().skip(1);
    let mut blocks = tiles.filter_map(|tile| {
        let [x, y] = [0, 1].map(|axis| tile[axis].as_i64().unwrap() as i32);
        let run = folder.run(&format!(
            "run maze.toml --json --do 'place bookcase {x},{y}' --do 'Ada go 23,11'"
        ));
        let steps = run.json()["characters"][0]["steps"].as_u64().unwrap();
        (run.status == Some(0) && steps > route["steps"].as_u64().unwrap()).then_some((x, y, steps))
    });
    blocks.next().expect("the maze has loops")
}

#[test]
#[ignore = "needs a display"]
fn win_the_first_rescue() {
    let (folder, tile) = (Folder::with(&[]), tiles_of(16, 8, 64));
    let window = Window::open(&folder, "rescue-01");
    window.key("Escape").click(LEFT, tile(12, 3)).key("g").settle();
    assert_eq!(lines(&window.quit()), ["Hero free Ottoline: done"]);

    let gold = folder.run("solve rescue-01 --json").json();
    let progress = String::from_utf8(folder.read("shelf-life/progress.toml")).unwrap();
    let progress: toml::Table = progress.parse().unwrap();
    let best = &progress["rescue"]["levels"]["rescue-01"];
    assert_eq!(best["ticks"].as_integer(), Some(gold["ticks"].as_i64().unwrap()));
}

#[test]
#[ignore = "needs a display"]
fn earn_gold_as_the_villain() {
    const NOOK: &str = "mode = 'villain'\nbudget = 2\nmap = '''\n.....\n.....\n.....'''
        markers = { start = [[0, 0]], finish = [[4, 0]] }
        medals = { gold = 8, silver = 7, bronze = 6 }";
    let (folder, tile) = (Folder::with(&[("nook.toml", NOOK)]), tiles_of(5, 3, 64));
    let window = Window::open(&folder, "nook.toml");
    window.click(LEFT, tile(2, 0)).click(LEFT, tile(2, 1)).key("g").settle();
    wait_for("the gold card", || (pixels_of(GOLD_CARD) > 50_000).then_some(()));
    assert_eq!(lines(&window.quit()), ["place bookcase 2,0: done", "place bookcase 2,1: done"]);
    let progress = String::from_utf8(folder.read("shelf-life/progress.toml")).unwrap();
    assert!(progress.contains("score = 8"), "{progress}");
}

#[test]
#[ignore = "needs a display"]
fn the_window_has_the_class_that_the_desktop_entry_gives() {
    let entry = include_str!("../../packaging/shelf-life.desktop");
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let folder = Folder::with(&[("room.toml", ROOM)]);
    assert!(Window::open(&folder, "room.toml").has_class(class));
}
