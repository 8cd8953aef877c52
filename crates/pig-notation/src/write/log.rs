//! The text of a log, kept in step with a game.

use std::ops::Range;

use pig_core::{Event, History, IllegalMove, Move};

use crate::cursor::Cursor;
use crate::ledger::Ledger;
use crate::{
    Amendment, Beat, Form, Given, Problem, ProblemKind, Replay, Source, Story, Table, Throws,
};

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
    ledger: Ledger,
    throws: Throws,
    text: String,
    /// The text of each move and amendment with what comes before it, and whether it starts a line.
    spans: Vec<(Range<usize>, bool)>,
    /// Where the version's digit is, if it is a 2 only while there are amendments.
    version_digit: Option<usize>,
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
        let table = replay.story().opening_table();
        let inferred = table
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
        let mut log = Self::with_preamble(table.clone(), throws, preamble);

        let mut beats = replay.story().beats().map(|(beat, _)| beat).peekable();
        for line in turns.lines() {
            let (turn, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            let length = log.text.len();
            let is_amendment = turn.trim_start().starts_with('=');
            let is_on_line = |beat: &Beat| {
                !turn.trim().is_empty() && is_amendment == matches!(beat, Beat::Amended(..))
            };
            while let Some(beat) = beats.next_if(is_on_line) {
                log.redo(beat);
                if !matches!(beat, Beat::Moved(Event { end: None, .. })) {
                    break;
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
        // A hold that was only implied can leave the turns a line short.
        beats.for_each(|beat| log.redo(beat));
        log.changed_from = 0;
        log
    }

    fn redo(&mut self, beat: Beat) {
        match beat {
            Beat::Moved(event) => _ = self.play(event.played).expect("the move was checked"),
            Beat::Amended(amendment, _) => {
                self.amend(amendment).expect("the amendment was checked")
            }
        }
    }

    fn with_preamble(table: Table, throws: Throws, text: String) -> Self {
        Self {
            ledger: Ledger::new(table),
            version_digit: None,
            throws,
            text,
            spans: Vec::new(),
            changed_from: 0,
        }
    }

    /// What is played, and by whom now.
    pub fn table(&self) -> &Table {
        &self.ledger.table
    }

    /// Where the throws come from.
    pub fn throws(&self) -> Throws {
        self.throws
    }

    /// The game and its moves.
    pub fn history(&self) -> &History {
        &self.ledger.history
    }

    /// The moves and any amendments.
    pub fn story(&self) -> Story<'_> {
        self.ledger.story()
    }

    /// The whole log.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The offset from which the text has changed since the last call: at first, 0.
    pub fn take_change(&mut self) -> usize {
        std::mem::replace(&mut self.changed_from, self.text.len())
    }

    /// Plays one move and writes it down.
    ///
    /// # Errors
    ///
    /// If the rules don't allow it now. Nothing changes then.
    pub fn play(&mut self, played: Move) -> Result<Event, IllegalMove> {
        let goes_on = self.history().game().can_hold() && !self.ledger.ends_with_amendment();
        let event = self.ledger.history.play(played)?;
        match self.spans.last().filter(|_| goes_on) {
            Some((last, _)) => self.write(last.end, &format!(" {played}"), false),
            None => self.write_line(&format!(
                "{}: {played}",
                self.table().players().name(event.seat)
            )),
        }
        Ok(event)
    }

    /// Makes an amendment and writes it down, which takes version 2 of the format.
    ///
    /// # Errors
    ///
    /// If it can't be made now, or its name can't be used. Nothing changes then.
    pub fn amend(&mut self, amendment: &Amendment) -> Result<(), Problem> {
        let players = self.table().players().clone();
        let made = self
            .ledger
            .amend(amendment)
            .map_err(|why| Problem::new(ProblemKind::Move, why))?;
        if self.ledger.amendments.len() == 1 {
            let version = Cursor::lines(&self.text)
                .find_map(|mut line| line.eat("pig - log :").then(|| line.split('#').0.span()));
            self.version_digit = version
                .filter(|_| self.story().opening_table().log_version() == 1)
                .map(|version| version.range().end - 1);
            self.set_version("2");
        }
        self.write_line(&format!("= {}", made.spelled(&players)));
        Ok(())
    }

    /// Adds a comment on a line of its own. No undo removes it.
    pub fn comment(&mut self, text: &str) {
        self.changed_from = self.changed_from.min(self.text.len());
        self.text += &format!("# {}\n", crate::one_line(text));
    }

    /// Takes back the last move, removes it from the text, and returns it. Any amendment after it goes too.
    pub fn undo(&mut self) -> Option<Move> {
        self.history().moves().last()?;
        while self.undo_amendment().is_some() {}
        self.erase_last();
        self.ledger.history.undo()
    }

    /// Whether an amendment was the last thing to happen.
    pub fn ends_with_amendment(&self) -> bool {
        self.ledger.ends_with_amendment()
    }

    /// Takes back the last amendment and returns it, if no move came after it.
    pub fn undo_amendment(&mut self) -> Option<Amendment> {
        let undone = self.ledger.undo_amendment()?;
        self.erase_last();
        if self.ledger.amendments.is_empty() {
            self.set_version("1");
        }
        Some(undone)
    }

    fn set_version(&mut self, digit: &str) {
        if let Some(at) = self.version_digit {
            self.text.replace_range(at..=at, digit);
            self.changed_from = self.changed_from.min(at);
        }
    }

    fn write_line(&mut self, line: &str) {
        self.text.push('\n');
        self.write(self.text.len() - 1, line, true);
    }

    fn write(&mut self, start: usize, text: &str, starts_line: bool) {
        self.text.insert_str(start, text);
        self.spans.push((start..start + text.len(), starts_line));
        self.changed_from = self.changed_from.min(start);
    }

    fn erase_last(&mut self) {
        if let Some((span, starts_line)) = self.spans.pop() {
            // With its first move, a line loses its break, or the space before its comment.
            self.text
                .drain(span.start..span.end + usize::from(starts_line));
            self.changed_from = self.changed_from.min(span.start);
        }
    }
}
