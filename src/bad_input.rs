//! The one error for anything that a player typed or loaded.

use std::fmt;

/// Causes quote the input, which may be megabytes long. One that lists every choice is shorter.
const LONGEST_CAUSE: usize = 1500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadInput {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl BadInput {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        let mut cause = cause.to_string();
        if cause.len() > LONGEST_CAUSE {
            let end = cause.ceil_char_boundary(cause.len() - LONGEST_CAUSE / 2);
            cause.replace_range(cause.floor_char_boundary(LONGEST_CAUSE / 8)..end, " ... ");
        }
        Self { file: file.to_string(), line: None, cause }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for BadInput {
    /// Messages quote the input, so its control characters are shown and not obeyed.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        format!("{}{line}: {}", self.file, self.cause).chars().try_for_each(|c| {
            match c.is_control() {
                true => write!(f, "{}", c.escape_default()),
                false => write!(f, "{c}"),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_quotation_loses_its_middle() {
        let cause = BadInput::new("a", format!("the key {} is unknown", "é".repeat(9999))).cause;
        assert!(cause.len() < LONGEST_CAUSE);
        assert!(cause.starts_with("the key é") && cause.ends_with("é is unknown"), "{cause}");
    }
}
