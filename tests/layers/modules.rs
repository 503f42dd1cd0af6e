//! The crate's modules, and which uses which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use syn::{
    Attribute, Item, UseTree,
    visit::{self, Visit},
};

/// From the crate's root, unless it is in `Module::paths`.
pub type Path = Vec<String>;

pub struct Modules(pub BTreeMap<Path, Module>);

#[derive(Default)]
pub struct Module {
    /// Every path, as it is written.
    pub paths: Vec<Path>,
    /// Every name and every string.
    pub words: BTreeSet<String>,
    /// What each `use` brings in, by the name that it gets here.
    names: BTreeMap<String, Path>,
    children: Vec<String>,
}

impl Modules {
    pub fn read() -> Self {
        let source = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut modules = BTreeMap::new();
        let mut unread = vec![Path::new()];
        while let Some(path) = unread.pop() {
            let place = source.join(path.join("/"));
            let files = [place.join("lib.rs"), place.join("mod.rs"), place.with_extension("rs")];
            let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap();
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text).unwrap());
            unread.extend(
                module.children.iter().map(|child| [&path[..], &[child.clone()][..]].concat()),
            );
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// Each module with another that defines something it uses.
    pub fn imports(&self) -> BTreeSet<(Path, Path)> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            let targets = module.paths.iter().map(|path| self.resolve(from.clone(), path, 0));
            imports.extend(targets.flatten().filter(|to| to != from).map(|to| (from.clone(), to)));
        }
        assert!(imports.len() > self.0.len(), "the source was not understood");
        imports
    }

    /// Follows re-exports. Gives nothing for what belongs to another crate.
    fn resolve(&self, mut here: Path, path: &[String], depth: usize) -> Option<Path> {
        for (index, name) in path.iter().enumerate() {
            let module = &self.0[&here];
            match name.as_str() {
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                "self" => {}
                _ if module.children.contains(name) && index + 1 < path.len() => {
                    here.push(name.clone())
                }
                _ if let Some(original) = module.names.get(name).filter(|_| depth < 16) => {
                    return self.resolve(here, &[original, &path[index + 1..]].concat(), depth + 1);
                }
                // A module that is only named is used by whatever paths go through it.
                _ if module.children.contains(name) || index == 0 => return None,
                _ => break,
            }
        }
        Some(here)
    }
}

impl Module {
    fn note_use(&mut self, mut path: Path, tree: &UseTree) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.note_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.note_use(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push([path, vec!["*".into()]].concat()),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((original != "self").then(|| original.to_string()));
        self.names.insert(name.or(path.last().cloned()).unwrap(), path.clone());
        self.paths.push(path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|it| it.meta.require_list().ok()).any(|it| {
        let condition = it.tokens.to_string();
        condition == "test" || condition.starts_with("all (test")
    })
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Use(import) if is_for_tests(&import.attrs) => {}
            Item::Mod(module) if module.content.is_none() => {
                self.children.push(module.ident.to_string())
            }
            Item::Use(import) => self.note_use(Path::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_ident(&mut self, name: &syn::Ident) {
        self.words.insert(name.to_string());
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.words.insert(text.value());
    }

    /// What a macro is given is not parsed, so it counts as one long word.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.words.insert(call.tokens.to_string());
    }
}
