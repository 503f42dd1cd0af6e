//! The modes of the game. Each is a folder, and a line in `MODES`.
//!
//! A mode may use those before it. Shared code uses none: it finds their hooks through [`Registered`].

pub mod date;
pub mod editor;
pub mod house;
pub mod library;
pub mod maze;
mod plugin;
pub mod rescue;
pub mod rush_hour;
pub mod villain;

use self::plugin::ModePlugin;
use crate::{
    art::ModeArt,
    assets::AssetCheck,
    formats::{
        code::CodeReader, level::LevelKeys, locate::NamedLevels, map::MazeLevel,
        order_lines::OrderLines, progress::RecordKind, report::ReportPart, save::SavePart,
        share::LayoutCheck,
    },
    registry::Registered,
    sim::{ModeInfo, SimPlugin},
};

static MODES: &[ModePlugin] = &[
    house::PLUGIN,
    maze::PLUGIN,
    rescue::PLUGIN,
    date::PLUGIN,
    villain::PLUGIN,
    library::PLUGIN,
    editor::PLUGIN,
    rush_hour::PLUGIN,
];

#[cfg(feature = "window")]
pub fn plugin(app: &mut bevy::app::App) {
    MODES.iter().for_each(|mode| (mode.window)(app));
}

impl Registered for ModeInfo {
    fn all() -> impl Iterator<Item = &'static Self> + Clone {
        MODES.iter().map(|mode| &mode.info)
    }
}

macro_rules! hooks {
    ($($field:ident: $hook:ty,)*) => {$(
        impl Registered for $hook {
            fn all() -> impl Iterator<Item = &'static Self> + Clone {
                MODES.iter().filter_map(|mode| mode.$field.as_ref())
            }
        }
    )*};
}

hooks! {
    sim: SimPlugin,
    order_lines: OrderLines,
    level_keys: LevelKeys,
    save: SavePart,
    report: ReportPart,
    progress: RecordKind,
    assets: AssetCheck,
    art: ModeArt,
    named_levels: NamedLevels,
    codes: CodeReader,
    layouts: LayoutCheck,
    mazes: MazeLevel,
}
