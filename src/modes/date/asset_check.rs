//! Checks the script and the room of every date in the campaign.

use super::Date;
use crate::{
    bad_input::BadInput,
    formats::{Source, level},
    modes::rescue::campaign::Campaign,
};

const MOST_SECONDS: u32 = 3600;

pub fn check_assets() -> Result<(), BadInput> {
    Campaign::get().dates().try_for_each(|(.., date)| check_date(date))
}

fn check_date(id: &str) -> Result<(), BadInput> {
    let named_by = |path: String| Campaign::file()?.referring_to(id, &path);
    let script = named_by(format!("campaign/dates/{id}.toml"))?;
    let room = named_by(format!("dates/{id}.toml"))?;
    let date: Date = script.parse()?;
    let level = level::read(&Source::new(&room.name, room.text))?;
    let guest = level.parts.get::<super::DateTerms>().as_ref().map(|terms| terms.guest);
    let (key, cause) = if date.id != id {
        ("id", format!("the id must be {id:?}, as the file is named"))
    } else if !(1..=MOST_SECONDS).contains(&date.seconds) {
        ("seconds", format!("seconds goes from 1 to {MOST_SECONDS}"))
    } else if date.wishes.is_empty() {
        ("wishes", "a date needs a wish".into())
    } else if date.title != level.info.name {
        ("title", format!("the title must be the name in {}", room.name))
    } else if guest != Some(date.princess) {
        ("princess", format!("she must be the guest in {}", room.name))
    } else {
        return Ok(());
    };
    Err(script.error_at_key(key, cause))
}
