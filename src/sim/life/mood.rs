//! How a resident feels, and why.

use std::cmp::Reverse;

use crate::{
    catalogue::Need,
    sim::world::{CharacterId, Feelings, Memory, Resident, SimView, TileMap},
};

/// With no reason to feel either way.
const EVEN: i32 = 55;
/// A need under this is seen to before anything else, and weighs on them.
pub const URGENT: u32 = 30;
const DESPERATE: u32 = 10;
const LOOKED_AFTER: u32 = 50;
/// The comfort, and the tenths of a star, that make no difference.
const ORDINARY_COMFORT: i32 = 65;
pub const ORDINARY_ROOMS: u32 = 30;
pub const FRIEND: u32 = 30;
pub const CLOSE_FRIEND: u32 = 75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    LookedAfter,
    Short(Need),
    Desperate(Need),
    Comfort,
    Rooms,
    NoBed,
    Friend(CharacterId),
    Memory(Memory),
}

impl Resident<'_> {
    /// From 0 to 100.
    pub fn happiness(self) -> u32 {
        (EVEN + self.causes().map(|(_, points)| points).sum::<i32>()).clamp(0, 100) as u32
    }

    /// What their happiness is made of, in their words, the weightiest first.
    pub fn reasons(self) -> Vec<(String, i32)> {
        let worded = |(cause, points)| (self.word_for(cause, points > 0), points);
        let mut reasons: Vec<_> =
            self.causes().filter(|&(_, points)| points != 0).map(worded).collect();
        reasons.sort_by_key(|&(_, points): &(_, i32)| Reverse(points.abs()));
        reasons
    }

    fn causes(self) -> impl Iterator<Item = (Cause, i32)> {
        let (sim, feelings) = (self.sim, self.get::<Feelings>());
        let levels = Need::ALL.map(|need| (need, self.need(need)));
        let needs = levels.into_iter().filter_map(|(need, level)| match level {
            ..DESPERATE => Some((Cause::Desperate(need), -18)),
            DESPERATE..URGENT => Some((Cause::Short(need), -8)),
            _ => None,
        });
        let is_looked_after = levels.iter().all(|&(_, level)| level >= LOOKED_AFTER);
        let lacks_beds = sim.resource::<TileMap>().beds < sim.residents().len()
            && sim.info().mode.info().is_home;
        let friend = self.friends().max_by_key(|&(_, level)| level).filter(|&(_, it)| it >= FRIEND);
        let house = [
            is_looked_after.then_some((Cause::LookedAfter, 10)),
            Some((Cause::Comfort, (self.comfort() as i32 - ORDINARY_COMFORT) / 3)),
            feelings.rooms.map(|it| (Cause::Rooms, (it as i32 - ORDINARY_ROOMS as i32) * 3 / 5)),
            lacks_beds.then_some((Cause::NoBed, -12)),
            friend.map(|(who, level)| {
                (Cause::Friend(who), if level >= CLOSE_FRIEND { 9 } else { 5 })
            }),
        ];
        let memories =
            feelings.memories.keys().filter(move |&&it| feelings.has_in_mind(it, sim.age()));
        needs
            .chain(house.into_iter().flatten())
            .chain(memories.map(|&it| (Cause::Memory(it), it.effect().0)))
    }

    fn word_for(self, cause: Cause, is_good: bool) -> String {
        let words = match cause {
            Cause::LookedAfter => "Well looked after",
            Cause::Short(need) => {
                ["Hungry", "Thirsty", "Tired", "Wants a book", "Lonely", "Bored"][need as usize]
            }
            Cause::Desperate(need) => [
                "Starving",
                "Parched",
                "Exhausted",
                "Pining for a book",
                "Terribly lonely",
                "Bored stiff",
            ][need as usize],
            Cause::Comfort if is_good => "Decor and seats close at hand",
            Cause::Comfort => "Wants decor and seats close at hand",
            Cause::Rooms if is_good => "Lovely rooms",
            Cause::Rooms => "Rooms with few stars",
            Cause::NoBed => "Not enough beds",
            Cause::Friend(who) => return format!("Friends with {}", self.sim.character(who).name),
            Cause::Memory(memory) => memory.effect().2,
        };
        words.into()
    }

    /// Those in the house whom they have got to know, with how well.
    pub fn friends(self) -> impl Iterator<Item = (CharacterId, u32)> {
        let known = self.get::<Feelings>().friendships.iter().map(|(&who, &level)| (who, level));
        known.filter(move |&(who, _)| self.sim.resident(who).is_some())
    }
}

impl SimView<'_> {
    /// The residents' mean, or 0 in an empty house.
    pub fn happiness(self) -> u32 {
        let total: u32 = self.residents().map(Resident::happiness).sum();
        total.checked_div(self.residents().count() as u32).unwrap_or(0)
    }
}
