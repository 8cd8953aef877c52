//! The command line.

use std::path::{Path, PathBuf};

use pig_core::GameKind;
use pig_notation::{Computers, Given, Players, Table, Throws};
use pig_solver::Lineup;
use pig_term::{Failure, RuleFlags};

const EXAMPLES: &str = "\
A record is a log, a seed, a list of throws or a printed run. The flags from
--game on supply what it leaves out.

Examples:
  pig-replay log.txt              show a game again
  pig-replay --last --review      luck or mistakes, in the latest saved game?
  pig-replay --check runs/        check a folder of records
  pig-replay --game dice --seed 42 --answers yynyn
  echo '1 4 5 hold 5 4 1' | pig-replay -

Exit codes: 0 if the record obeys the rules, 1 if it contradicts them, and 2 if
it can't be read. With --check, a record that is not all understood gives 1 too.";

/// Replay, check and review recorded games of Pig and Pass the Pigs
#[derive(Debug, clap::Parser)]
#[command(version, max_term_width = 80, after_help = EXAMPLES, arg_required_else_help = true)]
pub(crate) struct Args {
    /// The record, or - for standard input. With --check, any files and folders
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take the latest saved game
    #[arg(long, conflicts_with = "files")]
    last: bool,
    /// Give a verdict on each file, then a count
    #[arg(long, conflicts_with = "review")]
    pub(crate) check: bool,
    /// Show the costly decisions, and each player's luck
    #[arg(long)]
    pub(crate) review: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    pub(crate) json: bool,
    /// Pause before each throw
    #[arg(
        long,
        value_name = "MS",
        default_value_t = 0,
        hide_default_value = true
    )]
    pub(crate) delay: u64,
    /// The game
    #[arg(long, value_name = "dice|pigs")]
    game: Option<GameKind>,
    #[command(flatten)]
    rules: RuleFlags,
    /// A count, or a comma list of NAME, NAME=STRATEGY or STRATEGY
    #[arg(long, value_name = "LIST")]
    players: Option<String>,
    /// The seed that the throws come from
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// People's decisions for a seed or a list of throws, such as yynyn
    #[arg(long, value_name = "LIST")]
    answers: Option<String>,
}

impl Args {
    pub(crate) fn given(&self) -> Result<Given, Failure> {
        let mut given = Given::default();
        given.settings = self.rules.settings(self.game)?;
        given.settings.throws = self.seed.map(Throws::Seeded);
        given.settings.players = (self
            .players
            .as_deref()
            .map(str::parse::<Players>)
            .transpose())
        .map_err(|error| Failure::usage(format!("--players: {error}")))?;
        given.answers = (self
            .answers
            .as_deref()
            .map(pig_notation::parse_answers)
            .transpose())
        .map_err(|problem| Failure::unreadable(&problem, "--answers"))?;
        given.computers = Some(computers);
        Ok(given)
    }

    /// The seed, if it is all there is to replay.
    pub(crate) fn seed_alone(&self) -> Option<u64> {
        self.seed.filter(|_| self.files.is_empty() && !self.last)
    }

    /// The files and folders to read: at least one.
    pub(crate) fn paths(&self) -> Result<Vec<PathBuf>, Failure> {
        if self.last {
            let latest = pig_term::saved_games()
                .into_iter()
                .find(|(path, _)| looks_like_log(path));
            let none = "there is no saved game yet: pig-cli saves games played in a terminal";
            return Ok(vec![latest.ok_or_else(|| Failure::usage(none))?.0]);
        }
        if self.files.is_empty() {
            return Err(Failure::usage(
                "name a file to read, or use --last or --seed",
            ));
        }
        Ok(self.files.clone())
    }
}

/// A damaged log counts, so that its fault is reported and an older game is not shown instead.
fn looks_like_log(path: &Path) -> bool {
    match pig_term::read_file(path) {
        Ok(source) => source.text().to_ascii_lowercase().contains("pig-log"),
        Err(_) => path.extension().is_some_and(|extension| extension == "txt"),
    }
}

fn computers(table: &Table) -> Result<Computers, String> {
    let lineup = Lineup::new(table.setup(), table.players().strategies());
    let lineup = lineup.map_err(|error| error.to_string())?;
    pig_term::note_estimate(table.setup(), table.players().strategies().flatten());
    Ok(Box::new(move |position| lineup.decide(position)))
}
