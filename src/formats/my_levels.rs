//! The folder of levels that the player has made. `docs/manual/editor.md` describes it.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::{Source, level};
use crate::{
    bad_input::BadInput,
    digest::digest,
    limits,
    platform::{clock::Moment, storage},
    sim::{Level, Mode},
};

pub const ENDING: &str = "toml";

#[derive(Clone, Debug)]
pub struct MyLevels {
    folder: PathBuf,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The file's name, which stays when the level is renamed.
    pub id: String,
    pub name: String,
    /// For a draft, the mode that it will have.
    pub kind: Mode,
    pub width: usize,
    pub height: usize,
    pub is_draft: bool,
    pub saved_at: Moment,
    /// Why it cannot be read. Then only the id, the name and the time mean anything.
    pub fault: Option<BadInput>,
}

impl MyLevels {
    /// The folder is made by the first save.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// Newest first. A folder that cannot be read is listed as one entry, with the cause.
    pub fn list(&self) -> Vec<Entry> {
        let paths = match storage::files_ending(&self.folder, ENDING) {
            Ok(paths) => paths,
            Err(error) => return vec![Entry::unreadable(&self.folder, error)],
        };
        let mut entries: Vec<_> = paths.iter().map(Entry::of).collect();
        entries.sort_by_key(|entry| Reverse((entry.saved_at, entry.id.clone())));
        entries
    }

    /// Returns the id. It is a new one if none is given, or if that file no longer opens.
    pub fn save(&self, id: Option<&str>, level: &Level) -> Result<String, BadInput> {
        let (name, text) = (&level.info.name, level::write(level));
        // What would not open again is refused now, while it is still in the editor.
        limits::file_size(text.len()).map_err(|cause| BadInput::new(name, cause))?;
        level::read(&Source::new(name, &text))?;
        match id.filter(|id| self.load(id).is_ok()) {
            Some(id) => storage::write(&self.path(id)?, text.as_bytes()).map(|()| id.into()),
            None => {
                storage::write_new(&self.folder, name, ENDING, text.as_bytes()).map(|it| id_of(&it))
            }
        }
    }

    pub fn load(&self, id: &str) -> Result<Level, BadInput> {
        read(&self.path(id)?)
    }

    /// Changes whenever the file does.
    pub fn digest(&self, id: &str) -> Option<String> {
        storage::read_bytes(&self.path(id).ok()?).ok().map(|bytes| digest(&bytes))
    }

    pub fn delete(&self, id: &str) -> Result<(), BadInput> {
        storage::delete(&self.path(id)?)
    }

    fn path(&self, id: &str) -> Result<PathBuf, BadInput> {
        let path = self.folder.join(id);
        let is_ours = id_of(&path) == id && storage::has_ending(&path, ENDING);
        is_ours.then_some(path).ok_or_else(|| BadInput::new(id, "this is not one of your levels"))
    }
}

impl Entry {
    fn of(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        match read(path) {
            Ok(Level { info, grid, .. }) => Self {
                id: id_of(path),
                kind: info.kind(),
                width: grid.size().width as usize,
                height: grid.size().height as usize,
                is_draft: info.draft_of.is_some(),

                name: info.name,
                saved_at: storage::last_changed(path),
                fault: None,
            },
            Err(error) => Self::unreadable(path, error),
        }
    }

    fn unreadable(path: &Path, error: BadInput) -> Self {
        Self {
            id: id_of(path),
            name: id_of(path).replace(char::is_control, " "),
            saved_at: storage::last_changed(path),
            fault: Some(error),
            ..Self::default()
        }
    }
}

fn read(path: &Path) -> Result<Level, BadInput> {
    level::read(&Source::read(path)?)
}

fn id_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::modes::{editor, villain};

    fn unfinished(name: &str) -> Level {
        let mut level = editor::blank(villain::MODE, 9, 5).unwrap();
        level.info.name = name.into();
        level.parts.get_mut::<villain::Markings>().unwrap().markers.clear();
        level
    }

    #[test]
    fn any_name_is_kept_and_a_new_level_replaces_none() {
        let home = tempfile::tempdir().unwrap();
        let levels = MyLevels::in_folder(home.path().join("levels"));
        let names = ["Nook", "nook", "Nook", "../../up", "CON", "?", "'\"\\", &"書".repeat(300)];
        let ids = names.map(|name| levels.save(None, &unfinished(name)).unwrap());
        for (id, name) in ids.iter().zip(names) {
            assert_eq!(levels.load(id), Ok(unfinished(name)));
        }
        assert_eq!(levels.list().len(), names.len());
        assert_eq!(home.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_level_is_replaced_and_deleted_by_its_id() {
        let home = tempfile::tempdir().unwrap();
        let levels = MyLevels::in_folder(home.path());
        let id = levels.save(None, &unfinished("Nook")).unwrap();
        assert_eq!(levels.save(Some(&id), &unfinished("Cranny")).as_ref(), Ok(&id));
        let [Entry { name, kind, width, height, is_draft, .. }] = &levels.list()[..] else {
            panic!("{:?}", levels.list());
        };
        assert_eq!(
            (&**name, *kind, *width, *height, *is_draft),
            ("Cranny", villain::MODE, 9, 5, true)
        );

        let beside = MyLevels::in_folder(home.path().join("beside"));
        assert!(beside.delete(&format!("../{id}")).unwrap_err().cause.contains("not one of"));
        assert_eq!(levels.delete(&id), Ok(()));
        assert_eq!(levels.list(), []);
    }

    #[test]
    fn a_file_that_does_not_open_is_listed_with_its_cause_and_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let (levels, path) = (MyLevels::in_folder(home.path()), home.path().join("nook_1.toml"));
        fs::write(&path, "format = 2").unwrap();
        assert!(levels.list()[0].fault.as_ref().unwrap().cause.contains("newer"));
        assert_eq!(levels.save(Some("nook_1.toml"), &unfinished("Nook")).unwrap(), "nook_2.toml");
        assert_eq!(fs::read_to_string(path).unwrap(), "format = 2");
    }
}
