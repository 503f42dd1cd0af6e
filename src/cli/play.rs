//! `play`: the window.

use std::path::PathBuf;

use super::{Ending, file_kind::FileKind, output_file::OutputFile};
use crate::bad_input::BadInput;

#[derive(clap::Args, Default)]
pub struct Play {
    /// A save, a level, a maze or a code, or the name of a level that ships with the game
    #[arg(value_name = "MAP|SAVE")]
    map: Option<PathBuf>,
    /// Write what `run --json` prints to this file when the window closes
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl Play {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let report = self.report.as_ref().map(|path| OutputFile::new(path, FileKind::Report));
        self.open_window(report.transpose()?)
    }

    #[cfg(feature = "window")]
    fn open_window(self, report: Option<OutputFile>) -> Result<Ending, BadInput> {
        use crate::{
            app,
            window::{home::Home, saving::Destination},
        };

        let destination =
            self.map.as_deref().map_or(Ok(Destination::Title), Destination::locate)?;
        let report = report.map(|file| app::ReportWriter(Box::new(move |json| file.write(json))));
        Ok(match app::play(destination, Home::usual()?, report) {
            Ok(exit) if exit.is_success() => Ending::Done,
            Ok(_) => Ending::Trouble,
            Err(cause) => no_window(&cause),
        })
    }

    #[cfg(not(feature = "window"))]
    fn open_window(self, _: Option<OutputFile>) -> Result<Ending, BadInput> {
        Ok(no_window("it was built without the `window` feature"))
    }
}

fn no_window(cause: &str) -> Ending {
    super::output::warn(format_args!("Shelf Life cannot be played here: {cause}."));
    super::output::warn(format_args!(
        "No other command needs a window: run, route, scent, maze and more. See `shelf-life --help`."
    ));
    Ending::Trouble
}
