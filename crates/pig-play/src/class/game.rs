//! The game: everyone stands, each throw counts for those still standing, and to sit is to bank.

use pig_core::{Dice, Outcome, Rules, SeededDice, Throw};

/// The most rounds that a game can have.
pub const MAX_ROUNDS: usize = 20;

/// A whole class's game.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassGame {
    /// What is thrown, and what it scores.
    pub rules: Rules,
    /// How many rounds there are to be.
    pub rounds: usize,
    /// Where the throws come from, or `None` if they are real.
    pub seed: Option<u64>,
    pupils: Vec<Pupil>,
    acts: Vec<Act>,
    round: usize,
    pot: u32,
    /// This round's.
    throws: Vec<Throw>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// What they are called.
    pub name: String,
    /// For a rule of thumb, the points at which it sits down by itself.
    pub holds_at: Option<u32>,
    /// What each round so far did to their score.
    pub gains: Vec<i64>,
    /// After how many of this round's throws they sat down.
    pub sat_after: Option<usize>,
}

/// What the teacher does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// One throw for everyone.
    Throw(Throw),
    /// Sits this pupil down, or stands them up again if nothing has been thrown since.
    Tap(usize),
    /// Everyone stands up.
    NextRound,
}

/// Why an act changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassRefusal {
    /// A tap before the round's first throw.
    #[error("there is nothing to bank until the first throw")]
    NothingToBank,
    /// A tap on someone who sat down before the last throw.
    #[error("{0} sat down before the last throw: Undo goes back")]
    SatEarlier(String),
    /// A tap on a rule of thumb.
    #[error("“{0}” sits down by itself")]
    SitsByItself(String),
    /// A throw or a tap after a bust.
    #[error("this round is over")]
    RoundOver,
    /// A throw that these rules lack, a pupil who isn't there, or a round out of turn.
    #[error("that is no part of this game")]
    Impossible,
}

impl Pupil {
    /// A person, or a rule of thumb that `holds_at` so many points.
    pub fn new(name: String, holds_at: Option<u32>) -> Self {
        Self {
            name,
            holds_at,
            gains: vec![0],
            sat_after: None,
        }
    }

    /// Their banked points.
    pub fn score(&self) -> i64 {
        self.gains.iter().sum()
    }
}

impl ClassGame {
    /// A game in which nothing has been thrown. `rounds` is brought within the limits.
    pub fn new(rules: Rules, rounds: usize, seed: Option<u64>, pupils: Vec<Pupil>) -> Self {
        let fresh = |pupil: Pupil| Pupil::new(pupil.name, pupil.holds_at);
        Self {
            rules,
            rounds: rounds.clamp(1, MAX_ROUNDS),
            seed,
            pupils: pupils.into_iter().map(fresh).collect(),
            acts: Vec::new(),
            round: 0,
            pot: 0,
            throws: Vec::new(),
        }
    }

    /// Everyone, in the order of the list.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// All that has been done.
    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The round, from 0.
    pub fn round(&self) -> usize {
        self.round
    }

    /// What those standing have at risk, or have just lost.
    pub fn pot(&self) -> u32 {
        self.pot
    }

    /// This round's throws.
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// The whole game's.
    pub fn all_throws(&self) -> impl Iterator<Item = Throw> {
        self.acts.iter().filter_map(|act| match *act {
            Act::Throw(throw) => Some(throw),
            Act::Tap(_) | Act::NextRound => None,
        })
    }

    /// The bust or wipeout that ended this round, if one did.
    pub fn mishap(&self) -> Option<Outcome> {
        let outcome = self.rules.score(*self.throws.last()?);
        outcome.filter(|outcome| !matches!(outcome, Outcome::Points(_)))
    }

    /// Whether it ended so, or everyone has sat down.
    pub fn is_round_over(&self) -> bool {
        self.mishap().is_some() || self.pupils.iter().all(|pupil| pupil.sat_after.is_some())
    }

    /// Whether the last round has ended.
    pub fn is_over(&self) -> bool {
        self.is_round_over() && self.round + 1 == self.rounds
    }

    /// What the seed throws next. After an undo it throws the same again, so no bust can be wished away.
    pub fn next_throw(&self) -> Option<Throw> {
        let mut dice = SeededDice::new(self.seed?);
        std::iter::repeat_with(|| dice.throw(self.rules)).nth(self.all_throws().count())?
    }

    /// Carries out an act.
    ///
    /// # Errors
    ///
    /// If it can't be done now. Nothing changes then.
    pub fn apply(&mut self, act: Act) -> Result<(), ClassRefusal> {
        match act {
            Act::Throw(_) if self.is_round_over() => return Err(ClassRefusal::RoundOver),
            Act::Throw(throw) => self.throw(throw)?,
            Act::Tap(index) if self.is_wrong_tap(index)? => {
                let pupil = &mut self.pupils[index];
                (pupil.gains[self.round], pupil.sat_after) = (0, None);
            }
            Act::Tap(index) => self.sit(index),
            Act::NextRound if !self.is_round_over() || self.is_over() => {
                return Err(ClassRefusal::Impossible);
            }
            Act::NextRound => {
                (self.round, self.pot, self.throws) = (self.round + 1, 0, Vec::new());
                for pupil in &mut self.pupils {
                    pupil.gains.push(0);
                    pupil.sat_after = None;
                }
            }
        }
        self.acts.push(act);
        Ok(())
    }

    /// Takes back the last act, if there is one.
    pub fn undo(&mut self) {
        let mut acts = std::mem::take(&mut self.acts);
        acts.pop();
        *self = Self::new(self.rules, self.rounds, self.seed, self.pupils.clone());
        acts.into_iter().for_each(|act| _ = self.apply(act));
    }

    fn throw(&mut self, throw: Throw) -> Result<(), ClassRefusal> {
        let outcome = self.rules.score(throw).ok_or(ClassRefusal::Impossible)?;
        self.throws.push(throw);
        if let Outcome::Points(points) = outcome {
            self.pot = self.pot.saturating_add(points);
        }
        for index in 0..self.pupils.len() {
            let pupil = &mut self.pupils[index];
            match outcome {
                _ if pupil.sat_after.is_some() => {}
                Outcome::Points(_) if pupil.holds_at.is_some_and(|total| self.pot >= total) => {
                    self.sit(index)
                }
                Outcome::Points(_) | Outcome::Bust => {}
                // Nobody is sent out of a lesson, so a piggyback is only a wipeout.
                _ => pupil.gains[self.round] = -pupil.score(),
            }
        }
        Ok(())
    }

    /// Whether a tap stands this pupil up again, rather than sitting them down.
    fn is_wrong_tap(&self, index: usize) -> Result<bool, ClassRefusal> {
        let pupil = self.pupils.get(index).ok_or(ClassRefusal::Impossible)?;
        match pupil.sat_after {
            _ if pupil.holds_at.is_some() => Err(ClassRefusal::SitsByItself(pupil.name.clone())),
            _ if self.throws.is_empty() => Err(ClassRefusal::NothingToBank),
            Some(count) if count < self.throws.len() => {
                Err(ClassRefusal::SatEarlier(pupil.name.clone()))
            }
            _ if self.mishap().is_some() => Err(ClassRefusal::RoundOver),
            sat_after => Ok(sat_after.is_some()),
        }
    }

    fn sit(&mut self, index: usize) {
        let pupil = &mut self.pupils[index];
        (pupil.gains[self.round], pupil.sat_after) = (self.pot.into(), Some(self.throws.len()));
    }
}
