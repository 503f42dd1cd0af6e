//! What the catalogue says that a piece does in a library.

use crate::{
    catalogue::FurnitureKind,
    modes::library::{
        content::{
            balance::Balance,
            fittings::{Fitting, Purpose},
        },
        state::collection::SHELF_ROOM,
    },
    window::words,
};

pub fn about_piece(kind: FurnitureKind) -> Option<String> {
    let fitting = Fitting::of(kind)?;
    let seat = fitting.seat.map(|comfort| match comfort {
        ..0 => "a place for a scholar, who would rather sit".into(),
        0 => "a seat for a scholar".into(),
        1.. => "a seat that pleases a scholar".into(),
    });
    let parts = [
        (kind == FurnitureKind::bookcase())
            .then(|| format!("holds {SHELF_ROOM} books, and is a wall to people and to noise")),
        (fitting.counters > 0)
            .then(|| format!("takes requests from {} borrowers at once", fitting.counters)),
        seat,
        fitting.cafe.map(|it| {
            format!("{} a sale, {} at once · smelt for {} steps", it.price, it.serves, it.smell)
        }),
        (fitting.lock > 0).then(|| format!("takes a thief {} steps to pick", fitting.lock)),
        fitting.purpose.map(|purpose| about(purpose, fitting.reach)),
        (fitting.noise > 0).then(|| format!("heard for {} steps", fitting.noise)),
        Some(format!(
            "upkeep {:.0} a day",
            f64::from(fitting.price) * f64::from(Balance::get().upkeep) / 100.0
                + f64::from(fitting.wage)
        )),
    ];
    Some(words::capitalised(&Vec::from_iter(parts.into_iter().flatten()).join(" · ")))
}

fn about(purpose: Purpose, reach: i32) -> String {
    let effect = match purpose {
        Purpose::Entrance => "visitors come and go by it",
        Purpose::Returns => "returns and crates are left here, and not at the door",
        Purpose::Trolley => "one of the staff can fetch four books in a round",
        Purpose::Case => "holds a rare book, which scholars pay well for",
        Purpose::Mop => "litter is cleared four times as fast",
        Purpose::Catalogue => "borrowers find other titles, at a desk",
        Purpose::Ladder => "books are found at once, on shelves",
        Purpose::Patience => "people wait twice as long",
        Purpose::Bin => "nobody drops litter",
        Purpose::Hush => "noise is fainter by four steps",
        Purpose::Light => "pleases scholars",
        Purpose::Research => &format!("scholars pay {} more", Balance::get().research_fee),
        Purpose::Appeal => "browsers stay longer and take more",
        Purpose::Souvenirs => "one contented visitor in three pays 2, at a doormat",
        Purpose::Donations => "one delighted visitor in three gives 3, at a doormat",
        Purpose::Wonder => "adds 2% to the maze fee for each step of the run",
        Purpose::Treasure => "adds 30% to the maze fee, if the flag is",
        Purpose::Roller => "is pushed one tile at closing, the way that it points",
        Purpose::Warden => "catches a thief whose way out is long",
        Purpose::Nuisance => "is not yours to move",
    };
    if reach > 0 {
        format!("{effect} within {}", words::count(reach, "tile"))
    } else {
        effect.into()
    }
}
