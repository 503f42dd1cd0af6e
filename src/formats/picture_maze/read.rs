//! From the bytes of a picture to a sheet of symbols.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage};

use super::{
    ink::{Ink, Shade, pixels},
    ruling::ruling_of,
};
use crate::{
    bad_input::BadInput,
    formats::sheet::{Role, Sheet, SheetBuilder},
    limits,
};

const SHADES: [(Shade, &str); 4] =
    [(Shade::Red, "red"), (Shade::Green, "green"), (Shade::Blue, "blue"), (Shade::Light, "light")];

/// Text can begin as some pictures do, with "BM" or "P1".
pub fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok() && (bytes.contains(&0) || str::from_utf8(bytes).is_err())
}

/// Its symbols are `dark` and `light`, and `red`, `green` and `blue` for marks on the floor.
pub fn read(file: &str, bytes: &[u8]) -> Result<Sheet, BadInput> {
    let picture = decode(bytes).map_err(|cause| BadInput::new(file, cause))?;
    let ink = Ink::of(&picture).ok_or_else(|| {
        BadInput::new(file, "the picture is all of one shade, so it has no walls")
    })?;
    drop(picture);
    let [columns, rows] = ruling_of(&ink);
    let mut sheet = SheetBuilder::new(file, columns.len(), rows.len())?;
    for (column, row) in rows.iter().flat_map(|row| columns.iter().map(move |column| (column, row)))
    {
        let area = [column.pixels.clone(), row.pixels.clone()];
        let count = |shade| pixels(&area).filter(|&it| ink.at(it) == shade).count();
        if 2.0 * count(Shade::Dark) as f64 >= column.wall * row.wall {
            sheet.push("dark", None, |_| Some(Role::Wall))?;
        } else {
            let (_, name) =
                SHADES.into_iter().max_by_key(|&(shade, _)| count(shade)).unwrap_or(SHADES[3]);
            sheet.push(name, None, |_| Some(Role::Floor))?;
        }
    }
    Ok(sheet.finish())
}

/// The right way up, and on white where it is see-through.
fn decode(bytes: &[u8]) -> Result<RgbImage, String> {
    let fault = |error: ImageError| match error {
        ImageError::Unsupported(_) => {
            format!("only PNG, GIF, BMP and JPEG pictures are read. {error}")
        }
        _ => format!("the picture does not open: {error}"),
    };
    let format = image::guess_format(bytes).map_err(fault)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        let most = limits::PICTURE_PIXELS / 1_000_000;
        return Err(format!(
            "the picture is {width} x {height} pixels, and the limit is {most} million"
        ));
    }
    let orientation = decoder.orientation().map_err(fault)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    Ok(RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|it| (255 - (255 - it) * alpha / 255) as u8))
    }))
}
