//! The subcommands, one to a file.

pub mod config;
pub mod run;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a scenario
    Run(run::Args),
    /// Check a config file, and print the options in force as JSON
    Config(config::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Run(args) => run::run(args),
            Self::Config(args) => config::run(args),
        }
    }
}
