//! `library`, in what `run` prints.

use serde_json::json;

use super::{
    layout::{appraisal::Appraisal, troubles::troubles},
    state::{collection::Away, library::Library, standing::Standing},
};
use crate::{
    formats::report::{ReportPart, Section},
    grid::Flags,
    sim::{DAY_TICKS, Place, SimView},
};

pub const PART: ReportPart = ReportPart { key: "library", section };

/// Where the copies are.
#[derive(Default)]
pub struct Census {
    pub shelved: usize,
    pub carried: usize,
    pub lent: usize,
    pub elsewhere: usize,
}

impl Census {
    pub fn of(sim: SimView, library: &Library) -> Self {
        let mut census = Self::default();
        for (&id, copy) in &library.collection.copies {
            *match (sim.place(id), copy.away) {
                (_, Some(Away::Lent)) => &mut census.lent,
                (Place::HeldBy(_), _) | (_, Some(Away::WithVisitor)) => &mut census.carried,
                (Place::On(it), _)
                    if copy.home == Some(it) || sim.grid().flags(it).contains(Flags::BOOKCASE) =>
                {
                    &mut census.shelved
                }
                _ => &mut census.elsewhere,
            } += 1;
        }
        census
    }
}

fn section(sim: SimView) -> Option<Section> {
    let standing @ Standing { library, .. } = Standing::of(sim)?;
    let (ledger, totals) = (&library.ledger, library.ledger.totals());
    let Census { shelved, carried, lent, elsewhere } = Census::of(sim, library);
    let (owned, present, arrived) = (
        library.collection.copies.len(),
        library.visitors.len(),
        totals.arrived.iter().sum::<u64>(),
    );
    let (served, gave_up, troubles) = (totals.all_served(), totals.all_gave_up(), troubles(sim));
    let layout = Appraisal::of(sim, standing, &[]);
    let json = json!({
        "goals_met": library.goals.met.len(), "stars": standing.stars(),
        "layout": { "steps_to_a_book": layout.mean_fetch, "shelves_browsed": layout.shelves_passed, "quiet_seats": layout.quiet_seats, "maze_fee": layout.maze, "thief_steps": layout.thief.map(|it| it.0) },
        "day": sim.age() / DAY_TICKS + 1, "money": ledger.money, "reputation": ledger.reputation,
        "arrived": arrived, "served": served, "gave_up": gave_up, "present": present, "loans": totals.loans,
        "mean_fetch_steps": totals.mean_fetch_steps(), "quiet_share": totals.quiet_share(), "satisfaction": totals.mean_satisfaction(),
        "raids": library.nights.raids(), "stolen": library.nights.stolen, "troubles": troubles,
        "books": { "owned": owned, "shelved": shelved, "carried": carried, "lent": lent, "elsewhere": elsewhere },
    });
    let figures = [
        format!(
            "Money: {}. Reputation: {}. Stars: {}",
            ledger.money,
            ledger.reputation,
            standing.stars()
        ),
        format!("Raids: {} foiled, {} lost", library.nights.foiled, library.nights.stolen),
        format!(
            "Visitors: {arrived} came, {served} were served, {gave_up} gave up, {present} are inside"
        ),
        format!(
            "Books: {owned} owned, {shelved} shelved, {carried} carried, {lent} lent, {elsewhere} elsewhere"
        ),
    ];
    Some(Section {
        json,
        text: figures
            .into_iter()
            .chain(troubles.into_iter().map(String::from))
            .map(|line| format!("  {line}\n"))
            .collect(),
    })
}
