//! Plays Pig and Pass the Pigs, keeps score, and answers questions of strategy.

mod analysis;
mod args;
mod help;
mod menu;
mod play;
mod stats;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use pig_core::GameKind;
use pig_term::{Failure, RuleFlags, interrupt, print};
use rand::TryRng;

use args::{Cli, Command};

fn main() -> ExitCode {
    let command = Cli::parse().command;
    interrupt::watch();
    pig_term::exit_code(run(command))
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    match command {
        Some(Command::Pigs(args)) => play::start(GameKind::Pigs, &args),
        Some(Command::Dice(args)) => play::start(GameKind::Dice, &args),
        Some(Command::Resume(args)) => play::resume(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Odds(args)) => analysis::odds(&args),
        Some(Command::Compare(args)) => analysis::compare(&args),
        Some(Command::Simulate(args)) => analysis::simulate(&args),
        Some(Command::Rules { game, name }) => print_rules(game, name),
        Some(Command::Completions { shell }) => print_completions(shell),
        None if terminal::takes_keys() => menu::run(),
        None => print(Cli::command().render_help().to_string().trim_end()),
    }
}

fn print_rules(game: GameKind, name: Option<String>) -> Result<(), Failure> {
    let setup = analysis::setup(&RuleFlags::of_rules(name), game, 2)?;
    print(pig_notation::write_rules(setup).trim_end())
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pig-cli", &mut script);
    // For bash, clap_complete spells the hyphen in two ways, and so never finds a subcommand.
    let script = String::from_utf8_lossy(&script).replace("pig__subcmd__cli", "pig__cli");
    print(script.trim_end())
}

/// A seed below 2^53, since jq and JavaScript round any larger number.
fn system_seed() -> Result<u64, Failure> {
    let seed = rand::rngs::SysRng.try_next_u64().map(|bits| bits >> 11);
    seed.map_err(|error| Failure::stopped(format!("the system gave no seed ({error}): use --seed")))
}
