//! Plays libraries without a window, to see that the laws of balance hold and how a great one runs.
//! `docs/guide/library.md` has the figures.

mod layouts;

use std::{
    error::Error,
    fs,
    path::Path,
    process::{Command, ExitCode},
    time::Instant,
};

use layouts::*;
use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SEEDS: u32 = 5;
const DAYS: &str = "3";
const MONEY: f64 = 5000.0;
const KINDS: [&str; 4] = ["borrowers", "browsers", "scholars", "parties"];

fn run(level: &str, lines: &str, length: [&str; 2]) -> Outcome<Value> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [level_file, script] = ["library.toml", "library.txt"].map(|name| folder.join(name));
    fs::write(&level_file, level)?;
    fs::write(&script, lines)?;
    let mut game = Command::new(env!("CARGO_BIN_EXE_shelf-life"));
    let output = game
        .arg("run")
        .arg(level_file)
        .arg("--orders")
        .arg(script)
        .args(length)
        .arg("--json")
        .output()?;
    let mut report: Value = serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?;
    Ok(report["library"].take())
}

/// Of one figure, over the seeds.
fn mean(layout: &str, table: &str, lines: &str, key: &str) -> Outcome<f64> {
    let figure = |seed| {
        let level = level(layout, &format!("seed = {seed}\nmoney = {MONEY}\n{table}"));
        Ok(run(&level, lines, ["--days", DAYS])?[key].as_f64().ok_or("a figure is missing")?)
    };
    Ok((1..=SEEDS).map(figure).sum::<Outcome<f64>>()? / f64::from(SEEDS))
}

fn only(kind: &str, count: u32) -> String {
    format!("books = 480\nvisitors = {{ {kind} = {count} }}")
}

fn layout_matters() -> Outcome<bool> {
    let table = only("borrowers", 200) + "\nshelving = \"random\"";
    let [good, bad] = [mean(ROWS, &table, "", "served")?, mean(BAD_ROWS, &table, "", "served")?];
    println!("Borrowers served: {good:.0} in a good layout, {bad:.0} in a bad one");
    Ok(good >= 2.0 * bad)
}

fn no_layout_wins_everywhere() -> Outcome<bool> {
    let layouts = [("rows", ROWS), ("gallery", GALLERY), ("nooks", NOOKS), ("spiral", SPIRAL)];
    let trials = [(200, "served"), (40, "satisfaction"), (20, "quiet_share"), (6, "money")];
    let mut holds = true;
    for (winner, (kind, (count, key))) in KINDS.into_iter().zip(trials).enumerate() {
        let figures = layouts
            .iter()
            .map(|(_, it)| mean(it, &only(kind, count), "", key))
            .collect::<Outcome<Vec<f64>>>()?;
        let cells = Vec::from_iter(
            layouts.iter().zip(&figures).map(|((name, _), it)| format!("{name} {it:.2}")),
        );
        println!("{kind}, by {key}: {}", cells.join(", "));
        holds &= figures.iter().filter(|&&it| it >= figures[winner]).count() == 1;
    }
    Ok(holds)
}

fn warehouses_hold() -> Outcome<bool> {
    let (popular, random) =
        (only("borrowers", 200), only("borrowers", 200) + "\nshelving = \"random\"");
    let trials = [(LONG_AISLES, &popular), (LONG_AISLES, &random), (CROSS_AISLE, &random)];
    let served = trials
        .iter()
        .map(|(layout, table)| mean(layout, table, "", "served"))
        .collect::<Outcome<Vec<f64>>>()?;
    println!(
        "Borrowers served by trolley: {:.0} with popular books first, {:.0} at random, {:.0} at random with a cross aisle",
        served[0], served[1], served[2]
    );
    Ok(served[0] > served[1] && served[2] > served[1])
}

fn no_free_money() -> Outcome<bool> {
    let (table, nobody) = ("books = 480", ROWS.replace('A', "."));
    let seal = "place bookcase 9,12\nplace bookcase 11,12\nplace bookcase 10,11";
    let trade = "place cafe-counter 2,11\nremove 2,11\n".repeat(50);
    let (vault, raided) = (ROWS.replacen('S', "C", 1), format!("{table}\nraids = \"nightly\""));
    let shut_in = "place bookcase 2,1\nplace bookcase 1,2";
    for (name, lines) in [("left in the open", ""), ("sealed in", shut_in)] {
        let [stolen, money] =
            [mean(&vault, &raided, lines, "stolen")?, mean(&vault, &raided, lines, "money")?];
        println!("A rare book {name}: stolen {stolen:.1} times, coins gained {:.0}", money - MONEY);
        if stolen < 1.0 {
            return Ok(false);
        }
    }
    let ways = [
        ("open", ROWS, ""),
        ("trading", ROWS, &trade),
        ("sealed", ROWS, seal),
        ("no staff", &nobody, ""),
    ];
    let gains = ways
        .iter()
        .map(|(_, layout, lines)| Ok(mean(layout, table, lines, "money")? - MONEY))
        .collect::<Outcome<Vec<f64>>>()?;
    ways.iter()
        .zip(&gains)
        .for_each(|((name, ..), gain)| println!("Coins gained, {name}: {gain:.0}"));
    Ok(gains[1] <= gains[0] && gains[2] < 0.0 && gains[3] < 0.0)
}

/// Until the early afternoon, when it is fullest.
fn scale() -> Outcome<bool> {
    const TICKS: f64 = 6000.0;
    let mut seconds = Vec::new();
    for (width, desks, tenths) in [(128, 40, 10), (15, 4, 1)] {
        let table = format!(
            "books = {}\nvisitors = {{ borrowers = {}, browsers = {} }}",
            5000 * tenths,
            300 * tenths,
            550 * tenths
        );
        let (level, began) = (level(&great_library(width, desks), &table), Instant::now());
        let report = run(&level, "", ["--ticks", &TICKS.to_string()])?;
        let taken = began.elapsed().as_secs_f64();
        let staff = level.matches("[[characters]]").count();
        println!(
            "{} books, {staff} staff, {} visitors inside: {:.1} times real time",
            report["books"]["owned"],
            report["present"],
            TICKS / 60.0 / taken
        );
        seconds.push(taken);
    }
    println!("The whole costs {:.1} times the tenth", seconds[0] / seconds[1]);
    Ok(seconds[0] <= 12.0 * seconds[1] && TICKS / 60.0 >= 10.0 * seconds[0])
}

/// An edit works out all that the hover does, for the goal and the thief, and then re-indexes the books.
/// So its time is a bound on the hover's.
fn forecast() -> Outcome<bool> {
    const EDITS: usize = 100;
    let goal = "goals = [{ measure = \"steps-to-a-book\", target = 1 }]";
    let mut holds = true;
    for (layout, books) in
        [(ROWS.into(), 480), (great_library(32, 8), 10_000), (great_library(128, 40), 50_000)]
    {
        let level =
            level(&layout.replacen('A', "C", 1), &format!("money = 9000\nbooks = {books}\n{goal}"));
        let seconds = |lines: &str| -> Outcome<f64> {
            let began = Instant::now();
            run(&level, lines, ["--ticks", "0"]).map(|_| began.elapsed().as_secs_f64())
        };
        let edits = seconds(&"place plant 1,3\nundo\n".repeat(EDITS / 2))? - seconds("")?;
        let frames = 60.0 * edits / EDITS as f64;
        println!("With {books} books, an edit and its forecast take {frames:.2} of a frame");
        holds &= frames < 1.0;
    }
    Ok(holds)
}

fn main() -> Outcome<ExitCode> {
    let checks = [
        ("layout", layout_matters as fn() -> Outcome<bool>),
        ("masters", no_layout_wins_everywhere),
        ("warehouse", warehouses_hold),
        ("money", no_free_money),
        ("forecast", forecast),
        ("scale", scale),
    ];
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let mut all_hold = true;
    for (name, check) in checks
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        let holds = check()?;
        println!("{name}: {}\n", if holds { "holds" } else { "MISSED" });
        all_hold &= holds;
    }
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
