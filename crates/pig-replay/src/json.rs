//! `--json`: one object for each game, on one line. Each field's name is a released key.
//!
//! Turns and decisions are written as they are made, since a record can have millions.

use std::io::{self, BufWriter, Write};

use pig_core::Move;
use pig_notation::{Beat, Problem, Replay};
use pig_solver::Review;
use pig_term::Failure;
use serde::{Serialize, Serializer};

use crate::verdict::{Verdict, notes, problems};

#[derive(Serialize)]
struct Record<'a> {
    file: Option<&'a str>,
    status: &'static str,
    #[serde(flatten)]
    game: Option<Game<'a>>,
    problems: Vec<Fault<'a>>,
}

#[derive(Serialize)]
struct Game<'a> {
    verdict: &'static str,
    game: String,
    rules: &'static str,
    goal: Option<u32>,
    finish: Option<&'static str>,
    finished: bool,
    winners: Vec<&'a str>,
    players: Vec<Player<'a>>,
    throws_checked: usize,
    figures_checked: usize,
    notes: Vec<&'a String>,
    doubt: Option<Fault<'a>>,
    #[serde(serialize_with = "turns")]
    turns: &'a Replay,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Reviewed<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review_refused: Option<&'a str>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    score: u32,
}

#[derive(Serialize)]
struct Fault<'a> {
    kind: String,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
}

#[derive(Default, Serialize)]
struct Turn<'a> {
    player: &'a str,
    throws: Vec<Thrown>,
    end: Option<String>,
    score: u32,
}

#[derive(Serialize)]
struct Thrown {
    throw: String,
    points: u32,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    unit: &'static str,
    exact: bool,
    opening: f64,
    result: Option<f64>,
    #[serde(serialize_with = "decisions")]
    decisions: (&'a Replay, &'a Review),
    players: Vec<Account<'a>>,
}

#[derive(Serialize)]
struct Choice<'a> {
    player: &'a str,
    turn: u32,
    scores: &'a [u32],
    turn_total: u32,
    played: String,
    best: String,
    roll: f64,
    hold: f64,
    loss: f64,
    label: Option<String>,
}

#[derive(Serialize)]
struct Account<'a> {
    name: &'a str,
    lost: f64,
    luck: f64,
}

pub(crate) fn print(
    file: Option<&str>,
    read: &Result<Replay, Problem>,
    review: Option<Result<&Review, &str>>,
) -> Result<(), Failure> {
    let verdict = Verdict::of(read);
    let record = Record {
        file,
        status: match verdict {
            Verdict::Unchecked => Verdict::Ok.name(),
            _ => verdict.name(),
        },
        game: read
            .iter()
            .map(|replay| game(replay, verdict, review))
            .next(),
        problems: problems(read).iter().map(fault).collect(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let written = serde_json::to_writer(&mut out, &record).map_err(io::Error::from);
    written
        .and_then(|()| out.write_all(b"\n"))
        .and_then(|()| out.flush())
        .map_err(Failure::output)
}

fn game<'a>(
    replay: &'a Replay,
    verdict: Verdict,
    review: Option<Result<&'a Review, &'a str>>,
) -> Game<'a> {
    let (setup, game) = (replay.table.setup(), replay.history.game());
    let name = |seat| replay.table.players().name(seat);
    let scores = (0..setup.seats()).map(name).zip(game.position().scores());
    Game {
        verdict: verdict.name(),
        game: setup.rules().game().to_string(),
        rules: setup.rules().name(),
        goal: setup.goal(),
        finish: setup.finish().map(|finish| finish.name()),
        finished: game.is_over(),
        winners: game.winners().map(name).collect(),
        players: scores
            .map(|(name, &score)| Player { name, score })
            .collect(),
        throws_checked: replay.history.throw_count(),
        figures_checked: replay.figures,
        notes: notes(replay).collect(),
        doubt: replay.doubt.as_ref().map(fault),
        turns: replay,
        review: review
            .and_then(Result::ok)
            .map(|review| reviewed(replay, review)),
        review_refused: review.and_then(Result::err),
    }
}

fn fault(problem: &Problem) -> Fault<'_> {
    Fault {
        kind: problem.kind.to_string(),
        line: problem.place.as_ref().map(|place| place.line),
        column: problem.place.as_ref().map(|place| place.column),
        message: &problem.message,
    }
}

fn turns<S: Serializer>(replay: &Replay, serializer: S) -> Result<S::Ok, S::Error> {
    let mut beats = replay.story().beats().peekable();
    serializer.collect_seq(std::iter::from_fn(|| {
        // A turn is listed from its first throw.
        while beats
            .next_if(|(beat, _)| !matches!(beat, Beat::Moved(_)))
            .is_some()
        {}
        let &(Beat::Moved(first), ref game) = beats.peek()? else {
            return None;
        };
        let number = game.turns() - u32::from(first.end.is_some());
        let mut turn = Turn {
            player: replay.table.players().name(first.seat),
            ..Turn::default()
        };
        for (beat, game) in beats.by_ref() {
            if let Beat::Moved(event) = beat {
                turn.end = event.end.map(|end| end.to_string());
                if let Move::Throw(throw) = event.played {
                    let (throw, points) = (throw.to_string(), event.points);
                    turn.throws.push(Thrown { throw, points });
                }
            }
            turn.score = game.position().scores()[first.seat];
            if game.turns() > number {
                break;
            }
        }
        Some(turn)
    }))
}

fn reviewed<'a>(replay: &'a Replay, review: &'a Review) -> Reviewed<'a> {
    let accounts = (0..).zip(&review.players).map(|(seat, player)| Account {
        name: replay.table.players().name(seat),
        lost: player.lost,
        luck: player.luck,
    });
    Reviewed {
        unit: match review.players.len() {
            1 => "expected_points",
            _ => "win_chance",
        },
        exact: review.is_exact(),
        opening: review.course[0],
        result: review.course.last().copied(),
        decisions: (replay, review),
        players: accounts.collect(),
    }
}

fn decisions<S: Serializer>(
    &(replay, review): &(&Replay, &Review),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(review.decisions.iter().map(|decision| Choice {
        player: replay.table.players().name(decision.position.seat()),
        turn: decision.turns_before + 1,
        scores: decision.position.scores(),
        turn_total: decision.position.turn_total(),
        played: decision.played.to_string(),
        best: decision.best.to_string(),
        roll: decision.roll,
        hold: decision.hold,
        loss: decision.loss,
        label: decision.label.map(|label| label.to_string()),
    }))
}
