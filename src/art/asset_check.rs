//! Checks that every sprite can be drawn, and that every row of a catalogue has its own.

use super::{Drawing, Ground, rasteriser, walls::Wall};
use crate::{
    assets::{self, Asset},
    bad_input::BadInput,
    catalogue::{
        self, Entry, Flooring, FlooringEntry, FurnitureKind, ItemKind, Kind, Look, Wallpaper,
    },
    sim::{Design, Facing},
};

/// A tilemap's set of tiles is one array texture, and some graphics cards allow no more layers.
const MOST_GROUND_TILES: usize = 255;

pub fn check_assets() -> Result<(), BadInput> {
    for path in assets::overridden().filter(|path| path.starts_with("sprites/")) {
        rasteriser::parse(&Asset::open(path)?)?;
    }
    if Ground::all().len() > MOST_GROUND_TILES {
        let last = Flooring::all().last().map(|last| last.to_string()).unwrap_or_default();
        return Err(FlooringEntry::file()?.error_at_value(&last, "there are too many floorings"));
    }
    check_sprites(|flooring: Flooring| {
        let is_its =
            |it: &Ground| matches!(*it, Ground::Floor { flooring: own, .. } if own == flooring);
        Ground::all()
            .into_iter()
            .filter(is_its)
            .flat_map(Ground::parts)
            .map(|part| part.file)
            .collect()
    })?;
    check_sprites(|kind: ItemKind| {
        Design::all().filter(|it| it.kind == kind).map(|it| Drawing::Item(it).file()).collect()
    })?;
    check_sprites(|kind: FurnitureKind| {
        let variants = |facing| {
            (0..kind.variants).map(move |variant| {
                Drawing::Furniture { kind, facing, variant, colour: None }.file()
            })
        };
        Facing::ALL.into_iter().take(kind.turns).flat_map(variants).collect()
    })?;
    check_sprites(|paper: Wallpaper| {
        Wall::papered(paper).parts().into_iter().map(|part| part.file).collect()
    })?;
    check_sprites(|look: Look| vec![Drawing::portrait(look).file()])
}

fn check_sprites<E: Entry>(files_of: impl Fn(Kind<E>) -> Vec<String>) -> Result<(), BadInput> {
    catalogue::check_rows(|row: &E| {
        let mut paths =
            files_of(row.id().parse()?).into_iter().map(|file| rasteriser::path_of(&file));
        let missing = paths.find(|path| assets::text(path).is_none());
        missing.map_or(Ok(()), |path| Err(format!("it needs the drawing {path}")))
    })
}
