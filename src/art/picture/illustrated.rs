//! The picture as the window would show it.

use std::{cmp::Ordering, collections::HashMap};

use bevy::math::Vec2;
use resvg::tiny_skia::{Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::subject::{Picture, Tint};
use crate::{
    art::{
        Drawing, Ground, Mark, ModeArt, Rasteriser, TILE, daylight, figures,
        stage::{self, Depth, Staged},
    },
    grid::{Flags, Tile},
    path::Route,
    registry::Registered,
    sim::{Piece, SimView},
};

/// Lets the grain of the floor show through.
const TINT_OPACITY: u8 = 215;
const TINT_OPACITY_ON_STAIRS: u8 = 110;
/// Pixels a tile.
const LEAST_FOR_NUMBERS: u32 = 28;

/// `side` is pixels a tile.
pub fn draw(picture: Picture, floor: i32, side: u32) -> Pixmap {
    let size = picture.sim.grid().size();
    let pixmap = Pixmap::new(size.width as u32 * side, size.height as u32 * side);
    let mut canvas = Canvas {
        pixmap: pixmap.expect("a map has at least one tile"),
        side,
        rasteriser: Rasteriser::default(),
        sprites: HashMap::new(),
    };
    canvas.lay_ground(picture.sim, floor);

    let mut cast = contents(picture.sim, floor);
    cast.extend(picture.route.into_iter().flat_map(|route| route_marks(route, floor, side)));
    cast.sort_by(|a, b| a.depth.partial_cmp(&b.depth).unwrap_or(Ordering::Equal));
    let (under_tint, over_tint) =
        cast.split_at(cast.partition_point(|staged| staged.depth < Depth::Tint));
    under_tint.iter().for_each(|&staged| canvas.stamp(staged));
    for tile in size.tiles_on(floor) {
        if let Some(tint) = picture.tint(tile) {
            let has_stairs = picture.sim.grid().flags(tile).stairs().is_some();
            canvas.tint(tile, tint, if has_stairs { TINT_OPACITY_ON_STAIRS } else { TINT_OPACITY });
        }
    }
    over_tint.iter().for_each(|&staged| canvas.stamp(staged));
    canvas.pixmap
}

fn contents(sim: SimView, floor: i32) -> Vec<Staged> {
    let grid = sim.grid();
    let bookcases =
        grid.size().tiles_on(floor).filter(|&tile| grid.flags(tile).contains(Flags::BOOKCASE));
    let furniture = sim.furniture().filter(|piece| piece.at.floor == floor);
    let pieces = bookcases.map(Piece::bookcase).chain(furniture).map(|it| stage::placed(grid, it));
    let items = sim
        .piles()
        .filter(|(tile, _)| tile.floor == floor)
        .flat_map(|(tile, _)| stage::pile(sim, tile));
    let figures = sim
        .residents()
        .filter(|resident| resident.tile.floor == floor)
        .flat_map(|resident| figures::figure(sim, resident, figures::footing(resident, 0.0)));
    let of_modes = ModeArt::all().filter(|_| floor == 0).flat_map(|art| (art.staged)(sim));
    let light = [daylight::shadow, daylight::sunbeam]
        .into_iter()
        .flat_map(|light| grid.size().tiles_on(floor).filter_map(move |tile| light(sim, tile)));
    pieces
        .chain(light)
        .chain(items.map(|(_, staged)| staged))
        .chain(figures)
        .chain(of_modes)
        .collect()
}

fn route_marks(route: &Route, floor: i32, side: u32) -> impl Iterator<Item = Staged> {
    // Dots shrink only so far, or the route would vanish; small tiles get fewer of them.
    let scale = (40.0 / side as f32).max(1.0);
    let dots_a_step = (side / 12).clamp(1, 3);
    let steps = route.tiles().array_windows().filter(move |[from, _]| from.floor == floor);
    let dots = steps.flat_map(move |&[from, to]| {
        (0..dots_a_step).map(move |dot| {
            let along = dot as f32 / dots_a_step as f32;
            let centre = stage::centre_of(from).lerp(stage::centre_of(to), along);
            Staged { scale, ..Staged::new(Drawing::Mark(Mark::Dot), centre, Depth::Marking) }
        })
    });
    let end = stage::centre_of(route.end());
    let target = Staged::new(Drawing::Mark(Mark::Target), end, Depth::Overhead);
    dots.chain((route.end().floor == floor).then_some(target))
}

struct Canvas {
    pixmap: Pixmap,
    side: u32,
    rasteriser: Rasteriser,
    /// By drawing and the bits of its scale.
    sprites: HashMap<(Drawing, u32), Pixmap>,
}

impl Canvas {
    fn lay_ground(&mut self, sim: SimView, floor: i32) {
        let mut rendered = HashMap::new();
        for tile in sim.grid().size().tiles_on(floor) {
            let sprite = rendered.entry(Ground::at(sim, tile)).or_insert_with_key(|&ground| {
                self.rasteriser.render_ground(&[ground], 1, self.side)
            });
            paste(&mut self.pixmap, sprite, stage::centre_of(tile) * self.side as f32 / TILE);
        }
    }

    fn stamp(&mut self, Staged { drawing, centre, scale, .. }: Staged) {
        let zoom = self.side as f32 / TILE;
        let sprite = self
            .sprites
            .entry((drawing, scale.to_bits()))
            .or_insert_with(|| self.rasteriser.render(drawing, scale * zoom));
        paste(&mut self.pixmap, sprite, centre * zoom);
    }

    fn tint(&mut self, tile: Tile, tint: Tint, opacity: u8) {
        let centre = stage::centre_of(tile);
        let Tint::Reached { steps, colour: [red, green, blue] } = tint else {
            return self.stamp(Staged::new(Drawing::Mark(Mark::Hatch), centre, Depth::Tint));
        };
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, opacity);
        let side = self.side as f32;
        if let Some(square) =
            Rect::from_xywh(tile.x as f32 * side, tile.y as f32 * side, side, side)
        {
            self.pixmap.fill_rect(square, &paint, Transform::identity(), None);
        }
        if self.side >= LEAST_FOR_NUMBERS {
            stage::corner_number(steps, tile).into_iter().for_each(|digit| self.stamp(digit));
        }
    }
}

fn paste(pixmap: &mut Pixmap, sprite: &Pixmap, centre: Vec2) {
    let size = Vec2::new(sprite.width() as f32, sprite.height() as f32);
    let corner = (centre - size / 2.0).round().as_ivec2();
    let paint = PixmapPaint::default();
    pixmap.draw_pixmap(corner.x, corner.y, sprite.as_ref(), &paint, Transform::identity(), None);
}
