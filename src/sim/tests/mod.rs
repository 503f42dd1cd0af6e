//! The rules, tested through levels and order lines as a player would write them.

mod arranging;
mod boosts;
mod building;
mod extending;
mod finishes;
pub mod floors;
mod interactions;
pub mod life;
mod orders;
pub mod properties;
mod rooms;
mod turnover;

pub use super::world::nearby;
pub use crate::formats::{
    report::{Report, Status},
    save::stored::SavedGame,
};
use crate::{
    formats::{Source, level, locate::locate, order_lines},
    sim::{Reason, Simulation},
};

/// In the drawing, `A`, `O` and `C` are Ada, Bo and Cleo. `k` is a book on the floor, `K` one on
/// a bookcase; they are "book", "book 2" and so on.
pub fn house(drawing: &str) -> Simulation {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let map = rows.join("\n").replace(['A', 'O', 'C', 'k'], ".").replace('K', "B");
    let mut text = format!("map = '''\n{map}'''\n");
    let all = |wanted: &'static str| {
        let cells = rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, c)| (x, y, c)));
        cells.filter(move |&(.., c)| wanted.contains(c))
    };
    for (symbol, name) in [("A", "Ada"), ("O", "Bo"), ("C", "Cleo")] {
        text.extend(
            all(symbol)
                .map(|(x, y, _)| format!("[[characters]]\nname = '{name}'\nat = [{x}, {y}]\n")),
        );
    }
    text.extend(all("kK").map(|(x, y, _)| format!("[[items]]\nkind = 'book'\nat = [{x}, {y}]\n")));
    written(&text)
}

/// Lines are separated by `|`.
pub fn give(simulation: &mut Simulation, lines: &str) {
    let source = Source::new("test", &lines.replace('|', "\n"));
    simulation.schedule(order_lines::read(&[source], simulation.view()).unwrap());
}

pub fn play(drawing: &str, lines: &str) -> Report {
    let mut simulation = house(drawing);
    give(&mut simulation, lines);
    simulation.run_to_rest();
    simulation.view().report()
}

/// Each line's reason if it has one, or else its status.
pub fn outcomes(report: &Report) -> Vec<String> {
    report
        .orders
        .iter()
        .map(|line| line.reason.clone().unwrap_or(format!("{:?}", line.status)))
        .collect()
}

pub fn written(text: &str) -> Simulation {
    Simulation::new(level::read(&Source::new("test", text)).unwrap())
}

/// Submits each line, with a save and a load after it that must change nothing.
pub fn expect(simulation: &mut Simulation, lines: &[(&str, Result<(), Reason>)]) {
    for (line, outcome) in lines {
        assert_eq!(&submit(simulation, line), outcome, "{line}");
        let before = simulation.view().as_level();
        *simulation = simulation.view().saved_game().restore().unwrap();
        assert_eq!(simulation.view().as_level(), before, "{line}");
    }
}

pub fn common_room() -> Simulation {
    shipped("common-room")
}

pub fn shipped(id: &str) -> Simulation {
    Simulation::new(level::read(&locate(id.as_ref()).unwrap()).unwrap())
}

/// Gives one line as the window would, and says whether it was taken.
pub fn submit(simulation: &mut Simulation, line: &str) -> Result<(), Reason> {
    let mut lines = order_lines::read(&[Source::new("test", line)], simulation.view()).unwrap();
    simulation.submit(lines.remove(0).command)
}

/// As if saved to a file and loaded again.
pub fn reloaded(simulation: &Simulation) -> Simulation {
    let bytes = serde_json::to_vec(&simulation.view().saved_game()).unwrap();
    serde_json::from_slice::<SavedGame>(&bytes).unwrap().restore().unwrap()
}
