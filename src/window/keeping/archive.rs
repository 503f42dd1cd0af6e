//! The saves on disk, as the title screen and the Load dialog list them.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};

use crate::{
    formats::save::Listed,
    window::{
        action::Action,
        settings::Home,
        ui::{Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>().add_observer(take_stock);
}

/// A picture, and its size in pixels.
pub type Thumbnail = (Handle<Image>, Vec2);

/// Newest first.
#[derive(Resource, Default)]
pub struct Archive(pub Vec<(Listed, Option<Thumbnail>)>);

fn take_stock(
    action: On<Action>,
    home: Res<Home>,
    mut archive: ResMut<Archive>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let deleted = match &*action {
        Action::Show(Dialog::Title | Dialog::Load) => Ok(()),
        Action::DeleteSave(path) => {
            commands.trigger(Action::Back);
            archive
                .0
                .iter()
                .find(|(listed, _)| listed.path == *path)
                .map_or(Ok(()), |(listed, _)| home.saves().delete(listed))
        }
        _ => return,
    };
    let with_picture = |mut listed: Listed| {
        let picture = listed.picture.take().and_then(|png| decode(&png));
        (
            listed,
            picture
                .map(|image| (image.size_f32(), images.add(image)))
                .map(|(size, image)| (image, size)),
        )
    };
    match deleted.and(home.saves().list()) {
        Ok(listed) => archive.0 = listed.into_iter().map(with_picture).collect(),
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
        ImageSampler::Default,
        usage,
    )
    .ok()
}
