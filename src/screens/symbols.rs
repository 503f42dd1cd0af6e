//! The preview of a doubtful maze, in which the player says what each symbol stands for.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    art::{Icon, far::Colour},
    formats::{
        map,
        sheet::{Legend, Role, Sheet, Symbol},
    },
    limits,
    path::BreadthFirst,
    window::{
        dialogs::{Dialogs, TurnDialogPage},
        layout::Layout,
        notice::Notice,
        saving::{Destination, DoubtfulFile, WhatIsWhat, go_or_report},
        ui::{
            AddDialog, Widget, column, frame, label, labelled_button, note, paged, photo, row,
            spacer, text_button,
        },
        view::tile_picture,
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>().add_dialog(dialog).add_observer(begin).add_observer(act);
}

const ROLES: [Role; 4] = [Role::Wall, Role::Floor, Role::Start, Role::Goal];
const ROUTE: Colour = [0xe0, 0x1e, 0x37];

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SymbolAction {
    /// By the symbol's place in the sheet.
    Set(usize, Role),
    NextLayer,
    Open,
}

/// What the player has said so far, and what comes of it.
#[derive(Resource, Default)]
struct Reading {
    layer: usize,
    roles: Vec<Role>,
    picture: Handle<Image>,
    verdict: String,
}

impl Reading {
    fn of(sheet: &Sheet, layer: usize, roles: Vec<Role>, images: &mut Assets<Image>) -> Self {
        let maze = sheet.maze(&roles);
        let route = maze.as_ref().ok().and_then(|it| {
            BreadthFirst::default().route(&it.grid, it.start?, it.goals.iter().copied())
        });
        let verdict = match (&maze, &route) {
            (Err(error), _) => words::capitalised(&error.cause),
            (_, Some(route)) => {
                format!("{} from start to goal", words::count(route.steps(), "step"))
            }
            (Ok(maze), _) if maze.start.is_none() || maze.goals.is_empty() => {
                "You can also place the start and the goal afterwards".into()
            }
            _ => "No way from the start to the goal".into(),
        };
        let way = std::collections::HashSet::<_>::from_iter(route.iter().flat_map(|it| it.tiles()));
        let colour_at = |tile| {
            let place = sheet.symbol_at(tile);
            let own = colour_of(place, roles[place]);
            let is_walked = roles[place] == Role::Floor && way.contains(&tile);
            (
                if is_walked { [0, 1, 2].map(|it| ROUTE[it] / 4 + own[it] / 4 * 3) } else { own },
                u8::MAX,
            )
        };
        Self { layer, picture: tile_picture(images, sheet.size, colour_at).image, roles, verdict }
    }
}

/// Each symbol has a hue of its own, which is dark as a wall and pale as floor.
fn colour_of(place: usize, role: Role) -> Colour {
    let hue = (280.0 + 137.5 * place as f32) % 360.0;
    let colour = match role {
        Role::Wall => Color::hsl(hue, 0.35, 0.25),
        Role::Floor => Color::hsl(hue, 0.5, 0.85),
        Role::Start => Color::srgb_u8(0x1f, 0xb8, 0x50),
        Role::Goal => Color::srgb_u8(0xff, 0xb0, 0x00),
    };
    colour.to_srgba().to_u8_array_no_alpha()
}

fn begin(
    _: On<WhatIsWhat>,
    doubtful: Res<DoubtfulFile>,
    mut reading: ResMut<Reading>,
    mut images: ResMut<Assets<Image>>,
) {
    *reading = Reading::of(&doubtful.sheet, 0, doubtful.sheet.guess(), &mut images);
}

fn act(
    action: On<SymbolAction>,
    mut doubtful: ResMut<DoubtfulFile>,
    mut reading: ResMut<Reading>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let DoubtfulFile { file, sheet } = &mut *doubtful;
    match *action {
        SymbolAction::Set(place, role) => {
            let mut roles = reading.roles.clone();
            roles
                .iter_mut()
                .filter(|it| role == Role::Start && **it == role)
                .for_each(|it| *it = Role::Floor);
            roles.get_mut(place).into_iter().for_each(|it| *it = role);
            *reading = Reading::of(sheet, reading.layer, roles, &mut images);
        }
        SymbolAction::NextLayer => {
            reading.layer = (reading.layer + 1) % sheet.layers.len().max(1);
            let next = file
                .sheet(&Legend { layer: sheet.layers.get(reading.layer).cloned(), ..default() });
            let fits = |next: Sheet| {
                limits::fits_window(next.size).map_err(|cause| next.error(cause)).map(|()| next)
            };
            match next.map(|it| it.and_then(fits)) {
                Some(Ok(next)) => {
                    (*reading, *sheet) =
                        (Reading::of(&next, reading.layer, next.guess(), &mut images), next)
                }
                Some(Err(error)) => commands.trigger(Notice::trouble(error)),
                None => {}
            }
        }
        SymbolAction::Open => {
            let level = sheet.maze(&reading.roles).map(|maze| map::level_of(maze, file.stem()));
            go_or_report(level.map(Destination::level), &mut commands);
        }
    }
}

/// The font has no emoji or box-drawing characters.
fn name_of(symbol: &Symbol, place: usize) -> String {
    match &*symbol.text {
        " " => "Blank".into(),
        text if text.chars().all(|it| ('!'..'\u{500}').contains(&it)) => words::clipped(text, 8),
        text if text.starts_with(|it| ('─'..='▟').contains(&it)) => {
            format!("Line {}", place + 1)
        }
        _ => format!("Symbol {}", place + 1),
    }
}

fn dialog(
    _: In<WhatIsWhat>,
    doubtful: Res<DoubtfulFile>,
    reading: Res<Reading>,
    dialogs: Res<Dialogs>,
    layout: Res<Layout>,
) -> Widget {
    let sheet = &doubtful.sheet;
    let mut symbols = Vec::from_iter(sheet.symbols.iter().zip(&reading.roles).enumerate());
    symbols.sort_by_key(|(_, (symbol, _))| (symbol.usual.is_some(), Reverse(symbol.count)));
    let line = |(place, (symbol, &role)): (usize, (&Symbol, &Role))| {
        let [red, green, blue] = colour_of(place, role);
        let swatch = row([]).wide(20.0).tall(20.0).filled(Color::srgb_u8(red, green, blue), 4.0);
        let name =
            column([label(name_of(symbol, place)), note(words::count(symbol.count, "tile"))])
                .gap(0.0);
        let choices = ROLES.map(|it| {
            text_button(SymbolAction::Set(place, it), format!("{it:?}"))
                .padded(0.0, 0.0)
                .wide(50.0)
                .lit(it == role)
        });
        row([swatch, name, spacer()]).and(choices)
    };
    let (lines, turners) = paged(
        symbols.into_iter().map(line).collect(),
        layout.pick_by_height(6, 4),
        dialogs.page,
        TurnDialogPage,
    );
    let (tiles, most) = (
        Vec2::new(sheet.size.width as f32, sheet.size.height as f32),
        layout.pick(Vec2::new(380.0, 300.0), Vec2::new(220.0, 150.0)),
    );
    let picture = photo(
        reading.picture.clone(),
        (tiles * (most / tiles).min_element()).round().max(Vec2::ONE),
    );
    let layer = sheet.layers.get(reading.layer).filter(|_| sheet.layers.len() > 1).map(|name| {
        let words = format!(
            "{} of {}: {}",
            reading.layer + 1,
            sheet.layers.len(),
            words::clipped(name, 14)
        );
        labelled_button(SymbolAction::NextLayer, Icon::Next, &words)
            .tip("The file has several layers\nPress for the next")
    });
    let preview = column([picture]).and(layer).centred().wide(most.x);
    let open = labelled_button(SymbolAction::Open, Icon::Maze, "Open").suggested(true);
    let foot = row([label(&reading.verdict).shrinking(), spacer()])
        .and(turners.into_iter().flatten())
        .and([open]);
    frame(
        "What is what in this maze?",
        [row([preview, column(lines).growing()]).gap(12.0).top_aligned(), foot],
    )
    .wide(layout.pick(820.0, 632.0))
}
