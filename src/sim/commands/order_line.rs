//! Every command prints as its order line, so any game can be replayed.

use std::fmt;

use super::command::{ANYONE, Arrangement, Build, Command, Detail, MazeFill, Order, Side};
use super::stamp::Stamp;
use crate::catalogue::Dye;
use crate::limits;
use crate::sim::world::{Character, CharacterRef, Facing, Item, ItemRef, Piece, SimView};

/// Stands for a dye, in a line that takes one away.
pub const UNDYED: &str = "original";

/// A name as an order line holds it.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A name that is refused for its control characters is still noted as a line.
        let plain = self.0.replace(char::is_control, " ");
        f.write_str(&shlex::try_quote(&plain).unwrap_or_default())
    }
}

/// With no game to look ids up in, it suits only a command that has names.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Printer(None).command(self))
    }
}

impl SimView<'_> {
    pub fn line_for(self, command: &Command) -> String {
        Printer(Some(self)).command(command)
    }
}

#[derive(Clone, Copy)]
struct Printer<'w>(Option<SimView<'w>>);

impl Printer<'_> {
    fn command(self, command: &Command) -> String {
        match command {
            Command::Order { who, order } => format!("{} {}", self.who(who), self.order(order)),
            Command::Anyone(order) => format!("{ANYONE} {}", self.order(order)),
            Command::Tidy => "tidy".into(),
            Command::Cancel { who, entry: None } => format!("cancel {}", self.who(who)),
            Command::Cancel { who, entry: Some(entry) } => {
                format!("cancel {} {entry}", self.who(who))
            }
            Command::Build { build, joined: false } => self.build(build),
            Command::Build { build, joined: true } => format!("and {}", self.build(build)),
            Command::Warp { who, to } => format!("warp {} {to}", self.who(who)),
            Command::Set { who, detail } => format!("set {} {}", self.who(who), setting(detail)),
            Command::Undo => "undo".into(),
            Command::Redo => "redo".into(),
            Command::SetMoves(moves) => format!("moves {moves}"),
            Command::SetFreeWill(on) => format!("free-will {}", if *on { "on" } else { "off" }),
            Command::Mode(command) => command.0.to_string(),
        }
    }

    fn order(self, order: &Order) -> String {
        match order {
            Order::Go(tile) => format!("go {tile}"),
            Order::Hurry(tile) => format!("hurry {tile}"),
            Order::PickUp(item) => format!("pick-up {}", self.item(item)),
            Order::Drop(item) => format!("drop {}", self.item(item)),
            Order::Give { item, to } => format!("give {} {}", self.item(item), self.who(to)),
            Order::Fetch { item, to } => format!("fetch {} {to}", self.item(item)),
            Order::Use(tile) => format!("use {tile}"),
            Order::Serve(tile) => format!("serve {tile}"),
            Order::ServeTo(who) => format!("serve-to {}", self.who(who)),
            Order::Unlock(tile) => format!("unlock {tile}"),
            Order::Push(tile, way) => format!("push {tile} {way}"),
            Order::Free(who) => format!("free {}", self.who(who)),
            Order::Enjoy(item) => format!("enjoy {}", self.item(item)),
        }
    }

    fn build(self, build: &Build) -> String {
        match build {
            Build::Place(piece) => format!("place {}", placing(piece)),
            Build::PlaceAll(pieces)
                if let Some(stamp) =
                    Stamp::of(pieces).filter(|_| pieces.len() > limits::BLUEPRINT_PIECES) =>
            {
                stamp.to_string()
            }
            Build::PlaceAll(pieces) => {
                format!("place {}", Vec::from_iter(pieces.iter().map(placing)).join(" with "))
            }
            Build::Paper(kind, area) => format!("paper {kind} {area}"),
            Build::FloodPaper(kind, tile) => format!("flood-paper {kind} {tile}"),
            Build::Paint(dye, area) => format!("paint {} {area}", dye_word(*dye)),
            Build::Window(tile) => format!("window {tile}"),
            Build::BrickUp(tile) => format!("brick-up {tile}"),
            Build::Stairs(tile) => format!("stairs {tile}"),
            Build::RemoveStairs(tile) => format!("remove-stairs {tile}"),
            Build::Extend(Side::East, tiles) => format!("extend east {tiles}"),
            Build::Extend(Side::South, tiles) => format!("extend south {tiles}"),
            Build::Remove(tile) => format!("remove {tile}"),
            Build::Wall(tile) => format!("wall {tile}"),
            Build::Arrange(Arrangement { from, to, is_mirrored, turns, is_copy }) => {
                let verb = if *is_copy { "copy" } else { "move" };
                let mirror = if *is_mirrored { " mirrored" } else { "" };
                let turn = if *turns > 0 { format!(" turned {turns}") } else { String::new() };
                format!("{verb} {from} to {to}{mirror}{turn}")
            }
            Build::Clear(area) => format!("clear {area}"),
            Build::Walls(area) => format!("walls {area}"),
            Build::KnockDown(area) => format!("knock-down {area}"),
            Build::Floor(kind, area) => format!("floor {kind} {area}"),
            Build::FloodFloor(kind, tile) => format!("flood-floor {kind} {tile}"),
            Build::Maze(MazeFill { area, style, kind, seed }) => {
                format!("maze {style} {area} of {kind} seed {seed}")
            }
            Build::Surface(surface, tile) => format!("lay {surface} {tile}"),
            Build::AddItem(Item { name, design }, tile) => {
                let colour = last_word(design.colour());
                format!("add-item {} {} {tile}{colour}", Quoted(name), design.kind)
            }
            Build::MoveItem(item, tile) => format!("move-item {} {tile}", self.item(item)),
            Build::RemoveItem(item) => format!("remove-item {}", self.item(item)),
            Build::AddCharacter(Character { name, look, colour, .. }, tile) => {
                format!("add-character {} {tile} {look}{}", Quoted(name), last_word(*colour))
            }
            Build::MoveCharacter(who, tile) => format!("move-character {} {tile}", self.who(who)),
            Build::RemoveCharacter(who) => format!("remove-character {}", self.who(who)),
            Build::Mode(edit) => edit.0.to_string(),
        }
    }

    fn who(self, who: &CharacterRef) -> String {
        Quoted(self.0.map(|sim| sim.character_name(who)).or(who.name()).unwrap_or("?")).to_string()
    }

    fn item(self, item: &ItemRef) -> String {
        Quoted(self.0.map(|sim| sim.item_name(item)).or(item.name()).unwrap_or("?")).to_string()
    }
}

fn placing(Piece { kind, at, facing, colour }: &Piece) -> String {
    let facing = if *facing == Facing::South { String::new() } else { format!(" {facing}") };
    format!("{kind} {at}{facing}{}", last_word(*colour))
}

/// One that a line may end with.
fn last_word(word: Option<impl fmt::Display>) -> String {
    word.map(|word| format!(" {word}")).unwrap_or_default()
}

fn dye_word(dye: Option<Dye>) -> String {
    dye.map_or(UNDYED.into(), |dye| dye.to_string())
}

fn setting(detail: &Detail) -> String {
    match detail {
        Detail::Name(name) => format!("name {}", Quoted(name)),
        Detail::Look(look) => format!("look {look}"),
        Detail::Colour(dye) => format!("colour {}", dye_word(*dye)),
        Detail::KeenOn(need) => format!("keen-on {}", need.name().to_lowercase()),
        Detail::EasyOn(need) => format!("easy-on {}", need.name().to_lowercase()),
        Detail::FavouritePiece(kind) => format!("piece {kind}"),
        Detail::FavouriteItem(kind) => format!("item {kind}"),
        Detail::Bedtime(hour) => format!("bedtime {hour}"),
    }
}
