//! The title screen, over a room that is living by itself.

use bevy::prelude::*;

use super::{
    files::OpenMenu,
    load::LoadMenu,
    save_list::{SaveList, list_saves, summary},
    settings::SettingsMenu,
};
use crate::{
    art::{Drawing, Icon},
    window::{
        dialogs::Dialogs,
        menus::{HelpMenu, TitleCard, TitleCards},
        palette,
        saving::Travel,
        screen::Screen,
        ui::{
            Slot, Widget, banner, button, card, column, fill, heading, icon, labelled_button,
            menu_button, note, row, scrim,
        },
    },
};

pub fn plugin(app: &mut App) {
    let is_uncovered = |dialogs: Res<Dialogs>| dialogs.top().is_none();
    app.add_systems(OnEnter(Screen::Title), list_saves).add_systems(
        Update,
        fill(Slot::Dialog, title_screen).run_if(in_state(Screen::Title).and_then(is_uncovered)),
    );
}

fn mode_card(card: &TitleCard) -> Widget {
    let words = column([heading(card.name), note(card.about).within(190.0)]).gap(0.0).wide(190.0);
    button(card.action.clone(), row([icon(card.icon, 56.0), words]))
        .gap(12.0)
        .wide(290.0)
        .tall(96.0)
}

fn title_screen(cards: Res<TitleCards>, saves: Res<SaveList>) -> Widget {
    let modes = row(cards.values().map(mode_card));
    let others = row([
        labelled_button(LoadMenu, Icon::Load, "Load"),
        labelled_button(OpenMenu, Icon::Open, "Open a file"),
        labelled_button(SettingsMenu, Icon::Settings, "Settings"),
        labelled_button(HelpMenu, Icon::Help, "Controls"),
        labelled_button(Travel::Quit, Icon::Quit, "Quit"),
    ]
    .map(|button| button.tall(40.0).styled(|node| node.flex_grow = 1.0)));
    let logo = row([banner(Drawing::Icon(Icon::Logo), Vec2::new(520.0, 150.0))])
        .centred()
        .filled(palette::NIGHT, 18.0);
    let resume = saves.0.first().map(|(newest, _)| {
        let about = newest
            .header
            .as_ref()
            .map(|header| note(format!("{} · {}", summary(header), newest.saved_at)));
        menu_button(Travel::Continue, Icon::Play, "Continue")
            .and(about.ok())
            .tall(52.0)
            .suggested(true)
    });
    let menu = card(
        column([logo]).and(resume).and([modes.wrapping().wide(888.0).gap(8.0), others.gap(8.0)]),
    )
    .gap(8.0)
    .padded(12.0, 12.0)
    .filled(palette::CREAM, 28.0);
    scrim(menu, palette::THIN_SCRIM)
}
