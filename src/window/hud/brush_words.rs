//! What each brush of the Build tool is for.

use crate::{
    catalogue::FurnitureKind,
    maze::Style,
    sim::Surface,
    window::{input::Brush, mode_config::ModeConfig, pointing::Pointing, words},
};

pub fn about(brush: Brush, pointing: Pointing, config: &ModeConfig) -> String {
    let click = pointing.choose("Click", "Tap twice on");
    match brush {
        Brush::Piece(kind) if let Some(words) = (config.about_piece)(kind) => words,
        Brush::Wall => "Nobody passes, and it may stand on the edge of the map".into(),
        Brush::Walls => "Drag a line, or a box for a room. The eraser knocks walls down".into(),
        Brush::Maze(style) => format!("{}. Drag a box to fill it", character_of(style)),
        Brush::Flooring(_) => format!("{click} a floor to change all of it, or drag a box"),
        Brush::Wallpaper(_) => format!("{click} a room to paper it, or drag along a wall"),
        Brush::Paint(_) => format!("{click} a seat, bed, rug, lamp or kitchen unit, or drag a box"),
        Brush::Window => format!("{click} an outside wall, or a window to brick it up"),
        Brush::Stairs => "They lead up. From the top floor, they add a whole new one".into(),
        Brush::Wing => format!("{click} the right or the bottom edge to extend the house"),
        Brush::Blueprint => format!("{click} where it should go"),
        Brush::Arrange => "Drag a piece, or drag a box from bare floor round several".into(),
        Brush::Eyedropper => format!("{click} anything to build more of it"),
        Brush::Custom(brush) => brush.about().into(),
        Brush::Floor(Surface::Plain) => "Takes up polish and clutter".into(),
        Brush::Floor(surface) => {
            format!("A step onto it takes {}", words::duration(surface.flags().step_ticks().into()))
        }
        Brush::Item(design) if let Some(boost) = design.kind.boost => words::effect_of(boost),
        Brush::Piece(kind) if kind.wheeled => pointing.reword("Right-click it to have it pushed"),
        Brush::Piece(kind) if kind.lock.is_some() => {
            pointing.reword("Right-click it while carrying its key")
        }
        Brush::Piece(kind) if kind.doorway => "Put it in a wall to make a way through".into(),
        Brush::Item(_) => "Goes on the floor, a table or a bookcase".into(),
        Brush::Person(look) => look.about.clone(),
        Brush::Piece(kind) => traits_of(kind),
    }
}

fn character_of(style: Style) -> &'static str {
    match style {
        Style::Backtracker => "Long winding ways",
        Style::Prim => "Many short dead ends",
        Style::Wilson => "A bit of everything",
        Style::Division => "Boxes within boxes",
        Style::Aisles => "Long straight rows",
        Style::Rings => "Rings round a heart",
    }
}

fn traits_of(kind: FurnitureKind) -> String {
    let traits = [
        (kind.charm > 0, "makes seats nearby cosier"),
        (kind.glows, "gives light"),
        (kind.walkable, "can be walked on"),
        (kind.surface, "holds items"),
    ];
    let traits = traits.into_iter().filter(|&(has, _)| has).map(|(_, words)| words.into());
    let size = format!("{} × {}", kind.size[0], kind.size[1]);
    let meets = kind.meets().map(|need| format!("good for {}", need.name().to_lowercase()));
    Vec::from_iter([size].into_iter().chain(meets).chain(traits)).join(" · ")
}
