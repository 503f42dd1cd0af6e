//! From the words of one line to a command.

use super::words::{OrderLines, Words, keyword};
use crate::{
    catalogue::{FurnitureKind, ItemKind, Look},
    limits,
    registry::Registered,
    sim::{
        ANYONE, Arrangement, Build, Character, Command, Design, Facing, Item, Line, MazeFill,
        Order, Piece, check_name,
    },
};

const ORDERS: [&str; 13] = [
    "go", "hurry", "pick-up", "drop", "give", "fetch", "use", "serve", "serve-to", "enjoy",
    "unlock", "push", "free",
];

/// A blank line or a comment gives nothing.
pub fn parse(text: &str) -> Result<Option<Line>, String> {
    let text = text.trim();
    if text.len() > limits::ORDER_LINE {
        return Err(format!("the limit is {} bytes a line", limits::ORDER_LINE));
    } else if text.contains(|c: char| c.is_control() && c != '\t') {
        return Err("the line has a control character in it".into());
    }
    // Text pasted from a page may have no-break spaces. In quotes, one may belong to a name.
    let spaced = if text.contains(['"', '\'']) { text.into() } else { text.replace('\u{a0}', " ") };
    let words = shlex::split(&spaced)
        .ok_or("a quote is not closed; write a name such as O'Neil in double quotes")?;
    if words.is_empty() {
        return Ok(None);
    }
    let mut words = Words(words.into());
    let tick = words.delay()?;
    let command = words.command()?;
    match words.0.front() {
        Some(extra) => {
            Err(format!("\"{extra}\" is one word too many; put a name with spaces in quotes"))
        }
        None => Ok(Some(Line { text: text.into(), tick, command })),
    }
}

impl Words {
    fn delay(&mut self) -> Result<u64, String> {
        if self.is_order() || !self.takes("at") {
            return Ok(0);
        }
        let word = self.next("a tick after \"at\"")?;
        let tick = word.parse().ok().filter(|&tick| tick <= limits::TICKS);
        tick.ok_or_else(|| {
            format!("\"{word}\" is not a tick; write a whole number from 0 to {}", limits::TICKS)
        })
    }

    /// The second word decides, so that someone may be called "Place" or "At".
    fn is_order(&self) -> bool {
        let has_verb = self.0.get(1).is_some_and(|verb| ORDERS.contains(&keyword(verb).as_str()));
        has_verb && self.0.len() > 2
    }

    fn command(&mut self) -> Result<Command, String> {
        let is_order = self.is_order();
        let first = self.next("a command")?;
        Ok(match keyword(&first).as_str() {
            ANYONE => Command::Anyone(self.order()?),
            _ if is_order => Command::Order { who: first.into(), order: self.order()? },
            "cancel" => {
                Command::Cancel { who: self.next("a character")?.into(), entry: self.entry()? }
            }
            "warp" => Command::Warp { who: self.next("a character")?.into(), to: self.tile()? },
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "moves" => Command::SetMoves(self.next("4 or 8")?.parse()?),
            "tidy" => Command::Tidy,
            "free-will" => Command::SetFreeWill(self.switch()?),
            "and" => {
                let verb = self.next("a building command after \"and\"")?;
                match self.edit_or_mode_command(&keyword(&verb))? {
                    Some(Command::Build { build, .. }) => Command::Build { build, joined: true },
                    _ => return Err(format!("\"{verb}\" is not a building command")),
                }
            }
            verb => match self.edit_or_mode_command(verb)? {
                Some(command) => command,
                None if self.0.is_empty() => {
                    return Err(format!("\"{first}\" is not a command; try \"Ada go 5,1\""));
                }
                None => Command::Order { who: first.into(), order: self.order()? },
            },
        })
    }

    fn edit_or_mode_command(&mut self, verb: &str) -> Result<Option<Command>, String> {
        if let Some(build) = self.build(verb)? {
            return Ok(Some(build.into()));
        }
        OrderLines::all().find_map(|lines| lines.0(verb, self).transpose()).transpose()
    }

    fn order(&mut self) -> Result<Order, String> {
        let verb = self.next("an order")?;
        Ok(match keyword(&verb).as_str() {
            "go" => Order::Go(self.tile()?),
            "hurry" => Order::Hurry(self.tile()?),
            "pick-up" => Order::PickUp(self.next("an item")?.into()),
            "drop" => Order::Drop(self.next("an item")?.into()),
            "give" => Order::Give {
                item: self.next("an item")?.into(),
                to: self.next("a character to give it to")?.into(),
            },
            "fetch" => Order::Fetch { item: self.next("an item")?.into(), to: self.tile()? },
            "unlock" => Order::Unlock(self.tile()?),
            "push" => Order::Push(self.tile()?, self.way()?),
            "free" => Order::Free(self.next("a character to free")?.into()),
            "use" => Order::Use(self.tile()?),
            "serve" => Order::Serve(self.tile()?),
            "serve-to" => Order::ServeTo(self.next("a character to serve")?.into()),
            "enjoy" => Order::Enjoy(self.next("an item")?.into()),
            _ => {
                let known = ORDERS.join(", ");
                return Err(format!(
                    "\"{verb}\" is not an order; choose from {known}, and put a name with spaces in quotes"
                ));
            }
        })
    }

    fn build(&mut self, verb: &str) -> Result<Option<Build>, String> {
        Ok(Some(match verb {
            "place" => {
                let (kind, at) = (self.next("a kind of furniture")?.parse()?, self.tile()?);
                let facing = self.0.pop_front().map(|facing| facing.parse()).transpose()?;
                Build::Place(Piece::new(kind, at, facing.unwrap_or_default()))
            }
            "remove" => Build::Remove(self.tile()?),
            "move" | "copy" => Build::Arrange(self.arrangement(verb == "copy")?),
            "clear" => Build::Clear(self.area()?),
            "wall" => Build::Wall(self.tile()?),
            "walls" => Build::Walls(self.area()?),
            "knock-down" => Build::KnockDown(self.area()?),
            "floor" => Build::Floor(self.next("a flooring")?.parse()?, self.area()?),
            "flood-floor" => Build::FloodFloor(self.next("a flooring")?.parse()?, self.tile()?),
            "maze" => Build::Maze(self.maze_fill()?),
            "lay" => {
                Build::Surface(self.next("plain, polished or clutter")?.parse()?, self.tile()?)
            }
            "add-item" => {
                let name = check_name(&self.next("a name")?)?;
                let (kind, at): (ItemKind, _) =
                    (self.next("a kind of item")?.parse()?, self.tile()?);
                let design = match self.0.pop_front() {
                    Some(colour) => Design::coloured(kind, &colour)?,
                    None => Design::suiting(kind, &name),
                };
                Build::AddItem(Item { name, design }, at)
            }
            "move-item" => Build::MoveItem(self.next("an item")?.into(), self.tile()?),
            "remove-item" => Build::RemoveItem(self.next("an item")?.into()),
            "add-character" => {
                let (name, at) = (check_name(&self.next("a name")?)?, self.tile()?);
                let look = match self.0.pop_front() {
                    Some(look) => look.parse()?,
                    None => Look::suiting(&name, name.len()),
                };
                Build::AddCharacter(Character { name, look }, at)
            }
            "move-character" => {
                Build::MoveCharacter(self.next("a character")?.into(), self.tile()?)
            }
            "remove-character" => Build::RemoveCharacter(self.next("a character")?.into()),
            _ => return Ok(None),
        }))
    }

    fn arrangement(&mut self, is_copy: bool) -> Result<Arrangement, String> {
        let from = self.area()?;
        if !self.takes("to") {
            return Err("say where it goes, as in \"move 3,3 to 5,1\"".into());
        }
        let (to, is_mirrored) = (self.tile()?, self.takes("mirrored"));
        let turns: u8 =
            if self.takes("turned") { self.number("a number of quarter turns")? } else { 0 };
        Ok(Arrangement { from, to, is_mirrored, turns: turns % 4, is_copy })
    }

    fn maze_fill(&mut self) -> Result<MazeFill, String> {
        let (style, area) = (self.next("a style of maze")?.parse()?, self.area()?);
        let kind = match self.takes("of") {
            true => self.next("a kind of furniture")?.parse()?,
            false => FurnitureKind::bookcase(),
        };
        let seed = if self.takes("seed") { self.number("a seed")? } else { 0 };
        Ok(MazeFill { area, style, kind, seed })
    }

    fn way(&mut self) -> Result<Facing, String> {
        let word = self.next("north, east, south or west")?;
        word.parse().map_err(|_| format!("\"{word}\" is not north, east, south or west"))
    }

    fn entry(&mut self) -> Result<Option<usize>, String> {
        let number = |word: String| {
            word.parse().map_err(|_| {
                format!("\"{word}\" is not a place in the queue; put a name with spaces in quotes")
            })
        };
        self.0.pop_front().map(number).transpose()
    }
}
