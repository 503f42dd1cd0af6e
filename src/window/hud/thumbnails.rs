//! Small pictures of levels, for lists. Each is drawn in the background when it is first shown.

use std::collections::HashMap;

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use crate::{
    art::{Icon, picture::Picture},
    platform::{jobs::Job, work::Work},
    sim::{Level, Simulation},
    window::{
        action::Action,
        palette,
        sets::GameSystems,
        ui::{Widget, button, column, icon, label, note, photo, row},
        view::{image_of, smooth},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>().add_systems(Update, collect.in_set(GameSystems::Prepare));
}

const MOST_KEPT: usize = 200;

#[derive(Resource, Default)]
pub struct Thumbnails {
    /// With its size. One that could not be drawn has none.
    drawn: HashMap<String, Option<(Handle<Image>, Vec2)>>,
    drawing: Option<Job<(String, Option<Pixmap>)>>,
}

impl Thumbnails {
    /// For a list of numbered levels: its picture, a badge, and the best score.
    pub fn level_card(
        &mut self,
        action: impl Into<Action>,
        (number, level): (usize, &Level),
        badge: Icon,
        best: Option<u32>,
    ) -> Widget {
        let picture = self.of(&level.info.name, Vec2::new(128.0, 68.0), || Some(level.clone()));
        let result =
            column([icon(badge, 34.0)]).and(best.map(|it| note(it.to_string()))).gap(0.0).centred();
        let name = label(format!("{}. {}", number + 1, level.info.name)).shrinking();
        let face =
            column([row([picture, result]), row([name]).tall(42.0)]).gap(0.0).growing().shrinking();
        button(action, face)
            .padded(6.0, 4.0)
            .styled(|node| node.justify_content = JustifyContent::Start)
    }

    /// It fills `size`, and is blank for a frame or two. The key must differ whenever the level does.
    pub fn of(&mut self, key: &str, size: Vec2, level: impl FnOnce() -> Option<Level>) -> Widget {
        let drawn = self.drawn.get(key).cloned();
        if drawn.is_none() && self.drawing.is_none() {
            let (key, level) = (key.to_owned(), level());
            let draw = |level| Picture::of(Simulation::new(level).view()).thumbnail();
            self.drawing = Some(Job::start(Work::new(|_| async move { (key, level.map(draw)) })));
        }
        let picture = drawn
            .flatten()
            .map(|(image, pixels)| photo(image, (pixels * (size / pixels).min_element()).floor()));
        row(picture).centred().wide(size.x).tall(size.y).filled(palette::NIGHT, 4.0)
    }
}

fn collect(mut thumbnails: ResMut<Thumbnails>, mut images: ResMut<Assets<Image>>) {
    if let Some((key, pixmap)) = Job::poll(&mut thumbnails.drawing) {
        if thumbnails.drawn.len() >= MOST_KEPT {
            thumbnails.drawn.clear();
        }
        let image = pixmap.map(image_of).map(smooth);
        let sized = image.map(|it| (it.size_f32(), images.add(it)));
        thumbnails.drawn.insert(key, sized.map(|(size, image)| (image, size)));
    }
}
