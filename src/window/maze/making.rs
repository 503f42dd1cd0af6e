//! The recipe on the maze panel, and new mazes from it.

use bevy::prelude::*;

use crate::{
    grid::Size,
    limits,
    maze::{
        Maze, Recipe, Style, {self},
    },
    sim::Mode,
    window::{
        action::Action,
        keeping::{Destination, go_to},
        seed,
        session::{Game, RoomOpened},
        ui::{Confirmation, Dialog, Notice},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Workings>().add_observer(take_size).add_observer(make_maze);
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

/// A change to the recipe. Each makes a new maze at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Tweak {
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

#[derive(Resource, Deref)]
pub struct Workings(Recipe);

impl Default for Workings {
    fn default() -> Self {
        Self(Recipe { style: Style::default(), size: SIZES[1], seed: 1, loops: 40 })
    }
}

impl Workings {
    pub fn name(&self) -> String {
        format!("{} maze {}", self.style.title(), self.seed)
    }
}

impl Tweak {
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
                    .ok_or("For a smaller maze, click the size and type one")?;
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
fn take_size(_: On<RoomOpened>, game: Res<Game>, mut workings: ResMut<Workings>) {
    let size = game.view().grid().size();
    if game.view().info().mode == Mode::Maze && size.width.min(size.height) > 3 {
        workings.0.size = size;
    }
}

fn make_maze(
    action: On<Action>,
    game: Res<Game>,
    mut workings: ResMut<Workings>,
    mut commands: Commands,
) {
    let (Action::MakeMaze(tweak) | Action::ReplaceMaze(tweak)) = &*action else {
        return;
    };
    let recipe = match tweak.applied_to(workings.0) {
        Ok(recipe) => recipe,
        Err(complaint) => return commands.trigger(Notice::trouble(complaint)),
    };
    let sim = game.view();
    if matches!(*action, Action::MakeMaze(_)) && sim.info().mode == Mode::Maze && sim.can_undo() {
        let detail = "You have drawn in this one. It will be kept as an autosave, under Load.";
        let question = Confirmation::new(
            "Make a new maze?",
            detail,
            "Make a new one",
            Action::ReplaceMaze(tweak.clone()),
        );
        return commands.trigger(Action::Show(Dialog::Confirm(question)));
    }
    workings.0 = recipe;
    let is_resize = matches!(tweak, Tweak::Larger | Tweak::Smaller | Tweak::TypedSize(_));
    let level = match *tweak == Tweak::EmptyRoom || (is_resize && sim.info().name == DRAWN) {
        true => Maze::empty(recipe.size).into_level(DRAWN),
        false => recipe.generate().into_level(workings.name()),
    };
    go_to(&mut commands, Destination::level(level));
}
