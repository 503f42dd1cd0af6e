//! Finding the cells that a maze was drawn in.

use std::ops::Range;

use super::ink::{Ink, Shade, pixels};
use crate::limits;

/// The share of the ink's edges that must lie on the lines of a ruling.
const FIT: f64 = 0.9;
/// In walls' thicknesses, from one wall to the next. Closer than the first, walls are not thin.
/// Closer than the second, they are taken as square cells if they can be.
const LEAST_SPACING: f64 = 2.2;
const WIDE_SPACING: f64 = 3.9;
/// The longest side, in tiles, of a maze that has no cells, such as a round one.
const MOST_LOOSE_TILES: usize = 512;

/// The pixels that are looked at for one column or one row of tiles.
#[derive(Clone)]
pub struct Band {
    pub pixels: Range<usize>,
    /// How many of them a wall covers. The rest allow for its being a little out of place.
    pub wall: f64,
}

/// The columns, and the rows.
pub type Ruling = [Vec<Band>; 2];

pub fn ruling_of(ink: &Ink) -> Ruling {
    let (edges, thickness) = ([0, 1].map(|axis| ink.edges(axis)), ink.thickness() as f64);
    let thin = thin_cells(&edges[0], thickness).zip(thin_cells(&edges[1], thickness));
    let is_wide = thin.is_some_and(|(across, _)| {
        ink.size[0] as f64 >= thickness * (WIDE_SPACING * across as f64 + 1.0)
    });
    let square = (!is_wide).then(|| square_cells(ink, &edges)).flatten();
    match (square, thin) {
        (Some(square), _)
            if thin.is_none()
                || ink.size[0] as f64 >= 0.92 * thickness * square[0].len() as f64 =>
        {
            square
        }
        (_, Some((across, down))) => {
            [thin_bands(ink.size[0], across, thickness), thin_bands(ink.size[1], down, thickness)]
        }
        _ => loose(ink, thickness),
    }
}

/// How far out of place an edge may be, in pixels, among lines so far apart.
fn slack(spacing: f64) -> f64 {
    (spacing / 8.0).floor()
}

/// Whether the edges lie on the sides of lines of this thickness, the first of which begins at 0.
fn fits(edges: &[usize], spacing: f64, thickness: f64) -> bool {
    let is_on_line = |at: usize| {
        let from_middle = (at as f64 - thickness / 2.0).rem_euclid(spacing);
        from_middle.min(spacing - from_middle)
            <= thickness / 2.0 + slack(spacing) + if spacing < 3.0 { 0.01 } else { 0.75 }
    };
    let on_lines: usize = edges
        .iter()
        .enumerate()
        .filter(|&(at, &count)| count > 0 && is_on_line(at))
        .map(|(_, count)| count)
        .sum();
    on_lines as f64 >= FIT * edges.iter().sum::<usize>() as f64
}

/// How many there are along one axis, if thin walls stand between them.
fn thin_cells(edges: &[usize], thickness: f64) -> Option<usize> {
    let spacing = |cells: usize| (edges.len() as f64 - thickness) / cells as f64;
    let least = (LEAST_SPACING * thickness).max(thickness + 3.0);
    let mut counts = (2..limits::MAP_SIDE / 2).take_while(|&cells| spacing(cells) >= least);
    counts.find(|&cells| edges.iter().any(|&it| it > 0) && fits(edges, spacing(cells), thickness))
}

/// A tile for each wall and one for each cell.
fn thin_bands(length: usize, cells: usize, thickness: f64) -> Vec<Band> {
    let spacing = (length as f64 - thickness) / cells as f64;
    let band = |nth: usize| {
        let middle = thickness / 2.0 + nth as f64 * spacing / 2.0;
        let reach = if nth.is_multiple_of(2) {
            thickness / 2.0 + slack(spacing)
        } else {
            (spacing - thickness) / 4.0
        };
        let pixels = (middle - reach).round().max(0.0) as usize
            ..((middle + reach).round() as usize).min(length);
        Band {
            wall: if nth.is_multiple_of(2) { thickness * 0.8 } else { pixels.len() as f64 },
            pixels,
        }
    };
    (0..=2 * cells).map(band).collect()
}

/// The largest squares that are each of one shade, if they are larger than a pixel.
fn square_cells(ink: &Ink, edges: &[Vec<usize>; 2]) -> Option<Ruling> {
    let [width, height] = ink.size.map(|it| it as f64);
    (1..=(ink.size[0] / 2).min(limits::MAP_SIDE)).find_map(|columns| {
        let side = width / columns as f64;
        let rows = (height / side).round().max(1.0);
        let is_square =
            (height / rows - side).abs() <= 0.06 * side && rows as usize <= limits::MAP_SIDE;
        (is_square && fits(&edges[0], side, 0.0) && fits(&edges[1], height / rows, 0.0))
            .then_some(())?;
        let ruling = [
            even_bands(ink.size[0], columns, slack(side)),
            even_bands(ink.size[1], rows as usize, slack(side)),
        ];
        let is_plain = |area: [Range<usize>; 2]| {
            let dark = pixels(&area).filter(|&it| ink.at(it) == Shade::Dark).count();
            5 * dark.min(pixels(&area).count() - dark) < pixels(&area).count()
        };
        let mut areas = ruling[1].iter().flat_map(|row| {
            ruling[0].iter().map(|column| [column.pixels.clone(), row.pixels.clone()])
        });
        // Thin lines lie on the edges of squares too, and leave every one of them light.
        let has_wall = areas.clone().any(|area| pixels(&area).all(|it| ink.at(it) == Shade::Dark));
        (has_wall && areas.all(is_plain)).then(|| ruling.clone())
    })
}

/// Each stops short of its neighbours by `margin` pixels.
fn even_bands(length: usize, count: usize, margin: f64) -> Vec<Band> {
    let edge = |nth: usize, shift: f64| {
        (nth as f64 * length as f64 / count as f64 + shift).round() as usize
    };
    let band = |nth| {
        let pixels = edge(nth, margin)..edge(nth + 1, -margin);
        Band { wall: pixels.len() as f64, pixels }
    };
    (0..count).map(band).collect()
}

/// A tile for each pixel, or for each block of them. Any line through a block makes it wall.
fn loose(ink: &Ink, thickness: f64) -> Ruling {
    let most = if thickness <= 2.0 { limits::MAP_SIDE } else { MOST_LOOSE_TILES };
    let block = ink.size[0].max(ink.size[1]).div_ceil(most);
    let thinned =
        |band: Band| Band { wall: band.wall.min((thickness * band.wall).sqrt()) * 0.7, ..band };
    ink.size.map(|length| {
        even_bands(length, length.div_ceil(block), 0.0).into_iter().map(thinned).collect()
    })
}
