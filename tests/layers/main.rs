//! Checks the shape that `docs/guide/architecture.md` describes, by reading the source. Tests are
//! exempt.

mod modules;

use std::collections::{BTreeMap, BTreeSet};

use modules::{Modules, Path};

/// Each may use those before it. The single files beside `lib.rs` may be used by all.
const LAYERS: [&str; 14] = [
    "grid",
    "platform",
    "assets",
    "path",
    "maze",
    "catalogue",
    "sim",
    "formats",
    "art",
    "window",
    "modes",
    "screens",
    "app",
    "cli",
];

fn is_in(path: &Path, folder: &str) -> bool {
    path.first().is_some_and(|first| first == folder)
}

fn describe(from: &Path, to: &Path) -> String {
    format!("{} uses {}", from.join("::"), to.join("::"))
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let rank = |path: &Path| LAYERS.iter().position(|layer| is_in(path, layer));
    let modules = Modules::read();
    let unlisted = modules.0.keys().filter(|path| path.len() > 1 && rank(path).is_none());
    assert_eq!(Vec::from_iter(unlisted), Vec::<&Path>::new());
    let upward = modules
        .imports()
        .into_iter()
        .filter(|(from, to)| rank(from).is_some() && rank(to) > rank(from));
    assert_eq!(Vec::from_iter(upward.map(|(from, to)| describe(&from, &to))), [""; 0]);
}

#[test]
fn imports_run_one_way_inside_every_folder() {
    // An import counts between the two children of the nearest folder that holds both its ends.
    let mut uses = BTreeMap::<Path, BTreeSet<Path>>::new();
    let mut faults = Vec::new();
    for (from, to) in Modules::read().imports() {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        match (from.get(..=shared), to.get(..=shared)) {
            (Some(from), Some(to)) => _ = uses.entry(from.into()).or_default().insert(to.into()),
            (Some(_), None) => faults.push(describe(&from, &to) + ", which declares it"),
            (None, _) => {}
        }
    }
    // Whatever uses nothing, or is used by nothing, is in no cycle.
    loop {
        let before = uses.clone();
        uses.retain(|from, to| {
            to.retain(|to| before.contains_key(to));
            !to.is_empty() && before.values().any(|used| used.contains(from))
        });
        if uses == before {
            break;
        }
    }
    faults.extend(uses.iter().flat_map(|(from, to)| to.iter().map(|to| describe(from, to))));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn shared_code_neither_imports_nor_names_a_mode() {
    let modules = Modules::read();
    let is_shared = |path: &Path| !is_in(path, "modes") && !is_in(path, "cli");
    let imports = modules.imports().into_iter();
    let imports =
        imports.filter(|(from, to)| is_shared(from) && is_in(to, "modes") && to.len() > 1);
    let mut faults = Vec::from_iter(imports.map(|(from, to)| describe(&from, &to)));

    // The other modes' names are also plain words: a house, a maze, a date, a text editor.
    for (path, module) in modules.0.iter().filter(|(path, _)| is_shared(path)) {
        for word in &module.words {
            let bare = word.to_lowercase().replace(['_', '-', ' '], "");
            if ["rescue", "villain", "rushhour", "commonroom"]
                .iter()
                .any(|name| bare.contains(name))
            {
                faults.push(format!("{} says {word}", path.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_platform_touches_storage_the_clock_the_clipboard_and_threads() {
    let outside_world = [
        "std::fs",
        "std::thread",
        "std::time::Instant",
        "std::time::SystemTime",
        "Zoned::now",
        "Timestamp::now",
        "bevy::tasks",
        "bevy::clipboard",
        "bevy::platform::time",
        "etcetera",
    ];
    let mut faults = Vec::new();
    for (path, module) in Modules::read().0.iter().filter(|(path, _)| !is_in(path, "platform")) {
        let used = module.paths.iter().map(|used| used.join("::"));
        let used = used.filter(|used| outside_world.iter().any(|name| used.contains(name)));
        faults.extend(used.map(|used| format!("{} uses {used}", path.join("::"))));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
