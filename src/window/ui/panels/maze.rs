//! The Maze tool's panel, and the one that takes its place while the search is watched.

use bevy::prelude::*;

use super::{edit_buttons::stroke_buttons, top_bar::speed_buttons};
use crate::{
    art::Icon,
    maze::Style,
    path::{Algorithm, Quickest},
    window::{
        action::Action,
        input::{Tool, Toolbox},
        maze::{ALGORITHMS, Tweak, Watch, Workings},
        pace::Pace,
        session::Game,
        ui::{
            Dialog, Question,
            buttons::*,
            slots::{Slot, fill},
            widget::*,
        },
        words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill(Slot::BottomLeft, maze_panel), fill(Slot::BottomLeft, watch_panel)),
    );
}

fn maze_panel(
    game: Res<Game>,
    tool: Res<Tool>,
    recipe: Res<Workings>,
    toolbox: Res<Toolbox>,
) -> Option<Widget> {
    (*tool == Tool::Maze).then(|| {
        let make = Action::MakeMaze;
        let is_generated = game.view().info().name == recipe.name();
        let styles = Style::ALL.map(|style| {
            let button = text_button(make(Tweak::Style(style)), style.title())
                .lit(is_generated && style == recipe.style);
            button.tip(format!("A new maze in this style\n{}", about(style)))
        });
        let empty = labelled_button(make(Tweak::EmptyRoom), Icon::EmptyRoom, "Empty room")
            .tip("Start from a bare floor");
        let top = row(styles).and([empty, spring()]).and(stroke_buttons(game.view(), &toolbox));

        let typed = |question: Question, text: String| {
            text_button(Action::Show(Dialog::Prompt(question)), text)
        };
        let size =
            typed(Question::MazeSize, format!("{} × {}", recipe.size.width, recipe.size.height))
                .tip("Size\nClick to type one");
        let loops = label(format!("{}% loops", recipe.loops))
            .tip("Loops\nThe share of dead ends that are knocked through");
        let seed = typed(
            Question::MazeSeed,
            if is_generated {
                format!("Seed {}", words::clipped(&recipe.seed.to_string(), 6))
            } else {
                "Seed…".into()
            },
        );
        let bottom = row([
            stepper(make(Tweak::Smaller), size.padded(0.0, 0.0).wide(80.0), make(Tweak::Larger)),
            stepper(
                make(Tweak::FewerLoops),
                row([loops]).centred().wide(84.0),
                make(Tweak::MoreLoops),
            ),
            row([
                seed.padded(0.0, 0.0)
                    .wide(100.0)
                    .tip("A seed always gives the same maze\nClick to type one"),
                icon_button(make(Tweak::RollSeed), Icon::Dice, "Another maze, from a random seed"),
            ])
            .gap(2.0),
            spring(),
            labelled_button(Action::RunAgain, Icon::Go, "Run again").tip("Back to the start"),
            labelled_button(Action::WatchSearch(default()), Icon::Search, "Watch the search"),
            icon_button(
                Action::Show(Dialog::Export),
                Icon::Export,
                "Export as text, a level or a picture",
            ),
        ]);
        card(column([top, bottom.gap(6.0)])).gap(8.0).padded(7.0, 7.0).wide(830.0)
    })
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

fn watch_panel(tool: Res<Tool>, watch: Res<Watch>, pace: Res<Pace>) -> Option<Widget> {
    (*tool == Tool::Watch).then(|| {
        let story = match (&watch.search().found, watch.algorithm) {
            (_, Algorithm::BreadthFirst) if watch.is_spreading() => {
                "A ring at a time. Numbers are steps, whatever the floor".into()
            }
            (_, Algorithm::Dijkstra) if watch.is_spreading() => {
                "Soonest tile first. Numbers are ticks, so the floor counts".into()
            }
            _ if watch.is_spreading() => {
                "Like Dijkstra, but it favours tiles that lie towards the prize".into()
            }
            (Some(found), _) if watch.is_over() => format!("Found: {}", measures(found)),
            (Some(_), _) => "The route is traced back from the prize".into(),
            (None, _) => "The wave ran out before it met the prize, so there is no way".into(),
        };
        let rivals =
            ALGORITHMS.into_iter().zip(&watch.searches).map(|((algorithm, name), search)| {
                let found = search.found.as_ref().map_or("No way".into(), measures);
                let tip = format!(
                    "{name} visits {}\n{found}",
                    words::count(search.visited.len(), "tile")
                );
                text_button(Action::WatchSearch(algorithm), name)
                    .lit(algorithm == watch.algorithm)
                    .tip(tip)
            });
        let count = heading(format!("{} visited", words::count(watch.wave().len(), "tile")));
        let (picture, verb) =
            if pace.paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
        let buttons = row([
            labelled_button(Action::Pause, picture, verb).wide(90.0),
            labelled_button(Action::StepSearch, Icon::Step, "One step").faded(watch.is_over()),
        ])
        .and(speed_buttons(&pace))
        .and([spring()])
        .and(rivals)
        .and([
            spring(),
            labelled_button(Action::WatchSearch(watch.algorithm), Icon::Retry, "Replay"),
            labelled_button(Action::Back, Icon::Check, "Done"),
        ]);
        card(column([row([count.wide(190.0), note(story)]).tall(32.0), buttons]))
            .gap(8.0)
            .padded(12.0, 7.0)
            .wide(830.0)
    })
}

fn measures(found: &Quickest) -> String {
    let doubt = if found.may_not_be_best { ", which may not be the best" } else { "" };
    format!(
        "{} in {}{doubt}",
        words::count(found.route.steps(), "step"),
        words::duration(found.ticks)
    )
}
