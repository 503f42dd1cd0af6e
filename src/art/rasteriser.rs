//! Rasterises drawings at whatever scale is asked, so that they are sharp at every zoom.

use std::collections::HashMap;

use bevy::math::{Rect, Vec2};
use resvg::{
    tiny_skia::{Pixmap, PixmapPaint, Transform},
    usvg::{Error, Options, Resolvers, Tree},
};

use super::{Drawing, Ground, TILE, joins::Part, restyling};
use crate::{
    assets::{self, Asset},
    bad_input::BadInput,
};

/// In art units. A larger drawing would take gigabytes at the closest zoom.
const LONGEST_SIDE: f32 = 1024.0;

/// Keeps each file parsed, in each colour and with each face that has been asked for.
#[derive(Default)]
pub struct Rasteriser(HashMap<Part, Tree>);

impl Rasteriser {
    /// `scale` is pixels an art unit.
    pub fn render(&mut self, drawing: Drawing, scale: f32) -> Pixmap {
        let frame = self.frame(drawing);
        self.render_parts(&drawing.parts(), frame, frame.size() * scale)
    }

    /// The drawing as large as fits in the middle of `pixels`. Furniture loses its margins.
    pub fn render_to_fit(&mut self, drawing: Drawing, pixels: Vec2) -> Pixmap {
        let whole = self.frame(drawing);
        let subject = match (
            drawing,
            self.tree(Part::new(drawing.file())).root().abs_stroke_bounding_box(),
        ) {
            (Drawing::Furniture { .. }, Some(ink)) => {
                Rect::new(ink.left(), ink.top(), ink.right(), ink.bottom()).intersect(whole)
            }
            _ => whole,
        };
        let frame = Rect::from_center_size(
            subject.center(),
            pixels * (subject.size() / pixels).max_element(),
        );
        self.render_parts(&drawing.parts(), frame, pixels)
    }

    /// The tiles in rows of `columns`, each `side` pixels square.
    pub fn render_ground(&mut self, tiles: &[Ground], columns: u32, side: u32) -> Pixmap {
        let rows = (tiles.len() as u32).div_ceil(columns);
        let mut sheet = blank(Vec2::new((columns * side) as f32, (rows * side) as f32));
        let mut layers = HashMap::new();
        for (index, ground) in (0u32..).zip(tiles) {
            let (x, y) = (index % columns * side, index / columns * side);
            for part in ground.parts() {
                let layer = layers.entry(part).or_insert_with_key(|part| {
                    self.render_parts(
                        std::slice::from_ref(part),
                        Rect::new(0.0, 0.0, TILE, TILE),
                        Vec2::splat(side as f32),
                    )
                });
                sheet.draw_pixmap(
                    x as i32,
                    y as i32,
                    layer.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
        sheet
    }

    fn render_parts(&mut self, parts: &[Part], frame: Rect, pixels: Vec2) -> Pixmap {
        let mut pixmap = blank(pixels);
        let scale = Vec2::new(pixmap.width() as f32, pixmap.height() as f32) / frame.size();
        for part in parts {
            let (across, left) =
                if part.mirrored { (-scale.x, frame.max.x) } else { (scale.x, frame.min.x) };
            let transform =
                Transform::from_scale(across, scale.y).pre_translate(-left, -frame.min.y);
            resvg::render(self.tree(part.clone()), transform, &mut pixmap.as_mut());
        }
        pixmap
    }

    fn frame(&mut self, drawing: Drawing) -> Rect {
        drawing.cell().unwrap_or_else(|| {
            let size = self.tree(Part::new(drawing.file())).size();
            Rect::new(0.0, 0.0, size.width(), size.height())
        })
    }

    fn tree(&mut self, part: Part) -> &Tree {
        self.0.entry(Part { mirrored: false, ..part }).or_insert_with_key(|part| {
            let svg = Asset::open(&path_of(&part.file)).expect(assets::CHECKED);
            let faced = restyling::with_face(svg.text, part.face);
            let text = faced.as_deref().unwrap_or(svg.text);
            let dyed = part.colour.and_then(|dye| restyling::dyed(text, dye));
            let tree = Tree::from_str(
                dyed.as_deref().unwrap_or(text),
                &Options::default(),
                &Resolvers::default(),
            );
            // Only the file as it stands has been checked.
            tree.unwrap_or_else(|_| parse(&svg).expect(assets::CHECKED))
        })
    }
}

pub(super) fn path_of(file: &str) -> String {
    format!("sprites/{file}.svg")
}

pub(super) fn parse(svg: &Asset) -> Result<Tree, BadInput> {
    let tree =
        Tree::from_str(svg.text, &Options::default(), &Resolvers::default()).map_err(|error| {
            let line = if let Error::ParsingFailed(xml) = &error { xml.pos().row } else { 1 };
            BadInput::new(&svg.name, error).on_line(line as usize)
        })?;
    if tree.size().width().max(tree.size().height()) > LONGEST_SIDE {
        return Err(svg.error_at(0, format!("the limit is {LONGEST_SIDE} units to a side")));
    }
    Ok(tree)
}

fn blank(pixels: Vec2) -> Pixmap {
    let size = pixels.round().max(Vec2::ONE).as_uvec2();
    Pixmap::new(size.x, size.y).expect("the size is at least one pixel")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        art::{
            Icon, Light, Mark, ModeArt, Pose, Scenery, Stance, bookcases::Bookcase, joins::Joins,
            walls::Wall,
        },
        catalogue::{Dye, FurnitureKind, Look, Wallpaper},
        registry::Registered,
        sim::{Design, Facing, Piece, Surface},
    };

    #[test]
    fn everything_has_a_drawing_with_ink_in_it_and_no_drawing_is_left_over() {
        let mut all: Vec<_> =
            Design::all().map(Drawing::Item).chain((0..10).map(Drawing::Digit)).collect();
        all.extend(Surface::ALL.map(Drawing::Surface));
        all.extend(
            Icon::ALL
                .iter()
                .copied()
                .map(Drawing::Icon)
                .chain(Mark::ALL.iter().copied().map(Drawing::Mark)),
        );
        all.extend([Drawing::OpenBook, Drawing::Wall, Drawing::Shadow([true; 3])]);
        all.extend(Scenery::ALL.iter().copied().map(Drawing::Scenery));
        all.extend(Light::ALL.iter().copied().map(Drawing::Light));
        all.extend((0..=6).map(Drawing::Bead));
        all.push(Drawing::Paint(Some(Dye::nth(0))));
        all.extend(Wallpaper::all().map(|paper| Drawing::WallTile(Wall::papered(paper))));
        all.extend(crate::maze::Style::ALL.map(Drawing::MazeStyle));
        all.extend(ModeArt::all().flat_map(|art| art.sprites).copied().map(Drawing::File));
        for facing in Facing::ALL {
            all.extend(
                Look::all().map(|look| {
                    Drawing::Figure(look.into(), Pose { facing, stance: Stance::Doze })
                }),
            );
            for kind in FurnitureKind::all() {
                let facing = Piece::new(kind, Default::default(), facing).facing;
                all.extend((0..kind.variants).map(|variant| Drawing::Furniture {
                    kind,
                    facing,
                    variant,
                    colour: None,
                }));
            }
        }
        for (variant, joins) in (0..4).flat_map(|it| std::iter::repeat(it).zip(Joins::all())) {
            all.push(Drawing::Bookcase(Bookcase { joins, variant, mirrored: false }));
        }
        let mut rasteriser = Rasteriser::default();
        for drawing in all {
            assert!(
                rasteriser.render(drawing, 0.3).pixels().iter().any(|pixel| pixel.alpha() > 0),
                "{drawing:?}"
            );
        }
        rasteriser.render_ground(&Ground::all(), 1, 1);
        for folder in [
            "bookcases",
            "characters",
            "furniture",
            "ground",
            "icons",
            "items",
            "library",
            "light",
            "markers",
            "marks",
            "park",
        ] {
            for name in assets::names_in(&format!("sprites/{folder}")) {
                assert!(
                    rasteriser.0.keys().any(|part| part.file == format!("{folder}/{name}")),
                    "{name} is never drawn"
                );
            }
        }
    }

    #[test]
    fn no_ground_tile_lets_the_background_through() {
        let sheet = Rasteriser::default().render_ground(&Ground::all(), 1, 12);
        assert!(sheet.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}
