//! One step towards a best plan, from whatever the player has so far.

use super::{Offer, Plan, Puzzle, board::Board};
use crate::platform::work::{Meter, Work};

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
    pub fn hint_work(&self, plan: &Plan) -> Work<'static, Option<Hint>> {
        let (puzzle, plan) = (self.clone(), plan.clone());
        Work::new(|meter| async move { puzzle.hint(&plan, &meter).await })
    }

    async fn hint(&self, plan: &Plan, meter: &Meter) -> Option<Hint> {
        if self.walled_off().is_some() {
            return None;
        }
        let mut tried = 0;
        let mut may_go_on = || {
            tried += 1;
            meter.raise_to(tried as f32 / POSITIONS as f32);
            tried <= POSITIONS
        };
        let (mut board, mut position) = Board::new(self);
        let best = board.finish(position, u64::MAX, &mut may_go_on).await.ok()??;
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
            match board.finish(position, ticks_left, &mut may_go_on).await.ok()? {
                Some(continuation) => ahead = continuation.moves,
                None => return Some(Hint::TakeBack(index)),
            }
        }
        Some(ahead.first().map_or(Hint::Go, |&step| Hint::Next(board.offer(position, step))))
    }
}
