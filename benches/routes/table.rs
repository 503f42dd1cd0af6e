//! The results, as Markdown.

use crate::contests::{Contest, Outcome};

pub fn print(outcomes: &[Outcome]) {
    println!(
        "| Map | Breadth-first | Scent | First order | Order | Least time |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut logs = [0.0; 5];
    for outcome in outcomes {
        print!("| {} |", outcome.name);
        let contests = [
            outcome.breadth_first,
            outcome.scent,
            outcome.first_order,
            outcome.order,
            outcome.least_time,
        ];
        for (contest, log) in contests.into_iter().zip(&mut logs) {
            print!(" {:.1}x ({} µs) |", speed_up(contest), contest[0].as_micros());
            *log += speed_up(contest).ln();
        }
        println!();
    }
    let means = logs.map(|log| format!("{:.1}x", (log / outcomes.len() as f64).exp()));
    println!("| Geometric mean | {} |", means.join(" | "));

    println!(
        "\n| Map | Corners | Landmarks | Memory | Mean edit | Slowest edit |\n|---|--:|--:|--:|--:|--:|"
    );
    for Outcome { name, survey, .. } in outcomes {
        if let Some(upkeep) = survey {
            println!(
                "| {name} | {:.1} ms | {:.1} ms | {:.1} MB | {} µs | {} µs |",
                upkeep.making.as_secs_f64() * 1e3,
                upkeep.landmarks.as_secs_f64() * 1e3,
                upkeep.bytes as f64 / 1e6,
                upkeep.mean_edit.as_micros(),
                upkeep.slowest_edit.as_micros(),
            );
        }
    }
}

fn speed_up([ours, theirs]: Contest) -> f64 {
    theirs.div_duration_f64(ours)
}
