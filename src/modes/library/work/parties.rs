//! A school party runs to the heart of the maze, loudly, and pays by how good a run it is.

use super::{shift::Shift, walking::Crowd};
use crate::{
    grid::Tile,
    modes::library::state::{
        ledger::Account,
        visitor::{Complaint, Kind, Stage, Visitor},
    },
};

/// For each star of a maze room at the heart.
const A_STAR: u32 = 6;
const GOOD_MAZE: i64 = 50;
const CHEERING: u32 = 120;

impl Shift<'_> {
    pub fn start_running(&mut self, visitor: &mut Visitor) {
        match self.scratch.maze_run {
            Some(run) => visitor.begin(Stage::Running(run.heart)),
            None => self.give_up(visitor, Complaint::NoMaze),
        }
    }

    /// If the maze is rebuilt round them, they make for its new heart.
    pub fn run(&mut self, visitor: &mut Visitor, heart: Tile, crowd: &mut Crowd) {
        let Some(run) = self.scratch.maze_run.filter(|run| run.heart == heart) else {
            return self.start_running(visitor);
        };
        match self.approach(visitor, heart, crowd) {
            Some(false) => {}
            Some(true) => {
                let room =
                    (!self.plan.grid.is_large()).then(|| self.sim().room_at(heart)).flatten();
                let stars = room
                    .map(|it| it.rating())
                    .filter(|it| it.kind.is_maze)
                    .map_or(0, |it| it.stars);
                let fun = i64::from(run.fun + A_STAR * stars);
                // A maze that is full of other schools is worth less.
                let others = crowd.users_of(heart).saturating_sub(1) as i64;
                self.take_payment(Account::Parties, fun * 2 / (2 + others), visitor.tile);
                (visitor.is_served, visitor.satisfaction) = (true, 30 + fun / 2);
                if fun < GOOD_MAZE {
                    self.complain(visitor, Complaint::DullMaze);
                }
                visitor.begin(Stage::Leaving);
                visitor.stand_for(CHEERING);
            }
            None => self.give_up(visitor, Complaint::NoMaze),
        }
    }

    pub fn update_party_noise(&mut self) {
        let parties = self.library.visitors.iter().filter(|visitor| visitor.kind == Kind::Party);
        let din = Vec::from_iter(parties.map(|party| party.tile));
        if din != self.library.din {
            self.plan.hear(&din);
            self.library.din = din;
        }
    }
}
