use resvg::tiny_skia::Pixmap;

use super::*;
use crate::{
    art::Ramp,
    grid::{Grid, Size, Tile},
    maze::Maze,
    modes::villain::{Marker, Markings},
    path::{Route, Scent},
    sim::{Level, Simulation},
};

#[test]
fn a_picture_fits_the_side_asked_for_and_has_no_holes() {
    let simulation =
        Simulation::new(crate::modes::maze::level_of(Maze::empty(Size::new(30, 9)), "room"));
    for (longest, expected) in
        [(1, (1, 1)), (16, (15, 5)), (100, (90, 27)), (256, (240, 72)), (9999, (1920, 576))]
    {
        let pixmap = Pixmap::decode_png(&Picture::of(simulation.view()).png(longest)).unwrap();
        assert_eq!((pixmap.width(), pixmap.height()), expected);
        assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}

#[test]
fn the_scent_and_the_route_show_on_their_own_tiles_at_any_scale() {
    let simulation = Simulation::new(Level::bare("row", Grid::drawn("....#.")));
    let room = Picture::of(simulation.view());
    let (grid, mut scent) = (room.sim.grid(), Scent::default());
    scent.spread(grid, [Tile::new(0, 0)]);
    let route = scent.downhill(grid, Tile::new(2, 0));
    for side in [4, 48] {
        let middle = |picture: Picture, x: u32| {
            picture.pixmap(side * 6).pixel(x * side + side / 2, side / 2).unwrap()
        };
        let routed = Picture { route: route.as_ref(), ..room };
        assert_ne!(middle(routed, 1), middle(room, 1));
        assert_eq!(middle(routed, 3), middle(room, 3));

        let scented = Picture { scent: Some((&scent, Ramp::Viridis)), ..room };
        let [near, far, sealed] = [0, 3, 5].map(|x| middle(scented, x));
        assert!(near.green() > 200 && far.green() < 60, "{near:?} {far:?}");
        assert!(sealed.red().abs_diff(sealed.blue()) < 10, "{sealed:?} is not grey");
    }
}

#[test]
fn floors_share_a_picture_and_each_shows_only_its_own_route() {
    let simulation = Simulation::new(Level::bare("tower", Grid::drawn(">.. / <..")));
    let room = Picture::of(simulation.view());
    let mut route = Route::starting_at(Tile::new(1, 0).on_floor(1));
    route.push(Tile::new(2, 0).on_floor(1));
    let routed = Picture { route: Some(&route), ..room };
    for side in [4, 32] {
        let [bare, marked] = [room, routed].map(|picture| picture.pixmap(side * 3));
        assert_eq!((bare.width(), bare.height()), (side * 3, side * 2));
        let differs = |y| bare.pixel(side * 3 / 2, y) != marked.pixel(side * 3 / 2, y);
        assert_eq!([side / 2, side * 3 / 2].map(differs), [false, true]);
    }
}

#[test]
fn a_marker_shows_on_its_own_tile_at_any_scale() {
    let mut level = Level::bare("row", Grid::drawn("..."));
    let bare = Simulation::new(level.clone());
    level
        .parts
        .insert(Markings { markers: [(Tile::new(2, 0), Marker::Trapdoor(1))].into(), budget: 0 });
    let marked = Simulation::new(level);
    for side in [4, 48] {
        let [bare, marked] = [&bare, &marked].map(|it| Picture::of(it.view()).pixmap(side * 3));
        let differs = |x| bare.pixel(x, side / 2) != marked.pixel(x, side / 2);
        assert_eq!([side / 2, side * 5 / 2].map(differs), [false, true]);
    }
}
