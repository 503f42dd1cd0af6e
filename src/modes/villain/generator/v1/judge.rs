//! Draws rooms until one is worth playing, and sets its medals.

use std::ops::ControlFlow;

use super::recipe::Recipe;
use crate::{
    modes::villain::{
        Board, Effort, Found, Layout,
        generator::Scale,
        search_v1::{self, Slice, StableRng},
    },
    platform::work::{Meter, end_slice},
    sim::{Level, Medals},
};

/// A map is dull if greedy placement makes this percentage of the search's score, or more.
pub const DULL_PERCENT: u32 = 70;
/// A map is first tried with this many times fewer iterations than set its medals.
const TRIAL_DIVISOR: u64 = 8;

/// The meter follows the last search, since the number of dull maps before it is not known.
pub async fn generate(name: String, seed: u64, scale: Scale, meter: Meter) -> Level {
    let recipe = Recipe::of(scale);
    let mut rng = StableRng::new(seed.wrapping_mul(3).wrapping_add(scale as u64));
    loop {
        end_slice().await;
        let Some(mut level) = recipe.draft(&name, &mut rng) else { continue };
        let board = Board::of(&level);
        let trial = best_score(&board, recipe.iterations / TRIAL_DIVISOR, &Meter::default()).await;
        if !is_dull(&board, trial).await {
            let best = best_score(&board, recipe.iterations, &meter).await.max(trial);
            level.info.medals = Some(medals(board.score(&Layout::new()), best));
            return level;
        }
    }
}

pub async fn best_score(board: &Board, iterations: u64, meter: &Meter) -> u32 {
    let effort = Effort { iterations: Some(iterations), ..Effort::default() };
    let watch = |found: &Found| {
        meter.raise_to(found.iterations as f32 / iterations as f32);
        ControlFlow::Continue(())
    };
    search_v1::search(board, effort, Slice::Short, watch).await.score
}

/// So is one that is sealed from the start, where both score nothing.
pub async fn is_dull(board: &Board, best: u32) -> bool {
    board.score(&board.greedy_in_slices().await) * 100 >= best * DULL_PERCENT
}

/// Not shared with the editor, whose rule may change while this one is frozen.
fn medals(bare_score: u32, gold: u32) -> Medals {
    let gain = gold.saturating_sub(bare_score);
    Medals { gold, silver: gold - gain / 5, bronze: gold - gain / 2 }
}
