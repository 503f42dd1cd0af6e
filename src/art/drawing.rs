//! Names for everything under `assets/sprites`.

use bevy::math::{Rect, Vec2};

use super::{
    appearance::Appearance, bookcases::Bookcase, joins::Part, scatter::scatter, walls::Wall,
};
use crate::{
    catalogue::{Dye, Flooring, FurnitureKind, Need},
    grid::Direction,
    maze::Style,
    sim::{Design, Facing, Medal, Piece, Surface},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Icon(Icon),
    Mark(Mark),
    Digit(u8),
    /// A shape that tells one leg of a route from the next. They repeat after [`BEADS`].
    Bead(u8),
    Item(Design),
    Surface(Surface),
    Flooring(Flooring),
    MazeStyle(Style),
    /// One of a mode's own, by its path without the ending.
    File(&'static str),
    /// The same, in a colour.
    Dyed(&'static str, Dye),
    Wall,
    /// One that is not in the tilemap: it is papered, or fronts a floor below the one in view.
    WallTile(Wall),
    Scenery(Scenery),
    Light(Light),
    /// Whether it is cast from the north, the west and the north-west.
    Shadow([bool; 3]),
    OpenBook,
    Furniture {
        kind: FurnitureKind,
        facing: Facing,
        variant: usize,
        colour: Option<Dye>,
    },
    /// A pot of it.
    Paint(Option<Dye>),
    /// One that stands on the map, among its neighbours.
    Bookcase(Bookcase),
    Figure(Appearance, Pose),
    Portrait(Appearance),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub facing: Facing,
    pub stance: Stance,
}

/// The columns of a character's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Stand,
    /// One of four frames.
    Walk(u8),
    Reach,
    Sit,
    Doze,
}

impl Pose {
    /// There are no diagonal views; the side view reads best for them.
    pub fn new(direction: Direction, stance: Stance) -> Self {
        let facing = match direction.offset() {
            (1, _) => Facing::East,
            (-1, _) => Facing::West,
            (_, -1) => Facing::North,
            _ => Facing::South,
        };
        Self { facing, stance }
    }
}

const BEADS: u8 = 6;
const BEAD: Vec2 = Vec2::splat(16.0);
const FIGURE: Vec2 = Vec2::new(64.0, 88.0);
const DIGIT: Vec2 = Vec2::new(10.0, 14.0);
/// Of a piece's canvas, exactly one tile by two, so that neighbours meet on whole pixels.
const JOINED: Rect = Rect { min: Vec2::new(8.0, -16.0), max: Vec2::new(56.0, 80.0) };

/// The first variant is the plain one, and has every other turn so that the rest are treats.
pub(super) fn variant_of(piece: Piece) -> usize {
    (scatter(piece.at) % (piece.kind.variants * 2)).saturating_sub(piece.kind.variants)
}

impl Drawing {
    pub fn of_piece(piece: Piece) -> Self {
        let Piece { kind, facing, colour, .. } = piece;
        Self::Furniture { kind, facing, variant: variant_of(piece), colour }
    }

    pub fn of_kind(kind: FurnitureKind) -> Self {
        Self::Furniture { kind, facing: Facing::South, variant: 0, colour: None }
    }

    pub fn portrait(of: impl Into<Appearance>) -> Self {
        Self::Portrait(of.into())
    }

    /// Lowest first.
    pub(super) fn parts(self) -> Vec<Part> {
        match self {
            Self::Bookcase(bookcase) => bookcase.parts(),
            Self::Wall => Wall::sample().parts(),
            Self::WallTile(wall) => wall.parts(),
            Self::Shadow(casters) => {
                let sides = ["north", "west", "north-west"].into_iter().zip(casters);
                let cast = sides.filter(|&(_, casts)| casts);
                cast.map(|(side, _)| Part::new(format!("light/shadow-{side}"))).collect()
            }
            Self::Figure(Appearance { colour, face, .. }, _)
            | Self::Portrait(Appearance { colour, face, .. }) => {
                vec![Part { file: self.file(), mirrored: self.is_mirrored(), colour, face }]
            }
            Self::Furniture { colour, .. } | Self::Paint(colour) => {
                vec![Part { colour, ..Part::new(self.file()) }]
            }
            Self::Dyed(file, dye) => vec![Part { colour: Some(dye), ..Part::new(file.to_owned()) }],
            _ => vec![Part::new(self.file())],
        }
    }

    /// For a drawing of several parts, one that has the canvas of them all.
    pub(super) fn file(self) -> String {
        match self {
            Self::Bookcase(_) => "bookcases/top".into(),
            Self::OpenBook => "items/open-book".into(),
            Self::Icon(icon) => icon.file().into(),
            Self::Mark(mark) => mark.file().into(),
            Self::Digit(_) => "marks/digits".into(),
            Self::Bead(_) => "marks/beads".into(),
            Self::File(file) | Self::Dyed(file, _) => file.into(),
            Self::Wall | Self::WallTile(_) => "ground/wall-face".into(),
            Self::Scenery(scenery) => scenery.file().into(),
            Self::Light(light) => light.file().into(),
            Self::Shadow(_) => "light/shadow-north".into(),
            Self::Flooring(flooring) => format!("ground/{flooring}-1"),
            Self::MazeStyle(style) => format!("icons/maze-{style}"),
            Self::Surface(Surface::Plain) => "icons/tidy".into(),
            Self::Surface(surface) => format!("ground/{surface}"),
            Self::Item(design) => match design.colour() {
                Some(colour) => format!("items/{}-{colour}", design.kind),
                None => format!("items/{}", design.kind),
            },
            Self::Furniture { kind, facing, .. } if kind.turns > 1 => {
                format!("furniture/{kind}-{facing}")
            }
            Self::Furniture { kind, variant, .. } if kind.variants > 1 => {
                format!("furniture/{kind}-{}", variant + 1)
            }
            Self::Furniture { kind, .. } => format!("furniture/{kind}"),
            Self::Paint(colour) => colour.map_or("icons/retry", |_| "icons/paint").into(),
            Self::Figure(who, _) | Self::Portrait(who) => format!("characters/{}", who.look),
        }
    }

    /// The part of a sheet that this is, or nothing if it has its file to itself.
    pub(super) fn cell(self) -> Option<Rect> {
        let cell = |size: Vec2, column: u8, row: u8| {
            let corner = size * Vec2::new(column.into(), row.into());
            Rect::from_corners(corner, corner + size)
        };
        match self {
            Self::Digit(digit) => Some(cell(DIGIT, digit, 0)),
            Self::Bead(shape) => Some(cell(BEAD, shape % BEADS, 0)),
            Self::Bookcase(_) => Some(JOINED),
            Self::Portrait(_) => Some(Rect::new(2.0, 2.0, 62.0, 62.0)),
            Self::Figure(_, Pose { facing, stance }) => {
                let column = match stance {
                    Stance::Stand => 0,
                    Stance::Walk(frame) => 1 + frame % 4,
                    Stance::Reach => 5,
                    Stance::Sit => 6,
                    Stance::Doze => 7,
                };
                let row = match facing {
                    Facing::South => 0,
                    Facing::North => 1,
                    Facing::East | Facing::West => 2,
                };
                Some(cell(FIGURE, column, row))
            }
            _ => None,
        }
    }

    fn is_mirrored(self) -> bool {
        matches!(self, Self::Figure(_, Pose { facing: Facing::West, .. }))
    }
}

/// An enum with a variant for each file, so that a test can check that all of them exist. A mode names
/// its own by their paths.
macro_rules! files {
    ($name:ident in $folder:literal $(and $other:ident)?: $($variant:ident $file:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant,)* $($other(&'static str))? }

        impl $name {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn file(self) -> &'static str {
                match self { $(Self::$variant => concat!($folder, "/", $file),)* $(Self::$other(file) => file)? }
            }
        }
    };
}

files!(Icon in "icons" and File:
    Build "build", Camera "camera", Check "check", Close "close", Company "company", Dice "dice",
    Down "down", Drink "drink", Drop "drop", EmptyRoom "empty-room", Erase "erase",
    Export "export", Fast "fast", Faster "faster", Fit "fit", Follow "follow", Food "food",
    FreeWill "free-will", Fun "fun", Go "go", Goal "goal", Heart "heart", HeartEmpty "heart-empty",
    Help "help", Hint "hint", Home "home", Keys "keys", Left "left", Live "live", Load "load",
    Lock "lock", Logo "logo", Maze "maze", Menu "menu", Minus "minus", Moon "moon", Next "next",
    Open "open", Pause "pause", Play "play", Plus "plus", Queue "queue", Quit "quit",
    Reading "reading", Redo "redo", Rest "rest", Right "right", Sandbox "sandbox", Save "save",
    Scent "scent", Search "search", Settings "settings", Star "star", Step "step",
    Straight "straight", Summary "summary", Sun "sun", Tidy "tidy", Traffic "traffic",
    Trash "trash", Turn "turn", Undo "undo", Up "up", Warning "warning",
    Bronze "medal-bronze", Clock "clock", Gold "medal-gold", Hurry "hurry",
    Retry "retry", Silver "medal-silver", Stairs "stairs",
    Best "best", Calendar "calendar", Copy "copy", Crowd "crowd", Edit "edit", Endless "endless",
    Paste "paste", Share "share", Size "size",
    Eyedropper "eyedropper", Mirror "mirror", Move "move", Wall "wall",
    Blueprint "blueprint", Cloud "cloud", Land "land", Messages "messages", Suitcase "suitcase",
    Wardrobe "wardrobe", Window "window", Laurels "medal-laurels", Flame "flame", Lantern "lantern",
    Compass "compass",
);

files!(Mark in "marks":
    Arrow "arrow", Blocked "blocked", Bubble "bubble", Cage "cage", Chat "chat", Crumbs "crumbs", Dot "dot",
    Fits "fits", Flag "flag", Glow "glow", Hatch "hatch", Heart "heart", Note "note", Pin "pin", Puff "puff",
    Refused "refused", Ring "ring", Shadow "shadow", Sparkle "sparkle", Stuck "stuck",
    Target "target", Thought "thought", Zzz "zzz",
    Badge "badge", Minus "minus", Plate "plate", Plus "plus", Tag "tag",
    Feet "feet", Reach "reach", Dash "dash", Bolt "bolt",
    Drip "drip", Confetti "confetti",
);

files!(Scenery in "park":
    Apple "apple", Bench "bench", Border1 "border-1", Border2 "border-2", Cherry "cherry",
    Door "door", Fir "fir", HedgeEast "hedge-east", HedgeNorth "hedge-north",
    HedgeNorthEast "hedge-north-east", HedgeNorthWest "hedge-north-west",
    HedgeSouthEast "hedge-south-east", HedgeSouthWest "hedge-south-west", HedgeWest "hedge-west",
    Hydrangea "hydrangea", LampPost "lamp-post", Lawn1 "lawn-1", Lawn2 "lawn-2", Lawn3 "lawn-3",
    Maple "maple", Oak "oak", PathAcross "path-across", PathCrossing "path-crossing",
    PathDown "path-down", Roses "roses",
);

files!(Light in "light":
    LampPost "lamp-post-lit", Lancet "lancet-lit", NightSky "night-sky",
    SunEastLong "sun-east-long", SunEastShort "sun-east-short",
    SunSouthLong "sun-south-long", SunSouthShort "sun-south-short",
);

impl Icon {
    pub fn of_medal(medal: Medal) -> Self {
        [Self::Bronze, Self::Silver, Self::Gold][medal as usize]
    }

    /// Gold that was won without help has laurels.
    pub fn of_win(medal: Medal, is_unaided: bool) -> Self {
        if medal == Medal::Gold && is_unaided { Self::Laurels } else { Self::of_medal(medal) }
    }

    pub fn of_need(need: Need) -> Self {
        match need {
            Need::Food => Self::Food,
            Need::Drink => Self::Drink,
            Need::Rest => Self::Rest,
            Need::Reading => Self::Reading,
            Need::Company => Self::Company,
            Need::Fun => Self::Fun,
        }
    }
}
