//! An event beginning, being answered and ending.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::shift::Shift;
use crate::{
    grid::{Flags, Tile},
    modes::library::{
        content::{
            calendar::{HOUR, day_of},
            fittings::Purpose,
            incidents::{Happening, Haunt, Incident, Nuisance},
            terms::MOST_BOOKS,
        },
        layout::floorplan::Floorplan,
        state::{collection::SHELF_ROOM, ledger::Account, library::LibraryEvent},
    },
    sim::{DAY_TICKS, Edit, Facing, History, Piece, apply_edit},
};

/// A nuisance goes to one of so many of the places that suit it best.
const HAUNTS_TRIED: usize = 40;

impl Shift<'_> {
    /// At dawn.
    pub fn advance_incidents(&mut self) -> Option<()> {
        let day = day_of(self.age);
        if let Some(over) = self.library.happening.take_if(|it| it.last_day < day) {
            self.clear_up(&over);
        }
        let is_due = day > self.library.last_event_day + u64::from(self.terms.events?.max(1));
        (is_due && self.library.happening.is_none() && !self.library.ledger.is_closed_down())
            .then_some(())?;
        let incident = self.next_incident()?;
        self.begin_incident(incident);
        Some(())
    }

    pub fn begin_incident(&mut self, incident: Incident) {
        let last_day = day_of(self.age) + incident.days - 1;
        self.library.last_event_day = last_day;
        self.library.happening = Some(Happening {
            incident,
            last_day,
            takes_first: None,
            famous: None,
            nuisance: None,
            wager: None,
        });
    }

    /// None comes again until half of all the others have.
    fn next_incident(&mut self) -> Option<Incident> {
        let planned = self.terms.first_events.get(self.library.events_had).copied();
        let recent = &self.library.recent_events;
        let is_apt = |it: &Incident| {
            !recent.contains(it) && it.needs.is_none_or(|measure| self.figure_of(measure) > Some(0))
        };
        let apt = Vec::from_iter(Incident::all().filter(is_apt));
        let incident = planned.or_else(|| apt.choose(&mut self.rng).copied())?;
        let recent = &mut self.library.recent_events;
        recent.push(incident);
        recent.drain(..recent.len().saturating_sub(Incident::all().len() / 2));
        self.library.events_had += 1;
        Some(incident)
    }

    pub fn answer_if_overdue(&mut self) {
        if self.age % DAY_TICKS == 2 * HOUR {
            self.answer(false);
        }
    }

    pub fn answer(&mut self, takes_first: bool) -> Option<()> {
        let mut happening = self.library.happening.take_if(|it| it.takes_first.is_none())?;
        let (incident, fashion) =
            (happening.incident, self.standing().fashion_on(day_of(self.age)));
        let choice = &incident.choices[usize::from(!takes_first)];
        happening.takes_first = Some(takes_first);
        happening.nuisance = choice.nuisance.and_then(|it| self.put_in_the_way(it));
        happening.wager = choice.wager.map(|it| {
            let figure = self.figure_of(it.measure);
            (it.goal_from(figure.unwrap_or(0)), figure)
        });
        let collection = &mut self.library.collection;
        let obscure = collection
            .titles
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_rare && !collection.is_popular(it));
        happening.famous =
            obscure.choose(&mut self.rng).map(|(title, _)| title).filter(|_| choice.famous > 0);
        let gifts =
            (0..choice.crates).map(|_| Some(fashion)).chain((0..choice.rare_books).map(|_| None));
        let room = (MOST_BOOKS.saturating_sub(collection.copies.len()) / SHELF_ROOM)
            .saturating_sub(collection.crates.len());
        collection.crates.extend(gifts.take(room).map(|it| (self.age + HOUR, it)));
        self.library
            .staff
            .values_mut()
            .for_each(|it| it.experience += u64::from(choice.experience));
        let ledger = &mut self.library.ledger;
        ledger.enter(Account::Events, choice.coins.into());
        ledger.change_reputation(choice.reputation.into());
        self.library.happening = Some(happening);
        self.library.ledger.expected = self.standing().expected_on(day_of(self.age));
        self.reindex();
        Some(())
    }

    /// It is no edit of the player's, and what they did before it may no longer fit, so that cannot be undone.
    fn put_in_the_way(&mut self, Nuisance { kind, near }: Nuisance) -> Option<Tile> {
        let (sim, plan) = (self.sim(), &*self.plan);
        let piece = |tile| Piece::new(kind, tile, Facing::South);
        let quietest =
            plan.seats.iter().map(|&(seat, _)| seat).min_by_key(|&it| plan.noise_at_seat(it));
        let is_aisle = |tile: Tile| {
            [(1, 0), (0, 1)].iter().any(|&(x, y)| {
                [tile.shifted(x, y), tile.shifted(-x, -y)]
                    .iter()
                    .all(|&it| !plan.grid.is_walkable(it))
            })
        };
        let misfit = |tile: Tile| match (near, quietest) {
            (Haunt::Seat, Some(seat)) => Some((
                false,
                false,
                tile.apart(seat).abs_diff(2) + 100 * tile.floor.abs_diff(seat.floor),
            )),
            _ => {
                let is_passed_by = near == Haunt::Doorway && !sim.is_doorway(tile);
                Some((
                    is_passed_by,
                    !is_aisle(tile),
                    plan.to_desks
                        .steps(&plan.grid, tile)
                        .or(plan.way_out.steps(&plan.grid, tile))?
                        .abs_diff(2),
                ))
            }
        };
        let open = plan.grid.tiles().filter(|&it| {
            plan.grid.is_walkable(it)
                && sim.items_on(it).is_empty()
                && !plan.entrances.contains(&it)
        });
        let mut places = Vec::from_iter(open.filter_map(|it| Some((misfit(it)?, it))));
        places.sort();
        // It is to be a nuisance, and not to shut the library.
        let is_bearable = |tile: Tile| {
            let mut grid = plan.grid.clone();
            grid.set(tile, Flags::FURNITURE);
            let then = Floorplan::of(grid, sim.furniture(), &[]);
            let is_kept =
                |it: Tile| then.steps_from_door(it).is_some() == plan.steps_from_door(it).is_some();
            let needed = sim.furniture().filter(|it| it.kind.meets().is_some()).map(|it| it.at);
            let mut needed = needed
                .chain(sim.residents().map(|it| it.tile))
                .chain(plan.places_for(Purpose::Case));
            then.desks.len() == plan.desks.len()
                && 4 * then.shelves.len() >= 3 * plan.shelves.len()
                && 4 * then.seats.len() >= 3 * plan.seats.len()
                && needed.all(is_kept)
        };
        let free = places.into_iter().map(|(_, it)| it).filter(|&it| {
            sim.check_space_for(piece(it)).and(sim.check_nobody_under(piece(it), &[])).is_ok()
        });
        let tile = free.take(HAUNTS_TRIED).find(|&it| is_bearable(it))?;
        self.world.insert_resource(History::default());
        apply_edit(self.world, &mut Edit::place(piece(tile)));
        self.refit();
        Some(tile)
    }

    pub fn clear_up(&mut self, over: &Happening) {
        let choice = over.choice();
        let kind = choice.and_then(|it| Some(it.nuisance?.kind));
        if let Some(piece) =
            over.nuisance.and_then(|it| self.sim().top_piece(it)).filter(|it| Some(it.kind) == kind)
        {
            apply_edit(self.world, &mut Edit::place(piece).reversed());
            self.refit();
        }
        let forfeit = choice
            .and_then(|it| it.wager)
            .filter(|_| over.wager.is_some())
            .map_or(0, |it| it.forfeit);
        self.library.ledger.change_reputation(-i64::from(forfeit));
        self.tell(LibraryEvent::EventEnded(over.incident, forfeit));
    }
}
