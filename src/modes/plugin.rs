//! Everything that a mode can plug into the game.

use crate::{
    art::ModeArt,
    assets::AssetCheck,
    formats::{
        code::CodeReader, level::LevelKeys, locate::NamedLevels, map::MazeLevel,
        order_lines::OrderLines, progress::RecordKind, report::ReportPart, save::SavePart,
        share::LayoutCheck,
    },
    sim::{ModeInfo, SimPlugin},
};

pub struct ModePlugin {
    pub info: ModeInfo,
    pub sim: Option<SimPlugin>,
    pub order_lines: Option<OrderLines>,
    pub level_keys: Option<LevelKeys>,
    pub save: Option<SavePart>,
    pub report: Option<ReportPart>,
    pub progress: Option<RecordKind>,
    pub assets: Option<AssetCheck>,
    pub art: Option<ModeArt>,
    pub named_levels: Option<NamedLevels>,
    pub codes: Option<CodeReader>,
    pub layouts: Option<LayoutCheck>,
    pub mazes: Option<MazeLevel>,
    /// A Bevy plugin with its actions, panels and sprites.
    #[cfg(feature = "window")]
    pub window: fn(&mut bevy::app::App),
}

impl ModePlugin {
    /// With no hooks.
    pub const fn new(info: ModeInfo) -> Self {
        Self {
            info,
            sim: None,
            order_lines: None,
            level_keys: None,
            save: None,
            report: None,
            progress: None,
            assets: None,
            art: None,
            named_levels: None,
            codes: None,
            layouts: None,
            mazes: None,
            #[cfg(feature = "window")]
            window: |_| {},
        }
    }
}
