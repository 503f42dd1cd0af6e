//! From a level's TOML to a [`Level`], with a line number for every fault.

use std::collections::{HashMap, HashSet};

use toml::Spanned;

use super::{
    file::{CharacterRow, CommonKeys, FinishRow, FurnitureRow, ItemRow, LevelFile, LevelKeys},
    map,
};
use crate::{
    bad_input::BadInput,
    catalogue::{Look, Wallpaper},
    formats::Source,
    grid::Grid,
    limits,
    registry::Registered,
    sim::{
        Build, Character, Design, Facing, Finish, Item, Level, LevelBuilder, Mode, Piece,
        check_name, folded,
    },
};

pub fn read(source: &Source) -> Result<Level, BadInput> {
    let reader = LevelFile::parse(source)?;
    let file = &reader.common;
    let name = file
        .name
        .as_ref()
        .filter(|name| !name.get_ref().is_empty())
        .map(|name| reader.name(name))
        .transpose()?;
    let mut level = Level::bare(name.unwrap_or_else(|| source.stem()), reader.grid(file)?);
    level.furniture = reader.checked(&file.map, |_| map::take_pillars(&mut level.grid))?;
    level.info.mode = file.mode.as_ref().map_or_else(Mode::default, |mode| *mode.get_ref());
    level.info.draft_of = file.draft_of.as_ref().map(|kind| *kind.get_ref());
    if let Some(mode) = file.draft_of.as_ref().or(file.mode.as_ref()) {
        reader.checked(mode, |_| level.info.check_draft())?;
    }
    if file.moves.is_none() {
        level.grid.adjacency.moves = level.info.kind().info().moves;
    }
    (level.free_will, level.has_moods) = (file.free_will, file.moods);

    level.info.tip = file.tip.as_ref().map(|tip| reader.name(tip)).transpose()?;
    if let Some(extra) = file.floorings.get(limits::FLOORINGS) {
        return Err(reader.fault(extra, format!("the limit is {} floorings", limits::FLOORINGS)));
    }
    for area in &file.floorings {
        reader.checked(area, |area| area.check_on(&level.grid))?;
        level.info.floorings.push(*area.get_ref());
    }

    for &FinishRow { ref at, paper, window } in &file.finishes {
        reader.checked(at, |&tile| level.grid.check_contains(tile))?;
        level.info.set_finish(
            *at.get_ref(),
            Finish { paper: paper.filter(|&it| it != Wallpaper::nth(0)), window },
        );
    }
    let mut builder = LevelBuilder::of(level);
    reader.furnish(&mut builder, &file.furniture)?;
    reader.people(&mut builder, &file.characters)?;
    reader.stock(&mut builder, &file.items)?;
    LevelKeys::all().try_for_each(|keys| (keys.read)(&reader, &mut builder))?;
    let mut level = builder.finish();
    let medals = file
        .medals
        .as_ref()
        .map(|medals| reader.checked(medals, |&it| level.info.check_medals(it)));
    level.info.medals = medals.transpose()?;
    Ok(level)
}

impl LevelFile<'_> {
    fn grid(&self, file: &CommonKeys) -> Result<Grid, BadInput> {
        let floors: Vec<_> = [&file.map].into_iter().chain(&file.upstairs).collect();
        let drawings: Vec<_> = floors.iter().map(|floor| floor.get_ref().as_str()).collect();
        let mut grid = map::parse(&drawings).map_err(|map::Fault { floor, line, cause }| {
            let written = &self.source.text[floors[floor].span()];
            // TOML drops a line break that follows the opening quotes.
            let skipped = usize::from(written.get(3..4) == Some("\n"));
            let within = (line + skipped).min(written.matches('\n').count());
            self.source
                .error(cause)
                .on_line(self.source.line_at(floors[floor].span().start) + within)
        })?;
        if let Some(moves) = &file.moves {
            grid.adjacency.moves = self.checked(moves, |moves| moves.to_string().parse())?;
        }
        if let Some(corners) = &file.corners {
            grid.adjacency.corners = self.checked(corners, |corners| corners.parse())?;
        }
        Ok(grid)
    }

    fn furnish(&self, builder: &mut LevelBuilder, rows: &[FurnitureRow]) -> Result<(), BadInput> {
        for row in rows {
            let facing = row
                .facing
                .as_ref()
                .map(|facing| self.checked(facing, |text| text.parse::<Facing>()));
            let piece =
                Piece::new(row.kind, *row.at.get_ref(), facing.transpose()?.unwrap_or_default());
            let piece = self.checked(&row.at, |_| piece.coloured(row.colour))?;
            let what = format!("the {}", row.kind.name);
            builder
                .admit(&Build::Place(piece))
                .map_err(|reason| self.misfit(&what, None, &row.at, &reason))?;
        }
        Ok(())
    }

    fn people(&self, builder: &mut LevelBuilder, rows: &[CharacterRow]) -> Result<(), BadInput> {
        for (index, row) in rows.iter().enumerate() {
            let name = self.name(&row.name)?;
            let look = row.look.unwrap_or_else(|| Look::suiting(&name, index));
            let tastes = row.tastes.as_ref().map(|it| self.checked(it, |tastes| tastes.check()));
            let tastes = tastes.transpose()?.unwrap_or_default();
            let character = Character { name: name.clone(), look, colour: row.colour, tastes };
            let build = Build::AddCharacter(character, *row.at.get_ref());
            builder
                .admit(&build)
                .map_err(|reason| self.misfit(&name, Some(&row.name), &row.at, &reason))?;
        }
        Ok(())
    }

    fn stock(&self, builder: &mut LevelBuilder, rows: &[ItemRow]) -> Result<(), BadInput> {
        let given: HashSet<String> =
            rows.iter().filter_map(|row| Some(folded(row.name.as_ref()?.get_ref()))).collect();
        let mut counts = HashMap::<String, usize>::new();
        for row in rows {
            let name = match &row.name {
                Some(name) => self.name(name)?,
                None => loop {
                    let count = counts.entry(row.kind.to_string()).or_default();
                    *count += 1;
                    let name = if *count == 1 {
                        row.kind.to_string()
                    } else {
                        format!("{} {count}", row.kind)
                    };
                    if !given.contains(&name) {
                        break name;
                    }
                },
            };
            let design = match &row.colour {
                Some(colour) => {
                    self.checked(colour, |colour| Design::coloured(row.kind, colour))?
                }
                None => Design::suiting(row.kind, &name),
            };
            let what = format!("the {name}");
            let build = Build::AddItem(Item { name, design }, *row.at.get_ref());
            builder
                .admit(&build)
                .map_err(|reason| self.misfit(&what, row.name.as_ref(), &row.at, &reason))?;
        }
        Ok(())
    }

    fn name(&self, name: &Spanned<String>) -> Result<String, BadInput> {
        self.checked(name, |name| check_name(name))
    }
}
