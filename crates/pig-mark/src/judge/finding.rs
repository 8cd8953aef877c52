//! What a report says about one submission.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::transcript::Run;

/// How many lines lead up to the one that an excerpt is about, at most.
const MAX_CONTEXT: usize = 9;

/// In rising order of what overrides what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    #[default]
    Ok,
    Unchecked,
    Wrong,
    Broken,
}

impl Verdict {
    pub(crate) const ALL: [Verdict; 4] = [Self::Ok, Self::Wrong, Self::Broken, Self::Unchecked];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Score,
    Turn,
    End,
    Winner,
    Odds,
    Build,
    Crash,
    Hang,
    Unexplained,
}

impl Kind {
    /// The verdict that a problem of this kind brings.
    pub(crate) fn verdict(self) -> Verdict {
        match self {
            Self::Score | Self::Turn | Self::End | Self::Winner | Self::Odds => Verdict::Wrong,
            Self::Build | Self::Crash | Self::Hang => Verdict::Broken,
            Self::Unexplained => Verdict::Unchecked,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Problem {
    pub(crate) kind: Kind,
    pub(crate) message: String,
    /// Lines of the program's. The one that matters most starts with `> `, and the rest with two
    /// spaces.
    pub(crate) excerpt: String,
    /// The run that those lines are from.
    pub(crate) run: Option<String>,
    /// The place in that run of the line that matters most.
    #[serde(skip)]
    pub(crate) line: usize,
}

impl Problem {
    pub(crate) fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            excerpt: String::new(),
            run: None,
            line: 0,
        }
    }

    /// Something that couldn't be understood.
    pub(crate) fn doubt(message: impl Into<String>) -> Self {
        Self::new(Kind::Unexplained, message)
    }

    /// Adds the lines of `run` from `first` to `marked`, or the last few of them.
    pub(crate) fn showing(self, run: &Run, first: usize, marked: usize) -> Self {
        let first = first.clamp(marked.saturating_sub(MAX_CONTEXT), marked);
        let lines = run.lines.iter().enumerate().take(marked + 1).skip(first);
        let lines = lines.flat_map(|(number, line)| {
            let mark = if number == marked { "> " } else { "  " };
            let shown = line.shown();
            shown
                .lines()
                .map(|text| format!("{mark}{text}"))
                .collect::<Vec<_>>()
        });
        Self {
            excerpt: lines.collect::<Vec<_>>().join("\n"),
            run: Some(run.name.clone()),
            line: marked,
            ..self
        }
    }

    /// Adds the last lines of `run`.
    pub(crate) fn showing_end(self, run: &Run) -> Self {
        self.showing(run, 0, run.lines.len().saturating_sub(1))
    }

    /// Adds lines with none marked.
    pub(crate) fn quoting<'a>(self, lines: impl Iterator<Item = &'a str>) -> Self {
        let lines: Vec<String> = lines.map(|line| format!("  {line}")).collect();
        Self {
            excerpt: lines.join("\n"),
            ..self
        }
    }
}

/// What a check finds.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) problem: Problem,
    /// The runs in which it shows, unless it needs no second sighting, as a crash or the odds don't.
    pub(super) runs: Option<BTreeSet<usize>>,
}

impl Finding {
    pub(super) fn accuses(&self) -> bool {
        self.problem.kind != Kind::Unexplained
    }

    /// Whether it shows in two runs or more, and in one that isn't among the first that were `studied`.
    pub(super) fn recurs_beyond(&self, studied: usize) -> bool {
        (self.runs.as_ref()).is_none_or(|runs| runs.len() > 1 && runs.last() >= Some(&studied))
    }

    pub(super) fn into_doubt(mut self) -> Self {
        self.problem.kind = Kind::Unexplained;
        self
    }

    /// An accusation that lacks proof, for this reason.
    pub(super) fn doubted(mut self, why: &str) -> Self {
        if self.accuses() {
            self.problem.message += &format!(" This isn't certain, since {why}.");
        }
        self.into_doubt()
    }
}

impl From<Problem> for Finding {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            runs: None,
        }
    }
}

/// A way for a game to go that often shows a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// This seat wins with exactly the goal.
    ExactWin(usize),
    /// This seat banks one point less than the goal, and play goes on.
    OneShort(usize),
    /// The last seat banks the goal in one turn, so that its score is also that of the turn.
    Sweep,
    /// A last turn reaches the goal too, and wins, loses or draws.
    Overtake,
    FallShort,
    Tie,
}

/// What more play could still show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    /// Whether the turns can be followed well enough to steer by.
    pub(crate) follows_turns: bool,
    /// The throws that count towards the odds.
    pub(crate) fresh_throws: usize,
    /// How often the rarest pair that a test waits for has come up.
    pub(crate) double_snouters: usize,
    /// Whether the program throws the same again, from run to run or from turn to turn.
    pub(crate) repeats: bool,
    pub(crate) odds_in_doubt: bool,
    /// Whether the odds look wrong, though more throws would be needed to accuse.
    pub(super) odds_look_wrong: bool,
    pub(super) has_every_outcome: bool,
    /// The aims that haven't come up often enough.
    pub(crate) missing: Vec<Aim>,
    /// Whether a fault has been seen, but not yet again.
    pub(crate) awaits_recurrence: bool,
}

/// One kind of line, and what its values were taken for.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Explanation {
    pub(crate) example: String,
    pub(crate) count: usize,
    pub(crate) meanings: Vec<String>,
}

/// The parts of the rules that could be checked. The rest neither passed nor failed.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Checked {
    pub(crate) scores: bool,
    pub(crate) turns: bool,
    pub(crate) ending: bool,
    pub(crate) odds: bool,
}

impl Checked {
    /// A part with a finding against it hasn't passed, even if that is only a doubt.
    pub(super) fn withdraw(&mut self, kind: Kind) {
        self.scores &= kind != Kind::Score;
        self.turns &= kind != Kind::Turn;
        self.ending &= !matches!(kind, Kind::End | Kind::Winner);
        self.odds &= kind != Kind::Odds;
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Judgement {
    pub(crate) games: usize,
    pub(crate) throws: usize,
    pub(crate) figures: usize,
    /// The gravest first.
    pub(crate) problems: Vec<Problem>,
    pub(crate) not_seen: Vec<String>,
    pub(crate) checked: Checked,
    /// Whether it passed on less play than a full test has.
    pub(crate) is_lightly_tested: bool,
    /// Who plays, in words, if that was found out.
    pub(crate) table: Option<String>,
    pub(crate) explanations: Vec<Explanation>,
}

impl Judgement {
    pub(crate) fn verdict(&self) -> Verdict {
        let verdicts = self.problems.iter().map(|problem| problem.kind.verdict());
        verdicts.max().unwrap_or_default()
    }
}

impl From<Problem> for Judgement {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            ..Self::default()
        }
    }
}
