//! The command line.

use std::path::{Path, PathBuf};
use std::time::Duration;

use pig_core::{GameKind, MAX_SEATS, Throw};
use pig_term::{Failure, RuleFlags};

use crate::assignment::Assignment;
use crate::drive::{Given, Lanes, Orders};
use crate::marker::Marker;
use crate::report::Outputs;
use crate::submission::{self, Opener, Submission};
use crate::system::{Guard, Sandbox};

const MORE: &str = "\
Examples:
  pig-mark pigs PassThePigs.java         check your own work
  pig-mark dice --class submissions.zip --results marks/ --style
                                         from a download to a gradebook
  pig-mark dice --class submissions.zip --results marks/ --style --sheet FILE
                                         and back to the course site
  pig-mark dice --run 'ruby pig.rb'      mark any command
  pig-mark dice --rules classic ann/ bob.py

Verdicts: ok (no fault showed), wrong (the quoted lines show a fault), broken
(it doesn't build, crashes or hangs) and unchecked (something wasn't
understood). The exit code is 0 if all are ok, 1 if any is not, and 2 for bad
arguments or a machine that can't run the programs.

Each program runs in a sandbox, where it can't read or change your files, or use
the network. That needs Linux 6.2 or later. Elsewhere, give --wrap a sandbox of
your own, or use --no-sandbox for code that you trust.";

/// Play somebody's Pig program many times, and say whether it keeps the rules
#[derive(Debug, clap::Parser)]
#[command(version, max_term_width = 80, after_help = MORE, arg_required_else_help = true)]
pub(crate) struct Args {
    /// The game
    #[arg(value_name = "dice|pigs")]
    game: GameKind,
    /// One submission each: Java, Python, C or C++ source, a folder, a zip, or a printed run
    #[arg(value_name = "PATH", required_unless_present_any = ["class", "run"])]
    paths: Vec<PathBuf>,
    /// A folder or zip from Canvas, Moodle, Blackboard or Brightspace, or with a file or folder for each student
    #[arg(long, value_name = "DIR|ZIP")]
    class: Option<PathBuf>,
    /// The file or class that starts the game, where a student has several programs
    #[arg(long, value_name = "NAME", conflicts_with = "run", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    main: Option<String>,
    /// Run this command, in each submission or else in the current folder
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The number of players, where it can't be inferred
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    players: Option<u8>,
    /// What to type to roll; empty means Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = one_line)]
    roll: Option<String>,
    /// What to type to hold
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = one_line)]
    hold: Option<String>,
    /// Type TEXT at any other question that contains PROMPT. Repeatable
    #[arg(long, value_name = "PROMPT=TEXT", value_parser = answer)]
    answer: Vec<(String, String)>,
    /// Pass over lines that contain TEXT. Repeatable
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    ignore: Vec<String>,
    /// How many games to play [default: enough for every ending, and 5,000 throws of pigs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    games: Option<u16>,
    /// The time for one submission. What was seen by then is judged
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    timeout: u32,
    /// The most programs to run at once [default: one for each core, or more if they mostly sleep]
    #[arg(long, value_name = "N", env = "PIG_MARK_JOBS", hide_env = true, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Put this before every build and run, in place of the built-in sandbox
    #[arg(long, value_name = "COMMAND")]
    wrap: Option<String>,
    /// Run the programs with all your rights
    #[arg(long, env = "PIG_MARK_NO_SANDBOX", hide_env = true, value_parser = clap::builder::BoolishValueParser::new())]
    no_sandbox: bool,
    #[command(flatten)]
    pub(crate) outputs: Outputs,
}

impl Args {
    pub(crate) fn submissions(&self, opener: &Opener) -> Result<Vec<Submission>, Failure> {
        let singles = self
            .paths
            .iter()
            .map(|path| submission::single(path, opener));
        let mut submissions = singles.collect::<Result<Vec<_>, _>>()?;
        if let Some(class) = &self.class {
            submissions.extend(submission::class(class, opener)?);
        }
        if submissions.is_empty() {
            submissions.extend(opener.command.as_deref().map(submission::command_alone));
        }
        submission::tell_apart(&mut submissions);
        Ok(submissions)
    }

    /// The files and folders that hold submissions, and so must not be written to.
    pub(crate) fn inputs(&self) -> Vec<&Path> {
        self.paths
            .iter()
            .chain(&self.class)
            .map(PathBuf::as_path)
            .collect()
    }

    pub(crate) fn marker(&self) -> Result<Marker, Failure> {
        if self.roll.is_some() && self.roll == self.hold {
            return Err(Failure::usage("--roll and --hold must differ"));
        }
        let given = Given {
            roll: self.roll.clone(),
            hold: self.hold.clone(),
            answers: self.answer.clone(),
            ignored: self.ignore.clone(),
        };
        let command = self.run.as_deref().map(|line| words("--run", line));
        let command = command.transpose()?;
        Ok(Marker {
            guard: self.guard(command.as_deref().unwrap_or_default())?,
            orders: Orders {
                assignment: self.assignment()?,
                given,
                games: self.games.map(usize::from),
                lanes: Lanes::ONE,
            },
            jobs: self.jobs.map(usize::from),
            has_rule_flags: self.has_rule_flags()?,
            reads_style: self.outputs.reads_style(),
            opener: Opener {
                command,
                main: self.main.clone(),
            },
            timeout: Duration::from_secs(self.timeout.into()),
        })
    }

    fn guard(&self, command: &[String]) -> Result<Guard, Failure> {
        Ok(match &self.wrap {
            Some(line) => Guard::Wrapper(words("--wrap", line)?),
            None if self.no_sandbox => Guard::Nothing,
            None => {
                let private = [self.inputs(), self.outputs.paths()].concat();
                Guard::Sandbox(Sandbox::new(&private, command))
            }
        })
    }

    fn has_rule_flags(&self) -> Result<bool, Failure> {
        let settings = self.rules.settings(Some(self.game))?;
        Ok(settings.rules.is_some()
            || settings.goal.is_some()
            || settings.finish.is_some()
            || self.players.is_some())
    }

    fn assignment(&self) -> Result<Assignment, Failure> {
        let mut settings = self.rules.settings(Some(self.game))?;
        // The program's own table is found out later.
        settings.players = "2".parse().ok();
        let setup = settings
            .table()
            .map_err(|problem| Failure::usage(problem.message))?
            .setup();
        if setup
            .rules()
            .throws()
            .iter()
            .any(|(throw, _)| matches!(throw, Throw::Dice(..)))
        {
            let rules = setup.rules();
            return Err(Failure::usage(format!(
                "the rules {rules} have two dice, and only one die or pigs can be marked"
            )));
        }
        let seats = self.players.map(usize::from);
        let has_goal = settings.goal.is_some() || settings.finish.is_some();
        let wants_game = seats.unwrap_or(self.game.default_seats() + usize::from(has_goal)) > 1;
        Ok(Assignment::new(setup, seats, wants_game))
    }
}

fn words(flag: &str, line: &str) -> Result<Vec<String>, Failure> {
    match shell_words::split(line) {
        Ok(words) if words.is_empty() => Err(Failure::usage(format!("{flag} needs a command"))),
        words => words.map_err(|error| Failure::usage(format!("{flag}: {error}"))),
    }
}

fn one_line(text: &str) -> Result<String, &'static str> {
    match text.len() > 200 || text.contains(char::is_control) {
        true => Err("an answer is one line of at most 200 bytes"),
        false => Ok(text.into()),
    }
}

/// A prompt may have `=` in it more often than an answer does.
fn answer(text: &str) -> Result<(String, String), &'static str> {
    let parts = text
        .rsplit_once('=')
        .filter(|(prompt, _)| !prompt.trim().is_empty());
    let (prompt, typed) =
        parts.ok_or("expected part of a question, then = and what to type, as in 'Level=2'")?;
    Ok((prompt.trim().to_lowercase(), one_line(typed)?))
}
