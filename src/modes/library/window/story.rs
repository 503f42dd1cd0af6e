//! The career's scenes, and recording its stars.

use bevy::prelude::*;

use super::{college::CollegeMenu, favours::FavourMenu, in_tray::InTray, stars::stars};
use crate::{
    art::Icon,
    modes::{
        library::{
            art::{COLLEGE, FAVOUR},
            content::career::{Appointed, Career, CareerRecord},
            mode::MODE,
            state::standing::Standing,
        },
        rescue::window::play_scene,
    },
    window::{
        action::Back,
        game::Game,
        layout::Layout,
        progress::ProgressWriter,
        screen::{InMode, in_mode},
        sets::GameSystems,
        ui::{AddDialog, Widget, choices, frame, menu_button, note, row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_dialog(star)
        .add_observer(tell)
        .add_systems(OnEnter(InMode(MODE)), arrive)
        .add_systems(Update, record_stars.run_if(in_mode(MODE)).in_set(GameSystems::Control));
}

/// The scene for as many stars as the library has.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TellStory;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StarMenu;

fn arrive(game: Res<Game>, mut tray: ResMut<InTray>) {
    if game.view().ticks() == 0 {
        tray.add(TellStory);
    }
}

fn tell(_: On<TellStory>, game: Res<Game>, mut commands: Commands) {
    let scene = Standing::of(game.view())
        .and_then(|it| Career::appointment(it.terms.career?)?.scenes.get(it.stars()));
    if let Some(scene) = scene.filter(|it| !it.is_empty()) {
        play_scene(&mut commands, scene);
    }
}

/// From how things stand and not from the event, so that a star in a save counts too.
fn record_stars(game: Res<Game>, mut writer: ProgressWriter) {
    if let Some(standing) = Standing::of(game.view())
        && let Some(post) = standing.terms.career.and_then(Career::appointment)
        && game.view().mode_part::<Appointed>().is_some()
        && standing.stars().min(post.scenes.len() - 1)
            > writer.progress.get::<CareerRecord>().stars_at(post).into()
    {
        writer.record(|record: &mut CareerRecord| record.earn(&post.level, standing.stars() as u8));
    }
}

fn star(_: In<StarMenu>, game: Res<Game>, layout: Res<Layout>) -> Option<Widget> {
    let standing = Standing::of(game.view())?;
    let (earned, all) = (standing.stars(), standing.terms.all_stars());
    let about = note(if earned < all {
        "The college has new goals for you."
    } else {
        "There is no more to prove here, but the doors stay open."
    });
    let career = standing.terms.career.map(|_| {
        [
            menu_button(FavourMenu, FAVOUR, "Spend it on a favour"),
            menu_button(CollegeMenu, COLLEGE, "The other libraries"),
        ]
    });
    let buttons = [menu_button(Back, Icon::Play, "Carry on here").suggested(true)]
        .into_iter()
        .chain(career.into_iter().flatten());
    let earned = row([stars(earned, all.min(5), layout.pick_by_height(64.0, 40.0))]).centred();
    Some(
        frame("A star!", [earned, about, choices(buttons, &layout)])
            .wide(layout.pick_by_height(440.0, 600.0)),
    )
}
