//! One record: shown again, reviewed, or written as JSON.

use std::path::Path;
use std::time::Duration;

use pig_core::Move;
use pig_notation::{Beat, Given, Problem, ProblemKind, Replay, Source, Throws};
use pig_solver::{Review, Reviewer};
use pig_term::{
    Audience, Failure, Show, aside, interrupt, print, print_review, read_file, shown, warn,
};

use crate::args::Args;
use crate::json;
use crate::verdict::{Verdict, games, notes, problems};

/// Returns the exit code.
pub(crate) fn run(args: &Args, given: &Given) -> Result<u8, Failure> {
    let (file, source) = open(args)?;
    let origin = file.as_deref().unwrap_or("--seed");
    let (mut code, mut reviewer) = (0, Reviewer::default());
    let mut noted = Vec::new();
    for (index, game) in games(Path::new(origin), &source, given).enumerate() {
        let review = game
            .as_ref()
            .ok()
            .filter(|_| args.review)
            .map(|replay| review_of(replay, &mut reviewer))
            .transpose();
        let reviewed = review.as_ref().ok().and_then(Option::as_ref);
        if args.json {
            let refusal = review.as_ref().err().map(|(_, why)| Err(why.as_str()));
            json::print(file.as_deref(), &game, reviewed.map(Ok).or(refusal))?;
        } else {
            if let Ok(replay) = &game {
                if index > 0 {
                    print("")?;
                }
                match reviewed {
                    Some(review) => {
                        let (players, game) = (replay.table.players(), replay.history.game());
                        print_review(players, game, review, pig_play::subject(players, game))?
                    }
                    None if args.review => {}
                    None => show(replay, Duration::from_millis(args.delay))?,
                }
            }
            problems(&game)
                .iter()
                .for_each(|problem| warn(problem, origin));
        }
        let notes: Vec<_> = game.iter().flat_map(notes).cloned().collect();
        notes
            .iter()
            .filter(|note| !noted.contains(*note))
            .for_each(|note| aside("note", note));
        noted = notes;
        // Notes that state no score are fine to replay. Only `--check` asks for proof.
        let verdict = Verdict::of(&game);
        if verdict != Verdict::Unchecked {
            code = code.max(verdict.exit_code());
        }
        if let Err((refusal_code, why)) = review {
            warn(
                &Problem::new(ProblemKind::Settings, format!("no review: {why}")),
                origin,
            );
            code = code.max(refusal_code);
        }
    }
    Ok(code)
}

/// The record's name, unless it is just a seed, and its text.
fn open(args: &Args) -> Result<(Option<String>, Result<Source, Problem>), Failure> {
    if let Some(seed) = args.seed_alone() {
        return Ok((
            None,
            Source::from_bytes(Throws::Seeded(seed).to_string().as_bytes()),
        ));
    }
    match &args.paths()?[..] {
        [path] if !path.is_dir() => Ok((Some(shown(path)), read_file(path))),
        _ => Err(Failure::usage(
            "a replay takes one file; for several, or a folder, add --check",
        )),
    }
}

/// The review, or an exit code and the reason why there is none.
fn review_of(replay: &Replay, reviewer: &mut Reviewer) -> Result<Review, (u8, String)> {
    if replay
        .problems
        .iter()
        .any(|problem| problem.kind != ProblemKind::Limit)
    {
        return Err((1, "the record contradicts the rules".into()));
    }
    reviewer
        .review_any_table(&replay.history)
        .map_err(|error| (2, error.to_string()))
}

fn show(replay: &Replay, delay: Duration) -> Result<(), Failure> {
    let audience = Audience {
        keeps_score: replay.is_manual(),
        ..Audience::default()
    };
    let mut show = Show::open(replay.story().opening_table(), audience)?;
    for (beat, game) in replay.story().beats() {
        if !delay.is_zero() && matches!(beat, Beat::Moved(event) if event.played != Move::Hold) {
            show.flush()?;
            interrupt::pause(delay)?;
        }
        show.tell(beat, &game)?;
    }
    show.close(replay.story())
}
