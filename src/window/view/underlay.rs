//! Begins each frame from a picture, in place of a clear colour.
//!
//! It is copied, because without a GPU a sprite as large as the window would cost ten times as much.

use bevy::{
    core_pipeline::schedule::{Core2d, Core2dSystems},
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_asset::RenderAssets,
        render_resource::{PipelineCache, TextureFormat, TextureUsages},
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Underlay>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<Underlay>()
            .add_systems(ExtractSchedule, exchange)
            .add_systems(Core2d, copy_picture.in_set(Core2dSystems::Prepass));
    }
}

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

#[derive(Resource, Clone, Default)]
pub struct Underlay {
    /// From [`blank_picture`], and as large as the window.
    pub picture: Option<Handle<Image>>,
    /// Whether a picture taken now would be whole, and could be copied. The renderer sets it.
    pub is_possible: bool,
}

/// For a camera to draw on.
pub fn blank_picture(size: UVec2) -> Image {
    let mut image = Image::new_target_texture(size.x.max(1), size.y.max(1), FORMAT, None);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}

fn exchange(
    pipelines: Option<Res<PipelineCache>>,
    targets: Query<&ViewTarget>,
    mut main: ResMut<MainWorld>,
    mut extracted: ResMut<Underlay>,
) {
    let mut underlay = main.resource_mut::<Underlay>();
    underlay.is_possible = pipelines.is_some_and(|it| it.waiting_pipelines().next().is_none())
        && targets.iter().all(|it| it.main_texture_format() == FORMAT);
    extracted.clone_from(&underlay);
}

fn copy_picture(
    view: ViewQuery<&ViewTarget>,
    underlay: Res<Underlay>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let frame = view.into_inner().main_texture();
    let picture = underlay.picture.as_ref().and_then(|it| images.get(it)).map(|it| &it.texture);
    if let Some(picture) = picture.filter(|it| it.size() == frame.size()) {
        context.command_encoder().copy_texture_to_texture(
            picture.as_image_copy(),
            frame.as_image_copy(),
            frame.size(),
        );
    }
}
