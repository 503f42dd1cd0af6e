//! The students of a save, as one string. A JSON object for each would hold up a frame.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::students::{Errand, Student, StudentView};
use crate::{
    catalogue::Look,
    formats::save::stored::StoredDesign,
    grid::{Direction, Tile},
    sim::{Step, Walker},
};

/// Little-endian: the places of their look and errand in the lists, then spot, facing and being
/// stuck in a byte each, their tile, and their step's tile, elapsed ticks and ticks. A tile is y and
/// then x, in 16 bits each. With no step, its ticks are 0.
type Row = [u32; 7];

#[derive(Default, Serialize, Deserialize)]
pub struct PackedStudents {
    looks: Vec<Look>,
    errands: Vec<StoredErrand>,
    /// Base64.
    rows: String,
}

#[derive(Serialize, Deserialize)]
pub enum StoredErrand {
    Fetch(StoredDesign),
    Deliver(StoredDesign),
    Leave,
}

impl From<Errand> for StoredErrand {
    fn from(errand: Errand) -> Self {
        match errand {
            Errand::Fetch(book) => Self::Fetch(StoredDesign(book)),
            Errand::Deliver(book) => Self::Deliver(StoredDesign(book)),
            Errand::Leave => Self::Leave,
        }
    }
}

impl From<&StoredErrand> for Errand {
    fn from(errand: &StoredErrand) -> Self {
        match errand {
            StoredErrand::Fetch(book) => Self::Fetch(book.0),
            StoredErrand::Deliver(book) => Self::Deliver(book.0),
            StoredErrand::Leave => Self::Leave,
        }
    }
}

impl PackedStudents {
    pub fn of<'w>(students: impl Iterator<Item = StudentView<'w>>) -> Self {
        let (mut looks, mut errands, mut bytes) = (Vec::new(), Vec::new(), Vec::new());
        let word = |tile: Tile| (tile.x as u32) << 16 | tile.y as u32;
        for StudentView { student, tile, walker } in students {
            let facing =
                Direction::ALL.iter().position(|&it| it == walker.facing).unwrap_or(0) as u8;
            let step = walker.step.unwrap_or(Step { to: tile, elapsed: 0, ticks: 0 });
            let row: Row = [
                place_in(&mut looks, student.look),
                place_in(&mut errands, student.errand),
                u32::from_le_bytes([student.spot, facing, student.is_stuck.into(), 0]),
                word(tile),
                word(step.to),
                step.elapsed,
                step.ticks,
            ];
            bytes.extend_from_slice(row.map(u32::to_le_bytes).as_flattened());
        }
        Self {
            looks,
            errands: errands.into_iter().map(Into::into).collect(),
            rows: BASE64.encode(&bytes),
        }
    }

    /// Nothing if they make no sense, or are more than `most`.
    pub fn unpack(&self, most: usize) -> Option<Vec<(Student, Tile, Walker)>> {
        let bytes = BASE64.decode(self.rows.as_bytes()).ok()?;
        let (rows, rest) = bytes.as_chunks::<{ size_of::<Row>() }>();
        (rest.is_empty() && rows.len() <= most).then_some(())?;
        let tile = |word: u32| Tile::new((word >> 16) as i32, (word & 0xffff) as i32);
        let students = rows.iter().map(|row| {
            let row: Row = std::array::from_fn(|nth| u32::from_le_bytes(row.as_chunks().0[nth]));
            let [look, errand, bytes, here, to, elapsed, ticks] = row;
            let [spot, facing, is_stuck, _] = bytes.to_le_bytes();
            let (look, errand) =
                (*self.looks.get(look as usize)?, self.errands.get(errand as usize)?.into());
            let step = (ticks > 0).then_some(Step { to: tile(to), elapsed, ticks });
            let walker = Walker {
                step,
                facing: *Direction::ALL.get(usize::from(facing))?,
                ..Walker::default()
            };
            Some((
                Student { number: 0, look, spot, errand, is_stuck: is_stuck > 0 },
                tile(here),
                walker,
            ))
        });
        students.collect()
    }
}

/// Adds it, if it is not there.
fn place_in<T: PartialEq>(list: &mut Vec<T>, value: T) -> u32 {
    list.iter().position(|it| *it == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    }) as u32
}
