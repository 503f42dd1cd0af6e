//! The open wishes down the left side, and news of the house.

use bevy::prelude::*;

use super::{
    Dialog, Dialogs, Notice,
    buttons::*,
    slots::{Slot, fill},
    widget::*,
};
use crate::{
    art::{Drawing, Icon},
    game::{Frame, action::Action, session::Game, words},
    sim::{Happening, State, Want, Wish},
};

pub fn plugin(app: &mut App) {
    app.add_observer(explain_wish)
        .add_systems(Update, (fill(Slot::Side, wish_list), announce.in_set(Frame::Consider)));
}

const MOST_LISTED: usize = 6;

fn wish_list(game: Res<Game>) -> Option<Widget> {
    let state = game.state();
    let chips = state.wishes().iter().take(MOST_LISTED).map(|&wish| {
        let pictures = row([
            picture(Drawing::Portrait(state.character(wish.who).look), 32.0),
            picture(Drawing::of_want(state, wish.want), 28.0),
        ]);
        let time_left = meter(wish.ticks_left(state) as f32 / Wish::TICKS as f32, 62.0);
        let tip = format!(
            "{}\n{}",
            words::clipped(&state.describe_wish(wish), 80),
            how_to_grant(state, wish)
        );
        button(Action::ExplainWish(wish.who), column([pictures.gap(2.0), time_left]))
            .padded(7.0, 6.0)
            .tip(tip)
    });
    Some(column(chips))
}

fn how_to_grant(state: State, wish: Wish) -> String {
    let who = words::clipped(&state.character(wish.who).name, 20);
    let how = match wish.want {
        Want::Item(item) => {
            format!("Left-click the {}, then {who}", words::clipped(&state.item(item).name, 24))
        }
        Want::Refreshment(_) => {
            format!("Have someone take it from the kitchen, then right-click {who}")
        }
        Want::Piece { kind, .. } => format!("Place a {} in Build", kind.name),
    };
    format!("{how}. Worth {}", words::count(wish.hearts(), "heart"))
}

fn explain_wish(action: On<Action>, game: Res<Game>, mut commands: Commands) {
    let state = game.state();
    if let Action::ExplainWish(who) = *action
        && let Some(wish) = state.resident(who).and_then(|resident| resident.wish())
    {
        commands.trigger(Notice::advice(format!(
            "{}. {}",
            state.describe_wish(wish),
            how_to_grant(state, wish)
        )));
    }
}

fn announce(
    game: Res<Game>,
    dialogs: Res<Dialogs>,
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
) {
    let state = game.state();
    let name = |who| &state.character(who).name;
    for happening in happenings.read() {
        commands.trigger(match *happening {
            Happening::WishMade(wish) => Notice::new(Icon::HeartEmpty, state.describe_wish(wish)),
            Happening::WishGranted(wish) => {
                Notice::new(Icon::Heart, format!("{} is delighted! You earn {}", name(wish.who), words::count(wish.hearts(), "heart")))
            }
            Happening::WishMissed(wish) => Notice::new(Icon::HeartEmpty, format!("{} has stopped hoping, for now", name(wish.who))),
            Happening::GoalReached(goal) => Notice::new(Icon::Goal, format!("Goal reached! Reward: {}", goal.reward())),
            Happening::NeedUnreachable { who, need } => Notice::trouble(format!("{} cannot get to {}", name(who), need.remedy())),
            // The first summary opens by itself, so that the player learns that there is one.
            Happening::DayEnded(day) if day.day == 1 && dialogs.top().is_none() => {
                commands.trigger(Action::Show(Dialog::House));
                continue;
            }
            Happening::DayEnded(day) => {
                let (walking, wishes) = (day.walking_percent(), day.wishes_met);
                Notice::new(Icon::Summary, format!("Day {} is over: {walking}% spent walking, wishes met: {wishes}. House has the summary", day.day))
            }
            _ => continue,
        });
    }
}
