//! Small pictures of levels, for lists. Each is drawn in the background when it is first shown.

use std::collections::HashMap;

use bevy::{image::ImageSampler, prelude::*};
use resvg::tiny_skia::Pixmap;

use crate::{
    art::picture::Picture,
    platform::{jobs::Job, work::Work},
    sim::{Level, Simulation},
    window::{
        palette,
        sets::GameSystems,
        ui::{Widget, photo, row},
        view::image_of,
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
        let image = pixmap.map(|it| Image { sampler: ImageSampler::linear(), ..image_of(it) });
        let sized = image.map(|it| (it.size_f32(), images.add(it)));
        thumbnails.drawn.insert(key, sized.map(|(size, image)| (image, size)));
    }
}
