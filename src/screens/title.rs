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
    platform::IS_BROWSER,
    window::{
        dialogs::Dialogs,
        layout::Layout,
        menus::{HelpMenu, TitleCard, TitleCards},
        palette,
        saving::Travel,
        screen::Screen,
        ui::{
            Slot, Widget, banner, button, card, column, fill, grid, heading, icon, label,
            labelled_button, note, row, scrim,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    let is_uncovered = |dialogs: Res<Dialogs>| dialogs.top().is_none();
    app.add_systems(OnEnter(Screen::Title), list_saves).add_systems(
        Update,
        fill(Slot::Dialog, title_screen).run_if(in_state(Screen::Title).and_then(is_uncovered)),
    );
}

const LOGO: Vec2 = Vec2::new(520.0, 150.0);

fn mode_card(card: &TitleCard, saves: &SaveList, layout: &Layout) -> Widget {
    let mut own = saves.0.iter().filter_map(|(save, _)| Some((save, save.header.as_ref().ok()?)));
    let latest = own.find(|(_, header)| header.mode == card.mode);
    let (action, about) = match latest {
        Some((save, header)) => {
            let is_named = header.room != card.mode.name();
            let what = if is_named { words::clipped(&header.room, 24) } else { "your game".into() };
            (Travel::OpenFile(save.path.clone()).into(), format!("Resume {what}"))
        }
        None => (card.action.clone(), card.about.into()),
    };
    let words = column([heading(card.mode.name()), note(about).within(190.0)]).gap(0.0).wide(190.0);
    let picture = icon(card.icon, layout.pick_by_height(56.0, 44.0));
    let main = button(action, row([picture, words.shrinking()]))
        .gap(layout.pick_by_height(12.0, 6.0))
        .padded(6.0, 3.0)
        .at_least_tall(layout.pick_by_height(96.0, 88.0));
    let afresh = latest.map(|_| button(card.action.clone(), row([label(card.afresh)])).wide(54.0));
    row([main.shrinking().growing()]).and(afresh).gap(2.0).styled(|node| {
        (node.align_items, node.min_width) = (AlignItems::Stretch, px(0));
    })
}

fn title_screen(cards: Res<TitleCards>, saves: Res<SaveList>, layout: Res<Layout>) -> Widget {
    let columns = layout.pick_by_height(layout.columns(290.0, 3), 3);
    let modes = grid(columns, cards.values().map(|card| mode_card(card, &saves, &layout)));
    let others = [
        labelled_button(LoadMenu, Icon::Load, "Load"),
        labelled_button(OpenMenu, Icon::Open, "Open a file"),
        labelled_button(SettingsMenu, Icon::Settings, "Settings"),
        labelled_button(HelpMenu, Icon::Help, "Controls"),
    ];
    let quit = (!IS_BROWSER).then(|| labelled_button(Travel::Quit, Icon::Quit, "Quit"));
    let stretched = |button: Widget| button.tall(40.0).styled(|node| node.flex_grow = 1.0);
    let others = row(others.into_iter().chain(quit).map(stretched));
    let logo = row([banner(Drawing::Icon(Icon::Logo), LOGO * layout.pick_by_height(1.0, 0.44))])
        .centred()
        .filled(palette::NIGHT, 18.0);
    let resume = saves.0.first().map(|(newest, _)| {
        let about = newest
            .header
            .as_ref()
            .map(|header| note(format!("{} · {}", summary(header), newest.saved_at)));
        let words = row([heading("Continue")]).and(about.ok().map(Widget::shrinking));
        let words = match layout.is_low() {
            true => column(words.children).gap(0.0),
            false => words.gap(12.0),
        };
        button(Travel::Continue, row([icon(Icon::Play, 26.0), words.shrinking().growing()]))
            .gap(12.0)
            .padded(14.0, 0.0)
            .at_least_tall(52.0)
            .suggested(true)
    });
    let top = grid(if layout.is_low() && resume.is_some() { 2 } else { 1 }, [logo]).and(resume);
    let menu = card(column([top, modes, others.gap(8.0)]))
        .gap(8.0)
        .padded(12.0, layout.pick_by_height(12.0, 10.0))
        .filled(palette::CREAM, layout.pick_by_height(28.0, 20.0))
        .wide(916.0);
    scrim(menu.scrolling_after(0), palette::THIN_SCRIM, &layout)
}
