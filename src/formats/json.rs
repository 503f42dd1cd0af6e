//! Answers for programs.

/// One line of JSON.
pub fn json_line(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only string keys") + "\n"
}
