//! Each episode's date: its buttons in the campaign's dialogs, and setting out on it.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    formats::date_room,
    modes::{
        date::{Date, MOST_HEARTS},
        rescue::window::{
            CampaignMenu, EpisodeButton, Episodes, RescueResult, RescueRun, ResultButton, hero_look,
        },
    },
    window::{
        contributions::contribute,
        dialogs::dialog_on_top,
        notice::Notice,
        progress::PlayerProgress,
        saving::{Destination, go_or_report},
        ui::{Widget, button, column, icon, menu_button, picture, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(start_date).add_systems(
        Update,
        (
            contribute(0, episode_buttons).run_if(dialog_on_top::<CampaignMenu>),
            contribute(0, result_button).run_if(dialog_on_top::<RescueResult>),
        ),
    );
}

/// By its episode's place in the campaign, counted from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartDate(pub usize);

fn start_date(
    start: On<StartDate>,
    episodes: Res<Episodes>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    let episode = episodes[start.0].0;
    let Some(date) = Date::find(&episode.date).filter(|date| progress.is_date_open(&date.id))
    else {
        return commands
            .trigger(Notice::trouble(format!("Rescue {} first", episode.princess.name)));
    };
    go_or_report(
        date_room::read(date, hero_look(&progress)).map(Destination::level),
        &mut commands,
    );
}

pub fn hearts(earned: u8, side: f32) -> Widget {
    row((0..MOST_HEARTS)
        .map(|heart| icon(if heart < earned { Icon::Heart } else { Icon::HeartEmpty }, side)))
    .gap(0.0)
}

fn episode_buttons(episodes: Res<Episodes>, progress: Res<PlayerProgress>) -> Vec<EpisodeButton> {
    let buttons = episodes.iter().enumerate().map(|(number, (episode, _))| {
        let face = column([
            picture(Drawing::Portrait(episode.princess), 38.0),
            hearts(progress.hearts(&episode.date).unwrap_or(0), 16.0),
        ]);
        let date = button(StartDate(number), face)
            .gap(2.0)
            .wide(58.0)
            .tall(70.0)
            .faded(!progress.is_date_open(&episode.date));
        EpisodeButton(number, date.tip(format!("A date with {}", episode.princess.name)))
    });
    buttons.collect()
}

fn result_button(rescue: Res<RescueRun>, episodes: Res<Episodes>) -> Option<ResultButton> {
    let number = rescue.number?;
    let text = format!("A date with {}", episodes[number].0.princess.name);
    Some(ResultButton(menu_button(StartDate(number), Icon::Heart, &text).suggested(true)))
}
