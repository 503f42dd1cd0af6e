//! Reads the TOML of any file that a player can change.

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer, ValueDeserializer},
};
use toml_parser::lexer::TokenKind;

use super::Source;
use crate::{bad_input::BadInput, limits};

pub fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, BadInput> {
    from_table(source, parse_table(source)?)
}

pub fn parse_table(source: &Source) -> Result<Spanned<DeTable<'_>>, BadInput> {
    check_size(source)?;
    DeTable::parse(&source.text).map_err(|error| locate(source, &error))
}

pub fn from_table<T: DeserializeOwned>(
    source: &Source,
    table: Spanned<DeTable>,
) -> Result<T, BadInput> {
    T::deserialize(Deserializer::from(table)).map_err(|error| locate(source, &error))
}

pub fn from_value<T: DeserializeOwned>(
    source: &Source,
    value: Spanned<DeValue>,
) -> Result<T, BadInput> {
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| locate(source, &error))
}

fn locate(source: &Source, error: &toml::de::Error) -> BadInput {
    source.error_at(error.span().map_or(0, |span| span.start), error.message())
}

/// The parser builds the whole tree first, at up to a kilobyte for each key.
fn check_size(source: &Source) -> Result<(), BadInput> {
    let mut keys = 0;
    for (before, token) in toml_parser::Source::new(&source.text).lex().enumerate() {
        keys += usize::from(matches!(token.kind(), TokenKind::Equals | TokenKind::Dot));
        let (most, what) = if keys > limits::TOML_KEYS {
            (limits::TOML_KEYS, "keys")
        } else if before > limits::TOML_TOKENS {
            (limits::TOML_TOKENS, "words, signs and gaps")
        } else {
            continue;
        };
        let cause = format!("the limit is {most} {what} in a TOML file");
        return Err(source.error_at(token.span().start(), cause));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_would_fill_the_memory_is_refused_before_it_is_parsed() {
        let check = |text: String| check_size(&Source::new("big", &text)).map_err(|it| it.cause);
        assert_eq!(check("a.".repeat(limits::TOML_KEYS)), Ok(()));
        assert!(check("a.".repeat(limits::TOML_KEYS + 1)).unwrap_err().contains("keys"));
        assert_eq!(check(",".repeat(limits::TOML_TOKENS)), Ok(()));
        assert!(check(",".repeat(limits::TOML_TOKENS + 1)).unwrap_err().contains("signs"));
    }
}
