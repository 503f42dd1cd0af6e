//! The campaign's dialogs: its levels, its scenes, and how a rescue or a date went.

use bevy::prelude::*;

use super::{Dialog, Dialogs, add_dialog, frame};
use crate::{
    art::{Drawing, Icon},
    modes::{
        date::{Date, MOST_HEARTS},
        rescue::campaign::Campaign,
    },
    sim::Medal,
    window::{
        action::Action,
        campaign::{Chapters, Expedition, Script},
        chronicle::Chronicle,
        session::Game,
        ui::{buttons::*, widget::*},
        words,
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, levels);
    add_dialog(app, scene);
    add_dialog(app, rescued);
    add_dialog(app, invitation);
    add_dialog(app, date_over);
}

fn hearts(earned: u8, side: f32) -> Widget {
    row((0..MOST_HEARTS)
        .map(|heart| icon(if heart < earned { Icon::Heart } else { Icon::HeartEmpty }, side)))
    .gap(0.0)
}

fn levels(
    dialogs: Res<Dialogs>,
    chronicle: Res<Chronicle>,
    chapters: Res<Chapters>,
) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Campaign)).then(|| {
        let mut cards = (0..chapters.len()).map(|number| level_card(number, &chronicle, &chapters));
        let rows: Vec<Widget> = Campaign::get()
            .chapters
            .iter()
            .map(|chapter| {
                column([
                    heading(&chapter.title),
                    row(cards.by_ref().take(chapter.episodes.len())).gap(10.0),
                ])
                .gap(2.0)
            })
            .collect();
        let heroes = Campaign::get().heroes.iter().map(|&look| {
            let face =
                row([picture(Drawing::Portrait(look), 40.0), label(words::capitalised(&look.id))]);
            button(Action::ChooseHero(look), face).padded(10.0, 2.0).lit(chronicle.hero() == look)
        });
        frame("Rescue", rows).and([row([label("Your hero")]).and(heroes).gap(8.0)])
    })
}

fn level_card(number: usize, chronicle: &Chronicle, chapters: &Chapters) -> Widget {
    let (episode, level) = &chapters[number];
    let (is_open, best) = (chronicle.is_level_open(&episode.level), chronicle.best(&episode.level));
    let medal = best.and_then(|best| level.info.medals?.medal_for_ticks(best.ticks));
    let badge = match (medal, best) {
        (Some(medal), _) => Icon::of_medal(medal),
        (None, Some(_)) => Icon::Check,
        (None, None) if is_open => Icon::Rescue,
        (None, None) => Icon::Lock,
    };
    let name = label(format!("{}. {}", number + 1, level.info.name)).within(124.0);
    let words = column([name])
        .and(best.map(|best| note(words::stopwatch(best.ticks))))
        .gap(0.0)
        .wide(124.0);
    let rescue =
        button(Action::StartRescue(number), row([icon(badge, 34.0), words.faded(!is_open)]))
            .wide(176.0)
            .tall(70.0);
    let date = column([
        picture(Drawing::Portrait(episode.princess), 38.0),
        hearts(chronicle.hearts(&episode.date).unwrap_or(0), 16.0),
    ]);
    let date = button(Action::StartDate(number), date)
        .gap(2.0)
        .wide(58.0)
        .tall(70.0)
        .faded(!chronicle.is_date_open(&episode.date));
    row([
        rescue.suggested(is_open && best.is_none()),
        date.tip(format!("A date with {}", episode.princess.name)),
    ])
    .gap(2.0)
}

fn scene(dialogs: Res<Dialogs>, script: Res<Script>, chronicle: Res<Chronicle>) -> Option<Widget> {
    let speech = script.front().filter(|_| dialogs.top() == Some(&Dialog::Scene))?;
    let look = speech.speaker.look(chronicle.hero());
    let name = if look == chronicle.hero() { "You" } else { &look.name };
    let next = text_button(Action::NextLine, "Next").wide(110.0).suggested(true);
    let line = column([
        title(name),
        heading(&speech.text).within(540.0),
        spring(),
        row([spring(), text_button(Action::Back, "Skip"), next]),
    ]);
    let card = card(row([
        portrait(look, 150.0),
        line.wide(540.0).styled(|node| node.min_height = px(150)),
    ]))
    .gap(18.0)
    .padded(16.0, 16.0);
    // Low down, so that the room that they speak of can be seen.
    Some(card.styled(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(12))))
}

fn next_level(number: Option<usize>, chapters: &Chapters) -> Option<Widget> {
    let next = number? + 1;
    (next < chapters.len())
        .then(|| menu_button(Action::StartRescue(next), Icon::Rescue, "Next level"))
}

fn rescued(
    dialogs: Res<Dialogs>,
    game: Res<Game>,
    expedition: Option<Res<Expedition>>,
    chapters: Res<Chapters>,
) -> Option<Widget> {
    let &Dialog::Rescued(triumph) = dialogs.top()? else {
        return None;
    };
    let number = expedition?.number;
    let verdict = match game
        .view()
        .info()
        .medals
        .map(|medals| triumph.ticks.saturating_sub(medals.gold.into()))
    {
        Some(0) => "Gold. No plan is quicker".into(),
        Some(behind) => format!("Gold is {} quicker", words::stopwatch(behind)),
        None => "Everyone is free".into(),
    };
    let record = triumph.is_best.then(|| note("Your best so far"));
    let time =
        column([title(words::stopwatch(triumph.ticks)), label(verdict)]).and(record).gap(0.0);
    let date = number.map(|number| {
        menu_button(
            Action::StartDate(number),
            Icon::Heart,
            &format!("A date with {}", chapters[number].0.princess.name),
        )
        .suggested(true)
    });
    let result =
        row([icon(triumph.medal.map_or(Icon::Check, Icon::of_medal), 96.0), time]).gap(16.0);
    let again = [
        menu_button(
            Action::Retry,
            Icon::Retry,
            if triumph.medal == Some(Medal::Gold) {
                "Play it again"
            } else {
                "Try for a better time"
            },
        ),
        menu_button(Action::Show(Dialog::Campaign), Icon::Menu, "All levels"),
    ];
    Some(
        frame("Rescued!", [result])
            .and(date)
            .and(next_level(number, &chapters))
            .and(again)
            .wide(420.0),
    )
}

fn invitation(dialogs: Res<Dialogs>, game: Res<Game>) -> Option<Widget> {
    let date = Date::of(game.view()).filter(|_| dialogs.top() == Some(&Dialog::Invitation))?;
    let wishes = date.checklist(game.view()).into_iter().map(|(text, is_met)| {
        let heart = if is_met { Icon::Heart } else { Icon::HeartEmpty };
        row([icon(heart, 20.0), label(text).within(440.0)])
    });
    let words = column([note(format!("“{}”", date.invitation)).within(470.0)]).and(wishes).gap(8.0);
    let time = words::duration(date.ticks_left(game.view()));
    let how = note(format!(
        "{} comes in {time}, at the heart by the door. Give orders and use Build to get ready. Pausing is allowed.",
        date.princess.name
    ));
    let begin = menu_button(Action::Back, Icon::Play, "Get ready").suggested(true);
    Some(
        frame(
            &date.title,
            [row([portrait(date.princess, 130.0), words]).gap(18.0), how.within(620.0), begin],
        )
        .wide(670.0),
    )
}

fn date_over(dialogs: Res<Dialogs>, game: Res<Game>, chapters: Res<Chapters>) -> Option<Widget> {
    let (&Dialog::DateOver(earned), date) = (dialogs.top()?, Date::of(game.view())?) else {
        return None;
    };
    let number = chapters.iter().position(|(episode, _)| episode.date == date.id);
    let again = number
        .map(|number| menu_button(Action::StartDate(number), Icon::Retry, "Try the date again"));
    let moving_in = note(format!(
        "Since her rescue, {} can move into the Common Room: look under Build, People.",
        date.princess.name
    ))
    .within(370.0);
    let result = row([portrait(date.princess, 96.0), hearts(earned, 64.0)]).gap(20.0);
    let all = menu_button(Action::Show(Dialog::Campaign), Icon::Menu, "All levels");
    Some(
        frame(&date.title, [result, moving_in])
            .and(next_level(number, &chapters))
            .and(again)
            .and([all])
            .styled(|node| node.min_width = px(420)),
    )
}
