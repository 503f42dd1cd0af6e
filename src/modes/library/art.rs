//! How visitors, stocked shelves and litter are drawn.

use bevy::math::Vec2;

use super::{
    content::{labels::Label, thief::Thief},
    state::{
        collection::SHELF_ROOM,
        library::Library,
        visitor::{Kind, Stage, Visitor},
    },
};
use crate::{
    art::{
        Appearance, Drawing, Icon, Mark, ModeArt, Pose, Stance,
        stage::{self, Depth, HEADROOM, Staged, centre_of, row_of},
    },
    catalogue::Dye,
    grid::{Direction, Flags, Tile},
    sim::{Piece, SimView},
};

pub const ART: ModeArt = ModeArt { staged, sprites: SPRITES, ..ModeArt::NONE };

pub const COIN: Icon = Icon::File("icons/coin");
pub const LIBRARY: Icon = Icon::File("icons/library");
pub const MAPS: Icon = Icon::File("icons/maps");
pub const NOISE: Icon = Icon::File("icons/noise");
pub const STAFF: Icon = Icon::File("icons/staff");
pub const CRATE: Icon = Icon::File("icons/crate");
pub const COMPLAINT: Icon = Icon::File("icons/complaint");
pub const CHART: Icon = Icon::File("icons/chart");
pub const THIEF: Icon = Icon::File("icons/thief");
pub const COLLEGE: Icon = Icon::File("icons/college");
pub const FAVOUR: Icon = Icon::File("icons/favour");
pub const EVENT: Icon = Icon::File("icons/event");
pub const VAN: Icon = Icon::File("icons/van");
pub const COLLEGE_MAP: Drawing = Drawing::File("library/college");
pub const RAILS: Drawing = Drawing::File("library/rails");
pub const OPEN_WINDOW: Drawing = Drawing::File("library/open-window");
pub const WARDENS_CAP: Drawing = Drawing::File("library/hat-warden");

const SPRITES: &[&str] = &[
    "library/stock-0",
    "library/stock-1",
    "library/stock-2",
    "library/stock-3",
    "library/stock-4",
    "library/stock-5",
    "library/stock-6",
    "library/shelves",
    "library/books-1",
    "library/books-2",
    "library/books-3",
    "library/books-4",
    "library/books-5",
    "library/books-6",
    "library/hat-borrower",
    "library/hat-browser",
    "library/hat-scholar",
    "library/hat-pupil",
    "library/hat-prowler",
    "library/hat-skater",
    "library/hat-locksmith",
    "library/hat-pair",
    "icons/library-01",
    "icons/library-02",
    "icons/library-03",
    "icons/library-04",
    "icons/library-05",
    "icons/library-06",
    "icons/library-07",
    "icons/library-08",
    "library/hat-warden",
    "library/college",
    "library/rails",
    "library/open-window",
    "icons/thief",
    "icons/college",
    "icons/favour",
    "icons/event",
    "library/label",
    "library/front",
    "library/crate",
    "library/litter",
    "icons/coin",
    "icons/library",
    "icons/noise",
    "icons/maps",
    "icons/staff",
    "icons/crate",
    "icons/complaint",
    "icons/chart",
    "icons/van",
];
/// Where each run begins among the sprites. The first two are by sixths of a full bookcase.
const GAUGES: usize = 0;
const BOOKS: usize = 7;
const HATS: usize = 14;
const THIEVES_HATS: usize = 18;
const BUILDINGS: usize = 22;
const PUPIL_SCALE: f32 = 0.72;
const AT_A_SEAT: Vec2 = Vec2::new(0.0, 16.0);
/// More loose copies than a pile shows are drawn in a crate.
const CRATEFUL: usize = 4;

fn staged(sim: SimView) -> Vec<Staged> {
    let Some(library) = Library::of(sim) else {
        return Vec::new();
    };
    let things = sim.grid().size().tiles().flat_map(|tile| stage_tile(sim, library, tile));
    let downstairs = library.visitors.iter().filter(|visitor| visitor.tile.floor == 0);
    things
        .chain(downstairs.flat_map(|who| stage_visitor(library, who, footing(who, 0.0))))
        .collect()
}

pub fn label_drawing(label: Label) -> Drawing {
    match label {
        Label::Front => Drawing::File("library/front"),
        Label::Subject(subject) => Drawing::Dyed("library/label", subject.colour()),
    }
}

pub fn hat_of(kind: Kind) -> Drawing {
    Drawing::File(SPRITES[HATS + kind as usize])
}

pub fn disguise_of(thief: Thief) -> Drawing {
    Drawing::File(SPRITES[THIEVES_HATS + thief as usize])
}

/// Of a library in the career, by its place in the list.
pub fn building(place: usize) -> Icon {
    Icon::File(SPRITES[BUILDINGS + place % 8])
}

/// What the library adds to one tile.
pub fn stage_tile(sim: SimView, library: &Library, tile: Tile) -> Vec<Staged> {
    let (centre, grid) = (centre_of(tile), sim.grid());
    if !grid.flags(tile).contains(Flags::BOOKCASE) {
        let litter = library
            .litter
            .contains(&tile)
            .then(|| Staged::new(Drawing::File("library/litter"), centre, Depth::Marking));
        let is_crate = grid.is_walkable(tile) && sim.items_on(tile).len() >= CRATEFUL;
        let depth = Depth::Upright(tile.y as f32 - 0.25);
        return litter
            .into_iter()
            .chain(is_crate.then(|| Staged::new(Drawing::File("library/crate"), centre, depth)))
            .collect();
    }
    let subjects = Vec::from_iter(
        sim.items_on(tile).iter().filter_map(|&it| Some(library.collection.title_of(it)?.subject)),
    );
    let commonest = subjects
        .iter()
        .max_by_key(|&it| (subjects.iter().filter(|&other| other == it).count(), it));
    let (sixths, dye) = (
        (subjects.len() * 6).div_ceil(SHELF_ROOM).min(6),
        commonest.map_or(Dye::nth(0), |it| it.colour()),
    );
    let over = |drawing, at, layer: f32| {
        Staged::new(drawing, at, Depth::Upright(tile.y as f32 + 0.1 + layer * 0.01))
    };
    let front = stage::piece(Piece::bookcase(tile)).centre;
    let mut parts = match grid.flags(tile.shifted(0, 1)).contains(Flags::BOOKCASE) {
        true => {
            vec![over(Drawing::Dyed(SPRITES[GAUGES + sixths], dye), centre - Vec2::Y * 6.0, 0.0)]
        }
        false => vec![
            over(Drawing::File(SPRITES[BOOKS]), front, 0.0),
            over(Drawing::Dyed(SPRITES[BOOKS + sixths], dye), front, 1.0),
        ],
    };
    parts.extend(
        library
            .collection
            .labels
            .get(&tile)
            .map(|&it| over(label_drawing(it), centre - Vec2::Y * 26.0, 2.0)),
    );
    parts
}

/// The middle of the ground that they cover, `lead` of a tick past the simulation. Each keeps to a
/// spot of their own on a tile, so that those who share one can be told apart.
pub fn footing(who: &Visitor, lead: f32) -> Vec2 {
    if let Some(seat) = seat_of(who) {
        return centre_of(seat) + AT_A_SEAT;
    }
    let spot = Vec2::new((who.number * 3 % 5) as f32 - 2.0, (who.number % 3) as f32 - 1.0) * 6.0;
    let along =
        who.stride.map_or(0.0, |it| ((it.elapsed as f32 + lead) / it.ticks as f32).min(1.0));
    centre_of(who.tile).lerp(centre_of(who.next_tile()), along) + spot
}

/// A scholar sits down to wait for their book.
fn seat_of(who: &Visitor) -> Option<Tile> {
    match who.stage {
        Stage::Seating(seat) | Stage::Reading(seat)
            if who.request.is_some() && who.tile.apart(seat) <= 1 =>
        {
            Some(seat)
        }
        _ => None,
    }
}

pub fn stage_visitor(library: &Library, who: &Visitor, footing: Vec2) -> Vec<Staged> {
    let stance = match (who.stride, who.stage) {
        (Some(it), _) if it.to != who.tile => {
            Stance::Walk((it.elapsed.saturating_mul(4) / it.ticks) as u8)
        }
        _ if seat_of(who).is_some() => Stance::Sit,
        (_, Stage::Browsing(_) | Stage::Snacking(_)) => Stance::Reach,
        _ => Stance::Stand,
    };
    let facing = if stance == Stance::Sit { Direction::North } else { who.facing };
    let (pose, row) = (Pose::new(facing, stance), row_of(footing));
    let figure = |at: Vec2, scale: f32, clothes: Dye| {
        let appearance =
            Appearance { colour: Some(clothes).filter(|_| !who.look.cast), ..who.look.into() };
        let (centre, row) = (at - Vec2::Y * HEADROOM * scale, row_of(at));
        [
            Staged { scale, ..Staged::new(Drawing::Mark(Mark::Shadow), at, Depth::Marking) },
            Staged {
                drawing: Drawing::Figure(appearance, pose),
                centre,
                scale,
                depth: Depth::Upright(row),
            },
            Staged { drawing: hat_of(who.kind), centre, scale, depth: Depth::Upright(row + 0.005) },
        ]
    };
    if who.kind == Kind::Party {
        let huddle = [Vec2::new(-13.0, 2.0), Vec2::new(13.0, 5.0), Vec2::new(0.0, -9.0)];
        return huddle
            .into_iter()
            .flat_map(|it| figure(footing + it, PUPIL_SCALE, who.colour))
            .collect();
    }
    let collection = &library.collection;
    let books = who
        .books
        .iter()
        .filter_map(|it| Some(collection.item_for(collection.copies.get(it)?).design));
    figure(footing, 1.0, who.colour)
        .into_iter()
        .chain(stage::held(books, pose.facing, footing, row))
        .collect()
}
