//! The Maze tool's panel.

use bevy::prelude::*;

use super::{
    course::RunAgain,
    making::{MazeAction, MazeRecipe, RecipeChange},
    tools::MAZE_TOOL,
    watch::SearchAction,
};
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
            Prompt, Question, Slot, Widget, Wording, card, column, fill, icon_button, label,
            labelled_button, row, spacer, stepper, text_button,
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
                title: "Seed",
                about: "A whole number. The same seed always gives the same maze.",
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

fn maze_panel(game: Res<Game>, recipe: Res<MazeRecipe>, toolbox: Res<Toolbox>) -> Widget {
    let make = MazeAction::Make;
    let is_generated = game.view().info().name == recipe.name();
    let styles = Style::ALL.map(|style| {
        let button = text_button(make(RecipeChange::Style(style)), style.title())
            .lit(is_generated && style == recipe.style);
        button.tip(format!("A new maze in this style\n{}", about(style)))
    });
    let empty = labelled_button(make(RecipeChange::EmptyRoom), Icon::EmptyRoom, "Empty room")
        .tip("Start from a bare floor");
    let top = row(styles).and([empty, spacer()]).and(stroke_buttons(game.view(), &toolbox));

    let typed = |question: MazeQuestion, text: String| text_button(Prompt::new(question), text);
    let size = typed(MazeQuestion::Size, format!("{} × {}", recipe.size.width, recipe.size.height))
        .tip("Size\nPress to type one");
    let loops = label(format!("{}% loops", recipe.loops))
        .tip("Loops\nThe share of dead ends that are knocked through");
    let seed = typed(
        MazeQuestion::Seed,
        if is_generated {
            format!("Seed {}", words::clipped(&recipe.seed.to_string(), 6))
        } else {
            "Seed…".into()
        },
    );
    let bottom = row([
        stepper(
            make(RecipeChange::Smaller),
            size.padded(0.0, 0.0).wide(80.0),
            make(RecipeChange::Larger),
        ),
        stepper(
            make(RecipeChange::FewerLoops),
            row([loops]).centred().wide(84.0),
            make(RecipeChange::MoreLoops),
        ),
        row([
            seed.padded(0.0, 0.0)
                .wide(100.0)
                .tip("A seed always gives the same maze\nPress to type one"),
            icon_button(
                make(RecipeChange::RollSeed),
                Icon::Dice,
                "Another maze, from a random seed",
            ),
        ])
        .gap(2.0),
        spacer(),
        labelled_button(RunAgain, Icon::Go, "Run again").tip("Back to the start"),
        labelled_button(SearchAction::Watch(default()), Icon::Search, "Watch the search"),
        icon_button(ExportMenu, Icon::Export, "Export as text, a level or a picture"),
    ]);
    card(column([top, bottom.gap(6.0)])).gap(8.0).padded(7.0, 7.0).wide(830.0)
}

fn about(style: Style) -> &'static str {
    match style {
        Style::Backtracker => "Long, winding corridors",
        Style::Prim => "Many short dead ends",
        Style::Wilson => "Every possible maze is as likely",
        Style::Division => "Rooms within rooms",
        Style::Aisles => "Rows of shelves, as in a library",
        Style::Rings => "Rings round a prize in the middle",
    }
}
