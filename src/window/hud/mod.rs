//! The cards round the edge of the map, and the parts that modes make theirs from.

mod blueprints;
mod box_tips;
mod brush_words;
mod catalogue;
mod catalogue_search;
mod challenge;
mod character;
mod edit_buttons;
mod event_notices;
mod floors;
mod hints;
mod lessons;
mod map_tips;
mod message_log;
mod mode_bar;
mod resident_sheet;
mod result_card;
mod room_card;
mod scent_legend;
mod standing;
mod status;
mod thumbnails;
mod top_bar;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{
    blueprints::{BlueprintMenu, TakeBlueprint},
    resident_sheet::SetDetail,
};
pub use self::{
    catalogue::BuildPanel,
    challenge::{CHALLENGE_RANK, challenge_line},
    edit_buttons::{history_buttons, stroke_buttons},
    event_notices::warning_for,
    hints::HintLine,
    lessons::{LESSON_RANK, Lesson, Lessons},
    message_log::{Messages, ShowPlace},
    mode_bar::{ModeBar, ReturnButton, bar_button, share_button, show_mode_bar},
    resident_sheet::{ResidentSheet, mood_meter, mood_of},
    result_card::{ResultCard, result_button},
    scent_legend::SetMoves,
    standing::Attempts,
    status::{
        STATUS_WIDTH, Status, clock_gauge, medal_count, medal_label, medal_marks, show_status,
        status_gauge,
    },
    thumbnails::Thumbnails,
    top_bar::speed_buttons,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        blueprints::plugin,
        message_log::plugin,
        resident_sheet::plugin,
        (standing::plugin, thumbnails::plugin),
    ));
    app.add_plugins((
        box_tips::plugin,
        catalogue::plugin,
        catalogue_search::plugin,
        character::plugin,
        floors::plugin,
        hints::plugin,
        lessons::plugin,
        map_tips::plugin,
        mode_bar::plugin,
        event_notices::plugin,
        room_card::plugin,
        scent_legend::plugin,
        top_bar::plugin,
    ));
}
