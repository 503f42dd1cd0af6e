//! The books that a reading list comes to, and how far the staff would walk for them.

use std::collections::HashSet;

use super::{
    counters::Counter,
    floorplan::{Floorplan, steps_to},
};
use crate::{
    modes::library::{
        content::{
            calendar::day_of,
            reading_lists::{Pick, ReadingList},
        },
        state::standing::Standing,
    },
    sim::{ItemId, SimView},
};

pub struct Parcel {
    pub copies: Vec<ItemId>,
    /// From the van's desk to each, and back.
    pub steps: u32,
}

impl Floorplan {
    /// The van's driver goes no further than the desk nearest a door.
    pub fn van_desk(&self) -> Option<&Counter> {
        self.desks.iter().min_by_key(|desk| self.steps_from_door(desk.tile))
    }

    /// One copy each of different titles. Nothing if too few are on the shelves.
    pub fn parcel(&self, sim: SimView, standing: Standing, list: ReadingList) -> Option<Parcel> {
        let (collection, way) = (&standing.library.collection, self.van_desk()?.way(&self.grid));
        let fashion = standing.fashion_on(day_of(sim.age()));
        let shelves =
            self.shelves.iter().filter_map(|&it| Some((it, steps_to(&self.grid, way, it)?)));
        let shelved = shelves
            .flat_map(|(shelf, steps)| sim.items_on(shelf).iter().map(move |&id| (id, steps)));
        let mut ranked = Vec::from_iter(shelved.filter_map(|(id, steps)| {
            let copy = collection.copies.get(&id).filter(|it| it.wanted_at.is_none())?;
            let title = Some(&collection.titles[copy.title]).filter(|it| !it.is_rare)?;
            let popularity = i64::from(title.popularity);
            let rank = match list.pick {
                Pick::Popular => -popularity,
                Pick::Fashionable => -popularity * i64::from(title.subject == fashion),
                Pick::Obscure => popularity,
                Pick::Nearest => steps.into(),
                Pick::Furthest => -i64::from(steps),
            };
            Some((rank, steps, id, copy.title))
        }));
        ranked.sort_unstable();
        let mut titles = HashSet::new();
        let picked =
            ranked.into_iter().filter(|&(.., title)| titles.insert(title)).take(list.books);
        let (copies, steps): (Vec<_>, Vec<_>) = picked.map(|(_, steps, id, _)| (id, steps)).unzip();
        (copies.len() == list.books)
            .then(|| Parcel { copies, steps: 2 * steps.iter().sum::<u32>() })
    }
}
