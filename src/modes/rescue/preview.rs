//! What a plan will come to, and the stops that could come next.

use super::{
    Plan, Puzzle, Stop,
    board::{Board, Move, Trouble},
    position::Position,
};
use crate::{
    catalogue::Look,
    grid::Tile,
    path::Route,
    sim::{Design, Piece},
};

/// What a stop is for, so that it can be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Item(Design),
    Piece(Piece),
    Captive(Look),
}

/// A stop as the player is shown it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub stop: Stop,
    /// Where its subject is by then.
    pub tile: Tile,
    pub subject: Subject,
    /// "Free Marisol".
    pub label: String,
    /// For a push: the tile to push from, and the one where the bookcase comes to rest.
    pub roll: Option<[Tile; 2]>,
}

/// How one stop of a plan will go.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Nothing if its subject is not there by then.
    pub offer: Option<Offer>,
    pub route: Route,
    /// For each step of the route.
    pub boosted: Vec<bool>,
    /// From the start of the run to the end of this stop.
    pub ticks: u64,
    /// The hero skips a stop that cannot be done, but waits for ever at one with no way to it.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// One for each stop.
    pub stages: Vec<Stage>,
    pub ticks: u64,
    /// The tick by which everyone is free, if the plan frees them all. Medals go by this.
    pub freed_in: Option<u64>,
    /// What is left to do after the last stop. A key or a way to it may still be lacking.
    pub offers: Vec<Offer>,
}

impl Puzzle {
    pub fn preview(&self, plan: &Plan) -> Preview {
        let (mut board, mut position) = Board::new(self);
        let (mut preview, mut stranded) = (Preview::default(), None::<String>);
        for (stop, number) in plan.0.iter().zip(1..) {
            let step = board.move_of(position, stop);
            let mut offer = step.ok().map(|step| board.offer(position, step));
            let (mut route, mut boosted) = (Route::starting_at(position.at), Vec::new());
            let played =
                stranded.is_none().then(|| step.and_then(|step| board.play(position, step)));
            if let Some(Ok(outcome)) = &played {
                boosted = board.boosted_steps(position, &outcome.route);
                (position, route) = (outcome.position, Route::clone(&outcome.route));
                preview.ticks += outcome.ticks;
                // A boost taken on the way may have cleared the bookcase's path.
                if let (Ok(Move::Push(shelf, _)), Some(offer)) = (step, &mut offer) {
                    offer.roll = Some([position.at, board.shelf(position, shelf)]);
                }
            }
            if self.waiting(position).next().is_none() {
                preview.freed_in.get_or_insert(preview.ticks);
            }
            let trouble = match played {
                Some(Err(Trouble::NoWay)) => {
                    let cause = match step.ok().and_then(|step| board.obstacle(position, step)) {
                        Some(door) if door.kind.lock.is_some() => {
                            format!("The {} is in the way. Unlock it first", door.kind.name)
                        }
                        Some(_) => "A bookcase on wheels is in the way. Push it first".into(),
                        None => Trouble::NoWay.to_string(),
                    };
                    stranded = Some(format!("The hero is stuck at stop {number}. {cause}"));
                    Some(cause)
                }
                Some(played) => played.err().map(|it| it.to_string()),
                None => stranded.clone(),
            };
            preview.stages.push(Stage { offer, route, boosted, ticks: preview.ticks, trouble });
        }
        let is_left = |&step: &Move| {
            matches!(board.goal(position, step), Ok(_) | Err(Trouble::NoKey | Trouble::HandsFull))
        };
        let left = board.moves().into_iter().filter(is_left);
        Preview { offers: left.map(|step| board.offer(position, step)).collect(), ..preview }
    }
}

impl Board<'_> {
    pub(super) fn offer(&self, position: Position, step: Move) -> Offer {
        let mut roll = None;
        let (tile, subject, label) = match step {
            Move::Take(item) => {
                let (item, at) = &self.puzzle.items[item];
                (*at, Subject::Item(item.design), format!("Take the {}", item.design.name()))
            }
            Move::Unlock(door) => {
                let door = self.puzzle.doors[door];
                (door.at, Subject::Piece(door), format!("Unlock the {}", door.kind.name))
            }
            Move::Push(shelf, way) => {
                roll = self.roll(position, shelf, way).ok();
                let piece = Piece { at: self.shelf(position, shelf), ..self.puzzle.shelves[shelf] };
                let way = ["down", "left", "up", "right"][way as usize];
                (piece.at, Subject::Piece(piece), format!("Push the bookcase {way}"))
            }
            Move::Free(captive) => {
                let (captive, at) = &self.puzzle.captives[captive];
                (*at, Subject::Captive(captive.look), format!("Free {}", captive.name))
            }
        };
        Offer { stop: self.stop_of(position, step), tile, subject, label, roll }
    }
}

impl Subject {
    pub fn drawing(self) -> crate::art::Drawing {
        use crate::art::Drawing;
        match self {
            Self::Item(design) => Drawing::Item(design),
            Self::Piece(piece) => Drawing::of_piece(piece),
            Self::Captive(look) => Drawing::portrait(look),
        }
    }
}
