//! `students`, in what `run` prints.

use serde_json::json;

use super::{
    mode::MODE,
    round::Round,
    students::{RushHour, count_stuck},
};
use crate::{
    formats::report::{ReportPart, Section},
    sim::{SimView, seconds},
};

pub const PART: ReportPart = ReportPart { key: "students", section };

fn section(sim: SimView) -> Option<Section> {
    let rush = (sim.info().mode == MODE).then(|| RushHour::of(sim))?;
    let (wanted, inside, stuck, books) =
        (rush.wanted, rush.inside.len(), count_stuck(sim), rush.books_a_minute());
    let mut json =
        json!({ "wanted": wanted, "inside": inside, "stuck": stuck, "books_a_minute": books });
    let Some(round) = Round::of(sim) else {
        let text = format!(
            "  Students inside: {inside} of {wanted}, and {stuck} stuck\n  Books a minute: {books}\n"
        );
        return Some(Section { json, text });
    };
    let waiting: u32 = round.queues.iter().map(|it| it.waiting).sum();
    json["game"] = json!({ "books": round.books, "ticks": round.age, "over": round.is_over, "waiting": waiting });
    let ending = if round.is_over { ", when the doors closed" } else { "" };
    let text = format!(
        "  Students inside: {inside}, with {stuck} stuck and {waiting} waiting\n  Books: {} in {:.0} s{ending}\n",
        round.books,
        seconds(round.age)
    );
    Some(Section { json, text })
}
