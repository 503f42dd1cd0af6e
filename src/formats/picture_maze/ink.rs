//! A picture as ink on paper, without its margin.

use std::ops::Range;

use image::{Pixel, RgbImage};

/// From the weakest channel to the strongest, for a pixel to count as coloured.
const VIVID: u8 = 110;
/// A part that stands apart is a caption if it has less than one in this many of the most ink.
const CAPTION: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Light,
    Dark,
    Red,
    Green,
    Blue,
}

pub struct Ink {
    /// Across, and down.
    pub size: [usize; 2],
    shades: Vec<Shade>,
}

impl Ink {
    /// Nothing if it is all of one shade.
    pub fn of(picture: &RgbImage) -> Option<Self> {
        let is_vivid = |[red, green, blue]: [u8; 3]| {
            red.max(green).max(blue) - red.min(green).min(blue) >= VIVID
        };
        let mut counts = [[0_u64; 256]; 2];
        picture
            .pixels()
            .for_each(|it| counts[usize::from(is_vivid(it.0))][usize::from(it.to_luma()[0])] += 1);
        let darkest_light =
            threshold(&std::array::from_fn(|grey| counts[0][grey] + counts[1][grey]))?;
        // Colour is a mark, such as a drawn solution, unless the walls themselves are coloured.
        let [plain, vivid] = counts.map(|it| it[..darkest_light].iter().sum::<u64>());
        let shade = |pixel: &image::Rgb<u8>| match (
            usize::from(pixel.to_luma()[0]) < darkest_light,
            is_vivid(pixel.0),
        ) {
            (true, is_vivid) if !is_vivid || 2 * vivid > 3 * plain => Shade::Dark,
            (_, true) => [Shade::Red, Shade::Green, Shade::Blue]
                [(0..3).max_by_key(|&it| pixel[it]).unwrap_or(0)],
            _ => Shade::Light,
        };
        let size = [picture.width() as usize, picture.height() as usize];
        Self { size, shades: picture.pixels().map(shade).collect() }
            .trimmed(1)?
            .trimmed(0)?
            .trimmed(1)
    }

    pub fn at(&self, [x, y]: [usize; 2]) -> Shade {
        self.shades[y * self.size[0] + x]
    }

    /// Whether the pixel is dark that is so far along one axis, and so far along the other.
    pub fn is_dark(&self, axis: usize, along: usize, across: usize) -> bool {
        self.at(if axis == 0 { [along, across] } else { [across, along] }) == Shade::Dark
    }

    /// For each place along an axis, in how many lines the ink begins or ends there.
    pub fn edges(&self, axis: usize) -> Vec<usize> {
        let mut edges = vec![0; self.size[axis]];
        for [x, y] in pixels(&[0..self.size[0], 0..self.size[1]]) {
            let [along, across] = if axis == 0 { [x, y] } else { [y, x] };
            edges[along] += usize::from(
                along > 0
                    && self.is_dark(axis, along, across) != self.is_dark(axis, along - 1, across),
            );
        }
        edges
    }

    /// The median run of ink, which is a wall's thickness, since most runs cross a wall.
    pub fn thickness(&self) -> usize {
        let lines = |axis: usize| {
            (0..self.size[1 - axis])
                .step_by(self.size[1 - axis].div_ceil(500))
                .map(move |across| (axis, across))
        };
        let mut runs = Vec::new();
        for (axis, across) in lines(0).chain(lines(1)) {
            let line =
                Vec::from_iter((0..self.size[axis]).map(|along| self.is_dark(axis, along, across)));
            runs.extend(line.split(|&is_dark| !is_dark).map(<[bool]>::len).filter(|&it| it > 0));
        }
        runs.sort_unstable();
        runs.get(runs.len() / 2).copied().unwrap_or(1)
    }

    /// Without the margins and the captions at the two ends of an axis.
    fn trimmed(self, axis: usize) -> Option<Self> {
        let mut profile = Vec::from_iter((0..self.size[axis]).map(|along| (along, 0)));
        pixels(&[0..self.size[0], 0..self.size[1]])
            .for_each(|it| profile[it[axis]].1 += usize::from(self.at(it) == Shade::Dark));
        let most = profile.iter().map(|it| it.1).max()?;
        // Specks of dust, and an arrow at the way in, are margin too.
        let parts =
            Vec::from_iter(profile.split(|it| it.1 * 200 <= most).filter(|part| !part.is_empty()));
        let ink = |part: &[(usize, usize)]| part.iter().map(|it| it.1).sum::<usize>();
        let heaviest = parts.iter().map(|it| ink(it)).max()?;
        let is_fine = self.size[axis] < 64;
        let kept = Vec::from_iter(
            parts.into_iter().filter(|it| is_fine || ink(it) * CAPTION >= heaviest).flatten(),
        );
        let mut area = [0..self.size[0], 0..self.size[1]];
        area[axis] = kept.first()?.0..kept.last()?.0 + 1;
        Some(Self {
            size: [area[0].len(), area[1].len()],
            shades: pixels(&area).map(|it| self.at(it)).collect(),
        })
    }
}

/// In reading order.
pub fn pixels(
    [across, down]: &[Range<usize>; 2],
) -> impl Iterator<Item = [usize; 2]> + Clone + use<> {
    let across = across.clone();
    down.clone().flat_map(move |y| across.clone().map(move |x| [x, y]))
}

/// Half way between the means of the two sides that Otsu's method parts the greys into.
fn threshold(counts: &[u64; 256]) -> Option<usize> {
    let mean = |greys: Range<usize>| {
        let count: u64 = counts[greys.clone()].iter().sum();
        (count > 0).then(|| {
            (
                count as f64,
                greys.map(|it| it as u64 * counts[it]).sum::<u64>() as f64 / count as f64,
            )
        })
    };
    let splits = (1..256).filter_map(|grey| {
        let ((dark, low), (light, high)) = (mean(0..grey)?, mean(grey..256)?);
        Some((dark * light * (high - low).powi(2), low.midpoint(high).ceil() as usize))
    });
    splits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, grey)| grey)
}
