//! How today's output may differ from the recorded.

use serde_json::Value;

/// Finds the first difference. New keys are allowed, and a checksum may have any text.
pub fn json(actual: &Value, recorded: &Value) -> Result<(), String> {
    match (actual, recorded) {
        (Value::Object(actual), Value::Object(recorded)) => {
            recorded.iter().try_for_each(|(key, recorded)| match actual.get(key) {
                None => Err(format!(".{key} is missing")),
                Some(Value::String(_)) if key == "checksum" => Ok(()),
                Some(actual) => json(actual, recorded).map_err(|fault| format!(".{key}{fault}")),
            })
        }
        (Value::Array(actual), Value::Array(recorded)) => {
            for (index, (actual, recorded)) in actual.iter().zip(recorded).enumerate() {
                json(actual, recorded).map_err(|fault| format!("[{index}]{fault}"))?;
            }
            same(actual.len(), recorded.len()).map_err(|fault| format!(": the length{fault}"))
        }
        _ => same(actual, recorded),
    }
}

/// Compares as parsed TOML, whatever the format's number.
pub fn level(actual: &str, recorded: &str) -> Result<(), String> {
    let parse = |text| {
        let mut table: toml::Table = toml::from_str(text).map_err(|error| format!(": {error}"))?;
        table.remove("format");
        Ok::<_, String>(table)
    };
    same(parse(actual)?, parse(recorded)?)
}

pub fn same<T: PartialEq + std::fmt::Display>(actual: T, recorded: T) -> Result<(), String> {
    if actual == recorded { Ok(()) } else { Err(format!(" is {actual}, and was {recorded}")) }
}

#[test]
fn only_new_keys_and_the_checksum_may_differ() {
    let recorded = serde_json::json!({"checksum": "a", "items": [{"at": null}]});
    for (actual, is_allowed) in [
        (r#"{"checksum": "b", "items": [{"at": null, "new": 1}], "new": 1}"#, true),
        (r#"{"items": [{"at": null}]}"#, false),
        (r#"{"checksum": "a", "items": [{}]}"#, false),
        (r#"{"checksum": "a", "items": [{"at": [1, 1]}]}"#, false),
        (r#"{"checksum": "a", "items": []}"#, false),
        (r#"{"checksum": "a", "items": [{"at": null}, {"at": null}]}"#, false),
    ] {
        let outcome = json(&serde_json::from_str(actual).unwrap(), &recorded);
        assert_eq!(outcome.is_ok(), is_allowed, "{actual}");
    }
}
