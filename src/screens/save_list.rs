//! The saves on disk, as the title screen and the Load menu list them.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};

use crate::{
    formats::save::{Header, Listed},
    window::{home::Home, notice::Notice, saving::Restored, words},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveList>().add_observer(|_: On<Restored>, mut commands: Commands| {
        commands.run_system_cached(list_saves);
    });
}

/// A picture, and its size in pixels.
pub type Thumbnail = (Handle<Image>, Vec2);

/// Newest first.
#[derive(Resource, Default)]
pub struct SaveList(pub Vec<(Listed, Option<Thumbnail>)>);

pub fn list_saves(
    home: Res<Home>,
    mut saves: ResMut<SaveList>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let with_picture = |mut listed: Listed| {
        let picture = listed.picture.take().and_then(|png| decode(&png));
        (
            listed,
            picture
                .map(|image| (image.size_f32(), images.add(image)))
                .map(|(size, image)| (image, size)),
        )
    };
    match home.saves().list() {
        Ok(listed) => saves.0 = listed.into_iter().map(with_picture).collect(),
        Err(error) => commands.trigger(Notice::trouble(error)),
    }
}

fn decode(png: &[u8]) -> Option<Image> {
    let (format, usage) = (ImageType::Extension("png"), RenderAssetUsages::default());
    Image::from_buffer(
        png,
        format,
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        usage,
    )
    .ok()
}

pub fn summary(header: &Header) -> String {
    let room = words::clipped(&header.room, 24);
    match &header.summary {
        Some(summary) => format!("{room}, {}", words::clipped(summary, 40)),
        None => room,
    }
}
