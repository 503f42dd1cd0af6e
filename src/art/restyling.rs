//! A drawing in another colour, or with another face. `docs/guide/assets.md` says what a file needs.

use bevy::color::{Hsla, Srgba};

use super::appearance::Face;
use crate::catalogue::Dye;

/// The colours that the file lists take on the dye, and keep their differences from the first.
pub fn dyed(svg: &str, dye: Dye) -> Option<String> {
    let (listed, _) = svg.split_once("data-dye=\"")?.1.split_once('"')?;
    let read = |hex: &str| Srgba::hex(hex).ok().map(Hsla::from);
    let [red, green, blue] = dye.rgb;
    let (main, dye) =
        (read(listed.split(' ').next()?)?, Hsla::from(Srgba::rgb_u8(red, green, blue)));
    listed.split(' ').try_fold(svg.to_owned(), |svg, hex| {
        let own = read(hex)?;
        let saturation = (dye.saturation * own.saturation / main.saturation.max(0.01)).min(1.0);
        let lightness = (dye.lightness + own.lightness - main.lightness).clamp(0.0, 1.0);
        // This is in capitals, so it is never taken for another of those listed.
        let new = Srgba::from(Hsla::hsl(dye.hue, saturation, lightness)).to_hex();
        Some(svg.replace(hex, &new))
    })
}

pub fn with_face(svg: &str, face: Face) -> Option<String> {
    let [usual, wanted] = [Face::Awake, face].map(Face::id);
    let has_it = svg.contains(&format!("id=\"{wanted}-"));
    has_it.then(|| svg.replace(&format!("href=\"#{usual}-"), &format!("href=\"#{wanted}-")))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::{
        art::{Appearance, Drawing, Rasteriser, appearance::Face},
        catalogue::{Dye, FurnitureKind, Look},
        sim::{Facing, Piece},
    };

    #[track_caller]
    fn assert_all_differ(drawings: impl Iterator<Item = Drawing>) {
        let (mut rasteriser, mut seen) = (Rasteriser::default(), HashSet::new());
        for drawing in drawings {
            assert!(seen.insert(rasteriser.render(drawing, 0.6).take()), "{drawing:?}");
        }
    }

    #[test]
    fn everyone_has_every_face_and_can_be_dressed() {
        for look in Look::all() {
            let faces = [Face::Awake, Face::Happy, Face::Glum, Face::Cross, Face::Asleep];
            let dressed = Appearance { colour: Some(Dye::nth(0)), ..look.into() };
            let all =
                faces.map(|face| Appearance { face, ..look.into() }).into_iter().chain([dressed]);
            assert_all_differ(all.map(Drawing::Portrait));
        }
    }

    #[test]
    fn whatever_is_dyeable_changes_from_every_side() {
        for (kind, facing) in FurnitureKind::all()
            .filter(|it| it.dyeable)
            .flat_map(|it| Facing::ALL.map(|way| (it, way)))
        {
            let piece = Piece::new(kind, Default::default(), facing);
            let colours = [None, Some(Dye::nth(0)), Some(Dye::nth(5))];
            assert_all_differ(colours.into_iter().map(|it| Drawing::of_piece(piece.dyed(it))));
        }
    }
}
