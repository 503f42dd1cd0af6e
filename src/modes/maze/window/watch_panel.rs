//! The panel that shows while the search is watched.

use bevy::prelude::*;

use super::{
    tools::WATCH_TOOL,
    watch::{ALGORITHMS, SearchAction, Watch},
};
use crate::{
    art::Icon,
    path::{Algorithm, Quickest},
    window::{
        action::Back,
        hud::speed_buttons,
        layout::Layout,
        pace::{Pace, PaceAction},
        ui::{
            Slot, Widget, card, column, dock, fill, heading, icon_button, label, labelled_button,
            note, row, spacer, strip, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        fill(Slot::BottomLeft, watch_panel).run_if(resource_equals(WATCH_TOOL)),
    );
}

fn watch_panel(watch: Res<Watch>, pace: Res<Pace>, layout: Res<Layout>) -> Widget {
    let story = match (&watch.search().found, watch.algorithm) {
        (_, Algorithm::BreadthFirst) if watch.is_spreading() => {
            "A ring at a time. Numbers are steps, whatever the floor".into()
        }
        (_, Algorithm::Dijkstra) if watch.is_spreading() => {
            "Soonest tile first. Numbers are times, so the floor counts".into()
        }
        _ if watch.is_spreading() => {
            "Soonest tile first, with a guess at the time that is left to the prize".into()
        }
        (Some(found), _) if watch.is_over() => format!("Found: {}", measures(found)),
        (Some(_), _) => "The route is traced back from the prize".into(),
        (None, _) => "The wave ran out before it met the prize, so there is no way".into(),
    };
    let rivals = ALGORITHMS.into_iter().zip(&watch.searches).map(|((algorithm, name), search)| {
        let found = search.found.as_ref().map_or("No way".into(), measures);
        let tip = format!("{name} visits {}\n{found}", words::count(search.visited.len(), "tile"));
        text_button(SearchAction::Watch(algorithm), name).lit(algorithm == watch.algorithm).tip(tip)
    });
    let count = format!("{} visited", words::count(watch.wave().len(), "tile"));
    let (picture, verb) = if pace.paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    let step = labelled_button(SearchAction::Step, Icon::Step, "One step").faded(watch.is_over());
    let (replay, done) =
        (SearchAction::Watch(watch.algorithm), labelled_button(Back, Icon::Check, "Done"));
    // The top bar has the pause and the speeds too.
    if layout.is_compact {
        let words = row([label(count).wide(150.0), note(story).shrinking()]).padded(6.0, 2.0);
        let replay = icon_button(replay, Icon::Retry, "Replay");
        return dock([words, row([strip("", rivals), step, replay, done])]);
    }
    let buttons = row([labelled_button(PaceAction::TogglePause, picture, verb).wide(90.0), step])
        .and(speed_buttons(&pace))
        .and([spacer()])
        .and(rivals)
        .and([spacer(), labelled_button(replay, Icon::Retry, "Replay"), done]);
    card(column([row([heading(count).wide(190.0), note(story)]).tall(32.0), buttons]))
        .gap(8.0)
        .padded(12.0, 7.0)
        .wide(830.0)
}

fn measures(found: &Quickest) -> String {
    let doubt = if found.may_not_be_best { ", which may not be the best" } else { "" };
    format!(
        "{} in {}{doubt}",
        words::count(found.route.steps(), "step"),
        words::duration(found.ticks)
    )
}
