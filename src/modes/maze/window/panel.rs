//! The Maze tool's panel.

use bevy::prelude::*;

use super::{
    aiming::ChallengeMenu,
    course::RunAgain,
    making::{MazeAction, MazeRecipe, RecipeChange},
    tools::MAZE_TOOL,
    watch::SearchAction,
};
use crate::modes::maze::aims::Aim;
use crate::{
    art::Icon,
    maze::Style,
    sim::SimView,
    window::{
        action::Action,
        game::Game,
        hud::stroke_buttons,
        input::Toolbox,
        menus::ExportMenu,
        ui::{
            Fold, Folding, Prompt, Question, Slot, Widget, Wording, card, column, dock_row, fill,
            icon_button, label, labelled_button, row, spacer, stepper, strip, text_button,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill(Slot::BottomLeft, maze_panel).run_if(resource_equals(MAZE_TOOL)));
}

#[derive(Debug, PartialEq, Eq)]
enum MazeQuestion {
    Seed,
    Size,
}

impl Question for MazeQuestion {
    fn wording(&self) -> Wording {
        match self {
            Self::Seed => Wording {
                title: "Maze number",
                about: "A whole number. The same number always gives the same maze.",
                most_letters: 20,
            },
            Self::Size => SIZE_WORDING,
        }
    }

    fn suggestion(&self, sim: SimView) -> String {
        match self {
            Self::Seed => String::new(),
            Self::Size => typed_size(sim),
        }
    }

    fn action(&self, answer: String) -> Action {
        let change = match self {
            Self::Seed => RecipeChange::TypedSeed(answer),
            Self::Size => RecipeChange::TypedSize(answer),
        };
        MazeAction::Make(change).into()
    }
}

pub const SIZE_WORDING: Wording = Wording {
    title: "Size",
    about: "Width and height in tiles, as in 41x21. The most is 512x512.",
    most_letters: 12,
};

/// The room's size as it would be typed.
pub fn typed_size(sim: SimView) -> String {
    let size = sim.grid().size();
    format!("{}x{}", size.width, size.height)
}

fn maze_panel(
    game: Res<Game>,
    recipe: Res<MazeRecipe>,
    toolbox: Res<Toolbox>,
    folding: Folding,
) -> Widget {
    let make = MazeAction::Make;
    let is_generated = game.view().info().name == recipe.name();
    let styles = Style::ALL.map(|style| {
        let button = text_button(make(RecipeChange::Style(style)), style.plain_name())
            .lit(is_generated && style == recipe.style);
        button.tip(format!("A new maze in this style\n{}", about(style)))
    });
    let empty = icon_button(
        make(RecipeChange::EmptyRoom),
        Icon::EmptyRoom,
        "Empty room\nStart from a bare floor",
    );

    let challenges = labelled_button(ChallengeMenu, Icon::Goal, "Challenges")
        .tip("Mazes to draw for medals, and a race by lamplight");
    let typed = |question: MazeQuestion, text: String| text_button(Prompt::new(question), text);
    let size = typed(MazeQuestion::Size, format!("{} × {}", recipe.size.width, recipe.size.height))
        .tip("Size\nPress to type one");
    let loops = label(format!("{}% loops", recipe.loops))
        .tip("Loops\nThe share of dead ends that are knocked through");
    let seed = typed(
        MazeQuestion::Seed,
        if is_generated {
            format!("Maze {}", words::clipped(&recipe.seed.to_string(), 6))
        } else {
            "Number…".into()
        },
    );
    let size = size.padded(0.0, 0.0).wide(80.0);
    let size = stepper(make(RecipeChange::Smaller), size, make(RecipeChange::Larger))
        .step_tips("A smaller maze", "A larger maze");
    let loops = row([loops]).centred().wide(84.0);
    let loops = stepper(make(RecipeChange::FewerLoops), loops, make(RecipeChange::MoreLoops))
        .step_tips("Fewer loops", "More loops");
    let seed = seed
        .padded(0.0, 0.0)
        .wide(100.0)
        .tip("Maze number\nThe same number always gives the same maze. Press to type one");
    let roll = icon_button(make(RecipeChange::RollSeed), Icon::Dice, "Another maze, at random");
    let again = labelled_button(RunAgain, Icon::Go, "Run again").tip("Back to the start");
    let watch = labelled_button(SearchAction::Watch(default()), Icon::Search, "Watch the search");
    let export = icon_button(ExportMenu, Icon::Export, "Export as a file or a blueprint");
    let [straight, eraser, undo, redo] = stroke_buttons(&game, &toolbox);
    if Aim::named(&game.view().info().name).is_some() {
        let main = [again, watch, challenges];
        return match folding.is_compact {
            true => folding.dock(
                Fold::rows("maze"),
                row([strip("", main), eraser, undo]),
                [row([spacer(), export, straight, redo])],
            ),
            false => card(row(main).and([straight, eraser, undo, redo, export])).padded(7.0, 7.0),
        };
    }
    if folding.is_compact {
        let styles = styles.into_iter().chain([empty]);
        let recipe = [size, loops.padded(12.0, 0.0), seed, export];
        // One row leaves the maze large enough to see what each choice does to it.
        let more = match folding.is_low() {
            true => vec![row([strip("", styles.chain(recipe)), straight, redo])],
            false => vec![dock_row(styles), row([strip("", recipe), straight, redo])],
        };
        let main = row([strip("", [roll, again, watch, challenges]), eraser, undo]);
        return folding.dock(Fold::rows("maze"), main, more);
    }
    let top = row(styles).and([empty, challenges, spacer(), straight, eraser, undo, redo]);
    let bottom = row([size, loops, row([seed, roll]).gap(2.0), spacer(), again, watch, export]);
    card(column([top, bottom.gap(6.0)])).gap(8.0).padded(7.0, 7.0).wide(830.0)
}

fn about(style: Style) -> &'static str {
    match style {
        Style::Backtracker => "Long, winding corridors",
        Style::Prim => "Many short dead ends",
        Style::Wilson => "A bit of everything",
        Style::Division => "Rooms within rooms",
        Style::Aisles => "Rows of shelves, as in a library",
        Style::Rings => "Rings round a prize in the middle",
    }
}
