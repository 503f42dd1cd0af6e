//! Runs `shelf-life solve` on Pathery maps, and compares its scores with the players' records.
//! `docs/guide/solver.md` has the figures.

use std::{
    error::Error,
    fs,
    path::PathBuf,
    process::{Command, ExitCode},
};

use clap::Parser;
use serde::Deserialize;

/// Runs the Villain solver on Pathery maps, and compares its scores with the players' records.
#[derive(Parser)]
struct Arguments {
    /// Tab-separated, with the columns `code` and `moves`; rows whose `best` is 0 are skipped
    records: PathBuf,
    /// The solver's seed; may be repeated
    #[arg(long, default_value = "1")]
    seed: Vec<u64>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each with its seconds a map.
const GROUPS: [(&str, u32); 4] =
    [("Simple and Normal", 2), ("Complex", 10), ("Others", 10), ("Ultra Complex", 60)];

struct Record {
    code: String,
    score: u32,
}

#[derive(Deserialize)]
struct Answer {
    score: u32,
    iterations: u64,
}

impl Record {
    fn name(&self) -> &str {
        self.code.split('.').nth(3).unwrap_or_default()
    }

    fn group(&self) -> &'static str {
        match self.name() {
            "Simple" | "Normal" => GROUPS[0].0,
            "Complex" => GROUPS[1].0,
            name if name.starts_with("Ultra Complex") => GROUPS[3].0,
            _ => GROUPS[2].0,
        }
    }
}

fn main() -> ExitCode {
    let Arguments { records, seed: seeds, .. } = Arguments::parse();
    let text = fs::read_to_string(&records).map_err(Box::from);
    match text.and_then(|text| print_table(&read(&text)?, &seeds)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", records.display());
            ExitCode::FAILURE
        }
    }
}

fn read(text: &str) -> Result<Vec<Record>, Box<dyn Error>> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut rows = (lines.filter(|(_, line)| !line.trim().is_empty()))
        .map(|(number, line)| (number, line.split('\t').map(str::trim).collect::<Vec<_>>()));
    let (_, titles) = rows.next().ok_or("the file is empty")?;
    let column = |title| titles.iter().position(|it| it.eq_ignore_ascii_case(title));
    let (code, moves) = (column("code").zip(column("moves")))
        .ok_or("the first line must name the columns `code` and `moves`, with tabs between")?;
    rows.filter(|(_, row)| column("best").and_then(|best| row.get(best)) != Some(&"0"))
        .map(|(number, row)| {
            let score = row.get(moves).and_then(|it| it.parse().ok()).filter(|&it| it > 0);
            let record = row.get(code).zip(score);
            let (code, score) = record.ok_or(format!("line {number} lacks a code or its moves"))?;
            Ok(Record { code: code.to_string(), score })
        })
        .collect()
}

fn print_table(records: &[Record], seeds: &[u64]) -> Result<(), Box<dyn Error>> {
    let mut table =
        "| Maps | Seconds | Runs that reach the record | Mean | Worst | Tries a second |\n\
        |---|--:|--:|--:|--:|--:|\n"
            .to_string();
    for (group, seconds) in GROUPS {
        let (mut percents, mut tries) = (Vec::new(), 0);
        for record in records.iter().filter(|record| record.group() == group) {
            for &seed in seeds {
                let Answer { score, iterations } = solve(&record.code, seconds, seed)?;
                eprintln!("{}, seed {seed}: {score} of {}", record.name(), record.score);
                percents.push(100.0 * f64::from(score) / f64::from(record.score));
                tries += iterations;
            }
        }
        let Some(worst) = percents.iter().copied().reduce(f64::min) else { continue };
        let (runs, reached) = (percents.len(), percents.iter().filter(|&&it| it >= 100.0).count());
        let mean = percents.iter().sum::<f64>() / runs as f64;
        let millions = tries as f64 / runs as f64 / f64::from(seconds) / 1e6;
        table += &format!(
            "| {group} | {seconds} | {reached} of {runs} | {mean:.1}% | {worst:.1}% | {millions:.2} million |\n"
        );
    }
    print!("{table}");
    Ok(())
}

/// The score is believed only once the plain scorer has given it too.
fn solve(code: &str, seconds: u32, seed: u64) -> Result<Answer, Box<dyn Error>> {
    let found =
        ask(&["solve", code, "--seconds", &seconds.to_string(), "--seed", &seed.to_string()])?;
    let scored = ask(&["score", code, "--walls", found["walls"].as_str().unwrap_or_default()])?;
    if scored["score"] != found["score"] {
        return Err(format!("`solve` gave {found}, but `score` gave {scored}").into());
    }
    Ok(serde_json::from_value(found)?)
}

fn ask(arguments: &[&str]) -> Result<serde_json::Value, Box<dyn Error>> {
    let mut game = Command::new(env!("CARGO_BIN_EXE_shelf-life"));
    let output = game.args(arguments).arg("--json").output()?;
    let complaint = |_| String::from_utf8_lossy(&output.stderr).trim().into();
    serde_json::from_slice(&output.stdout).map_err(complaint)
}
