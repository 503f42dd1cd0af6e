//! Reading many lines, and checking their names and tiles against the game.

use std::collections::HashSet;

use super::grammar;
use crate::{
    bad_input::BadInput,
    formats::Source,
    grid::{Extent, Tile, TileRect},
    limits,
    sim::{
        Build, CharacterRef, Command, Detail, ItemRef, Line, Order, SimView, folded, is_supply_name,
    },
};

/// Reads every line before any is obeyed, so that a slip in the last one costs nothing.
pub fn read(sources: &[Source], sim: SimView) -> Result<Vec<Line>, BadInput> {
    let mut lines = Vec::new();
    for source in sources {
        for (index, text) in source.text.lines().enumerate() {
            let fault = |cause| source.error(cause).on_line(index + 1);
            lines.extend(grammar::parse(text).map_err(fault)?.map(|it| (it, source, index + 1)));
            if lines.len() > limits::ORDER_LINES {
                return Err(fault(format!("the limit is {} order lines", limits::ORDER_LINES)));
            }
        }
    }
    let names = KnownNames::new(sim, lines.iter().map(|(line, ..)| &line.command));
    lines
        .into_iter()
        .map(|(line, source, number)| match names.check(&line.command) {
            Ok(()) => Ok(line),
            Err(cause) => Err(source.error(cause).on_line(number)),
        })
        .collect()
}

/// The names that lines may use: the game's, and those that the lines themselves add.
struct KnownNames<'w> {
    sim: SimView<'w>,
    characters: HashSet<String>,
    items: HashSet<String>,
    /// A fridge or the like may hand out items before a line is due.
    expects_supplies: bool,
    /// As far as the map could grow by the lines, and by redoing.
    extent: Extent,
}

impl<'w> KnownNames<'w> {
    fn new<'a>(sim: SimView<'w>, commands: impl Iterator<Item = &'a Command>) -> Self {
        let mut names = Self {
            sim,
            characters: HashSet::new(),
            items: HashSet::new(),
            expects_supplies: sim.has_free_will(),
            extent: sim.greatest_extent(),
        };
        for command in commands {
            match command {
                Command::Build { build: Build::AddCharacter(character, _), .. } => {
                    names.characters.insert(folded(&character.name));
                }
                Command::Set { detail: Detail::Name(name), .. } => {
                    names.characters.insert(folded(name));
                }
                Command::Build { build: Build::AddItem(item, _), .. } => {
                    names.items.insert(folded(&item.name));
                }
                &Command::Build { build: Build::Extend(side, tiles), .. } => {
                    names.extent = side.extended(names.extent, tiles);
                }
                Command::Build { build: Build::Stairs(foot), .. } => {
                    names.extent.floors = names.extent.floors.max(foot.floor.saturating_add(2));
                }
                Command::Order { order: Order::Use(_), .. } | Command::Anyone(Order::Use(_)) => {
                    names.expects_supplies = true;
                }
                _ => {}
            }
        }
        names
    }

    fn check(&self, command: &Command) -> Result<(), String> {
        match command {
            Command::Order { who, order } => {
                self.character(who).and_then(|()| self.check_order(order))
            }
            Command::Anyone(order) => self.check_order(order),
            Command::Cancel { who, .. } | Command::Set { who, .. } => self.character(who),
            Command::Warp { who, to } => self.character(who).and(self.tile(*to)),
            Command::Build { build, .. } => self.check_build(build),
            Command::Undo
            | Command::Redo
            | Command::Tidy
            | Command::SetMoves(_)
            | Command::SetFreeWill(_)
            | Command::Mode(_) => Ok(()),
        }
    }

    fn check_order(&self, order: &Order) -> Result<(), String> {
        match order {
            Order::Go(tile)
            | Order::Hurry(tile)
            | Order::Unlock(tile)
            | Order::Push(tile, _)
            | Order::Serve(tile)
            | Order::Use(tile) => self.tile(*tile),
            Order::PickUp(item) | Order::Drop(item) | Order::Enjoy(item) => self.item(item),
            Order::Free(who) | Order::ServeTo(who) => self.character(who),
            Order::Give { item, to } => self.item(item).and(self.character(to)),
            Order::Fetch { item, to } => self.item(item).and(self.tile(*to)),
        }
    }

    fn check_build(&self, build: &Build) -> Result<(), String> {
        match build {
            Build::Place(piece) => self.tile(piece.at),
            Build::PlaceAll(pieces) => pieces.iter().try_for_each(|piece| self.tile(piece.at)),
            Build::Extend(..) => Ok(()),
            Build::Mode(edit) => self.tile(edit.0.tile()),
            Build::Arrange(how) => self.area(how.from).and(self.tile(how.to)),
            Build::Maze(fill) => self.area(fill.area),
            Build::Clear(area)
            | Build::Walls(area)
            | Build::KnockDown(area)
            | Build::Paper(_, area)
            | Build::Paint(_, area)
            | Build::Floor(_, area) => self.area(*area),
            Build::Remove(tile)
            | Build::FloodPaper(_, tile)
            | Build::Window(tile)
            | Build::BrickUp(tile)
            | Build::Stairs(tile)
            | Build::RemoveStairs(tile)
            | Build::FloodFloor(_, tile)
            | Build::Surface(_, tile)
            | Build::Wall(tile)
            | Build::AddItem(_, tile)
            | Build::AddCharacter(_, tile) => self.tile(*tile),
            Build::MoveItem(item, tile) => self.item(item).and(self.tile(*tile)),
            Build::MoveCharacter(who, tile) => self.character(who).and(self.tile(*tile)),
            Build::RemoveItem(item) => self.item(item),
            Build::RemoveCharacter(who) => self.character(who),
        }
    }

    fn character(&self, who: &CharacterRef) -> Result<(), String> {
        let name = self.sim.character_name(who);
        let known = self.sim.knows_character(name) || self.characters.contains(&folded(name));
        known.then_some(()).ok_or_else(|| format!("there is no character called \"{name}\""))
    }

    fn item(&self, item: &ItemRef) -> Result<(), String> {
        let name = self.sim.item_name(item);
        let known = self.sim.find_item(name).is_ok()
            || self.items.contains(&folded(name))
            || (self.expects_supplies && is_supply_name(name));
        known.then_some(()).ok_or_else(|| format!("there is no item called \"{name}\""))
    }

    fn area(&self, area: TileRect) -> Result<(), String> {
        area.corners().into_iter().try_for_each(|corner| self.tile(corner))
    }

    fn tile(&self, tile: Tile) -> Result<(), String> {
        if self.extent.contains(tile) { Ok(()) } else { self.sim.grid().check_contains(tile) }
    }
}
