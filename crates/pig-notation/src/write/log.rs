//! The text of a log, kept in step with a game.

use std::ops::Range;

use pig_core::{Event, History, IllegalMove, Move};

use crate::{Form, Given, Problem, ProblemKind, Replay, Source, Table, Throws};

/// A game with its log, which always holds just the moves that stand.
///
/// ```
/// use pig_core::{GameKind, Move, Throw};
/// use pig_notation::{Log, Settings, Throws};
///
/// let mut settings = Settings::default();
/// settings.game = Some(GameKind::Dice);
/// let mut log = Log::new(settings.table()?, Throws::Manual);
/// log.play(Move::Throw(Throw::Die(4)))?;
/// log.play(Move::Hold)?;
/// assert!(log.text().ends_with("throws: manual\n\nPlayer 1: 4 hold\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Log {
    table: Table,
    throws: Throws,
    history: History,
    text: String,
    /// The text of each move, with the name or space before it.
    spans: Vec<Range<usize>>,
    changed_from: usize,
}

impl Log {
    /// The log of a game that has not begun.
    pub fn new(table: Table, throws: Throws) -> Self {
        let header = table
            .header()
            .map(|(key, value)| format!("{key}: {value}\n"));
        let (version, header) = (table.log_version(), header.collect::<String>());
        let text = format!("pig-log: {version}\n{header}{throws}\n\n");
        Self::with_preamble(table, throws, text)
    }

    /// Opens a log to go on with it. Its comments stay, and its turns are respelled as this type
    /// writes them. It needs a `pig-log:` line, and a seed or `throws: manual`.
    pub fn reopen(source: &Source) -> Result<Self, Problem> {
        let mut replay =
            (crate::read(source, &Given::default()).next()).expect("there is always an item")?;
        if !replay.problems.is_empty() {
            return Err(replay.problems.swap_remove(0));
        }
        let refuse = |why| Err(Problem::new(ProblemKind::Settings, why));
        match (replay.form, replay.throws) {
            (Form::Log, Some(throws @ (Throws::Seeded(_) | Throws::Manual))) => {
                Ok(Self::retrace(&replay, throws, source.text()))
            }
            (Form::Log, _) => refuse("only a log with a seed or `throws: manual` can be resumed"),
            _ => refuse("only a log with a `pig-log:` line can be resumed"),
        }
    }

    fn retrace(replay: &Replay, throws: Throws, text: &str) -> Self {
        // An interrupted write can leave spaces at the end.
        let text = text.trim_end_matches(' ');
        let (preamble, turns) = text.split_at(replay.first_turn.unwrap_or(text.len()));
        let preamble = preamble.trim_end_matches(' ');
        // What was inferred is written down, since further moves could change the inference.
        let inferred = replay
            .table
            .header()
            .filter(|(key, _)| replay.missing_keys.contains(key));
        let inferred: String = inferred
            .map(|(key, value)| format!("{key}: {value}\n"))
            .collect();
        let is_aside = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let gap: usize = preamble
            .split_inclusive('\n')
            .rev()
            .take_while(is_aside)
            .map(str::len)
            .sum();
        let (header, gap) = preamble.split_at(preamble.len() - gap);
        let gap: String = gap.lines().flat_map(|line| [line, "\n"]).collect();
        let preamble = format!("{}\n{inferred}{gap}", header.trim_end());
        let mut log = Self::with_preamble(replay.table.clone(), throws, preamble);

        let mut moves = replay.history.moves().iter();
        for line in turns.lines() {
            let (turn, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            let length = log.text.len();
            if !turn.trim().is_empty() {
                for &played in moves.by_ref() {
                    if log
                        .play(played)
                        .expect("the move was checked")
                        .end
                        .is_some()
                    {
                        break;
                    }
                }
            }
            let wrote_turn = log.text.len() > length;
            if wrote_turn {
                log.text.pop();
            }
            let space = if wrote_turn && !comment.is_empty() {
                " "
            } else {
                ""
            };
            log.text.extend([space, comment, "\n"]);
        }
        log.changed_from = 0;
        log
    }

    fn with_preamble(table: Table, throws: Throws, text: String) -> Self {
        let history = History::new(table.setup());
        Self {
            table,
            throws,
            history,
            text,
            spans: Vec::new(),
            changed_from: 0,
        }
    }

    /// What is played, and by whom.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Where the throws come from.
    pub fn throws(&self) -> Throws {
        self.throws
    }

    /// The game and its moves.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The whole log.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The offset from which the text has changed since the last call: at first, 0.
    pub fn take_change(&mut self) -> usize {
        std::mem::replace(&mut self.changed_from, self.text.len())
    }

    /// Plays one move and writes it down. An illegal move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<Event, IllegalMove> {
        let turn_so_far = self.spans.last().filter(|_| self.history.game().can_hold());
        let event = self.history.play(played)?;
        let (start, written) = match turn_so_far {
            Some(span) => (span.end, format!(" {played}")),
            None => {
                self.text.push('\n');
                let name = self.table.players().name(event.seat);
                (self.text.len() - 1, format!("{name}: {played}"))
            }
        };
        self.text.insert_str(start, &written);
        self.spans.push(start..start + written.len());
        self.changed_from = self.changed_from.min(start);
        Ok(event)
    }

    /// Takes back the last move, removes it from the text, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (undone, mut span) = self.history.undo().zip(self.spans.pop())?;
        if !self.history.game().can_hold() {
            // The turn's line goes too: its break, or the space before its comment.
            span.end += 1;
        }
        self.changed_from = self.changed_from.min(span.start);
        self.text.drain(span);
        Some(undone)
    }
}
