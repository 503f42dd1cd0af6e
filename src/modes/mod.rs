//! The modes of the game, each in a folder of its own.

pub mod date;
pub mod editor;
pub mod house;
pub mod maze;
pub mod rescue;
pub mod rush_hour;
pub mod villain;

use crate::{assets::AssetCheck, formats::progress::RecordKind, registry::Registered};

impl Registered for RecordKind {
    fn all() -> impl Iterator<Item = &'static Self> + Clone {
        static KINDS: [RecordKind; 4] = [
            RecordKind::of::<rescue::RescueRecord>(),
            RecordKind::of::<date::DateRecord>(),
            RecordKind::of::<villain::VillainRecord>(),
            RecordKind::of::<rush_hour::RushHourRecord>(),
        ];
        KINDS.iter()
    }
}

impl Registered for AssetCheck {
    fn all() -> impl Iterator<Item = &'static Self> + Clone {
        static CHECKS: [AssetCheck; 4] = [
            AssetCheck(house::check_assets),
            AssetCheck(rescue::check_assets),
            AssetCheck(date::check_assets),
            AssetCheck(villain::check_assets),
        ];
        CHECKS.iter()
    }
}
