//! Drawings as textures, each made when it is first needed at the size that it is needed.

use std::hash::Hash;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;

use crate::art::{Drawing, Ground, Rasteriser};

pub fn plugin(app: &mut App) {
    app.init_resource::<TextureCache>();
}

/// The most tiles that there may be then fit in 4096 pixels each way at the closest zoom.
const GROUND_COLUMNS: u32 = 16;
/// Zooming and resizing leave textures behind. Past this many, those in use are made afresh.
const MOST_KEPT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sizing {
    /// The bits of an `f32`, which cannot itself be a key.
    Scaled(u32),
    /// The same, for a sprite that is turned.
    Turned(u32),
    Fitted(UVec2),
}

#[derive(Resource)]
pub struct TextureCache {
    rasteriser: Rasteriser,
    textures: HashMap<(Drawing, Sizing), (Handle<Image>, Vec2)>,
    grounds: Vec<Ground>,
    ground_indices: HashMap<Ground, u32>,
    /// Never dropped, since bevy_ecs_tilemap would keep its copy of each regardless.
    ground_sheets: HashMap<u32, Handle<Image>>,
}

impl Default for TextureCache {
    fn default() -> Self {
        Self {
            rasteriser: default(),
            textures: default(),
            grounds: Ground::all(),
            ground_indices: Ground::all().into_iter().zip(0..).collect(),
            ground_sheets: default(),
        }
    }
}

impl TextureCache {
    /// The texture, and its size in pixels.
    pub fn scaled(
        &mut self,
        images: &mut Assets<Image>,
        drawing: Drawing,
        scale: f32,
    ) -> (Handle<Image>, Vec2) {
        self.texture(images, drawing, Sizing::Scaled(scale.to_bits()))
    }

    /// Made afresh each time.
    pub fn pixmap(&mut self, drawing: Drawing, scale: f32) -> Pixmap {
        self.rasteriser.render(drawing, scale)
    }

    pub fn turned(
        &mut self,
        images: &mut Assets<Image>,
        drawing: Drawing,
        scale: f32,
    ) -> (Handle<Image>, Vec2) {
        self.texture(images, drawing, Sizing::Turned(scale.to_bits()))
    }

    pub fn has_scaled(&self, drawing: Drawing, scale: f32) -> bool {
        self.textures.contains_key(&(drawing, Sizing::Scaled(scale.to_bits())))
    }

    pub fn fitted(
        &mut self,
        images: &mut Assets<Image>,
        drawing: Drawing,
        pixels: UVec2,
    ) -> Handle<Image> {
        self.texture(images, drawing, Sizing::Fitted(pixels)).0
    }

    pub fn ground_sheet(&mut self, images: &mut Assets<Image>, tile_pixels: u32) -> Handle<Image> {
        let render = || {
            images.add(image_of(self.rasteriser.render_ground(
                &self.grounds,
                GROUND_COLUMNS,
                tile_pixels,
            )))
        };
        self.ground_sheets.entry(tile_pixels).or_insert_with(render).clone()
    }

    pub fn ground_index(&self, ground: Ground) -> u32 {
        self.ground_indices.get(&ground).copied().unwrap_or_default()
    }

    fn texture(
        &mut self,
        images: &mut Assets<Image>,
        drawing: Drawing,
        sizing: Sizing,
    ) -> (Handle<Image>, Vec2) {
        if self.textures.len() > MOST_KEPT {
            self.textures.clear();
        }
        let render = || {
            let image = match sizing {
                Sizing::Scaled(bits) => {
                    image_of(self.rasteriser.render(drawing, f32::from_bits(bits)))
                }
                Sizing::Turned(bits) => {
                    smooth(image_of(self.rasteriser.render(drawing, f32::from_bits(bits))))
                }
                Sizing::Fitted(pixels) => {
                    smooth(image_of(self.rasteriser.render_to_fit(drawing, pixels.as_vec2())))
                }
            };
            let size = image.size_f32();
            (images.add(image), size)
        };
        self.textures.entry((drawing, sizing)).or_insert_with(render).clone()
    }
}

pub fn image_of(pixmap: Pixmap) -> Image {
    let size = UVec2::new(pixmap.width(), pixmap.height());
    rgba_image(size, pixmap.take_demultiplied())
}

/// For an image that is stretched or turned. Others lie texel on pixel, and are not filtered,
/// because that is slow without a GPU.
pub fn smooth(image: Image) -> Image {
    Image { sampler: ImageSampler::linear(), ..image }
}

pub fn rgba_image(size: UVec2, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
