//! The room as some edits would leave it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::{
    grid::{Flags, Grid, Tile},
    modes::library::{content::labels::Label, labelling::Labelling},
    sim::{Edit, ModeEdit, Piece, SimView, Thing},
};

/// Those that a building comes with are fixed shut.
pub fn opening_windows(sim: SimView<'_>) -> impl Iterator<Item = Tile> {
    let cut = sim.info().finishes.iter().filter(|(_, finish)| finish.window == Some(true));
    cut.map(|(&tile, _)| tile).filter(move |&tile| sim.has_window(tile))
}

pub struct Supposed {
    pub grid: Grid,
    pub furniture: Vec<Piece>,
    /// From where to where each solid piece has gone.
    pub moved: HashMap<Tile, Tile>,
    pub labels: BTreeMap<Tile, Label>,
    pub windows: BTreeSet<Tile>,
}

impl Supposed {
    pub fn after(sim: SimView, labels: BTreeMap<Tile, Label>, edits: &[Edit]) -> Self {
        let mut room = Self {
            grid: sim.grid().clone(),
            furniture: sim.furniture().collect(),
            moved: HashMap::new(),
            labels,
            windows: opening_windows(sim).collect(),
        };
        for edit in edits {
            match *edit {
                Edit::Add(Thing::Piece(piece, _)) => room.set(piece, true),
                Edit::Remove(Thing::Piece(piece, _)) => room.set(piece, false),
                Edit::Add(Thing::Wall(tile)) => room.flag(tile, Flags::WALL, true),
                Edit::Remove(Thing::Wall(tile)) => room.flag(tile, Flags::WALL, false),
                Edit::Refinish { tile, to, .. } if to.window == Some(true) => {
                    _ = room.windows.insert(tile)
                }
                Edit::Refinish { tile, .. } => _ = room.windows.remove(&tile),
                Edit::Rearrange(ref moves) => {
                    moves.iter().for_each(|&[from, _]| room.set(from, false));
                    moves.iter().for_each(|&[_, to]| room.set(to, true));
                    room.moved.extend(
                        moves
                            .iter()
                            .filter(|[it, _]| !it.kind.walkable)
                            .map(|[from, to]| (from.at, to.at)),
                    );
                }
                Edit::Add(ref thing) | Edit::Remove(ref thing) => {
                    if let Some(labelling @ &Labelling(Some(label), _)) = thing.as_mode() {
                        room.labels.remove(&labelling.tile());
                        room.labels.extend(
                            matches!(edit, Edit::Add(_)).then_some((labelling.tile(), label)),
                        );
                    }
                }
                _ => {}
            }
        }
        // As the simulation lists them, since ties go to the first.
        room.furniture.sort_by_key(|it| (it.at, !it.kind.walkable));
        let follow = |(tile, label)| (room.moved.get(&tile).copied().unwrap_or(tile), label);
        room.labels = std::mem::take(&mut room.labels).into_iter().map(follow).collect();
        room
    }

    fn set(&mut self, piece: Piece, is_there: bool) {
        if piece.is_bookcase() {
            return self.flag(piece.at, Flags::BOOKCASE, is_there);
        } else if is_there {
            self.furniture.push(piece);
        } else {
            self.furniture.retain(|&it| it != piece);
        }
        for tile in piece.tiles().filter(|_| !piece.kind.walkable) {
            self.flag(tile, Flags::FURNITURE, is_there);
        }
    }

    fn flag(&mut self, tile: Tile, flag: Flags, is_set: bool) {
        let mut flags = self.grid.flags(tile);
        flags.set(flag, is_set);
        self.grid.set(tile, flags);
    }
}
