//! How the students and their books are drawn.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use super::{
    layout::Layout,
    mode::MODE,
    round::Round,
    students::{Errand, StudentView, students},
};
use crate::{
    art::{
        Drawing, ModeArt, Pose, Stance,
        stage::{
            Depth, HEADROOM, MOST_SIDE_BY_SIDE, Staged, centre_of, held, row_of, side_by_side,
        },
    },
    grid::Tile,
    sim::{Design, Layer, SimView},
};

pub const ART: ModeArt = ModeArt { staged, ..ModeArt::NONE };

fn staged(sim: SimView) -> Vec<Staged> {
    let crowd = (sim.info().mode == MODE).then(|| students(sim)).into_iter().flatten();
    let copies = Round::of(sim).map(|_| stage_copies(sim, &Layout::of(sim))).unwrap_or_default();
    crowd.flat_map(|who| stage_student(who, footing(who, 0.0))).chain(copies).collect()
}

/// The books on the bookcases that have been joined to a stack.
pub fn stage_copies(sim: SimView, layout: &Layout) -> Vec<Staged> {
    let mut shelves = BTreeMap::<Tile, Vec<Design>>::new();
    for (book, tiles) in &layout.stacks {
        for &tile in tiles.iter().filter(|&&it| sim.items_on(it).is_empty()) {
            shelves.entry(tile).or_default().push(*book);
        }
    }
    shelves
        .into_iter()
        .flat_map(|(tile, books)| {
            side_by_side(
                sim.piece_in(tile, Layer::Standing),
                tile,
                books.into_iter().take(MOST_SIDE_BY_SIDE).collect(),
            )
        })
        .collect()
}

/// The middle of the ground that they cover, `lead` of a tick past the simulation. Each keeps to a
/// spot of their own on every tile, so that a crowd looks like one.
pub fn footing(who: StudentView, lead: f32) -> Vec2 {
    let spot = Vec2::new(f32::from(who.student.spot % 16), f32::from(who.student.spot / 16));
    let along = who.walker.step.map_or(0.0, |step| step.progress(lead));
    centre_of(who.tile).lerp(centre_of(who.next_tile()), along) + (spot - 7.5) * 2.4
}

/// The body, and then the book if they carry one.
pub fn stage_student(who: StudentView, footing: Vec2) -> impl Iterator<Item = Staged> + use<> {
    let stance = match who.walker.step {
        Some(step) if step.to == who.tile => Stance::Reach,
        Some(step) => Stance::Walk((step.progress(0.0) * 4.0) as u8),
        None => Stance::Stand,
    };
    let book = match who.student.errand {
        Errand::Deliver(book) => Some(book),
        Errand::Fetch(_) | Errand::Leave => None,
    };
    let (pose, row) = (Pose::new(who.walker.facing, stance), row_of(footing));
    let body = Drawing::Figure(who.student.look.into(), pose);
    let body = Staged::new(body, footing - Vec2::Y * HEADROOM, Depth::Upright(row));
    [body].into_iter().chain(held(book.into_iter(), pose.facing, footing, row))
}
