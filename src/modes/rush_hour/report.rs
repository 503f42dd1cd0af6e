//! `students`, in what `run` prints.

use serde_json::json;

use super::{
    mode::MODE,
    students::{RushHour, count_stuck},
};
use crate::{
    formats::report::{ReportPart, Section},
    sim::SimView,
};

pub const PART: ReportPart = ReportPart { key: "students", section };

fn section(sim: SimView) -> Option<Section> {
    let rush = (sim.info().mode == MODE).then(|| RushHour::of(sim))?;
    let (wanted, inside, stuck, books) =
        (rush.wanted, rush.inside.len(), count_stuck(sim), rush.books_a_minute());
    Some(Section {
        json: json!({ "wanted": wanted, "inside": inside, "stuck": stuck, "books_a_minute": books }),
        text: format!(
            "  Students inside: {inside} of {wanted}, and {stuck} stuck\n  Books a minute: {books}\n"
        ),
    })
}
