//! What the princess says of a rescue, and what it came to.

use bevy::prelude::*;

use super::{
    campaign_menu::CampaignMenu,
    episodes::StartRescue,
    run::{RescueRun, Retry, Win},
};
use crate::{
    art::{Appearance, Face, Icon},
    modes::rescue::{CampaignLevel, Subject, campaign::Campaign},
    sim::{Medal, Scoring},
    window::{
        contributions::{Contributions, InitContributions},
        dialogs::DialogStyle,
        hud::{Attempts, ResultCard, ReturnButton, result_button},
        layout::Layout,
        menus::ShareMenu,
        ui::{AddDialog, Widget, menu_button},
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_contributions::<ResultButton>().add_styled_dialog(DialogStyle::Low, rescued);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct RescueResult(pub Win);

/// Something to do next, offered ahead of the next level.
pub struct ResultButton(pub Widget);

pub fn next_level(number: Option<usize>) -> Option<Widget> {
    let next = level_after(number)?;
    Some(menu_button(StartRescue(next), Icon::File("icons/rescue"), "Next level"))
}

fn level_after(number: Option<usize>) -> Option<usize> {
    Some(number? + 1).filter(|&next| next < CampaignLevel::all().len())
}

/// The level's own princess, or else whoever was freed last.
fn thanks(rescue: &RescueRun, win: Win) -> (Appearance, String) {
    let mut freed =
        rescue.preview.stages.iter().filter_map(|it| match it.offer.as_ref()?.subject {
            Subject::Captive(look) => Some(look),
            _ => None,
        });
    let look = rescue
        .episode()
        .map(|it| it.princess)
        .or(freed.next_back())
        .unwrap_or(Campaign::get().princess(1));
    let rank = if rescue.level.info.medals.is_none() {
        Medal::Silver
    } else {
        win.medal.unwrap_or(Medal::Bronze)
    } as usize;
    let lines = Campaign::get().thanks.get(&look.id).map(|it| &it[rank]);
    let turn =
        rescue.number.map_or(win.ticks as usize, |it| it / Campaign::get().princesses().count());
    let line = lines.map_or("Free! Thank you.", |lines| &lines[turn % lines.len()]);
    (Appearance::feeling(look, [Face::Glum, Face::Awake, Face::Happy][rank]), line.into())
}

fn rescued(
    In(RescueResult(win)): In<RescueResult>,
    rescue: Res<RescueRun>,
    attempts: Res<Attempts>,
    extras: Res<Contributions<ResultButton>>,
    returns: Res<Contributions<ReturnButton>>,
    layout: Res<Layout>,
) -> Widget {
    let (is_gold, (speaker, speech)) = (win.medal == Some(Medal::Gold), thanks(&rescue, win));
    let meaning =
        match rescue.level.info.medals.map(|medals| win.ticks.saturating_sub(medals.gold.into())) {
            _ if win.is_borrowed => "Someone else's plan, so it is not kept as your best".into(),
            Some(0) if win.is_unaided => "Gold, with no hint! No plan is quicker".into(),
            Some(0) => "Gold. No plan is quicker".into(),
            Some(behind) => format!(
                "{}Gold is {} quicker",
                if win.is_best { "Your best so far. " } else { "" },
                words::stopwatch(behind)
            ),
            None => "Everyone is free".into(),
        };
    let result_card = ResultCard {
        speaker,
        speech,
        meaning,
        is_gold,
        badge: win.medal.map_or(Icon::Check, |it| Icon::of_win(it, win.is_unaided)),
        score: words::stopwatch(win.ticks),
        chart: attempts.chart(win.ticks, Scoring::FewestTicks),
    };
    let next = level_after(rescue.number).filter(|_| !win.is_borrowed);
    let next = next.map(|it| {
        result_button(StartRescue(it), Icon::Next, "Next level")
            .suggested(extras.iter().next().is_none())
    });
    let others = [
        result_button(Retry, Icon::Retry, "Retry"),
        result_button(ShareMenu, Icon::Share, "Share"),
        returns.iter().next().filter(|_| extras.iter().next().is_none()).map_or(
            result_button(CampaignMenu, Icon::Menu, "Levels"),
            ReturnButton::on_result_card,
        ),
    ];
    result_card.card(
        extras.iter().map(|it| it.0.clone()).filter(|_| !win.is_borrowed).chain(next).chain(others),
        &layout,
    )
}
