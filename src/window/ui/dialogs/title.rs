//! The title screen, over a house that is living by itself.

use bevy::prelude::*;

use super::{Dialog, Dialogs, add_dialog, load::summary};
use crate::{
    art::{Drawing, Icon},
    window::{
        action::Action,
        keeping::Archive,
        maze::Tweak,
        palette,
        ui::{buttons::*, widget::*},
    },
};

pub fn plugin(app: &mut App) {
    add_dialog(app, title_screen);
}

fn title_screen(dialogs: Res<Dialogs>, archive: Res<Archive>) -> Option<Widget> {
    (dialogs.top() == Some(&Dialog::Title)).then(|| {
        let mode = |action: Action, picture: Icon, name: &str, about: &str| {
            let words = column([heading(name), note(about).within(190.0)]).gap(0.0).wide(190.0);
            button(action, row([icon(picture, 56.0), words])).gap(12.0).wide(290.0).tall(96.0)
        };
        let modes = row([
            mode(
                Action::NewHouse,
                Icon::Live,
                "Common Room",
                "A new house: fetch, build, and keep everyone happy",
            ),
            mode(
                Action::MakeMaze(Tweak::AsItIs),
                Icon::Maze,
                "Maze",
                "Draw a bookcase maze, and see how the way is found",
            ),
            mode(
                Action::Show(Dialog::Campaign),
                Icon::Rescue,
                "Rescue",
                "Plan the quickest way to the princesses, then their dates",
            ),
            mode(
                Action::Show(Dialog::Villain),
                Icon::Villain,
                "Villain",
                "Make the hero walk as far as possible. New puzzles daily",
            ),
            mode(
                Action::RushHour,
                Icon::Crowd,
                "Rush Hour",
                "Steer 10,000 students through a great library",
            ),
            mode(
                Action::Show(Dialog::MyLevels),
                Icon::Edit,
                "Editor",
                "Make levels of your own, and share them as codes",
            ),
        ]);
        let others = row([
            labelled_button(Action::Show(Dialog::Load), Icon::Load, "Load"),
            labelled_button(Action::Show(Dialog::Open), Icon::Open, "Open a file"),
            labelled_button(Action::Show(Dialog::Settings), Icon::Settings, "Settings"),
            labelled_button(Action::Show(Dialog::Help), Icon::Help, "Controls"),
            labelled_button(Action::Quit, Icon::Quit, "Quit"),
        ]
        .map(|button| button.tall(40.0).styled(|node| node.flex_grow = 1.0)));
        let logo = row([banner(Drawing::Icon(Icon::Logo), Vec2::new(520.0, 150.0))])
            .centred()
            .filled(palette::NIGHT, 18.0);
        let resume = archive.0.first().map(|(newest, _)| {
            let about = newest
                .header
                .as_ref()
                .map(|header| note(format!("{} · {}", summary(header), newest.saved_at)));
            menu_button(Action::Continue, Icon::Play, "Continue")
                .and(about.ok())
                .tall(52.0)
                .suggested(true)
        });
        card(
            column([logo])
                .and(resume)
                .and([modes.wrapping().wide(888.0).gap(8.0), others.gap(8.0)]),
        )
        .gap(8.0)
        .padded(12.0, 12.0)
        .filled(palette::CREAM, 28.0)
    })
}
