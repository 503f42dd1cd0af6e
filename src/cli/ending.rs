//! What a subcommand tells the shell.

/// How a command ended that had good input.
#[derive(Clone, Copy)]
pub enum Ending {
    Done,
    Trouble,
}
