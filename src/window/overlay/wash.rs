//! Draws whichever overlay is on: one image for the colours, and sprites for what is near enough
//! to read.

use bevy::prelude::*;

use super::{Overlay, shows};
use crate::{
    art::{
        Mark, Ramp, far,
        stage::{
            Depth, {self},
        },
    },
    grid::{Size, Tile},
    window::{
        Frame,
        input::Tool,
        lens::{Lens, Sight},
        session::Game,
        settings::Preferences,
        view::{Shown, Troupe, sheet, tile_picture, z_of},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wash>()
        .init_resource::<Arrows>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Sheet, sheet(z_of(Depth::Tint))));
        })
        .add_systems(Update, wipe.run_if(shows(Overlay::None)).in_set(Frame::Wash))
        .add_systems(Update, (lay_colours, show_details, show_arrows).in_set(Frame::Stage));
}

const LEAST_PIXELS_FOR_NUMBERS: u32 = 34;
const OPACITY: u8 = 235;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stain {
    #[default]
    Clear,
    Hatched,
    Coloured {
        colour: [u8; 3],
        number: Option<u32>,
    },
}

/// What the overlay says of each tile of the floor in view, in reading order. Empty when none is on.
#[derive(Resource, Default)]
pub struct Wash {
    stains: Vec<Stain>,
    width: usize,
    floor: i32,
}

/// A route to mark with arrows.
#[derive(Resource, Default)]
pub struct Arrows(pub Vec<Tile>);

impl Wash {
    pub fn new(size: Size, floor: i32, stain_of: impl FnMut(Tile) -> Stain) -> Self {
        Self {
            stains: size.tiles_on(floor).map(stain_of).collect(),
            width: size.width as usize,
            floor,
        }
    }

    pub fn set(&mut self, tile: Tile, stain: Stain) {
        if tile.floor == self.floor {
            self.stains[tile.y as usize * self.width + tile.x as usize] = stain;
        }
    }

    pub fn at(&self, tile: Tile) -> Stain {
        self.stains.get(tile.y as usize * self.width + tile.x as usize).copied().unwrap_or_default()
    }
}

/// The stain for each number of steps up to `farthest`.
pub fn stains_by_steps(ramp: Ramp, farthest: u32) -> Vec<Stain> {
    let stain = |steps: u32| Stain::Coloured {
        colour: ramp.colour(steps as f32 / farthest.max(1) as f32),
        number: Some(steps),
    };
    (0..=farthest).map(stain).collect()
}

/// A run condition: something has happened that any overlay must be redrawn for.
pub fn is_switched(
    overlay: Res<Overlay>,
    tool: Res<Tool>,
    preferences: Res<Preferences>,
    lens: Res<Lens>,
    wash: Res<Wash>,
) -> bool {
    overlay.is_changed()
        || tool.is_changed()
        || preferences.is_changed()
        || lens.floor != wash.floor
}

#[derive(Component)]
struct Sheet;

fn wipe(mut wash: ResMut<Wash>, mut arrows: ResMut<Arrows>) {
    if !wash.stains.is_empty() {
        (*wash, *arrows) = default();
    }
}

fn lay_colours(
    game: Res<Game>,
    wash: Res<Wash>,
    mut images: ResMut<Assets<Image>>,
    sheet: Single<(&mut Sprite, &mut Visibility), With<Sheet>>,
) {
    let (mut sprite, mut visibility) = sheet.into_inner();
    visibility.set_if_neq(if wash.stains.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Visible
    });
    if wash.is_changed() && !wash.stains.is_empty() {
        *sprite =
            tile_picture(&mut images, game.view().grid().size(), |tile| match wash.at(tile) {
                Stain::Clear => default(),
                Stain::Hatched => (far::hatch(tile), u8::MAX),
                Stain::Coloured { colour, .. } => (colour, OPACITY),
            });
    }
}

fn show_details(
    game: Res<Game>,
    lens: Res<Lens>,
    wash: Res<Wash>,
    mut troupe: Troupe<(Tile, usize)>,
    mut shown_for: Local<Option<(Sight, u32)>>,
) {
    let view = (lens.sight(game.view().grid().size()), lens.tile_pixels());
    if shown_for.replace(view) == Some(view) && !wash.is_changed() {
        return;
    }
    let mut sprites = Vec::new();
    for tile in view.0.tiles().take_while(|_| lens.is_close() && !wash.stains.is_empty()) {
        let centre = stage::centre_of(tile);
        match wash.at(tile) {
            Stain::Hatched => {
                sprites.push(((tile, 0), Shown::mark(Mark::Hatch, centre, Depth::Tint)))
            }
            Stain::Coloured { number: Some(number), .. } if view.1 >= LEAST_PIXELS_FOR_NUMBERS => {
                let digits = stage::corner_number(number, tile).into_iter().enumerate();
                sprites.extend(digits.map(|(place, digit)| ((tile, place), digit.into())));
            }
            _ => {}
        }
    }
    troupe.show(sprites);
}

fn show_arrows(game: Res<Game>, lens: Res<Lens>, arrows: Res<Arrows>, mut troupe: Troupe<Tile>) {
    let sight = lens.sight(game.view().grid().size());
    // From far away an arrow is wider than a tile, so only every so many tiles have one.
    let spacing = if lens.is_close() { 1 } else { 8usize.div_ceil(lens.tile_pixels() as usize) };
    let steps = arrows
        .0
        .array_windows()
        .rev()
        .step_by(spacing)
        .filter(|[from, to]| sight.contains(*from) && from.floor == to.floor);
    troupe.show(steps.map(|&[from, to]| {
        let way = stage::centre_of(to) - stage::centre_of(from);
        (
            from,
            Shown {
                turn: -way.to_angle(),
                ..Shown::mark(Mark::Arrow, stage::centre_of(from) + Vec2::Y * 2.0, Depth::Marking)
            },
        )
    }));
}
