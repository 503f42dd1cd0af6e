//! `run`: the simulation with no window.

use std::{path::PathBuf, time::Duration};

use super::{
    Ending,
    output::{self, count},
    output_file::OutputFile,
    progress::Progress,
};
use crate::{
    art::picture::Picture,
    bad_input::BadInput,
    formats::{Source, locate::locate, map, order_lines, report::Report, save},
    limits,
    platform::clock::Instant,
    sim::{DAY_TICKS, Simulation, seconds},
};

#[derive(clap::Args)]
pub struct Run {
    /// A level file, a save, a code, or the name of a level that ships with the game
    level: PathBuf,
    /// An order line, such as "Ada pick-up book"; may be repeated
    #[arg(long = "do", value_name = "LINE")]
    lines: Vec<String>,
    /// A file of order lines, which come after those of --do
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Run exactly this many ticks (60 a second), not until everything has ended
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::TICKS))]
    ticks: Option<u64>,
    /// Run exactly this many days of the game's own, of six minutes each
    #[arg(long, value_name = "N", conflicts_with = "ticks", value_parser = clap::value_parser!(u64).range(..=limits::TICKS / DAY_TICKS))]
    days: Option<u64>,
    /// Draw the room as it ends to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save the game to this file at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Say on standard error how long the ticks took
    #[arg(long)]
    timing: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Run {
    pub(super) fn execute(self) -> Result<Ending, BadInput> {
        let picture_file = self.check_files()?;
        let (mut simulation, playthrough) = self.open()?;
        let mut sources = vec![Source::new("--do", &self.lines.join("\n"))];
        sources.extend(self.orders.as_deref().map(Source::read).transpose()?);
        simulation.schedule(order_lines::read(&sources, simulation.view())?);
        let (mut times, mut last) = (Vec::new(), Instant::now());
        let (ticks, began) =
            (self.ticks.or(self.days.map(|days| days * DAY_TICKS)), simulation.view().ticks());
        let progress = Progress::of_shares();
        simulation.run(ticks, |now| {
            if self.timing {
                times.push(std::mem::replace(&mut last, Instant::now()).elapsed());
            }
            progress.show_ticks(now - began, ticks);
        });
        drop(progress);
        if self.timing {
            output::warn(describe_times(times));
        }
        if let Some(path) = &self.save {
            save::save_as(path, simulation.view(), playthrough)?;
        }
        if let Some(file) = picture_file {
            file.draw(Picture::of(simulation.view()))?;
        }
        let report = simulation.view().report();
        output::print(&if self.json { output::json(&report) } else { describe(&report) })?;
        Ok(if report.has_trouble() { Ending::Trouble } else { Ending::Done })
    }

    /// Refuses now what could not be written at the end. Gives the file for the picture.
    fn check_files(&self) -> Result<Option<OutputFile>, BadInput> {
        self.save.as_deref().map_or(Ok(()), save::check_replaceable)?;
        let picture_file = OutputFile::for_picture(self.png.as_deref())?;
        if let Some(file) = &picture_file {
            file.check_apart_from("--save", self.save.as_deref())?;
            file.check_apart_from("--orders", self.orders.as_deref())?;
        }
        Ok(picture_file)
    }

    fn open(&self) -> Result<(Simulation, save::Playthrough), BadInput> {
        if save::is_save(&self.level) {
            return save::load(&self.level)
                .map(|loaded| (loaded.simulation, loaded.header.playthrough));
        }
        let level = map::read_level(&locate(&self.level)?)?;
        Ok((Simulation::new(level), save::Playthrough::begin()))
    }
}

/// The first is told apart, because it surveys the map.
fn describe_times(mut times: Vec<Duration>) -> String {
    let (played, total) = (count(times.len(), "tick"), times.iter().sum::<Duration>());
    let Some((first, rest @ [_, ..])) = times.split_first_mut() else {
        return format!("{played} played in {total:.2?}");
    };
    rest.sort();
    let [median, slow, slowest] = [50, 99, 100].map(|part| rest[(rest.len() - 1) * part / 100]);
    format!(
        "{played} played in {total:.2?}: the first {first:.2?}, then median {median:.2?}, \
         99th percentile {slow:.2?}, slowest {slowest:.2?}"
    )
}

fn describe(report: &Report) -> String {
    let orders = report.orders.iter().map(|line| {
        let status = format!("{:?}", line.status).to_lowercase();
        let reason = line.reason.as_ref().map(|reason| format!("  ({reason})")).unwrap_or_default();
        let doubt = output::doubt(line.may_not_be_best);
        format!("{status:<10}{}{reason}{doubt}\n", line.text)
    });
    let seconds = seconds(report.ticks);
    let clock = format!("After {} ({seconds:.1} s):\n", count(report.ticks, "tick"));
    let characters = report.characters.iter().map(|character| {
        let load = match character.carrying.as_slice() {
            [] => String::new(),
            items => format!(", carrying {}", items.join(", ")),
        };
        format!(
            "  {} is at {} after {}{load}\n",
            character.name,
            character.at,
            count(character.steps, "step")
        )
    });
    let items = report
        .items
        .iter()
        .filter(|item| !item.is_stock)
        .filter_map(|item| Some(format!("  At {}: the {}\n", item.at?, item.name)));
    let sections = report.sections.values().map(|section| section.text.clone());
    orders.chain([clock]).chain(characters).chain(items).chain(sections).collect()
}
