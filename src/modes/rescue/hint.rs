//! One step towards a best plan, from whatever the player has so far.

use super::{Offer, Plan, Puzzle, board::Board};

/// Many times what the game's own levels need. It keeps a hint in any other level quick.
const POSITIONS: u32 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The plan so far is the start of a best plan, and this can come next.
    Next(Offer),
    /// No best plan has this stop, counted from 0, after those before it.
    TakeBack(usize),
    /// The plan is a best plan.
    Go,
}

impl Puzzle {
    /// Nothing if the level cannot be won, or is too large to tell.
    pub fn hint(&self, plan: &Plan, is_wanted: impl Fn() -> bool) -> Option<Hint> {
        if self.is_anyone_sealed_in() {
            return None;
        }
        let mut positions = 0..POSITIONS;
        let mut may_go_on = || positions.next().is_some() && is_wanted();
        let (mut board, mut position) = Board::new(self);
        let best = board.finish(position, u64::MAX, &mut may_go_on).ok()??;
        let (mut ticks_left, mut ahead) = (best.ticks, best.moves);
        for (index, stop) in plan.0.iter().enumerate() {
            let played = board.move_of(position, stop).ok().and_then(|step| {
                let outcome = board.play(position, step).ok()?;
                Some((step, outcome.position, ticks_left.checked_sub(outcome.ticks)?))
            });
            let Some((step, after, left)) = played else {
                return Some(Hint::TakeBack(index));
            };
            (position, ticks_left) = (after, left);
            if ahead.first() == Some(&step) {
                ahead.remove(0);
                continue;
            }
            // The player may have found another plan that is just as quick.
            match board.finish(position, ticks_left, &mut may_go_on).ok()? {
                Some(sequel) => ahead = sequel.moves,
                None => return Some(Hint::TakeBack(index)),
            }
        }
        Some(ahead.first().map_or(Hint::Go, |&step| Hint::Next(board.offer(position, step))))
    }
}
