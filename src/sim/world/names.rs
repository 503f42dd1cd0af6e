//! What may be a name, and when two are the same.

use crate::limits;

/// Names match in any letter case.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// A name is printed in terminals and order lines, where control characters would act.
pub fn check_name(name: &str) -> Result<String, String> {
    if name.trim().is_empty() {
        Err("a name cannot be empty".into())
    } else if name.chars().nth(limits::NAME).is_some() {
        Err(format!("the limit is {} characters a name", limits::NAME))
    } else if name.contains(char::is_control) {
        Err(format!("the name {name:?} has a control character in it"))
    } else {
        Ok(name.trim().into())
    }
}
