//! The subcommands, one to a file.

pub mod run;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a scenario
    Run(run::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Run(args) => run::run(args),
        }
    }
}
