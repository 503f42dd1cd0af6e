//! What the editor adds to building: walls and markers.

use super::{
    Build, Command, Layer, Marker, Mode, Piece, Reason, SimView, Surface,
    edit::{Edit, Thing},
};
use crate::grid::{Flags, Tile};

impl SimView<'_> {
    pub(super) fn check_editing(self, command: &Command) -> Result<(), Reason> {
        let is_draft = self.info().mode == Mode::Editor;
        let is_villain = self.info().draft_of == Some(Mode::Villain);
        let unless = |holds: bool, reason| holds.then_some(()).ok_or(reason);
        match command {
            Command::Build { build: Build::Wall(_), .. }
            | Command::Rename(_)
            | Command::SetMedals(_) => unless(is_draft, Reason::EditorOnly),
            Command::Build { build: Build::Mark(..), .. } | Command::SetBudget(_) => {
                unless(is_draft, Reason::EditorOnly).and(unless(is_villain, Reason::VillainOnly))
            }
            Command::Build { build: Build::AddItem(..) | Build::AddCharacter(..), .. }
            | Command::SetMoves(_) => unless(!is_villain, Reason::NotForVillain),
            Command::Build { build: Build::RemoveCharacter(name), .. }
                if self.info().draft_of == Some(Mode::Rescue) =>
            {
                let hero = self.residents().next().map(|hero| hero.id);
                unless(hero != Some(self.find_resident(name)?.id), Reason::HeroStays)
            }
            Command::Build { .. } | Command::Undo | Command::Redo => Ok(()),
            _ => unless(!is_draft, Reason::NotInTheEditor),
        }
    }

    /// Medals were set for the puzzle as it was, whatever its name.
    pub(super) fn outdates_medals(self, command: &Command) -> bool {
        self.info().mode == Mode::Editor && !matches!(command, Command::Rename(_))
    }

    /// The marker or wall that `Remove` takes away in the editor.
    pub(super) fn erasable(self, tile: Tile) -> Option<Thing> {
        if self.info().mode != Mode::Editor || !self.grid().contains(tile) {
            return None;
        }
        let wall = self.grid().flags(tile).contains(Flags::WALL).then_some(Thing::Wall(tile));
        self.marker(tile).map(|marker| Thing::Marker(marker, tile)).or(wall)
    }

    /// No file can hold a surface under a wall, so it is taken up first.
    pub(super) fn raise_wall(self, tile: Tile) -> Result<Vec<Edit>, Reason> {
        let footprint = Piece::bookcase(tile);
        self.check_space_for(footprint)?;
        self.check_nobody_under(footprint, &[])?;
        if let Some(rug) = self.piece_in(tile, Layer::Flat) {
            return Err(Reason::InTheWay(rug.kind.name.clone()));
        }
        let surface = Surface::of(self.grid().flags(tile));
        Ok(vec![Edit::Remove(Thing::Surface(surface, tile)), Edit::Add(Thing::Wall(tile))])
    }

    /// It takes the place of any other marker.
    pub(super) fn mark(self, marker: Marker, tile: Tile) -> Result<Vec<Edit>, Reason> {
        self.check_marker_may_lie(marker, tile)?;
        let old = self.marker(tile);
        if old == Some(marker) {
            return Err(Reason::AlreadyLaid);
        }
        let erased = old.map(|old| Edit::Remove(Thing::Marker(old, tile)));
        Ok(erased.into_iter().chain([Edit::Add(Thing::Marker(marker, tile))]).collect())
    }

    pub(super) fn check_marker_may_lie(self, marker: Marker, tile: Tile) -> Result<(), Reason> {
        marker.is_well_numbered().then_some(()).ok_or(Reason::NumberedFromOne)?;
        self.check_walkable(tile)
    }
}
