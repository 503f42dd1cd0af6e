//! The title screen, above and below a room that is living by itself.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    files::OpenMenu,
    load::LoadMenu,
    save_list::{SaveList, list_saves, summary},
    settings::SettingsMenu,
};
use crate::{
    art::{Drawing, Icon, TILE},
    platform::IS_BROWSER,
    window::{
        action::Action,
        camera::MapCamera,
        dialogs::Dialogs,
        game::Game,
        layout::Layout,
        menus::{HelpMenu, TitleCard, TitleCards},
        palette,
        saving::Travel,
        screen::Screen,
        sets::GameSystems,
        ui::{
            Slot, Widget, banner, button, card, column, fill, grid, heading, icon, icon_button,
            label, labelled_button, note, row, scrim, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    let is_uncovered = |dialogs: Res<Dialogs>| dialogs.top().is_none();
    app.add_systems(OnEnter(Screen::Title), list_saves).add_systems(
        Update,
        (
            frame_room.in_set(GameSystems::Prepare),
            fill(Slot::Dialog, title_screen).run_if(is_uncovered),
        )
            .run_if(in_state(Screen::Title)),
    );
}

const LOGO: Vec2 = Vec2::new(520.0, 150.0);
/// A tile is never smaller, so a small window shows the middle of the room and not all of it.
const LEAST_TILE: f32 = 22.0;
/// The widths of Continue, and of the other menus' buttons with their names.
const CONTINUE_WIDTH: f32 = 280.0;
const NAMED_MENUS_WIDTH: f32 = 540.0;

/// The sizes that the menus and the camera agree on, in interface units.
struct Measures {
    logo: Vec2,
    /// Round the logo, and between the modes.
    gap: f32,
    columns: u16,
    mode_height: f32,
    /// There is room to say what each mode is.
    has_words: bool,
    has_icons: bool,
    /// Left for notices, which the roomy layout shows at the foot of the window.
    foot: f32,
}

impl Measures {
    fn of(layout: &Layout) -> Self {
        let has_words = !layout.is_low();
        Self {
            logo: LOGO * if layout.is_low() || layout.size.x < 1000.0 { 0.3 } else { 0.5 },
            gap: layout.pick_by_height(6.0, 4.0),
            columns: layout.pick_by_height(layout.columns(290.0, 3), 4),
            mode_height: if has_words { 64.0 } else { 44.0 },
            has_words,
            has_icons: layout.size.x >= 820.0,
            foot: layout.pick(36.0, 0.0),
        }
    }

    /// What the menus leave for the room.
    fn clearing(&self, layout: &Layout, modes: usize) -> Rect {
        let rows = modes.div_ceil(self.columns.into()) as f32;
        let below = rows * (self.mode_height + self.gap) + 3.0 * self.gap + self.foot;
        Rect::new(0.0, self.logo.y + 3.0 * self.gap, layout.size.x, layout.size.y - below)
    }
}

fn frame_room(
    game: Res<Game>,
    (cards, layout): (Res<TitleCards>, Res<Layout>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: ResMut<MapCamera>,
) {
    let clearing = Measures::of(&layout).clearing(&layout, cards.len());
    let size = game.view().grid().size();
    let tiles = Vec2::new(size.width as f32, size.height as f32);
    let tile = (clearing.size() / tiles).min_element().max(LEAST_TILE);
    let scale = layout.scale * window.scale_factor();
    camera.scale_from(1, tile * scale);
    camera.put(tiles * TILE / 2.0, clearing.center() * scale);
}

fn mode_card(card: &TitleCard, saves: &SaveList, measures: &Measures, is_first: bool) -> Widget {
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
    let main = if measures.has_words {
        let width = if is_first && measures.columns > 1 { 480.0 } else { 190.0 };
        let words = column([heading(card.mode.name()), note(about).within(width)]).gap(0.0);
        button(action, row([icon(card.icon, 48.0), words.wide(width).shrinking().growing()]))
            .gap(8.0)
    } else {
        let resume = latest.filter(|_| measures.has_icons).map(|_| note("Resume"));
        let words = column([label(card.mode.name()).shrinking()]).and(resume).shrinking();
        let picture = (measures.has_icons || latest.is_none()).then(|| icon(card.icon, 30.0));
        button(action, row(picture).and([words.gap(0.0).growing()])).tip(about)
    };
    let main = main
        .padded(4.0, 1.0)
        .at_least_tall(measures.mode_height)
        .suggested(is_first && saves.0.is_empty());
    let afresh = latest.map(|_| {
        button(card.action.clone(), row([label(card.afresh)])).wide(if measures.has_icons {
            54.0
        } else {
            48.0
        })
    });
    row([main.shrinking().growing()]).and(afresh).gap(2.0).styled(|node| {
        (node.align_items, node.min_width) = (AlignItems::Stretch, px(0));
    })
}

fn continue_button(saves: &SaveList, is_wide: bool) -> Option<Widget> {
    let (newest, _) = saves.0.first()?;
    let about = newest.header.as_ref().ok().map(|header| match is_wide {
        true => summary(header),
        false => words::clipped(&header.room, 16),
    });
    let words = column([heading("Continue")]).and(about.map(|it| note(it).within(300.0))).gap(0.0);
    let resume = button(Travel::Continue, row([icon(Icon::Play, 26.0), words.shrinking()]));
    let resume = resume.gap(8.0).padded(10.0, 2.0).at_least_tall(52.0).shrinking().suggested(true);
    Some(resume.styled(|node| node.border = UiRect::all(px(2))))
}

fn other_menus(has_names: bool) -> Widget {
    let menus: [(Action, _, _); 4] = [
        (LoadMenu.into(), Icon::Load, "Load"),
        (OpenMenu.into(), Icon::Open, "Open a file"),
        (SettingsMenu.into(), Icon::Settings, "Settings"),
        (HelpMenu.into(), Icon::Help, "Controls"),
    ];
    let quit = (!IS_BROWSER).then(|| (Travel::Quit.into(), Icon::Quit, "Quit"));
    let buttons = menus.into_iter().chain(quit).map(|(action, picture, name)| match has_names {
        true => labelled_button(action, picture, name).tall(40.0),
        false => icon_button(action, picture, name),
    });
    card(row(buttons)).gap(3.0).padded(4.0, 3.0)
}

fn title_screen(cards: Res<TitleCards>, saves: Res<SaveList>, layout: Res<Layout>) -> Widget {
    let measures = Measures::of(&layout);
    let Measures { logo, gap, columns, foot, .. } = measures;
    let mut modes = Vec::from_iter(
        cards.values().enumerate().map(|(nth, card)| mode_card(card, &saves, &measures, nth == 0)),
    );
    // The first takes the width that would be left over in the last row.
    let spare = modes.len().next_multiple_of(columns.into()) - modes.len();
    if let Some(first) = modes.first_mut() {
        first.face.node.grid_column = GridPlacement::span(1 + spare as u16);
    }
    let modes = grid(columns, modes);
    let modes = card(column([modes.gap(gap)]))
        .padded(gap + 2.0, gap)
        .wide((layout.size.x - 8.0).min(916.0))
        .styled(|node| node.align_self = AlignSelf::Center);

    let resume = continue_button(&saves, layout.size.x >= 1000.0);
    let spare = layout.size.x - logo.x - resume.as_ref().map_or(0.0, |_| CONTINUE_WIDTH);
    let logo = row([banner(Drawing::Icon(Icon::Logo), logo)]).filled(palette::NIGHT, 14.0);
    let top = row([logo.padded(gap, gap), spacer()]).and(resume);
    let top = top.and([other_menus(spare >= NAMED_MENUS_WIDTH)]).top_aligned();

    // From the foot upwards, so that the keyboard comes to the modes first.
    let menus = column([modes.scrolling_after(0), spacer(), top]).styled(|node| {
        (node.flex_direction, node.height) = (FlexDirection::ColumnReverse, percent(100));
        node.padding.bottom = px(foot);
    });
    scrim(menus.wide(layout.size.x), Color::NONE, &layout)
}
