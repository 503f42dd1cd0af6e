//! From the words of one line to a command.

use std::{collections::VecDeque, str::FromStr};

use crate::{
    catalogue::{ItemKind, Look},
    grid::Tile,
    limits,
    sim::{
        ANYONE, Build, Character, Command, Design, Facing, Item, Line, Medals, Order, Piece,
        check_name,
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

fn keyword(word: &str) -> String {
    word.to_lowercase().replace('_', "-").replace("pickup", "pick-up")
}

struct Words(VecDeque<String>);

impl Words {
    fn delay(&mut self) -> Result<u64, String> {
        if self.is_order() || self.0.pop_front_if(|word| keyword(word) == "at").is_none() {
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
            _ if is_order => Command::Order { who: first, order: self.order()? },
            "cancel" => Command::Cancel { who: self.next("a character")?, entry: self.entry()? },
            "warp" => Command::Warp { who: self.next("a character")?, to: self.tile()? },
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "moves" => Command::SetMoves(self.next("4 or 8")?.parse()?),
            "tidy" => Command::Tidy,
            "free-will" => Command::SetFreeWill(self.switch()?),
            "sandbox" => Command::SetSandbox(self.switch()?),
            "students" => Command::SetStudents(self.number("a number of students")?),
            "budget" => Command::SetBudget(self.number("a number of bookcases")?),
            "rename" => Command::Rename(check_name(&self.next("a name")?)?),
            "medals" => Command::SetMedals(self.medals()?),
            "and" => {
                let verb = self.next("a building command after \"and\"")?;
                let build = self.build(&keyword(&verb))?;
                Command::Build {
                    build: build.ok_or(format!("\"{verb}\" is not a building command"))?,
                    joined: true,
                }
            }
            verb => match self.build(verb)? {
                Some(build) => build.into(),
                None if self.0.is_empty() => {
                    return Err(format!("\"{first}\" is not a command; try \"Ada go 5,1\""));
                }
                None => Command::Order { who: first, order: self.order()? },
            },
        })
    }

    fn order(&mut self) -> Result<Order, String> {
        let verb = self.next("an order")?;
        Ok(match keyword(&verb).as_str() {
            "go" => Order::Go(self.tile()?),
            "hurry" => Order::Hurry(self.tile()?),
            "pick-up" => Order::PickUp(self.next("an item")?),
            "drop" => Order::Drop(self.next("an item")?),
            "give" => Order::Give {
                item: self.next("an item")?,
                to: self.next("a character to give it to")?,
            },
            "fetch" => Order::Fetch { item: self.next("an item")?, to: self.tile()? },
            "unlock" => Order::Unlock(self.tile()?),
            "push" => Order::Push(self.tile()?, self.way()?),
            "free" => Order::Free(self.next("a character to free")?),
            "use" => Order::Use(self.tile()?),
            "serve" => Order::Serve(self.tile()?),
            "serve-to" => Order::ServeTo(self.next("a character to serve")?),
            "enjoy" => Order::Enjoy(self.next("an item")?),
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
            "wall" => Build::Wall(self.tile()?),
            "mark" => Build::Mark(self.next("a marker")?.parse()?, self.tile()?),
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
            "move-item" => Build::MoveItem(self.next("an item")?, self.tile()?),
            "remove-item" => Build::RemoveItem(self.next("an item")?),
            "add-character" => {
                let (name, at) = (check_name(&self.next("a name")?)?, self.tile()?);
                let look = match self.0.pop_front() {
                    Some(look) => look.parse()?,
                    None => Look::suiting(&name, name.len()),
                };
                Build::AddCharacter(Character { name, look }, at)
            }
            "move-character" => Build::MoveCharacter(self.next("a character")?, self.tile()?),
            "remove-character" => Build::RemoveCharacter(self.next("a character")?),
            _ => return Ok(None),
        }))
    }

    fn way(&mut self) -> Result<Facing, String> {
        let word = self.next("north, east, south or west")?;
        word.parse().map_err(|_| format!("\"{word}\" is not north, east, south or west"))
    }

    fn switch(&mut self) -> Result<bool, String> {
        let word = self.next("on or off")?;
        match keyword(&word).as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(format!("\"{word}\" is neither on nor off")),
        }
    }

    fn medals(&mut self) -> Result<Option<Medals>, String> {
        if self.0.pop_front_if(|word| keyword(word) == "none").is_some() {
            return Ok(None);
        }
        Ok(Some(Medals {
            gold: self.number("a number for gold")?,
            silver: self.number("a number for silver")?,
            bronze: self.number("a number for bronze")?,
        }))
    }

    fn number<N: FromStr>(&mut self, wanted: &str) -> Result<N, String> {
        let word = self.next(wanted)?;
        word.parse().map_err(|_| format!("\"{word}\" is not {wanted}"))
    }

    fn entry(&mut self) -> Result<Option<usize>, String> {
        let number = |word: String| {
            word.parse().map_err(|_| {
                format!("\"{word}\" is not a place in the queue; put a name with spaces in quotes")
            })
        };
        self.0.pop_front().map(number).transpose()
    }

    /// `5, 1` is two words, so a tile runs on while the words have no letters.
    fn tile(&mut self) -> Result<Tile, String> {
        let mut text = self.next("a tile such as 5,1")?;
        let goes_on = |text: &str, word: &str| {
            let lone_number = !text.contains([',', ';', ' ']);
            let unfinished =
                text.ends_with([',', ';']) || word.starts_with([',', ';']) || lone_number;
            unfinished && !word.contains(char::is_alphabetic)
        };
        for _ in 0..4 {
            if let Some(word) = self.0.pop_front_if(|word| goes_on(&text, word)) {
                text = format!("{text} {word}");
            }
        }
        text.parse()
    }

    fn next(&mut self, wanted: &str) -> Result<String, String> {
        self.0.pop_front().ok_or_else(|| format!("the line ends where it needs {wanted}"))
    }
}
