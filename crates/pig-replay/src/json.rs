//! `--json`: one object for each game, on one line.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use pig_core::{Event, Move};
use pig_notation::{Problem, Replay};
use pig_solver::Review;
use pig_term::Failure;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::verdict::{Verdict, notes, problems};

pub(crate) fn print(
    file: Option<&str>,
    game: &Result<Replay, Problem>,
    review: Option<Result<&Review, &str>>,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(
        &mut serde_json::Serializer::new(&mut out),
        file,
        game,
        review,
    )
    .map_err(io::Error::from)
    .and_then(|()| out.write_all(b"\n"))
    .and_then(|()| out.flush())
    .map_err(Failure::output)
}

fn write<S: Serializer>(
    serializer: S,
    file: Option<&str>,
    game: &Result<Replay, Problem>,
    review: Option<Result<&Review, &str>>,
) -> Result<S::Ok, S::Error> {
    let verdict = Verdict::of(game);
    let status = if verdict == Verdict::Unchecked {
        Verdict::Ok
    } else {
        verdict
    };
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("file", &file)?;
    object.serialize_entry("status", status.name())?;
    if let Ok(replay) = game {
        let (setup, players) = (replay.table.setup(), replay.table.players());
        let game = replay.history.game();
        let scores = game.position().scores().iter().enumerate();
        let summary = json!({
            "verdict": verdict.name(),
            "game": setup.rules().game().to_string(),
            "rules": setup.rules().name(),
            "goal": setup.goal(),
            "finish": setup.finish().map(|finish| finish.to_string()),
            "finished": game.is_over(),
            "winners": Vec::from_iter(game.winners().map(|seat| players.name(seat))),
            "players": Vec::from_iter(scores.map(|(seat, score)| json!({"name": players.name(seat), "score": score}))),
            "throws_checked": replay.history.throw_count(),
            "figures_checked": replay.figures,
            "notes": Vec::from_iter(notes(replay)),
            "doubt": replay.doubt.as_ref().map(problem),
        });
        for (key, value) in summary.as_object().into_iter().flatten() {
            object.serialize_entry(key, value)?;
        }
        object.serialize_entry("turns", &Streamed::new(turns(replay)))?;
        match review {
            Some(Ok(review)) => object.serialize_entry("review", &reviewed(replay, review))?,
            Some(Err(why)) => object.serialize_entry("review_refused", why)?,
            None => {}
        }
    }
    object.serialize_entry(
        "problems",
        &Vec::from_iter(problems(game).iter().map(problem)),
    )?;
    object.end()
}

fn problem(problem: &Problem) -> Value {
    let place = problem.place.as_ref();
    json!({
        "kind": problem.kind.to_string(),
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "message": problem.message,
    })
}

#[derive(Serialize)]
struct Turn<'a> {
    player: &'a str,
    throws: Vec<Thrown>,
    end: Option<String>,
    score: u32,
}

#[derive(Serialize)]
struct Thrown {
    #[serde(serialize_with = "as_text")]
    throw: Move,
    points: u32,
}

fn turns(replay: &Replay) -> impl Iterator<Item = Turn<'_>> {
    let mut events = replay.history.events().map(|(event, _)| event).peekable();
    std::iter::from_fn(move || {
        let player = replay.table.players().name(events.peek()?.seat);
        let mut turn = Turn {
            player,
            throws: Vec::new(),
            end: None,
            score: 0,
        };
        while let Some(Event {
            played,
            points,
            end,
            score,
            ..
        }) = events.next_if(|_| turn.end.is_none())
        {
            if played != Move::Hold {
                turn.throws.push(Thrown {
                    throw: played,
                    points,
                });
            }
            (turn.end, turn.score) = (end.map(|end| end.to_string()), score);
        }
        Some(turn)
    })
}

fn reviewed(replay: &Replay, review: &Review) -> impl Serialize {
    #[derive(Serialize)]
    struct Reviewed<D> {
        unit: &'static str,
        opening: f64,
        result: Option<f64>,
        decisions: D,
        players: Vec<Value>,
    }
    let players = replay.table.players();
    let decisions = review.decisions.iter().map(|decision| {
        json!({
            "player": players.name(decision.position.seat()),
            "turn": decision.turns_before + 1,
            "scores": decision.position.scores(),
            "turn_total": decision.position.turn_total(),
            "played": decision.played.to_string(),
            "best": decision.best.to_string(),
            "roll": decision.roll,
            "hold": decision.hold,
            "loss": decision.loss,
            "label": decision.label.map(|label| label.to_string()),
        })
    });
    let accounts = review.players.iter().enumerate().map(|(seat, player)| {
        json!({"name": players.name(seat), "lost": player.lost, "luck": player.luck})
    });
    Reviewed {
        unit: if players.seats() == 1 {
            "expected_points"
        } else {
            "win_chance"
        },
        opening: review.course[0],
        result: review.course.last().copied(),
        decisions: Streamed::new(decisions),
        players: accounts.collect(),
    }
}

/// A list that is written as it is made, since a record can have millions of turns.
struct Streamed<I>(RefCell<I>);

impl<I> Streamed<I> {
    fn new(items: I) -> Self {
        Self(RefCell::new(items))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
