use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::*;
use crate::{
    formats::{sheet::Legend, text_maze},
    grid::{Flags, Size, Tile},
    maze::{Maze, Recipe, Style},
};

const WHITE: Rgb<u8> = Rgb([255; 3]);

/// With a way in at the top, and a way out at the bottom.
fn maze(seed: u64) -> Maze {
    let size = Size::new(11 + 4 * seed as i32, 13);
    let mut maze = Recipe { style: Style::ALL[seed as usize % 3], size, seed, loops: 0 }.generate();
    let ends = [Tile::new(1, 0), Tile::new(size.width - 2, size.height - 1)];
    ends.iter().for_each(|&it| maze.grid.set(it, Flags::empty()));
    Maze { start: Some(ends[0]), goals: vec![ends[1]], ..maze }
}

/// The sizes are in pixels.
fn drawn(maze: &Maze, wall: u32, cell: u32, margin: u32) -> RgbImage {
    let length = |tiles: i32| tiles as u32 / 2 * (wall + cell) + wall + 2 * margin;
    let tile = |pixel: u32| {
        pixel.checked_sub(margin).map_or(-1, |it| {
            (it / (wall + cell) * 2 + u32::from(it % (wall + cell) >= wall)) as i32
        })
    };
    RgbImage::from_fn(length(maze.grid.size().width), length(maze.grid.size().height), |x, y| {
        let tile = Tile::new(tile(x), tile(y));
        if maze.grid.contains(tile) && !maze.grid.is_walkable(tile) {
            Rgb([20, 20, 40])
        } else {
            WHITE
        }
    })
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read_back(picture: &RgbImage, format: ImageFormat) -> Maze {
    let bytes = encoded(picture, format);
    assert!(is_picture(&bytes));
    Legend::default().maze_of(&read("maze", &bytes).unwrap()).unwrap()
}

#[test]
fn square_cells_and_thin_walls_come_out_at_a_tile_each_in_every_format() {
    let formats = [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Jpeg];
    for (wall, cell, margin) in [
        (1, 1, 0),
        (1, 1, 3),
        (2, 2, 0),
        (3, 3, 5),
        (10, 10, 17),
        (1, 9, 0),
        (2, 14, 20),
        (4, 10, 6),
        (3, 25, 1),
    ] {
        for (seed, format) in (0..).zip(formats) {
            let found = read_back(&drawn(&maze(seed), wall, cell, margin), format);
            assert_eq!(
                text_maze::write(&found),
                text_maze::write(&maze(seed)),
                "{wall} {cell} {margin} {format:?}"
            );
        }
    }
}

#[test]
fn a_picture_may_be_resized_and_have_a_caption_and_a_solution_on_it() {
    for (seed, (wall, cell), scale) in
        [(0, (8, 8), 1.37), (1, (3, 17), 1.21), (2, (12, 12), 0.71), (3, (4, 24), 0.66)]
    {
        let mut picture = drawn(&maze(seed), wall, cell, 30);
        (40..90)
            .filter(|x| x % 5 < 2)
            .for_each(|x| (5..14).for_each(|y| picture[(x, y)] = Rgb([0; 3])));
        (20..30 + wall + cell).for_each(|y| {
            (0..2).for_each(|x| picture[(30 + wall + cell / 2 + x, y)] = Rgb([230, 0, 0]))
        });
        let [width, height] =
            [picture.width(), picture.height()].map(|it| (f64::from(it) * scale) as u32);
        let found = read_back(
            &imageops::resize(&picture, width, height, imageops::Triangle),
            ImageFormat::Jpeg,
        );
        assert_eq!(text_maze::write(&found), text_maze::write(&maze(seed)), "{seed}");
    }
}

#[test]
fn a_maze_with_no_cells_keeps_its_walls_whole() {
    let ring = |x: u32, y: u32| (f64::from(x) - 600.0).hypot(f64::from(y) - 600.0) % 190.0 > 186.0;
    let picture =
        RgbImage::from_fn(1200, 1200, |x, y| if ring(x, y) { Rgb([0; 3]) } else { WHITE });
    let grid = read_back(&picture, ImageFormat::Png).grid;
    let middle = Tile::new(grid.size().width / 2, grid.size().height / 2);
    let has_way = |to| crate::path::BreadthFirst::default().route(&grid, middle, [to]).is_some();
    assert!(
        grid.size().width <= 512
            && has_way(middle.shifted(40, 0))
            && !has_way(middle.shifted(90, 0))
    );
}

#[test]
fn what_is_no_maze_is_refused_with_the_cause() {
    let blank = encoded(&RgbImage::new(4, 4), ImageFormat::Bmp);
    let mut vast = blank.clone();
    vast[18..26].copy_from_slice(&[9000_u32.to_le_bytes(); 2].concat());
    for (bytes, cause) in [
        (&blank[..], "one shade"),
        (&blank[..60], "does not open"),
        (&vast, "the limit is 32 million"),
        (b"RIFF\0\0\0\0WEBP", "only PNG"),
    ] {
        assert!(read("maze", bytes).unwrap_err().cause.contains(cause), "{cause}");
    }
    assert!(!is_picture(b"BM\n###\n"));
}
