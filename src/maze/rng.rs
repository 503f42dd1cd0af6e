//! The source of chance for every maze.

/// Unlike rand's default generators, this one is promised never to change.
pub type MazeRng = rand::rngs::Xoshiro256PlusPlus;
