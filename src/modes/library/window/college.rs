//! The map of the college, from which the career's libraries are taken up.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    open_ended::{OpenEndedMenu, welcome_guests},
    stars::stars,
};
use crate::{
    art::Icon,
    modes::library::{
        art::{COLLEGE_MAP, LIBRARY, building},
        content::career::{Appointment, Career, CareerRecord, MOST_STARS},
        mode::MODE,
    },
    window::{
        home::Home,
        layout::Layout,
        progress::{OfferRecovery, PlayerProgress},
        saving::{Destination, Travel, go_or_report},
        ui::{
            AddDialog, Widget, banner, button, choices, column, frame, grid, icon, label,
            labelled_button, menu_button, note, row, spacer,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>()
        .add_dialog(college)
        .add_dialog(appointment)
        .add_observer(take_up)
        .add_observer(look_for_saves);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CollegeMenu;

/// By its place in the career, as is the next.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AppointmentMenu(pub usize);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeUp(pub usize);

/// The latest save of the library that was last asked about, and how things stand in it.
#[derive(Resource, Default)]
struct Unfinished(Option<(PathBuf, String)>);

const MAP: Vec2 = Vec2::new(760.0, 340.0);
const PLOT: Vec2 = Vec2::new(164.0, 88.0);

fn look_for_saves(
    menu: On<AppointmentMenu>,
    home: Res<Home>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    let name = &Career::get().libraries[menu.0].name;
    unfinished.0 = home.saves().list().into_iter().flatten().find_map(|save| {
        let header = save.header.ok().filter(|it| it.mode == MODE && it.room == *name)?;
        Some((save.path, header.summary.unwrap_or_default()))
    });
    commands.trigger(OfferRecovery);
}

fn take_up(post: On<TakeUp>, progress: Res<PlayerProgress>, mut commands: Commands) {
    let level = Career::get().libraries[post.0].level_for(progress.get());
    go_or_report(level.map(|it| Destination::level(welcome_guests(it, &progress))), &mut commands);
}

fn plot(place: usize, post: &Appointment, record: &CareerRecord, side: f32) -> Widget {
    let (is_open, earned) = (record.all_stars() >= post.stars, record.stars_at(post));
    let standing = match is_open {
        true => stars(earned.into(), MOST_STARS.into(), 18.0),
        false => row([icon(Icon::Lock, 18.0), note(words::count(post.stars, "star"))]),
    };
    let face =
        column([row([icon(building(place), side), standing]), label(&post.name).shrinking()]);
    button(AppointmentMenu(place), face.gap(0.0)).padded(2.0, 2.0).suggested(is_open && earned == 0)
}

fn college(_: In<CollegeMenu>, progress: Res<PlayerProgress>, layout: Res<Layout>) -> Widget {
    let (record, libraries) = (progress.get::<CareerRecord>(), &Career::get().libraries);
    let posts = libraries.iter().enumerate();
    let map = if layout.is_low() || layout.size.x < MAP.x + 60.0 {
        grid(4, posts.map(|(place, it)| plot(place, it, record, 28.0))).gap(4.0)
    } else {
        let plots = posts.map(|(place, it)| {
            let corner = Vec2::from(it.at) - PLOT / 2.0;
            let plot = plot(place, it, record, 48.0).wide(PLOT.x).tall(PLOT.y);
            plot.styled(|node| {
                (node.position_type, node.left, node.top) =
                    (PositionType::Absolute, px(corner.x), px(corner.y))
            })
        });
        row([banner(COLLEGE_MAP, MAP)]).and(plots).wide(MAP.x)
    };
    let tally = format!(
        "{} of {} stars. They open libraries, and buy favours.",
        record.all_stars(),
        libraries.len() * usize::from(MOST_STARS)
    );
    let foot = row([
        note(tally).shrinking(),
        spacer(),
        labelled_button(OpenEndedMenu, LIBRARY, "Open-ended game"),
    ]);
    frame("The College", [map, foot]).wide(MAP.x + 44.0)
}

fn appointment(
    In(AppointmentMenu(place)): In<AppointmentMenu>,
    progress: Res<PlayerProgress>,
    unfinished: Res<Unfinished>,
    layout: Res<Layout>,
) -> Widget {
    let (record, post) = (progress.get::<CareerRecord>(), &Career::get().libraries[place]);
    let words = column([
        note(&post.about).shrinking(),
        stars(record.stars_at(post).into(), MOST_STARS.into(), 24.0),
    ]);
    let about = row([icon(building(place), 72.0), words.shrinking()]).gap(14.0);
    let resume = unfinished.0.as_ref().map(|(path, summary)| {
        menu_button(Travel::OpenFile(path.clone()), Icon::Play, &format!("Resume: {summary}"))
            .suggested(true)
    });
    let begin = menu_button(
        TakeUp(place),
        building(place),
        if resume.is_some() { "Begin again" } else { "Begin" },
    )
    .suggested(resume.is_none());
    let ways = match post.stars.saturating_sub(record.all_stars()) {
        0 => choices(resume.into_iter().chain([begin]), &layout),
        more => row([
            icon(Icon::Lock, 22.0),
            label(format!("Earn {more} more, in any of the others, to open it")).shrinking(),
        ]),
    };
    frame(&post.name, [about, ways]).wide(560.0)
}
