//! The lines that build.

use super::words::{Words, keyword};
use crate::{
    catalogue::{Dye, FurnitureKind, ItemKind, Look},
    sim::{
        Arrangement, Build, Character, Design, Item, MazeFill, Piece, Side, Stamp, UNDYED,
        check_name,
    },
};

impl Words {
    pub(super) fn build(&mut self, verb: &str) -> Result<Option<Build>, String> {
        Ok(Some(match verb {
            "place" => self.pieces()?,
            "stamp" => Build::PlaceAll(Stamp::pieces_of(self.tile()?, &self.next("a pattern")?)?),
            "paper" => Build::Paper(self.next("a wallpaper")?.parse()?, self.area()?),
            "flood-paper" => Build::FloodPaper(self.next("a wallpaper")?.parse()?, self.tile()?),
            "paint" => Build::Paint(self.dye()?, self.area()?),
            "window" => Build::Window(self.tile()?),
            "brick-up" => Build::BrickUp(self.tile()?),
            "stairs" => Build::Stairs(self.tile()?),
            "remove-stairs" => Build::RemoveStairs(self.tile()?),
            "extend" => Build::Extend(self.side()?, self.number("a number of tiles")?),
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
                Build::AddCharacter(
                    Character { colour: self.takes_a(), ..Character::new(name, look) },
                    at,
                )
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

    /// One, or several with "with" between them.
    fn pieces(&mut self) -> Result<Build, String> {
        let mut pieces = vec![self.piece()?];
        while self.takes("with") {
            pieces.push(self.piece()?);
        }
        Ok(if let [piece] = pieces[..] { Build::Place(piece) } else { Build::PlaceAll(pieces) })
    }

    fn piece(&mut self) -> Result<Piece, String> {
        let (kind, at): (FurnitureKind, _) =
            (self.next("a kind of furniture")?.parse()?, self.tile()?);
        let facing =
            self.0.pop_front_if(|word| keyword(word) != "with" && word.parse::<Dye>().is_err());
        let facing = facing.map(|facing| facing.parse()).transpose()?.unwrap_or_default();
        Piece::new(kind, at, facing).coloured(self.takes_a())
    }

    pub(super) fn dye(&mut self) -> Result<Option<Dye>, String> {
        if self.takes(UNDYED) { Ok(None) } else { self.next("a colour")?.parse().map(Some) }
    }

    fn side(&mut self) -> Result<Side, String> {
        let word = self.next("east or south")?;
        match keyword(&word).as_str() {
            "east" => Ok(Side::East),
            "south" => Ok(Side::South),
            _ => Err(format!("a house grows east or south, not \"{word}\"")),
        }
    }
}
