//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use pig_core::GameKind;
use pig_play::Aids;
use pig_term::RuleFlags;

use crate::help;

/// Play Pig and Pass the Pigs, keep score, and study perfect play
#[derive(Debug, Parser)]
#[command(version, max_term_width = 80, after_help = help::TOP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play Pass the Pigs
    #[command(after_help = help::PIGS)]
    Pigs(PlayArgs),
    /// Play Pig with dice
    #[command(after_help = help::DICE)]
    Dice(PlayArgs),
    /// Continue a saved game
    Resume(ResumeArgs),
    /// Each person's record, from the saved games
    Stats(StatsArgs),
    /// Odds for any position, and a map of where to hold
    #[command(after_help = help::ODDS)]
    Odds(OddsArgs),
    /// Exact two-player results between strategies
    #[command(after_help = help::COMPARE)]
    Compare(CompareArgs),
    /// Play many games between strategies
    #[command(after_help = help::SIMULATE)]
    Simulate(SimulateArgs),
    /// Print a rule set as a file, from which to make house rules
    #[command(after_help = help::RULES)]
    Rules {
        /// dice or pigs
        game: GameKind,
        /// The rule set [default: classroom]
        name: Option<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) rules: RuleFlags,
    /// A count up to 8, or a comma list of NAME, NAME=STRATEGY or STRATEGY
    #[arg(long, value_name = "LIST")]
    pub(crate) players: Option<String>,
    /// Add a computer: easy, normal, perfect or a strategy
    #[arg(long, value_name = "LEVEL")]
    pub(crate) vs: Option<String>,
    /// Throw from this seed, which always gives the same throws
    #[arg(
        long,
        value_name = "N",
        group = "throws",
        allow_negative_numbers = true
    )]
    pub(crate) seed: Option<u64>,
    /// Throw from this list
    #[arg(long, value_name = "LIST", group = "throws")]
    pub(crate) rolls: Option<String>,
    /// Keep score: throw for real, and type what you see
    #[arg(long, group = "throws")]
    pub(crate) manual: bool,
    /// Record the game in this file
    #[arg(long, value_name = "FILE")]
    pub(crate) log: Option<PathBuf>,
    /// Let --log overwrite a file
    #[arg(long)]
    pub(crate) force: bool,
    /// Record nothing. By default, a game in a terminal is saved
    #[arg(long, conflicts_with = "log")]
    pub(crate) no_save: bool,
    #[command(flatten)]
    pub(crate) feel: Feel,
}

/// The flags that change how a game feels, and not the game.
#[derive(Clone, Copy, Debug, Default, Args)]
pub(crate) struct Feel {
    /// Give advice before each decision
    #[arg(long)]
    pub(crate) hints: bool,
    /// Speak up after a decision that cost 2% or more
    #[arg(long)]
    pub(crate) coach: bool,
    /// Pause at each computer throw, and between people [default: 700 in a terminal, else 0]
    #[arg(long, value_name = "MS")]
    pub(crate) delay: Option<u64>,
}

impl Feel {
    pub(crate) fn aids(self) -> Aids {
        Aids {
            hints: self.hints,
            coach: self.coach,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct ResumeArgs {
    /// The game's log [default: an unfinished saved game]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) feel: Feel,
}

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    /// Just this person
    pub(crate) name: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

/// What every analysis takes.
#[derive(Debug, Args)]
pub(crate) struct AnalysisArgs {
    /// dice or pigs
    pub(crate) game: GameKind,
    #[command(flatten)]
    pub(crate) rules: RuleFlags,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct OddsArgs {
    #[command(flatten)]
    pub(crate) common: AnalysisArgs,
    /// Judge one position, with 2 to 8 banked scores in seat order
    #[arg(
        long,
        value_name = "A,B",
        group = "question",
        allow_hyphen_values = true
    )]
    pub(crate) scores: Option<String>,
    /// The seat to move in that position
    #[arg(long, value_name = "N", default_value_t = 1, requires = "scores", value_parser = value_parser!(u8).range(1..=8))]
    pub(crate) seat: u8,
    /// The points at risk in that position
    #[arg(
        long,
        value_name = "K",
        default_value_t = 0,
        requires = "scores",
        allow_negative_numbers = true
    )]
    pub(crate) turn_total: u32,
    /// Show the outcomes of one turn that holds at N
    #[arg(long, value_name = "N", group = "question", value_parser = value_parser!(u32).range(1..=10_000))]
    pub(crate) hold: Option<u32>,
    /// Show this strategy's map, and where it loses: a name, a formula or a policy file
    #[arg(long, value_name = "STRATEGY", conflicts_with_all = ["question", "csv"], allow_hyphen_values = true)]
    pub(crate) strategy: Option<String>,
    /// Draw the map in this file
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    pub(crate) svg: Option<PathBuf>,
    /// Write the whole policy to this file
    #[arg(long, value_name = "FILE", conflicts_with = "question")]
    pub(crate) csv: Option<PathBuf>,
    /// Let --svg and --csv overwrite files
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(Debug, Args)]
pub(crate) struct CompareArgs {
    #[command(flatten)]
    pub(crate) common: AnalysisArgs,
    /// optimal, best-reply, keep-pace, hold-N, a range such as hold-10..30, a formula or a policy file. NAME= in front names it
    #[arg(value_name = "STRATEGY", required_unless_present = "entries")]
    pub(crate) strategies: Vec<String>,
    /// Add a spreadsheet's CSV of names and strategies, or a folder with a file for each
    #[arg(long, value_name = "PATH")]
    pub(crate) entries: Option<PathBuf>,
    /// Where a name has several rows in that CSV, play its last
    #[arg(long, requires = "entries")]
    pub(crate) keep_last: bool,
    /// Write the ranking to this file, or else print it, as CSV
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    pub(crate) csv: Option<PathBuf>,
    /// Write a web page with the ranking, every pairing and each map
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    /// Let --csv and --html overwrite files
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SimulateArgs {
    #[command(flatten)]
    pub(crate) common: AnalysisArgs,
    /// One for each of 2 to 8 seats: optimal, keep-pace, hold-N, a formula or a policy file. NAME= in front names it
    #[arg(value_name = "STRATEGY", required = true)]
    pub(crate) strategies: Vec<String>,
    /// Move everyone round the seats, and report by strategy
    #[arg(long)]
    pub(crate) rotate: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    pub(crate) games: u64,
    /// The seed, which gives the same result on any number of threads
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}
