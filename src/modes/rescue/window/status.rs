//! Rescue's status card and its bar.

use bevy::prelude::*;

use super::{campaign_menu::campaign_button, planning::PlanEdit, run::RescueRun};
use crate::{
    art::Icon,
    modes::rescue::MODE,
    sim::{Medal, Medals, Resident, SimView},
    window::{
        contributions::contribute,
        game::Game,
        hud::{
            HintLine, ModeBar, Status, medal_label, medal_marks, share_button, show_mode_bar,
            show_status,
        },
        screen::in_mode,
        ui::{Widget, icon, label, note, row, text_button},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status(status), show_mode_bar(buttons)).run_if(in_mode(MODE)));
    app.add_systems(
        Update,
        (contribute(1, while_inserting), contribute(10, after_win))
            .run_if(resource_exists::<RescueRun>),
    );
}

/// It outranks the level's tip, whose advice is no longer needed.
fn after_win(game: Res<Game>) -> Option<HintLine> {
    let is_won = !game.view().residents().any(Resident::is_captive);
    is_won.then(|| HintLine::tip("Everyone is free. Press Retry to try another plan"))
}

fn while_inserting(rescue: Res<RescueRun>) -> Option<HintLine> {
    let &(before, _) = rescue.gap.as_ref()?;
    let done = text_button(PlanEdit::InsertBefore(before), "Done").tall(26.0);
    Some(
        HintLine::passive([
            icon(Icon::Plus, 22.0),
            label(format!("What you choose now goes before stop {}", before + 1)),
        ])
        .with(done),
    )
}

fn buttons(bar: ModeBar) -> Vec<Widget> {
    vec![bar.scent(), share_button(), bar.return_or(campaign_button())]
}

fn status(game: Res<Game>, rescue: Option<Res<RescueRun>>) -> Status {
    let sim = game.view();
    Status::new(plan_line(sim, rescue.as_deref()))
        .beside_name(medal_marks(sim.info().medals, time_for_medal))
}

pub fn time_for_medal(medals: Medals, medal: Medal) -> String {
    words::stopwatch(medals.ticks(medal))
}

fn plan_line(sim: SimView, rescue: Option<&RescueRun>) -> Widget {
    let Some(rescue) = rescue else {
        return note("A rescue needs a hero and someone to free");
    };
    let (preview, clock) = (&rescue.preview, icon(Icon::Clock, 18.0));
    match preview.freed_in {
        _ if !rescue.is_planning() => row([
            clock,
            label(words::stopwatch(sim.ticks().min(preview.freed_in.unwrap_or(preview.ticks)))),
        ]),
        Some(ticks) => {
            let medal = sim.info().medals.and_then(|medals| medals.medal_for_ticks(ticks));
            row([clock, label(format!("Your plan frees everyone in {}", words::stopwatch(ticks)))])
                .and(medal_label(medal))
        }
        None => row([
            clock,
            note(format!(
                "{} so far, and not everyone is free yet",
                words::stopwatch(preview.ticks)
            )),
        ]),
    }
}
