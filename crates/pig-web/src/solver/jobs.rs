//! The worker's end: what can be asked, and what comes back.

use std::cell::RefCell;
use std::error::Error;

use pig_core::Setup;
use pig_play::Adviser;
use pig_play::page::lesson::Tip;
use pig_play::page::trainer::{Day, Spot, Study, five, strengths};
use pig_play::page::{Switches, Trouble, link, read_log};
use pig_solver::{Optimal, SolveError};
use serde::{Deserialize, Serialize};

use super::{games, strategies};

thread_local! {
    static ADVISER: RefCell<Adviser> = RefCell::default();
}

type Done<T> = Result<T, Box<dyn Error>>;

/// A game travels as the text of its log, and rules as the code of their link.
#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    /// For an `Outlook`.
    Outlook(String),
    /// For one seat's `Report`.
    Review(String, usize),
    /// For a `League`, from every game, the oldest first.
    Record(Vec<String>),
    /// For everyone's `Strength`, from the same.
    Strengths(Vec<String>),
    /// For a `Study`.
    Study(Spot),
    /// For the `Drawing` of perfect play, in the game that has this code.
    Map(String),
    /// For nothing, but to hear of any trouble with these house rules.
    Solvable(Switches),
    /// For that day's spots.
    Five(Day),
    /// For a `Tried` rule, from the code of a game and the rule.
    Try(String, String),
    /// For any `Tip`, from the same.
    Tip(String, String),
    /// For the `Results` of a contest between these names and strategies.
    Contest {
        code: String,
        entries: Vec<(String, String)>,
        left_out: Vec<String>,
    },
}

/// From a job as JSON, a `Result` as JSON. A long one gives `progress` the share that is done.
pub(crate) fn run(job: &str, progress: fn(f64)) -> String {
    let done = serde_json::from_str(job)
        .map_err(Into::into)
        .and_then(|job| work(job, progress));
    let typed = |error: Box<dyn Error>| match (
        error.downcast_ref::<SolveError>(),
        error.downcast_ref::<Trouble>(),
    ) {
        (Some(&refusal), _) => refusal.into(),
        (None, Some(trouble)) => trouble.clone(),
        (None, None) => Trouble::other(error),
    };
    done.or_else(|error| serde_json::to_string(&Err::<(), Trouble>(typed(error))))
        .unwrap_or_default()
}

fn work(job: Job, progress: fn(f64)) -> Done<String> {
    match job {
        Job::Outlook(text) => {
            let log = read_log(text.as_bytes())?;
            reply(ADVISER.with_borrow_mut(|adviser| adviser.outlook(&log))?)
        }
        Job::Review(text, seat) => {
            let log = read_log(text.as_bytes())?;
            reply(ADVISER.with_borrow_mut(|adviser| games::report(&log, seat, adviser))?)
        }
        Job::Strengths(logs) => reply(strengths(&games::finished(&logs).0)),
        Job::Study(spot) => solved(spot.position().setup(), |optimal| {
            reply(Study::of(optimal, spot))
        }),
        Job::Map(code) => {
            let setup = link::setup(&code)?;
            solved(setup, |optimal| reply(strategies::perfect(setup, optimal)))
        }
        Job::Solvable(switches) => solved(switches.setup()?, |_| reply(())),
        Job::Five(day) => reply(ADVISER.with_borrow_mut(|adviser| five(adviser, day))?),
        Job::Record(logs) => reply(games::league(&logs)),
        Job::Try(code, rule) => {
            let setup = link::setup(&code)?;
            solved(setup, |optimal| {
                reply(strategies::tried(setup, &rule, optimal)?)
            })
        }
        Job::Tip(code, rule) => {
            let setup = link::setup(&code)?;
            solved(setup, |optimal| reply(Tip::of(setup, &rule, optimal)))
        }
        Job::Contest {
            code,
            entries,
            left_out,
        } => reply(strategies::results(
            link::setup(&code)?,
            entries,
            left_out,
            progress,
        )?),
    }
}

fn solved(setup: Setup, work: impl FnOnce(&Optimal) -> Done<String>) -> Done<String> {
    ADVISER.with_borrow_mut(|adviser| work(adviser.solved(setup)?))
}

fn reply(answer: impl Serialize) -> Done<String> {
    Ok(serde_json::to_string(&Ok::<_, ()>(answer))?)
}
