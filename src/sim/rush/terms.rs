//! What a Rush Hour level must have, and what its player may do.

use super::{MINUTE, Rush, Student, student::Errand};
use crate::{
    limits,
    sim::{Build, Command, Mode, Piece, Reason, SimView},
};

impl SimView<'_> {
    pub(in crate::sim) fn check_rush_terms(self, command: &Command) -> Result<(), Reason> {
        let is_rush_hour = self.info().mode == Mode::RushHour;
        match *command {
            Command::SetStudents(_) if !is_rush_hour => Err(Reason::RushHourOnly),
            Command::SetStudents(count) if count > limits::STUDENTS => Err(Reason::TooManyStudents),
            _ if !is_rush_hour => Ok(()),
            Command::SetStudents(_) | Command::Undo | Command::Redo => Ok(()),
            Command::Build { build: Build::Place(piece), .. } if piece.is_bookcase() => {
                (!self.has_door(piece.at)).then_some(()).ok_or(Reason::Doorway)
            }
            Command::Build { build: Build::Remove(tile), .. } => {
                if !self.top_piece(tile).is_some_and(Piece::is_bookcase) {
                    return Err(Reason::NoBookcase);
                }
                self.items_on(tile).is_empty().then_some(()).ok_or(Reason::StackStays)
            }
            _ => Err(Reason::NotInRushHour),
        }
    }

    pub fn check_library(self) -> Result<(), String> {
        if self.info().mode != Mode::RushHour {
            return Ok(());
        }
        let (grid, library) = (self.grid(), self.library());
        let faults = [
            (grid.floors() > 1 || grid.is_large(), "has one floor of at most 128 x 128 tiles"),
            (self.is_alive(), "has no free will and no goals"),
            (library.doors.is_empty(), "needs a doormat, where students come in"),
            (library.doors.iter().any(|&door| !grid.is_walkable(door)), "has nothing on a doormat"),
            (library.desks.is_empty(), "needs a counter, where books are delivered"),
            (library.stacks.is_empty(), "needs a book to fetch"),
        ];
        match faults.into_iter().find(|&(is_so, _)| is_so) {
            Some((_, fault)) => Err(format!("a Rush Hour level {fault}")),
            None => Ok(()),
        }
    }

    /// Whether a saved crowd is one that play could have led to.
    pub(in crate::sim) fn has_sound_students(self) -> bool {
        let rush = self.resource::<Rush>();
        if self.info().mode != Mode::RushHour {
            return rush.is_empty();
        }
        let (grid, library) = (self.grid(), self.library());
        let is_stocked = |book| library.stacks.iter().any(|&(stocked, _)| stocked == book);
        let is_sound = |student: &Student| {
            [student.tile, student.next_tile()].into_iter().all(|tile| grid.is_walkable(tile))
                && student.step.is_none_or(|step| step.elapsed < step.ticks)
                && match student.errand {
                    Errand::Fetch(book) | Errand::Deliver(book) => is_stocked(book),
                    Errand::Leave => true,
                }
        };
        let ticks = || rush.deliveries.iter().map(|&(tick, _)| tick);
        rush.wanted.max(rush.students.len()) <= limits::STUDENTS
            && rush.students.iter().all(is_sound)
            && ticks().chain([self.ticks()]).is_sorted_by(|earlier, later| earlier < later)
            && ticks().all(|tick| self.ticks() - tick <= MINUTE)
    }
}
