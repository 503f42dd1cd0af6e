//! A distant crowd as one picture, painted here each frame. A sprite for each of thousands would
//! cost far more, and most of all without a GPU.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*, sprite::Anchor};

use resvg::tiny_skia::Pixmap;

use super::{
    sprites::z_of,
    textures::{TextureCache, rgba_image},
};
use crate::{
    art::{
        Drawing,
        stage::{Depth, Staged},
    },
    window::{camera::MapCamera, game::PlayStamp, screen::AnyRoom},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Canvas::default(),
            Sprite::default(),
            Anchor::TOP_LEFT,
            Visibility::Hidden,
        ));
    });
    app.add_systems(OnExit(AnyRoom), |mut canvas: CrowdCanvas| canvas.hide());
}

/// People stay a few pixels high, however far away.
const LEAST_ZOOM: f32 = 0.09;
/// Of 255. Fainter pixels are not worth their time.
const LEAST_OPACITY: u8 = 24;

type Pixel = [u8; 4];

#[derive(Component, Default)]
pub(super) struct Canvas {
    /// The moment of play and the view that it shows.
    shows: Option<((PlayStamp, f32), MapCamera)>,
    cutouts: Vec<Cutout>,
    /// Of the cutout for each drawing, at each scale.
    places: HashMap<(Drawing, u32), usize>,
}

/// A drawing's pixels, at the zoom of the canvas.
struct Cutout {
    size: IVec2,
    /// Those that show, each with its column and row.
    ink: Vec<([u16; 2], Pixel)>,
}

#[derive(SystemParam)]
pub struct CrowdCanvas<'w, 's> {
    camera: Res<'w, MapCamera>,
    textures: ResMut<'w, TextureCache>,
    images: ResMut<'w, Assets<Image>>,
    canvas: Single<
        'w,
        's,
        (&'static mut Canvas, &'static mut Sprite, &'static mut Transform, &'static mut Visibility),
    >,
}

impl CrowdCanvas<'_, '_> {
    pub fn hide(&mut self) {
        let (canvas, sprite, _, visibility) = &mut *self.canvas;
        if visibility.set_if_neq(Visibility::Hidden) {
            (**canvas, **sprite) = default();
        }
    }

    /// Later figures cover earlier ones, and all else covers them, so that what they carry shows.
    /// Nothing is done if the moment and the view are as they were.
    pub fn paint(&mut self, moment: (PlayStamp, f32), drawings: impl Iterator<Item = Staged>) {
        let (camera, (canvas, sprite, transform, visibility)) = (&*self.camera, &mut *self.canvas);
        let Canvas { shows, cutouts, places } = &mut **canvas;
        match shows.replace((moment, camera.clone())) {
            Some(before) if Some(&before) == shows.as_ref() => return,
            Some((_, before)) if before.zoom() != camera.zoom() => (*cutouts, *places) = default(),
            _ => {}
        }
        let (origin, zoom, mut layers) =
            (camera.on_screen(Vec2::ZERO), camera.zoom(), [Vec::new(), Vec::new()]);
        let (mut first, mut last) = (IVec2::MAX, IVec2::MIN);
        drawings.for_each(|Staged { drawing, centre, scale, .. }| {
            let place = *places.entry((drawing, scale.to_bits())).or_insert_with(|| {
                cutouts
                    .push(Cutout::of(self.textures.pixmap(drawing, zoom.max(LEAST_ZOOM) * scale)));
                cutouts.len() - 1
            });
            let at = (origin + centre * zoom).as_ivec2() - cutouts[place].size / 2;
            (first, last) = (first.min(at), last.max(at + cutouts[place].size));
            layers[usize::from(!matches!(drawing, Drawing::Figure(..)))].push((place, at));
        });
        if first == IVec2::MAX {
            return self.hide();
        }
        let size = last - first;
        let mut pixels = vec![Pixel::default(); size.element_product() as usize];
        for &(place, at) in layers.iter().flatten() {
            cutouts[place].press(&mut pixels, size.x as usize, (at - first).as_uvec2());
        }
        let image = rgba_image(size.as_uvec2(), pixels.into_flattened());
        if let Some(mut old) =
            self.images.get_mut(&sprite.image).filter(|_| **visibility != Visibility::Hidden)
        {
            *old = image;
        } else {
            sprite.image = self.images.add(image);
        }
        let top_left = camera.on_map(first.as_vec2()).at;
        sprite.custom_size = Some(size.as_vec2() / zoom);
        transform.translation = Vec3::new(top_left.x, -top_left.y, z_of(Depth::Crowd));
        **visibility = Visibility::Visible;
    }
}

impl Cutout {
    fn of(pixmap: Pixmap) -> Self {
        let size = IVec2::new(pixmap.width() as i32, pixmap.height() as i32);
        let bytes = pixmap.take_demultiplied();
        let pixels =
            (0..).zip(bytes.as_chunks::<4>().0).filter(|(_, pixel)| pixel[3] >= LEAST_OPACITY);
        let ink =
            pixels.map(|(nth, &pixel)| ([nth % size.x, nth / size.x].map(|it| it as u16), pixel));
        Self { size, ink: ink.collect() }
    }

    #[inline]
    fn press(&self, canvas: &mut [Pixel], width: usize, at: UVec2) {
        let canvas = &mut canvas[at.y as usize * width + at.x as usize..];
        for &([x, y], ink) in &self.ink {
            let under = &mut canvas[y as usize * width + x as usize];
            *under = over(u32::from_le_bytes(ink), u32::from_le_bytes(*under)).to_le_bytes();
        }
    }
}

/// Blends two channels at a time. It takes any ink beneath for opaque, to spare a division.
#[inline]
fn over(ink: u32, under: u32) -> u32 {
    const PAIR: u32 = 0x00ff_00ff;
    let share = if under == 0 { 256 } else { (ink >> 24) + 1 };
    let red_blue = ((ink & PAIR) * share + (under & PAIR) * (256 - share)) >> 8 & PAIR;
    let green = ((ink & 0xff00) * share + (under & 0xff00) * (256 - share)) >> 8 & 0xff00;
    red_blue | green | (ink >> 24).max(under >> 24) << 24
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_is_kept_on_a_bare_canvas_and_blended_over_other_ink() {
        let [red, faint_blue] = [[255, 0, 0, 255], [0, 0, 200, 127]].map(u32::from_le_bytes);
        assert_eq!([over(faint_blue, 0), over(red, faint_blue)], [faint_blue, red]);
        assert_eq!(over(faint_blue, red).to_le_bytes(), [127, 0, 100, 255]);
    }

    #[test]
    fn a_cutout_lands_where_it_is_pressed() {
        let cutout = Cutout { size: IVec2::new(2, 1), ink: vec![([1, 0], [9; 4])] };
        let mut canvas = [Pixel::default(); 6];
        cutout.press(&mut canvas, 3, UVec2::new(1, 1));
        assert_eq!(canvas.map(|pixel| pixel[0]), [0, 0, 0, 0, 0, 9]);
    }
}
