//! Where the two of them would sit, and how she would get there.

use crate::{
    catalogue::Activity,
    grid::Tile,
    modes::date::terms::DateTerms,
    path::{BreadthFirst, Route},
    sim::{Facing, SimView},
};

#[derive(Clone, Copy)]
pub struct Seat {
    pub tile: Tile,
    pub facing: Facing,
}

#[derive(Default)]
pub struct Seating {
    /// The two seats nearest to the door by route, hers first. Empty unless two can be reached.
    pub seats: Vec<Seat>,
    pub walk: Option<Route>,
}

impl Seating {
    pub fn in_room(sim: SimView) -> Self {
        let Some(terms) = sim.mode_part::<DateTerms>() else {
            return Self::default();
        };
        let (grid, mut search) = (sim.grid(), BreadthFirst::default());
        let mut reachable: Vec<(Seat, Route)> = sim
            .furniture()
            .filter(|piece| piece.kind.is_for(Activity::Sit))
            .flat_map(|piece| piece.tiles().map(move |tile| Seat { tile, facing: piece.facing }))
            .filter_map(|seat| {
                Some((seat, search.route(grid, terms.door, grid.tiles_reaching(seat.tile))?))
            })
            .collect();
        reachable.sort_by_key(|(_, route)| route.steps());
        match reachable.as_slice() {
            [(hers, walk), (other, _), ..] => {
                Self { seats: vec![*hers, *other], walk: Some(walk.clone()) }
            }
            _ => Self::default(),
        }
    }
}
