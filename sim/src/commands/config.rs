//! `config`: checks a config file. Also the `--config` flag of the other commands.

use std::collections::BTreeSet;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use hordeflow::config::{BlockEntry, ConfigFile, ConfigReport, Options, Severity, behaviour, options_on};

use crate::blocks::{Blocks, is_known_tag};
use crate::game::is_hunter;

#[derive(clap::Args)]
pub struct Args {
    /// The file, config/oas/lethalbreed.json on a server
    file: PathBuf,
    /// Print the options under the stages that have begun by this day, counted from 1
    #[arg(long, value_name = "N")]
    day: Option<u32>,
}

pub fn run(Args { file, day }: Args) -> Result<()> {
    let (options, report) = check(&file)?;
    writeln!(stdout(), "{}", serde_json::to_string_pretty(&options_on(day.unwrap_or(0), &options))?)?;
    ensure_no_errors(&file, &report)
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Flag {
    /// Take the options from this config file instead of the defaults
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Flag {
    /// Returns the options, and fails if the file has errors. A server carries on with a faulty file, but a
    /// siege played with that file would answer the wrong question.
    pub fn options(&self) -> Result<Options> {
        let Some(file) = &self.config else { return Ok(Options::default()) };
        let (options, report) = check(file)?;
        ensure_no_errors(file, &report)?;
        Ok(options)
    }
}

/// Prints what a server would log, and returns it with the options.
fn check(file: &Path) -> Result<(Options, ConfigReport)> {
    ensure!(file.try_exists().unwrap_or(true), "there is no file {}", file.display());
    let (options, report) = ConfigFile::check(file);
    eprint!("{report}");
    let mut blocks = Blocks::new();
    for BlockEntry { id, .. } in options.block_entries() {
        // Another mod's blocks and tags may well exist on the server.
        if id.starts_with("minecraft:")
            && let Err(unknown) = blocks.parse(&id)
        {
            eprintln!("warning: {} lists {id}, but {unknown}", file.display());
        } else if id.starts_with("#minecraft:") && !is_known_tag(&id[1..]) {
            eprintln!("warning: {} lists {id}, but the game has no such block tag", file.display());
        }
    }
    let staged = options.stages.all().iter().map(|stage| options_on(stage.day, &options).horde_night_mobs);
    let mobs: BTreeSet<_> = staged.flatten().chain(options.horde_night_mobs.clone()).collect();
    for id in mobs.iter().filter_map(|entry| entry.split('=').next()).filter(|id| !is_hunter(id)) {
        eprintln!(
            "warning: {} lists {id}, which comes only if a data pack adds it to hordeflow:hunters",
            file.display()
        );
    }
    Ok((options, report))
}

/// Fails if the report has errors, naming the config file, the mind file beside it, or both. Each error in
/// the report begins with the path of its file.
fn ensure_no_errors(file: &Path, report: &ConfigReport) -> Result<()> {
    let errors = || report.messages.iter().filter(|message| message.severity == Severity::Error);
    let mut faulty = Vec::new();
    for path in [file.to_owned(), file.with_file_name(behaviour::FILE_NAME)] {
        let path = path.display().to_string();
        if errors().any(|error| error.text.starts_with(&format!("{path} "))) {
            faulty.push(path);
        }
    }
    let verb = if faulty.len() == 1 { "needs" } else { "need" };
    ensure!(!report.failed(), "{} {verb} fixing", faulty.join(" and "));
    Ok(())
}
