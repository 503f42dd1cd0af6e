//! From a level's TOML to a [`Level`], with a line number for every fault.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Deserializer, de::IntoDeserializer};
use toml::Spanned;

use super::{FORMAT, map, villain::MarkerLists};
use crate::{
    bad_input::BadInput,
    catalogue::{FurnitureKind, ItemKind, Look},
    formats::{Source, toml_text},
    grid::{Grid, Tile},
    limits,
    sim::{
        Build, Character, DateTerms, Design, Facing, FlooredArea, Furnisher, Item, Level, Medals,
        Mode, Piece, Reason, check_name, folded,
    },
};

#[derive(Deserialize)]
struct Header {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFile {
    format: Option<Spanned<i64>>,
    name: Option<Spanned<String>>,
    #[serde(default, deserialize_with = "mode_in_any_case")]
    pub mode: Option<Spanned<Mode>>,
    #[serde(default, deserialize_with = "mode_in_any_case")]
    draft_of: Option<Spanned<Mode>>,
    #[serde(default)]
    free_will: bool,
    #[serde(default)]
    goals: bool,
    date: Option<Spanned<DateTerms>>,
    tip: Option<Spanned<String>>,
    medals: Option<Spanned<Medals>>,
    pub budget: Option<Spanned<usize>>,
    #[serde(default)]
    pub markers: MarkerLists,
    pub moves: Option<Spanned<i64>>,
    corners: Option<Spanned<String>>,
    map: Spanned<String>,
    #[serde(default)]
    pub upstairs: Vec<Spanned<String>>,
    #[serde(default)]
    floorings: Vec<Spanned<FlooredArea>>,
    #[serde(default)]
    furniture: Vec<FurnitureRow>,
    #[serde(default)]
    pub characters: Vec<CharacterRow>,
    #[serde(default)]
    pub items: Vec<ItemRow>,
}

fn mode_in_any_case<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Spanned<Mode>>, D::Error> {
    let name = Spanned::<String>::deserialize(from)?;
    let mode = Mode::deserialize(folded(name.get_ref()).into_deserializer());
    mode.map(|mode| Some(Spanned::new(name.span(), mode)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FurnitureRow {
    kind: FurnitureKind,
    at: Spanned<Tile>,
    facing: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CharacterRow {
    name: Spanned<String>,
    pub at: Spanned<Tile>,
    look: Option<Look>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ItemRow {
    name: Option<Spanned<String>>,
    kind: ItemKind,
    pub at: Spanned<Tile>,
    colour: Option<Spanned<String>>,
}

pub fn read(source: &Source) -> Result<Level, BadInput> {
    let reader = Reader(source);
    let file = reader.parse()?;
    let name = file
        .name
        .as_ref()
        .filter(|name| !name.get_ref().is_empty())
        .map(|name| reader.name(name))
        .transpose()?;
    let mut level = Level::bare(name.unwrap_or_else(|| source.stem()), reader.grid(&file)?);
    level.furniture = reader.checked(&file.map, |_| map::take_pillars(&mut level.grid))?;
    level.info.mode = file.mode.as_ref().map_or_else(Mode::default, |mode| *mode.get_ref());
    level.info.draft_of = file.draft_of.as_ref().map(|kind| *kind.get_ref());
    if let Some(mode) = file.draft_of.as_ref().or(file.mode.as_ref()) {
        reader.checked(mode, |_| level.info.check_draft())?;
    }
    level.free_will = file.free_will;
    level.goals = file.goals;
    level.info.tip = file.tip.as_ref().map(|tip| reader.name(tip)).transpose()?;
    if let Some(extra) = file.floorings.get(limits::FLOORINGS) {
        return Err(reader.fault(extra, format!("the limit is {} floorings", limits::FLOORINGS)));
    }
    for area in &file.floorings {
        reader.checked(area, |area| area.check_on(&level.grid))?;
        level.info.floorings.push(*area.get_ref());
    }

    let mut furnisher = Furnisher::of(level);
    reader.furnish(&mut furnisher, &file.furniture)?;
    reader.people(&mut furnisher, &file.characters)?;
    reader.stock(&mut furnisher, &file.items)?;
    reader.mark(&mut furnisher, &file.markers)?;
    if let Some(mode) = &file.mode {
        reader.checked(mode, |_| furnisher.view().check_library())?;
    }
    let mut level = furnisher.finish();
    reader.villain_terms(&file, &mut level)?;
    let kind = level.info.kind();
    level.info.medals = file
        .medals
        .as_ref()
        .map(|medals| reader.checked(medals, |it| it.check(kind)))
        .transpose()?;
    if let Some(terms) = &file.date {
        reader.checked(terms, |terms| terms.check_fits(level.info.mode, &level.grid))?;
        level.info.date = Some(terms.get_ref().clone());
    }
    Ok(level)
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(&'a Source);

impl Reader<'_> {
    fn parse(self) -> Result<LevelFile, BadInput> {
        match toml_text::parse::<LevelFile>(self.0) {
            Ok(file) => self.check_format(file.format.as_ref()).map(|()| file),
            Err(error) => {
                // A newer level has keys that this version lacks, and its format is the real cause.
                if let Ok(header) = toml_text::parse::<Header>(self.0) {
                    self.check_format(header.format.as_ref())?;
                }
                Err(error)
            }
        }
    }

    fn check_format(self, format: Option<&Spanned<i64>>) -> Result<(), BadInput> {
        format.map_or(Ok(()), |format| {
            self.checked(format, |&number| match number {
                1..=FORMAT => Ok(()),
                ..1 => Err(format!("there is no format {number}; the first is 1")),
                _ => Err(format!(
                    "format {number} is newer than this game, which reads up to format {FORMAT}"
                )),
            })
        })
    }

    fn grid(self, file: &LevelFile) -> Result<Grid, BadInput> {
        let floors: Vec<_> = [&file.map].into_iter().chain(&file.upstairs).collect();
        let drawings: Vec<_> = floors.iter().map(|floor| floor.get_ref().as_str()).collect();
        let mut grid = map::parse(&drawings).map_err(|map::Fault { floor, line, cause }| {
            let written = &self.0.text[floors[floor].span()];
            // TOML drops a line break that follows the opening quotes.
            let skipped = usize::from(written.get(3..4) == Some("\n"));
            let within = (line + skipped).min(written.matches('\n').count());
            self.0.error(cause).on_line(self.0.line_at(floors[floor].span().start) + within)
        })?;
        if let Some(moves) = &file.moves {
            grid.adjacency.moves = self.checked(moves, |moves| moves.to_string().parse())?;
        }
        if let Some(corners) = &file.corners {
            grid.adjacency.corners = self.checked(corners, |corners| corners.parse())?;
        }
        Ok(grid)
    }

    fn furnish(self, furnisher: &mut Furnisher, rows: &[FurnitureRow]) -> Result<(), BadInput> {
        for row in rows {
            let facing = row
                .facing
                .as_ref()
                .map(|facing| self.checked(facing, |text| text.parse::<Facing>()));
            let piece =
                Piece::new(row.kind, *row.at.get_ref(), facing.transpose()?.unwrap_or_default());
            let what = format!("the {}", row.kind.name);
            furnisher
                .admit(&Build::Place(piece))
                .map_err(|reason| self.misfit(&what, None, &row.at, &reason))?;
        }
        Ok(())
    }

    fn people(self, furnisher: &mut Furnisher, rows: &[CharacterRow]) -> Result<(), BadInput> {
        for (index, row) in rows.iter().enumerate() {
            let name = self.name(&row.name)?;
            let look = row.look.unwrap_or_else(|| Look::suiting(&name, index));
            let build =
                Build::AddCharacter(Character { name: name.clone(), look }, *row.at.get_ref());
            furnisher
                .admit(&build)
                .map_err(|reason| self.misfit(&name, Some(&row.name), &row.at, &reason))?;
        }
        Ok(())
    }

    fn stock(self, furnisher: &mut Furnisher, rows: &[ItemRow]) -> Result<(), BadInput> {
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
            furnisher
                .admit(&build)
                .map_err(|reason| self.misfit(&what, row.name.as_ref(), &row.at, &reason))?;
        }
        Ok(())
    }

    fn name(self, name: &Spanned<String>) -> Result<String, BadInput> {
        self.checked(name, |name| check_name(name))
    }

    pub fn misfit(
        self,
        what: &str,
        name: Option<&Spanned<String>>,
        at: &Spanned<Tile>,
        reason: &Reason,
    ) -> BadInput {
        match (reason, name) {
            (Reason::NameTaken(taken), Some(name)) => {
                self.fault(name, format!("the name {taken:?} is repeated"))
            }
            _ => self.fault(at, format!("{what} cannot be at {}. {reason}", at.get_ref())),
        }
    }

    pub fn checked<T, U>(
        self,
        value: &Spanned<T>,
        check: impl FnOnce(&T) -> Result<U, String>,
    ) -> Result<U, BadInput> {
        check(value.get_ref()).map_err(|cause| self.fault(value, cause))
    }

    pub fn fault<T>(self, value: &Spanned<T>, cause: impl std::fmt::Display) -> BadInput {
        self.0.error_at(value.span().start, cause)
    }
}
