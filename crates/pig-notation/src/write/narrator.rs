//! The one renderer of transcripts.

use pig_core::{Event, Game, GameKind, Move, Position, Rules, Setup, Throw, TurnEnd};

use super::line::{Line, QUESTION, Tone, line};
use super::tally;
use crate::amendment::{CORRECTION, CORRECTION_UNDONE};
use crate::rules_file::inline_rules;
use crate::throws::describe;
use crate::{Amendment, Players, Table};

/// Turns a game into its transcript, which depends on the settings and the moves alone.
#[derive(Clone, Debug)]
pub struct Narrator {
    table: Table,
    bar_width: Option<usize>,
    voice: Voice,
    shows_strategies: bool,
}

/// Who a game is told to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Voice {
    /// A file or a pipe: every decision is a question with its answer.
    Transcript,
    /// People at a screen, who are asked only their own questions. It still reads back as a transcript.
    Screen,
    /// People at a real table, who get a line for each throw. It does not read back.
    Tally,
}

impl Narrator {
    /// A narrator that gives the standings on one line.
    pub fn new(table: Table) -> Self {
        Self {
            table,
            bar_width: None,
            voice: Voice::Transcript,
            shows_strategies: true,
        }
    }

    /// The same, but with the standings as a bar of `width` cells for each player.
    pub fn with_bars(self, width: usize) -> Self {
        Self {
            bar_width: Some(width.max(1)),
            ..self
        }
    }

    /// The same, for another audience.
    pub fn with_voice(self, voice: Voice) -> Self {
        Self { voice, ..self }
    }

    /// The same, but the opening gives just the players' names.
    pub fn without_strategies(self) -> Self {
        Self {
            shows_strategies: false,
            ..self
        }
    }

    /// What is played, in words, such as `Pig, classic rules: first to 100`.
    pub fn title(setup: Setup) -> String {
        let rules = setup.rules();
        let game = if rules.game() == GameKind::Dice {
            "Pig"
        } else {
            "Pass the Pigs"
        };
        let aim = setup.finish().zip(setup.goal());
        let aim = aim.map_or("one turn".into(), |(finish, goal)| finish.aim(goal));
        // A file that began as a copy of a built-in set may have kept its name.
        let is_namesake = !rules.is_built_in() && Rules::named(rules.game(), rules.name()).is_ok();
        let changed = if is_namesake { "changed " } else { "" };
        format!("{game}, {changed}{rules} rules: {aim}")
    }

    /// The lines before the first throw.
    pub fn opening(&self) -> Vec<Line> {
        let (setup, players) = (self.table.setup(), self.table.players());
        if self.voice == Voice::Tally {
            return vec![line(Tone::Headline, Self::title(setup))];
        }
        if setup.rules() == Rules::PigsClassroom && *players == Players::named(&[], 1) {
            return Vec::new(); // The assignment's own game has no opening.
        }
        let listed = match self.shows_strategies {
            true => players.to_string(),
            false => players.names().collect::<Vec<_>>().join(", "),
        };
        let opening = format!("{}. Players: {listed}", Self::title(setup));
        let mut lines = vec![line(Tone::Headline, opening)];
        if !setup.rules().is_built_in() {
            lines.push(line(
                Tone::Plain,
                format!("House rules: {}", inline_rules(setup.rules())),
            ));
        }
        lines.extend(self.turn_start(&Position::opening(setup)));
        lines
    }

    /// The lines for a move that led to `game`. `was_choice` is whether the mover could have held.
    pub fn moved(&self, was_choice: bool, event: &Event, game: &Game) -> Vec<Line> {
        if self.voice == Voice::Tally {
            return [tally::moved(&self.table, event)]
                .into_iter()
                .chain(self.outlook(game, event.end.is_some()))
                .collect();
        }
        let mut lines = Vec::new();
        if !self.asks(event.seat) {
            let name = self.table.players().name(event.seat);
            lines.extend(
                (event.played == Move::Hold).then(|| line(Tone::Plain, format!("{name} holds."))),
            );
        } else if was_choice {
            let answer = if event.played == Move::Hold { 'n' } else { 'y' };
            lines.push(line(Tone::Question, format!("{QUESTION}{answer}")));
        }
        if let Move::Throw(throw) = event.played {
            let (name, thrown) = (self.table.players().name(event.seat), describe(throw));
            lines.push(match self.table.setup().rules().game() {
                GameKind::Dice => line(Tone::Plain, format!("{name} rolls {thrown}.")),
                _ => line(Tone::Plain, format!("Rolling ... {thrown}")),
            });
            let scores_its_face = matches!(throw, Throw::Die(face) if event.points == face.into());
            if event.end.is_none() && !scores_its_face {
                lines.push(line(Tone::Plain, format!("this roll: {}", event.points)));
            }
        }
        lines.extend(
            event
                .end
                .into_iter()
                .flat_map(|end| self.turn_end(end, event)),
        );
        lines.extend(self.outlook(game, event.end.is_some()));
        lines
    }

    /// The lines for an amendment that led to `table` and `game`. It goes on with that table.
    pub fn amended(&mut self, amendment: &Amendment, table: &Table, game: &Game) -> Vec<Line> {
        let text = match self.voice {
            Voice::Tally => tally::amended(amendment, self.table.players(), game),
            Voice::Transcript | Voice::Screen => {
                format!("{CORRECTION}{}", amendment.spelled(self.table.players()))
            }
        };
        self.table = table.clone();
        [line(Tone::Notice, text)]
            .into_iter()
            .chain(self.outlook(game, true))
            .collect()
    }

    /// The lines for an amendment taken back, which left `table` and `game`. It goes on with that table.
    pub fn unamended(&mut self, table: &Table, game: &Game) -> Vec<Line> {
        self.table = table.clone();
        [line(Tone::Notice, CORRECTION_UNDONE)]
            .into_iter()
            .chain(self.outlook(game, true))
            .collect()
    }

    /// The lines for moves taken back, latest first, which left `game`.
    pub fn undone(&self, moves: &[Move], game: &Game) -> Vec<Line> {
        let mut lines: Vec<_> = moves
            .iter()
            .map(|undone| {
                let what = match undone {
                    Move::Throw(throw) if self.voice == Voice::Tally => {
                        tally::called(*throw, self.table.setup().rules())
                    }
                    Move::Throw(throw) => describe(*throw),
                    Move::Hold => "the hold".into(),
                };
                line(Tone::Notice, format!("Undo: took back {what}."))
            })
            .collect();
        lines.extend(self.outlook(game, true));
        lines
    }

    /// The line that ends the transcript of a game left with its question unanswered.
    pub fn closing(&self, game: &Game) -> Option<Line> {
        (game.can_hold() && self.asks(game.position().seat()))
            .then(|| line(Tone::Question, QUESTION))
    }

    /// Whether a decision in this seat is shown as a question.
    fn asks(&self, seat: usize) -> bool {
        match self.voice {
            Voice::Transcript => true,
            Voice::Screen => !self.table.players().is_computer(seat),
            Voice::Tally => false,
        }
    }

    /// How things stand: the result, or else the turn, with its heading if that is `news`.
    fn outlook(&self, game: &Game, news: bool) -> Vec<Line> {
        let position = game.position();
        let mut lines = match game.is_over() {
            true => self.result(game),
            false if news => self.turn_start(position),
            false => Vec::new(),
        };
        if self.voice == Voice::Tally {
            // The sheet has the scores, and the prompt has whose turn it is.
            let is_news = |line: &Line| {
                line.tone == Tone::Headline
                    || matches!(line.tone, Tone::Turn(_)) && position.is_last_turn()
            };
            lines.retain(is_news);
        } else if game.can_hold() {
            lines.push(line(
                Tone::Plain,
                format!("this turn: {}", position.turn_total()),
            ));
            lines.extend(stakes(game).filter(|_| self.asks(position.seat())));
        }
        lines
    }

    fn turn_start(&self, position: &Position) -> Vec<Line> {
        let Some(rival) = position.leading_rival() else {
            return Vec::new();
        };
        let name = self.table.players().name(position.seat());
        let heading = match position.is_last_turn() {
            true => format!("{name}'s last turn: the score to beat is {rival}."),
            false => format!("{name}'s turn."),
        };
        let mut lines = self.standings("Scores", position);
        lines.push(line(Tone::Turn(position.seat()), heading));
        lines
    }

    fn turn_end(&self, end: TurnEnd, event: &Event) -> Vec<Line> {
        let setup = self.table.setup();
        let has_pigs = setup.rules().game() == GameKind::Pigs;
        let (turn, overall) = (event.turn_total, event.score);
        let cause = match (end, event.played) {
            (TurnEnd::Bust, _) if has_pigs => Some("Pig out! No score."),
            (TurnEnd::Wipeout, Move::Throw(Throw::Oinker)) => {
                Some("Oinker! The pigs touch, and all points are lost.")
            }
            (TurnEnd::Wipeout, Move::Throw(Throw::Dice(1, 1))) => {
                Some("Two 1s! All points are lost.")
            }
            (TurnEnd::Wipeout, _) => Some("Wipeout! All points are lost."),
            (TurnEnd::Out, _) => Some("Piggyback! That is out of the game."),
            _ => None,
        };
        let mut lines: Vec<_> = cause
            .map(|cause| line(Tone::Bad, cause))
            .into_iter()
            .collect();
        match (end == TurnEnd::Hold, has_pigs && setup.seats() == 1) {
            (held, true) => {
                lines.extend(held.then(|| line(Tone::Good, format!("You scored {turn}."))));
                lines.push(line(Tone::Plain, "Your turn is over."));
            }
            (true, false) => {
                lines.push(line(
                    Tone::Good,
                    format!("Turn score is {turn}, overall score is {overall}."),
                ));
            }
            (false, false) => {
                lines.push(line(
                    Tone::Bad,
                    format!("Turn over, turn score is 0, overall score is {overall}."),
                ));
            }
        }
        lines
    }

    fn result(&self, game: &Game) -> Vec<Line> {
        let winners: Vec<_> = game
            .winners()
            .map(|seat| self.table.players().name(seat))
            .collect();
        let result = match winners[..] {
            [] => return Vec::new(),
            [winner] => format!("{winner} wins!"),
            _ => format!("The game is a draw: {}", winners.join(", ")),
        };
        let mut lines = self.standings("Final scores", game.position());
        lines.push(line(Tone::Headline, result));
        lines
    }

    fn standings(&self, label: &str, position: &Position) -> Vec<Line> {
        let rows = (self
            .table
            .players()
            .names()
            .zip(position.scores())
            .enumerate())
        .map(|(seat, (name, &score))| (seat, name, score, position.is_playing(seat)));
        let mut lines = vec![line(Tone::Plain, "")];
        let Some((width, goal)) = self.bar_width.zip(self.table.setup().goal()) else {
            let entries = rows.map(|(_, name, score, playing)| match playing {
                true => format!("{name} has {score}"),
                false => format!("{name} is out"),
            });
            lines.push(line(
                Tone::Plain,
                format!("{label}: {}.", entries.collect::<Vec<_>>().join(", ")),
            ));
            return lines;
        };
        // The name comes last, so that the rows line up in any script.
        lines.extend(rows.map(|(seat, name, score, playing)| {
            let filled = width * score.min(goal) as usize / goal as usize;
            let bar = "█".repeat(filled) + &"░".repeat(width - filled);
            let out = if playing { "" } else { ": out" };
            line(Tone::Bar(seat), format!("{bar} {score:>3} {name}{out}"))
        }));
        lines
    }
}

/// What holding would settle.
fn stakes(game: &Game) -> Option<Line> {
    let position = game.position();
    let mut held = game.clone();
    held.play(Move::Hold).expect("the turn has points");
    let score = position.score_if_held();
    let winners: Vec<_> = held.winners().collect();
    let effect = if position.is_last_turn() && Some(score) < position.leading_rival() {
        Some("lose the game")
    } else if winners.contains(&position.seat()) {
        Some(if winners.len() == 1 {
            "win the game"
        } else {
            "draw the game"
        })
    } else {
        position
            .setup()
            .reaches_goal(score)
            .then_some("reach the goal, but the round goes on")
    };
    effect.map(|effect| line(Tone::Notice, format!("Holding now would {effect}.")))
}
