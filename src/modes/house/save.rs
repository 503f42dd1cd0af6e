//! The house's part of a save.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    day_stats::DayStats,
    day_summary::DaySummary,
    ladder::{self, GoalLadder, HasGoals},
    milestones::{Measure, Milestone},
    mode::MODE,
    purse::{Spent, StartingHearts, purse},
    sandbox::{Sandbox, is_sandbox},
    wish::{Want, Wish},
    wishes::{Wishes, hearts},
};
use crate::{
    catalogue::{FurnitureKind, ItemKind},
    formats::save::{SavePart, counters, from_json, to_json},
    grid::Tile,
    plural::count,
    sim::{CharacterId, ItemId, ModeParts, SimView},
};

pub const PART: SavePart = SavePart { save, load, summary, from_format_1, ..SavePart::new(MODE) };

#[derive(Serialize, Deserialize)]
struct StoredHouse {
    has_goals: bool,
    sandbox: bool,
    wishes: Vec<StoredWish>,
    #[serde(default)]
    granted: Vec<StoredWish>,
    next_wish_at: u64,
    hearts: u32,
    /// The hearts at the start and those spent, in a house where things cost.
    #[serde(default)]
    purse: Option<(u32, i64)>,
    goal: Option<Milestone>,
    deeds: BTreeMap<Measure, u32>,
    today: StoredDay,
    past_days: Vec<StoredDay>,
    traffic: Vec<(Tile, u32)>,
}

#[derive(Serialize, Deserialize)]
struct StoredWish {
    who: u32,
    want: StoredWant,
    made_at: u64,
}

#[derive(Serialize, Deserialize)]
enum StoredWant {
    Item(u32),
    Refreshment(ItemKind),
    Piece { kind: FurnitureKind, had: usize },
}

#[derive(Serialize, Deserialize)]
struct StoredDay {
    day: u64,
    wishes_met: u64,
    wishes_missed: u64,
    walking_ticks: u64,
    resident_ticks: u64,
    happiness_total: u64,
    happiness_samples: u64,
}

fn save(sim: SimView) -> Option<Value> {
    if !sim.is_alive() && !is_sandbox(sim) && purse(sim).is_none() {
        return None;
    }
    let (wishes, ladder, stats): (&Wishes, &GoalLadder, &DayStats) =
        (sim.resource(), sim.resource(), sim.resource());
    Some(to_json(StoredHouse {
        has_goals: sim.mode_part::<HasGoals>().is_some(),
        sandbox: is_sandbox(sim),
        wishes: wishes.open.iter().map(|&wish| wish.into()).collect(),
        granted: wishes.granted.iter().map(|&wish| wish.into()).collect(),
        purse: sim.mode_part().map(|&StartingHearts(start)| (start, sim.resource::<Spent>().0)),
        next_wish_at: wishes.next_at,
        hearts: wishes.hearts,
        goal: ladder.current,
        deeds: ladder.deeds.clone(),
        today: stats.today.into(),
        past_days: stats.past.iter().map(|&day| day.into()).collect(),
        traffic: stats.traffic.iter().map(|(&tile, &count)| (tile, count)).collect(),
    }))
}

fn load(part: Value, world: &mut World) -> Result<(), String> {
    let house: StoredHouse = from_json(part)?;
    let today = DaySummary::from(house.today);
    counters(today.counters())?;
    house
        .traffic
        .iter()
        .try_for_each(|&(tile, _)| SimView::of(world).grid().check_contains(tile))?;
    if house.has_goals {
        ladder::enable_goals(world);
    }
    if let Some((start, spent)) = house.purse {
        counters([spent.unsigned_abs()])?;
        world.resource_mut::<ModeParts>().insert(StartingHearts(start));
        world.insert_resource(Spent(spent));
    }
    let [open, granted] =
        [house.wishes, house.granted].map(|it| it.into_iter().map(Into::into).collect());
    let past = house.past_days.into_iter().map(Into::into).collect();
    world.insert_resource(Sandbox(house.sandbox));
    world.insert_resource(Wishes {
        open,
        granted,
        next_at: house.next_wish_at,
        hearts: house.hearts,
    });
    world.insert_resource(GoalLadder { current: house.goal, deeds: house.deeds });
    world.insert_resource(DayStats { today, past, traffic: house.traffic.into_iter().collect() });
    Ok(())
}

fn summary(sim: SimView) -> Option<String> {
    let hearts = count(purse(sim).unwrap_or(hearts(sim).into()), "heart");
    (sim.info().mode == MODE).then(|| format!("day {}, {hearts}", sim.time_of_day().day))
}

fn from_format_1(old: &mut Value) -> Option<Value> {
    let life = old.pointer("/snapshot/life")?;
    Some(json!({
        "has_goals": life["household"]["has_goals"],
        "sandbox": life["household"]["sandbox"],
        "wishes": life["wishes"]["open"],
        "next_wish_at": life["wishes"]["next_at"],
        "hearts": life["wishes"]["hearts"],
        "goal": life["ladder"]["current"],
        "deeds": life["ladder"]["deeds"],
        "today": life["diary"]["today"],
        "past_days": life["diary"]["past"],
        "traffic": life["diary"]["traffic"],
    }))
}

impl From<Wish> for StoredWish {
    fn from(Wish { who, want, made_at }: Wish) -> Self {
        let want = match want {
            Want::Item(item) => StoredWant::Item(item.0),
            Want::Refreshment(kind) => StoredWant::Refreshment(kind),
            Want::Piece { kind, had } => StoredWant::Piece { kind, had },
        };
        Self { who: who.0, want, made_at }
    }
}

impl From<StoredWish> for Wish {
    fn from(StoredWish { who, want, made_at }: StoredWish) -> Self {
        let want = match want {
            StoredWant::Item(item) => Want::Item(ItemId(item)),
            StoredWant::Refreshment(kind) => Want::Refreshment(kind),
            StoredWant::Piece { kind, had } => Want::Piece { kind, had },
        };
        Self { who: CharacterId(who), want, made_at }
    }
}

impl From<DaySummary> for StoredDay {
    fn from(day: DaySummary) -> Self {
        Self {
            day: day.day,
            wishes_met: day.wishes_met,
            wishes_missed: day.wishes_missed,
            walking_ticks: day.walking_ticks,
            resident_ticks: day.resident_ticks,
            happiness_total: day.happiness_total,
            happiness_samples: day.happiness_samples,
        }
    }
}

impl From<StoredDay> for DaySummary {
    fn from(day: StoredDay) -> Self {
        Self {
            day: day.day,
            wishes_met: day.wishes_met,
            wishes_missed: day.wishes_missed,
            walking_ticks: day.walking_ticks,
            resident_ticks: day.resident_ticks,
            happiness_total: day.happiness_total,
            happiness_samples: day.happiness_samples,
        }
    }
}
