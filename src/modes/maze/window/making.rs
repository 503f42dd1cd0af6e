//! The recipe on the maze panel, and new mazes from it.

use bevy::prelude::*;

use crate::{
    grid::Size,
    limits,
    maze::{self, Maze, Recipe, Style},
    modes::maze::{MODE, level_of},
    window::{
        game::Game,
        notice::Notice,
        saving::{Destination, go_to},
        screen::InMode,
        seed,
        ui::Confirmation,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<MazeRecipe>()
        .add_systems(OnEnter(InMode(MODE)), take_size)
        .add_observer(make_maze);
}

const SIZES: [Size; 8] = [
    Size::new(15, 9),
    Size::new(25, 13),
    Size::new(37, 17),
    Size::new(51, 23),
    Size::new(69, 29),
    Size::new(129, 65),
    Size::new(257, 129),
    Size::new(512, 512),
];
const DRAWN: &str = "My maze";
const LOOPS_A_CLICK: i8 = 20;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum MazeAction {
    Make(RecipeChange),
    /// The same, once the player has agreed to leave what they drew.
    Replace(RecipeChange),
}

/// A change to the recipe. Each makes a new maze at once.
#[derive(Clone, Debug, PartialEq)]
pub enum RecipeChange {
    AsItIs,
    Style(Style),
    Larger,
    Smaller,
    MoreLoops,
    FewerLoops,
    RollSeed,
    TypedSeed(String),
    TypedSize(String),
    EmptyRoom,
}

/// It outlasts the room, so that the title screen leads back to the same maze.
#[derive(Resource, Deref)]
pub struct MazeRecipe(Recipe);

impl Default for MazeRecipe {
    fn default() -> Self {
        Self(Recipe { style: Style::default(), size: SIZES[1], seed: 1, loops: 40 })
    }
}

impl MazeRecipe {
    pub fn name(&self) -> String {
        format!("{} maze {}", self.style.plain_name(), self.seed)
    }
}

impl RecipeChange {
    /// The recipe after the change, or why there can be none.
    pub fn applied_to(&self, mut recipe: Recipe) -> Result<Recipe, String> {
        let loops =
            |change: i8| recipe.loops.checked_add_signed(change).filter(|&loops| loops <= 100);
        let area = recipe.size.area();
        match self {
            Self::AsItIs | Self::EmptyRoom => {}
            Self::Style(style) => recipe.style = *style,
            Self::Larger => {
                recipe.size = SIZES
                    .into_iter()
                    .find(|size| size.area() > area)
                    .ok_or("That is the largest size")?
            }
            Self::Smaller => {
                recipe.size = SIZES
                    .into_iter()
                    .rfind(|size| size.area() < area)
                    .ok_or("For a smaller maze, press the size and type one")?;
            }
            Self::MoreLoops => {
                recipe.loops = loops(LOOPS_A_CLICK).ok_or("Every dead end is open already")?
            }
            Self::FewerLoops => {
                recipe.loops = loops(-LOOPS_A_CLICK).ok_or("There are no loops left")?
            }
            Self::RollSeed => recipe.seed = seed::rolled(),
            Self::TypedSeed(text) => recipe.seed = seed::typed(text)?,
            Self::TypedSize(text) => {
                recipe.size = maze::parse_size(text)?;
                limits::fits_window(recipe.size)?;
            }
        }
        Ok(recipe)
    }
}

/// The panel shows the size of the maze in play, wherever it came from.
fn take_size(game: Res<Game>, mut current: ResMut<MazeRecipe>) {
    let size = game.view().grid().size();
    if size.width.min(size.height) > 3 {
        current.0.size = size;
    }
}

fn make_maze(
    action: On<MazeAction>,
    game: Res<Game>,
    mut current: ResMut<MazeRecipe>,
    mut commands: Commands,
) {
    let (MazeAction::Make(change) | MazeAction::Replace(change)) = &*action;
    let recipe = match change.applied_to(current.0) {
        Ok(recipe) => recipe,
        Err(complaint) => return commands.trigger(Notice::trouble(complaint)),
    };
    let sim = game.view();
    if matches!(*action, MazeAction::Make(_)) && sim.info().mode == MODE && sim.can_undo() {
        let detail = "You have drawn in this one. It will be kept as an autosave, under Load.";
        let question = Confirmation::new(
            "Make a new maze?",
            detail,
            "Make a new one",
            MazeAction::Replace(change.clone()),
        );
        return commands.trigger(question);
    }
    current.0 = recipe;
    let is_resize =
        matches!(change, RecipeChange::Larger | RecipeChange::Smaller | RecipeChange::TypedSize(_));
    let level = match *change == RecipeChange::EmptyRoom || (is_resize && sim.info().name == DRAWN)
    {
        true => level_of(Maze::empty(recipe.size), DRAWN),
        false => level_of(recipe.generate(), current.name()),
    };
    go_to(&mut commands, Destination::level(level));
}
