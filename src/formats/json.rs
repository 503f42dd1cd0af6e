//! Small helps with JSON.

use serde_json::Value;

/// One line of JSON.
pub fn json_line(answer: &impl serde::Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only string keys") + "\n"
}

/// Empty unless it is an array.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
