//! Printouts in the wording of `pig-cli` or of an assignment. They go to the reader that
//! `pig-replay --check` uses, so the two programs can't disagree.

use pig_notation::{Form, Given, ProblemKind, Replay, Source};

use super::enough::{ONLY_ONE_TURN, too_little_play};
use super::finding::{Checked, Judgement, Kind, Problem};
use crate::assignment::Assignment;
use crate::transcript::{End, Run};

/// The judgement, if that reader understands every run in full. `summary` is the learner's.
pub(super) fn judge(
    runs: &[Run],
    assignment: Assignment,
    summary: &Judgement,
) -> Option<Judgement> {
    runs.first().filter(|run| run.end == End::Printed)?;
    let mut given = Given::default();
    given.settings = assignment.settings();
    let mut judgement = summary.clone();
    (judgement.games, judgement.throws, judgement.figures) = (0, 0, 0);
    judgement.checked = Checked {
        scores: true,
        turns: true,
        ending: true,
        odds: false,
    };
    let mut seats = 1;
    for run in runs {
        let source = Source::from_bytes(run.text().as_bytes()).ok()?;
        for game in pig_notation::read(&source, &given) {
            let replay = match game {
                Ok(replay) => Some(replay).filter(is_understood)?,
                Err(problem) if problem.kind == ProblemKind::Settings => {
                    let message = "It seems to be of another game than was set. Check --rules, --goal and --finish.";
                    return Some(Problem::doubt(message).showing(run, 0, 0).into());
                }
                Err(_) => return None,
            };
            let is_over = replay.history.game().is_over();
            seats = seats.max(replay.table.setup().seats());
            judgement.games += usize::from(is_over);
            judgement.throws += replay.history.throw_count();
            judgement.figures += replay.figures;
            for problem in &replay.problems {
                judgement.checked.withdraw(kind(problem, is_over));
                if judgement.problems.is_empty() {
                    judgement
                        .problems
                        .push(reported(problem, kind(problem, is_over), run));
                }
            }
        }
    }
    judgement.table = Some(if seats == 1 {
        "a single turn".into()
    } else {
        format!("{seats} players")
    });
    if judgement.problems.is_empty() {
        let lack = too_little_play(&judgement)
            .or((seats == 1 && assignment.wants_game).then(|| ONLY_ONE_TURN.into()));
        judgement.problems.extend(lack.map(Problem::doubt));
    }
    Some(judgement)
}

fn is_understood(replay: &Replay) -> bool {
    replay.form == Form::Transcript && replay.doubt.is_none() && replay.figures > 0
}

fn kind(problem: &pig_notation::Problem, is_over: bool) -> Kind {
    match problem.kind {
        ProblemKind::Score => Kind::Score,
        ProblemKind::Winner => Kind::Winner,
        ProblemKind::Player | ProblemKind::Move if is_over => Kind::End,
        ProblemKind::Player | ProblemKind::Move => Kind::Turn,
        _ => Kind::Unexplained,
    }
}

/// The reader's problem as a sentence, with the lines that lead up to it.
fn reported(problem: &pig_notation::Problem, kind: Kind, run: &Run) -> Problem {
    let mut letters = problem.message.chars();
    let first = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
    let line = problem.place.as_ref().map_or(0, |place| place.line - 1);
    Problem::new(kind, format!("{first}{}.", letters.as_str())).showing(run, 0, line)
}
