//! Reading and writing a level's `[rush]` table, and checking that its furniture is complete.

use toml::Spanned;

use super::{layout::Layout, mode::MODE, terms::Terms};
use crate::{
    bad_input::BadInput,
    formats::level::{LevelFile, LevelKeys, value},
    sim::{Level, LevelBuilder, ModeParts},
};

pub const LEVEL_KEYS: LevelKeys = LevelKeys { keys: &["rush"], read, write };

fn read(file: &LevelFile, builder: &mut LevelBuilder) -> Result<(), BadInput> {
    let (sim, table) = (builder.view(), file.get::<Spanned<Terms>>("rush")?);
    let Some(mode) = file.common.mode.as_ref().filter(|mode| *mode.get_ref() == MODE) else {
        return file.forbid(table.as_ref(), r#"a [rush] table needs mode = "rush-hour""#);
    };
    file.checked(mode, |_| Layout::of(sim).check(sim))?;
    let Some(terms) = table.map(Spanned::into_inner) else {
        return Ok(());
    };
    terms.check().map_err(|fault| file.fault_in("rush", fault, mode))?;
    builder.world_mut().resource_mut::<ModeParts>().insert(terms);
    Ok(())
}

fn write(level: &Level) -> [String; 2] {
    let table = level.parts.get::<Terms>().and_then(|terms| value(terms).as_table().cloned());
    let lines = |table: toml::Table| {
        String::from_iter(table.iter().map(|(key, value)| format!("{key} = {value}\n")))
    };
    [String::new(), table.map(|it| format!("\n[rush]\n{}", lines(it))).unwrap_or_default()]
}
