//! Whatever the player pastes into the window.

use super::{
    Source, code,
    map::{self, MapFile},
    share::Shared,
    sheet::Legend,
};
use crate::{bad_input::BadInput, limits};

/// What errors call the text, and the name of a level that has none.
const NAME: &str = "Pasted level";

/// Without what a chat program puts round it.
pub fn source(text: &str) -> Result<Source, BadInput> {
    limits::file_size(text.len()).map_err(|cause| BadInput::new(NAME, cause))?;
    Ok(Source::new(NAME, &unfenced(text.trim_start_matches('\u{feff}'))))
}

/// A code, a level file's text or a maze, of a size that the window can show.
pub fn read(text: &str) -> Result<Shared, BadInput> {
    let (source, fault) = (source(text)?, |cause: String| BadInput::new(NAME, cause));
    let shared = if source.text.trim().is_empty() {
        return Err(fault("there is no text to paste; copy a code first".into()));
    } else if map::holds_code(&source) {
        code::read(&source)?
    } else {
        let legend = Legend::default();
        Shared {
            level: MapFile::Text(source).read(&legend)?.into_level(NAME, &legend)?,
            solution: None,
        }
    };
    limits::fits_window(shared.level.grid.size()).map_err(fault)?;
    Ok(shared)
}

/// Blanks the lines that fence a block of code in a chat. The other lines keep their numbers.
fn unfenced(text: &str) -> String {
    let is_fence = |line: &str| {
        let language = line.trim().strip_prefix("```");
        language.is_some_and(|name| name.bytes().all(|letter| letter.is_ascii_alphabetic()))
    };
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::{
            level,
            share::{self, Solution},
        },
        grid::Tile,
        modes::{maze, villain::Markings},
    };

    const PATHERY: &str = "4.2.1.Nook...:,s1.2,f1.";

    #[test]
    fn each_kind_of_text_is_known_by_what_is_in_it() {
        let nook = read(&format!("{PATHERY}\n.0,1.:")).unwrap();
        assert_eq!(nook.solution, Some(Solution::Layout([Tile::new(1, 0)].into())));
        assert_eq!(
            (nook.level.info.name.as_str(), Markings::of_level(&nook.level).budget),
            ("Nook", 1)
        );
        let code = share::write(&nook);
        assert_eq!(read(&code).as_ref(), Ok(&nook));
        assert_eq!(read(&format!("https://example.org/shlf2x/#{code}")).as_ref(), Ok(&nook));

        let unsolved = Shared { solution: None, ..nook };
        let file = format!("# Also as {code}\n{}", level::write(&unsolved.level));
        for text in [PATHERY, &file] {
            assert_eq!(read(&format!("\u{feff}```toml\r\n{text}\r\n```")).as_ref(), Ok(&unsolved));
        }
        assert_eq!(read("#####\n#S.E#\n#####").unwrap().level.info.mode, maze::MODE);
    }

    #[test]
    fn what_cannot_be_played_is_refused_with_the_cause() {
        let code = share::write(&read(PATHERY).unwrap());
        for (text, cause) in [
            (" \n", "no text"),
            ("see you at eight", "no map in it"),
            (&code[20..], "beginning may have been cut off"),
            (&code[..20], "cut short"),
            ("4.2.1.Nook...:,s1.", "lacks a start or a finish"),
            ("4.2.9999999.Nook...:,s1.2,f1.", "the limit is 4194304"),
            ("513.512.1.Vast...:,s1.2,f1.", "the window's limit"),
            ("1111\n1001\n1111", "either digit"),
        ] {
            let error = read(text).unwrap_err();
            assert!(error.cause.contains(cause), "{error}");
        }
    }
}
