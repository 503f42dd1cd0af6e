//! Each episode's date: its buttons in the campaign's dialogs, and setting out on it.

use bevy::prelude::*;

use crate::{
    art::{Drawing, Icon},
    modes::{
        date::{Date, DateRecord, MOST_HEARTS, read_room},
        rescue::{
            CampaignLevel, RescueRecord,
            campaign::Campaign,
            window::{
                CampaignMenu, EpisodeButton, RescueResult, RescueRun, ResultButton, hero_look,
            },
        },
    },
    window::{
        contributions::contribute,
        dialogs::dialog_on_top,
        hud::result_button,
        notice::Notice,
        progress::PlayerProgress,
        saving::{Destination, go_or_report},
        ui::{Widget, button, column, icon, picture, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(start_date).add_systems(
        Update,
        (
            contribute(0, episode_buttons).run_if(dialog_on_top::<CampaignMenu>),
            contribute(0, date_button).run_if(dialog_on_top::<RescueResult>),
        ),
    );
}

/// By its episode's place in the campaign, counted from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartDate(pub usize);

fn start_date(start: On<StartDate>, progress: Res<PlayerProgress>, mut commands: Commands) {
    let episode = CampaignLevel::all()[start.0].episode;
    let Some(date) = episode
        .date
        .as_deref()
        .and_then(Date::find)
        .filter(|date| progress.get::<RescueRecord>().is_date_open(&date.id))
    else {
        return commands
            .trigger(Notice::trouble(format!("Rescue {} first", episode.princess.name)));
    };
    go_or_report(read_room(date, hero_look(&progress)).map(Destination::level), &mut commands);
}

pub fn hearts(earned: u8, side: f32) -> Widget {
    row((0..MOST_HEARTS)
        .map(|heart| icon(if heart < earned { Icon::Heart } else { Icon::HeartEmpty }, side)))
    .gap(0.0)
}

fn episode_buttons(progress: Res<PlayerProgress>) -> Vec<EpisodeButton> {
    let buttons = Campaign::get().dates().map(|(number, episode, id)| {
        let face = column([
            picture(Drawing::portrait(episode.princess), 38.0),
            hearts(progress.get::<DateRecord>().hearts(id).unwrap_or(0), 16.0),
        ]);
        let date = button(StartDate(number), face)
            .gap(2.0)
            .wide(58.0)
            .tall(70.0)
            .faded(!progress.get::<RescueRecord>().is_date_open(id));
        EpisodeButton(number, date.tip(format!("A date with {}", episode.princess.name)))
    });
    buttons.collect()
}

fn date_button(rescue: Res<RescueRun>) -> Option<ResultButton> {
    let number = rescue.number.filter(|&it| CampaignLevel::all()[it].episode.date.is_some())?;
    let text = format!("A date with {}", CampaignLevel::all()[number].episode.princess.name);
    Some(ResultButton(result_button(StartDate(number), Icon::Heart, &text).suggested(true)))
}
