//! From the words of one line to a command.

use super::words::{OrderLines, Words, keyword};
use crate::{
    limits,
    registry::Registered,
    sim::{ANYONE, Command, Detail, Facing, Line, Order, check_name},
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
            "set" => Command::Set { who: self.next("a character")?.into(), detail: self.detail()? },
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

    fn detail(&mut self) -> Result<Detail, String> {
        const DETAILS: &str = "name, look, colour, keen-on, easy-on, piece, item or bedtime";
        let word = self.next(DETAILS)?;
        Ok(match keyword(&word).as_str() {
            "name" => Detail::Name(check_name(&self.next("a name")?)?),
            "look" => Detail::Look(self.next("a look")?.parse()?),
            "colour" => Detail::Colour(self.dye()?),
            "keen-on" => Detail::KeenOn(self.next("a need")?.parse()?),
            "easy-on" => Detail::EasyOn(self.next("a need")?.parse()?),
            "piece" => Detail::FavouritePiece(self.next("a kind of furniture")?.parse()?),
            "item" => Detail::FavouriteItem(self.next("a kind of item")?.parse()?),
            "bedtime" => Detail::Bedtime(self.number("an hour")?),
            _ => return Err(format!("\"{word}\" is not {DETAILS}")),
        })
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
