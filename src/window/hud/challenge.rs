//! The line that says what there is to beat, in a room that came as a challenge.

use super::hints::HintLine;
use crate::{
    art::Icon,
    window::{
        sharing::RevealSolution,
        ui::{icon, label, text_button},
    },
};

/// It outranks a level's tip.
pub const CHALLENGE_RANK: u8 = 5;

pub fn challenge_line(score: &str, is_beaten: bool) -> HintLine {
    let words = if is_beaten {
        format!("You have beaten their {score}! Share sends one back")
    } else {
        format!("A challenge: beat {score}")
    };
    let show = text_button(RevealSolution, "Show theirs")
        .tall(26.0)
        .tip("Once you have seen it, it cannot become your best");
    HintLine::passive([icon(Icon::Best, 22.0), label(words)]).with(show)
}
