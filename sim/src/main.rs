//! The command line of the simulator.

use std::process::ExitCode;

use clap::Parser;
use hordeflow_sim::commands::Command;

/// Plays sieges of the Hordeflow engine without the game
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    hordeflow_sim::warning::show_gpu_warnings();
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
