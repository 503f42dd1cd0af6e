//! What is doubtful in a sheet, and what would settle it.

use std::cmp::Reverse;

use super::symbols::{Role, Sheet, Symbol};
use crate::{bad_input::BadInput, maze::Maze, path::BreadthFirst};

const MOST_LISTED: usize = 16;
/// Walls by themselves, but beside other walls they are often a drawn solution, an exit or floor.
const ODD_WALLS: [&str; 6] = ["*", "X", "x", "o", "O", "░"];

impl Sheet {
    /// Whether the player should see it before it is opened.
    pub fn is_doubtful(&self) -> bool {
        let Some(roles) = self.symbols.iter().map(|it| it.usual).collect::<Option<Vec<Role>>>()
        else {
            return true;
        };
        let is_blocked = || self.maze(&roles).is_ok_and(|maze| !has_way(&maze));
        // As in a picture with coloured dots.
        let has_marks = roles.iter().filter(|&&it| it == Role::Floor).count() > 2
            && self.maze(&roles).is_ok_and(|maze| maze.start.is_none());
        has_marks || self.layers.len() > 1 || (self.odd_walls().next().is_some() && is_blocked())
    }

    /// The usual roles. Where no wall is known, it is the commonest unknown symbol round the edge.
    pub fn guess(&self) -> Vec<Role> {
        let mut on_edge = vec![0; self.symbols.len()];
        self.size
            .tiles()
            .filter(|&it| self.size.is_on_border(it))
            .for_each(|it| on_edge[self.symbol_at(it)] += 1);
        let unknown = (0..self.symbols.len()).filter(|&it| self.symbols[it].usual.is_none());
        let has_wall = self.symbols.iter().any(|it| it.usual == Some(Role::Wall));
        let wall = unknown.max_by_key(|&it| on_edge[it]).filter(|_| !has_wall);
        let role = |(place, symbol): (usize, &Symbol)| {
            symbol.usual.unwrap_or(if Some(place) == wall { Role::Wall } else { Role::Floor })
        };
        self.symbols.iter().enumerate().map(role).collect()
    }

    pub(super) fn doubt_about(&self, symbol: &Symbol) -> BadInput {
        let mut strangers =
            self.symbols.iter().filter(|it| it.usual.is_none() && !matches!(&*it.text, "0" | "1"));
        let has_wall = self.symbols.iter().any(|it| it.usual == Some(Role::Wall));
        // In a grid of 0 and 1, any other symbol is the more to the point.
        let is_of_digits = !has_wall && matches!(&*symbol.text, "0" | "1");
        let Some(symbol) = (if is_of_digits { strangers.next() } else { Some(symbol) }) else {
            return self
                .error("either digit could be the wall; say which with --wall 0 or --wall 1");
        };
        let cause = format!(
            "unknown tile {:?} at {}. {}. Say which are walls, as in {}, or which are floor with --open. --from and --to take a symbol too",
            symbol.text,
            symbol.first,
            self.list_of_symbols(),
            self.wall_flag(&self.guess())
        );
        BadInput { line: symbol.line, ..self.error(cause) }
    }

    /// For a maze with no way through, if only the odd walls block it.
    pub fn advice_on_no_way(&self, maze: &Maze) -> Option<String> {
        let (odd, roles) = self.without_odd_walls()?;
        let mut opened =
            Maze { start: maze.start, goals: maze.goals.clone(), ..self.maze(&roles).ok()? };
        opened.grid.adjacency = maze.grid.adjacency;
        has_way(&opened).then(|| format!("Only {odd} blocks the way. If that is a drawn solution or an exit, and no wall, give {}", self.wall_flag(&roles)))
    }

    /// For a maze that lacks a start or a goal.
    pub fn advice_on_ends(&self) -> Option<String> {
        let (odd, roles) = self.without_odd_walls()?;
        Some(format!(
            "If {odd} is no wall, give {}. --from and --to take a symbol too",
            self.wall_flag(&roles)
        ))
    }

    pub fn list_of_symbols(&self) -> String {
        let mut symbols = Vec::from_iter(&self.symbols);
        symbols.sort_by_key(|it| Reverse(it.count));
        format!(
            "The symbols are {}",
            listed(symbols.iter().map(|it| format!("\"{}\" ({})", it.text, it.count)))
        )
    }

    pub(super) fn list_of_layers(&self) -> String {
        listed(self.layers.iter().map(|it| format!("{it:?}")))
    }

    fn odd_walls(&self) -> impl Iterator<Item = usize> {
        let walls =
            (0..self.symbols.len()).filter(|&it| self.symbols[it].usual == Some(Role::Wall));
        let is_odd = |&place: &usize| ODD_WALLS.contains(&&*self.symbols[place].text);
        let main = walls.clone().max_by_key(|it| (!is_odd(it), self.symbols[*it].count));
        walls.filter(move |place| is_odd(place) && Some(*place) != main)
    }

    /// With those symbols in words.
    fn without_odd_walls(&self) -> Option<(String, Vec<Role>)> {
        let (odd, mut roles) = (Vec::from_iter(self.odd_walls()), self.guess());
        odd.iter().for_each(|&it| roles[it] = Role::Floor);
        let words = Vec::from_iter(odd.iter().map(|&it| format!("\"{}\"", self.symbols[it].text)));
        (!odd.is_empty()).then(|| (words.join(" or "), roles))
    }

    fn wall_flag(&self, roles: &[Role]) -> String {
        let walls = self.symbols.iter().zip(roles).filter(|(_, role)| **role == Role::Wall);
        let walls = Vec::from_iter(walls.take(MOST_LISTED).map(|(symbol, _)| &*symbol.text));
        let is_table = self.symbols.iter().any(|it| it.text.len() > 1 && it.text.is_ascii());
        let typed = walls.join(if is_table { "," } else { "" });
        format!("--wall {}", shlex::try_quote(&typed).unwrap_or_default())
    }
}

fn has_way(Maze { grid, start, goals }: &Maze) -> bool {
    start.is_some_and(|start| {
        BreadthFirst::default().route(grid, start, goals.iter().copied()).is_some()
    })
}

fn listed(all: impl ExactSizeIterator<Item = String>) -> String {
    let more =
        all.len().checked_sub(MOST_LISTED).filter(|&it| it > 0).map(|it| format!("and {it} more"));
    Vec::from_iter(all.take(MOST_LISTED).chain(more)).join(", ")
}
