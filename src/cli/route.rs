//! `route`: the best way across a map.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{
    Ending,
    map_options::{End, MapOptions, OpenMap},
    output::{self, count},
    progress::Progress,
    sketch,
};
use crate::{
    bad_input::BadInput,
    formats::{Source, moving_ai},
    grid::{Grid, Tile},
    path::{self, AStar, Boosts, BreadthFirst, Gait, Measure, Quickest, Shortest, Survey, Trip},
    sim::seconds,
};

#[derive(clap::Args)]
pub struct Route {
    /// The start, as x,y or x,y,floor, or the symbol that marks it [default: the one that the map marks]
    #[arg(long, value_name = "TILE|SYMBOL", allow_hyphen_values = true)]
    from: Option<End>,
    #[command(flatten)]
    options: MapOptions,
    /// Answer every row of a Moving AI scenario, one a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "png"])]
    scen: Option<PathBuf>,
    /// What the route has least of
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    metric: Metric,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Metric {
    /// Steps and then diagonals, as for an ordinary order
    #[default]
    Steps,
    /// Length, with a diagonal as √2
    Distance,
    /// Ticks, which depend on the floor and on boosts, as for a hurry
    Time,
}

impl Route {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let map = self.options.open(self.from.as_ref())?;
        let mut search = Search { metric: self.metric, boosts: map.boosts(), ..Search::default() };
        match &self.scen {
            Some(path) => self.answer_scenario(path, &map.maze.grid, &mut search),
            None => self.answer_trip(&map, &mut search),
        }
    }

    fn answer_trip(&self, map: &OpenMap, search: &mut Search) -> Result<Ending, BadInput> {
        let (grid, start, goals) = (&map.maze.grid, map.start()?, map.goals()?);
        let found = search.route(grid, start, goals);
        let route = found.as_ref().map(|found| &found.route);
        map.draw(route, None)?;
        output::print(&if self.options.json {
            let path = Some(route.map_or(&[][..], path::Route::tiles));
            output::json(&Answer { path, ..Answer::new(found.as_ref()) })
        } else {
            sketch::route(&map.maze, route) + &describe(grid, start, goals, found.as_ref())
        })?;
        if route.is_none() {
            map.explain_no_route();
        }
        Ok(if route.is_some() { Ending::Done } else { Ending::Trouble })
    }

    fn answer_scenario(
        &self,
        path: &Path,
        grid: &Grid,
        search: &mut Search,
    ) -> Result<Ending, BadInput> {
        let trips = moving_ai::read_scenario(&Source::read(path)?, grid)?;
        search.survey = Some(Survey::default());
        let mut progress = Progress::new(trips.len());
        for [start, goal] in trips {
            let route = search.route(grid, start, &[goal]);
            progress.print_row(&match self.options.json {
                true => output::json(&Answer::new(route.as_ref())),
                false => describe(grid, start, &[goal], route.as_ref()),
            })?;
        }
        Ok(Ending::Done)
    }
}

#[derive(Default)]
struct Search {
    metric: Metric,
    boosts: Boosts,
    /// Only for a scenario, since one trip does not repay it.
    survey: Option<Survey>,
    shortest: Shortest,
    breadth_first: BreadthFirst,
    a_star: AStar,
}

impl Search {
    fn route(&mut self, grid: &Grid, start: Tile, goals: &[Tile]) -> Option<Quickest> {
        let trip = Trip { grid, boosts: &self.boosts, start, gait: Gait::default(), goals };
        let goals = goals.iter().copied();
        let route = match self.metric {
            Metric::Steps => match &self.survey {
                Some(survey) => self.shortest.route(grid, survey, start, goals),
                None => self.breadth_first.route(grid, start, goals),
            },
            Metric::Distance => self.a_star.route(grid, start, goals, Measure::Distance),
            Metric::Time => return trip.quickest(&mut self.a_star),
        };
        route.map(|route| trip.timed(route, false))
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    found: bool,
    steps: Option<usize>,
    diagonals: Option<usize>,
    distance: Option<f64>,
    ticks: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    may_not_be_best: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a [Tile]>,
}

impl Answer<'_> {
    fn new(found: Option<&Quickest>) -> Self {
        let route = found.map(|found| &found.route);
        Self {
            found: route.is_some(),
            steps: route.map(path::Route::steps),
            diagonals: route.map(path::Route::diagonals),
            distance: route.map(path::Route::distance),
            ticks: found.map(|found| found.ticks),
            may_not_be_best: found.is_some_and(|found| found.may_not_be_best),
            path: None,
        }
    }
}

fn describe(grid: &Grid, start: Tile, goals: &[Tile], found: Option<&Quickest>) -> String {
    let Some(&Quickest { ref route, ticks, may_not_be_best }) = found else {
        let goal = if let [goal] = goals { goal.to_string() } else { "any goal".into() };
        let solid = [start].iter().chain(goals).copied().find(|&end| !grid.is_walkable(end));
        let why = solid.map(|tile| format!(": nobody can stand on {tile}")).unwrap_or_default();
        return format!("No route from {start} to {goal}{why}\n");
    };
    format!(
        "From {start} to {}: {} ({} diagonal), distance {:.2}, {} ({:.1} s){}\n",
        route.end(),
        count(route.steps(), "step"),
        route.diagonals(),
        route.distance(),
        count(ticks, "tick"),
        seconds(ticks),
        output::doubt(may_not_be_best),
    )
}
