//! A date's script: her wishes, and what she makes of the room.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{checks::Check, rules::has_guest_arrived, seating::Seating, terms::DateTerms};
use crate::art::Face;
use crate::{
    assets,
    catalogue::Look,
    modes::rescue::campaign::{Campaign, Speaker, Speech},
    path::Route,
    sim::{Command, Order, Resident, SimView, TICKS_PER_SECOND},
};

pub const MOST_HEARTS: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Date {
    pub id: String,
    /// Also the name of its room.
    pub title: String,
    pub princess: Look,
    /// In her words.
    pub invitation: String,
    /// Until she arrives.
    pub(super) seconds: u32,
    pub(super) wishes: Vec<Wish>,
    /// Her last word, for each number of hearts from none up.
    pub(super) farewells: [String; MOST_HEARTS as usize + 1],
    /// The hero's answer, which only full hearts earn.
    pub(super) reply: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wish {
    pub(super) text: String,
    /// All must hold.
    pub(super) checks: Vec<Check>,
    /// What she says either way.
    pub(super) met: String,
    pub(super) missed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub hearts: u8,
    pub scene: Vec<Speech>,
}

impl Date {
    /// In the order of play.
    pub fn all() -> &'static [Self] {
        static DATES: LazyLock<Vec<Date>> = LazyLock::new(|| {
            let scripts = Campaign::get().dates().map(|(_, _, id)| {
                let path = format!("campaign/dates/{id}.toml");
                assets::text(&path).expect("every episode's date is built in")
            });
            scripts
                .map(|text| toml::from_str(text).expect("the built-in dates are tested"))
                .collect()
        });
        &DATES
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|date| date.id == id)
    }

    /// The date that a game is of, as after loading a save.
    pub fn of(sim: SimView) -> Option<&'static Self> {
        let info = sim.info();
        sim.mode_part::<DateTerms>().and(Self::all().iter().find(|date| date.title == info.name))
    }

    /// Each wish in words, and whether the room meets it now.
    pub fn checklist(&self, sim: SimView) -> Vec<(&str, bool)> {
        let seating = Seating::in_room(sim);
        let is_met = |wish: &Wish| wish.checks.iter().all(|check| check.holds(sim, &seating));
        self.wishes.iter().map(|wish| (wish.text.as_str(), is_met(wish))).collect()
    }

    pub fn ticks_left(&self, sim: SimView) -> u64 {
        u64::from(self.seconds * TICKS_PER_SECOND).saturating_sub(sim.ticks())
    }

    /// Stops the preparations, brings her in, and seats her and the hero if there are seats.
    pub fn arrive(&self, sim: SimView) -> Vec<Command> {
        let Some(terms) = sim.mode_part::<DateTerms>().filter(|_| !has_guest_arrived(sim)) else {
            return Vec::new();
        };
        let names = || sim.residents().map(Resident::name);
        let stops = names().map(|who| Command::Cancel { who: who.into(), entry: None });
        let couple = [terms.guest.name.as_str()].into_iter().chain(names().next());
        let sittings = couple
            .zip(Seating::in_room(sim).seats)
            .map(|(who, seat)| Command::Order { who: who.into(), order: Order::Use(seat.tile) });
        stops.chain([terms.entrance().into()]).chain(sittings).collect()
    }

    /// What she makes of the room as it is. Ask at the moment that she arrives.
    pub fn verdict(&self, sim: SimView) -> Verdict {
        let met: Vec<bool> = self.checklist(sim).into_iter().map(|(_, met)| met).collect();
        let share = met.iter().filter(|&&met| met).count() * usize::from(MOST_HEARTS) / met.len();
        let hearts = share as u8;
        let remarks = self.wishes.iter().zip(met).map(|(wish, met)| {
            if met { (&wish.met, Face::Happy) } else { (&wish.missed, Face::Glum) }
        });
        let speech = |speaker, text: &String, face| Speech { speaker, text: text.clone(), face };
        let last_face = [Face::Cross, Face::Glum, Face::Awake, Face::Happy][share];
        let hers = remarks
            .chain([(&self.farewells[share], last_face)])
            .map(|(text, face)| speech(Speaker::Cast(self.princess), text, face));
        let reply =
            (hearts == MOST_HEARTS).then(|| speech(Speaker::Hero, &self.reply, Face::Happy));
        Verdict { hearts, scene: hers.chain(reply).collect() }
    }

    /// The tiles that she would walk over, from the door to her seat, for the view to draw.
    pub fn her_walk(&self, sim: SimView) -> Option<Route> {
        Seating::in_room(sim).walk
    }
}
