//! How visitors get about, and how people slow each other.

use fnv::FnvHashMap;

use super::shift::Shift;
use crate::{
    grid::Tile,
    modes::library::{
        content::levers::Lever,
        layout::floorplan::{Floorplan, steps_down},
        state::{
            staff::Trait,
            visitor::{Complaint, Kind, Stage, Stride, Visitor},
        },
    },
    path::MendedScent,
    sim::Walker,
};

/// This many others on a tile double the time of a step onto it.
const DOUBLING: u32 = 2;
/// A tile with this many is entered only from one that is as crowded. So a crowd spreads out, and
/// yet whoever is in the thick of it can always move.
const FULL: u32 = 4;
/// However many there are, they slow a step no more than this many would.
const THICKEST: u32 = 8;
const PAUSE: u32 = 10;

/// Where everyone is, for one tick.
#[derive(Default)]
pub struct Crowd {
    /// For each cell, those who stand on it or are stepping onto it.
    counts: Vec<u32>,
    /// How many are at each desk, seat or café, or on their way to it.
    pub users: FnvHashMap<Tile, usize>,
    /// For each desk, how many of its queue have been seen to so far in this tick.
    pub queued: FnvHashMap<Tile, usize>,
}

impl Crowd {
    fn on(&self, plan: &Floorplan, tile: Tile) -> u32 {
        plan.grid.cell(tile).map_or(0, |cell| self.counts[cell])
    }

    fn add(&mut self, plan: &Floorplan, tile: Tile, change: i32) {
        if let Some(cell) = plan.grid.cell(tile) {
            self.counts[cell] = self.counts[cell].saturating_add_signed(change);
        }
    }

    pub fn users_of(&self, tile: Tile) -> usize {
        self.users.get(&tile).copied().unwrap_or(0)
    }

    /// The emptiest of the steps that lead down a scent.
    pub fn way_down(&self, plan: &Floorplan, scent: &MendedScent, from: Tile) -> Option<Tile> {
        steps_down(&plan.grid, scent, from).min_by_key(|&to| self.on(plan, to))
    }
}

impl Shift<'_> {
    pub fn count_crowd(&self) -> Crowd {
        let mut crowd = Crowd { counts: vec![0; self.plan.grid.cell_count()], ..Crowd::default() };
        self.sim().residents().for_each(|worker| crowd.add(self.plan, worker.next_tile(), 1));
        for visitor in &self.library.visitors {
            crowd.add(self.plan, visitor.next_tile(), 1);
            if let Some(place) =
                visitor.stage.place().filter(|_| !matches!(visitor.stage, Stage::Browsing(_)))
            {
                *crowd.users.entry(place).or_default() += 1;
            }
        }
        crowd
    }

    /// Waits a moment instead, if there is no room.
    pub fn step(&mut self, visitor: &mut Visitor, to: Tile, crowd: &mut Crowd) -> bool {
        let others = crowd.on(self.plan, to);
        visitor.facing = visitor.tile.direction_to(to).unwrap_or(visitor.facing);
        if others >= FULL && others > crowd.on(self.plan, visitor.tile) {
            visitor.satisfaction -= 1;
            self.complain(visitor, Complaint::Crush);
            visitor.stand_for(PAUSE);
            return false;
        }
        let is_littered = self.library.litter.contains(&to);
        if is_littered {
            visitor.satisfaction -= 4;
            self.complain(visitor, Complaint::Litter);
        }
        let ticks = self.plan.grid.flags(to).step_ticks()
            * if visitor.kind == Kind::Party { 2 } else { 4 }
            / 3;
        visitor.stride = Some(Stride { to, elapsed: 0, ticks: slowed(ticks, others, is_littered) });
        crowd.add(self.plan, visitor.tile, -1);
        crowd.add(self.plan, to, 1);
        *self.scratch.footfall.entry(to).or_default() += 1;
        true
    }

    /// Takes a step towards somewhere to reach the tile from. Says whether they are there already,
    /// or nothing if there is no way.
    pub fn approach(
        &mut self,
        visitor: &mut Visitor,
        tile: Tile,
        crowd: &mut Crowd,
    ) -> Option<bool> {
        let grid = &self.plan.grid;
        if grid.tiles_reaching(tile).any(|stand| stand == visitor.tile) {
            visitor.facing = visitor.tile.direction_to(tile).unwrap_or(visitor.facing);
            return Some(true);
        }
        let stands = Vec::from_iter(grid.tiles_reaching(tile));
        self.walk_to(visitor, stands, crowd).map(|()| false)
    }

    /// Takes a step along their path, which is found afresh if it is spent or broken. They must not
    /// be on one of the `ends` already.
    pub fn walk_to(
        &mut self,
        visitor: &mut Visitor,
        ends: Vec<Tile>,
        crowd: &mut Crowd,
    ) -> Option<()> {
        let grid = &self.plan.grid;
        let is_a_step = |&next: &Tile| grid.tiles_reaching(visitor.tile).any(|it| it == next);
        if !visitor.path.last().is_some_and(is_a_step) {
            let route = self.scratch.search.route(grid, visitor.tile, ends)?;
            visitor.path = route.tiles()[1..].iter().rev().copied().collect();
        }
        let next = *visitor.path.last()?;
        if self.step(visitor, next, crowd) {
            visitor.path.pop();
        }
        Some(())
    }

    /// The steps that the staff have just begun take as long as their skill, their spirits and the crowd make them.
    pub fn pace_staff(&mut self, crowd: &Crowd) {
        let pace = self.standing().adjusted(Lever::Pace, 100).clamp(25, 400) as u32;
        let setting_off = self.sim().residents().filter_map(|who| {
            let step = who.walker().step.filter(|step| step.elapsed == 0)?;
            let (nature, skill) = (
                Trait::of(who.character().look),
                self.library.staff.get(&who.id).map_or(0, |it| it.skill()),
            );
            let (others, happiness) =
                (crowd.on(self.plan, step.to).saturating_sub(1), who.happiness());
            let (others, happiness) =
                if nature == Trait::Steady { (0, happiness.max(60)) } else { (others, happiness) };
            let percent = 130 - happiness / 2 - 4 * skill
                + 15 * u32::from(nature == Trait::Student)
                - 20 * u32::from(nature == Trait::Quick);
            Some((
                who.entity,
                slowed(
                    (step.ticks * percent).div_ceil(pace),
                    others,
                    self.library.litter.contains(&step.to),
                ),
            ))
        });
        for (entity, ticks) in Vec::from_iter(setting_off) {
            if let Some(step) =
                self.world.get_mut::<Walker>(entity).and_then(|it| it.into_inner().step.as_mut())
            {
                step.ticks = ticks;
            }
        }
    }
}

fn slowed(ticks: u32, others: u32, is_littered: bool) -> u32 {
    ticks + ticks * (others.min(THICKEST) + DOUBLING * u32::from(is_littered)) / DOUBLING
}
