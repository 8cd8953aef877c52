//! What the students were asked to write.

use pig_core::{Finish, GameKind, Outcome, Pieces, Pig, Position, Rules, Setup, Throw};
use pig_notation::{RulesFile, Settings, write_rules};
use serde::{Deserialize, Serialize};

/// The rules that a program is held to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Assignment {
    /// The rules, goal and finish, at a table of two.
    setup: Setup,
    /// The number of players, if a flag gave it.
    pub(crate) seats: Option<usize>,
    /// Whether a whole game was asked for, so that a single turn is not enough.
    pub(crate) wants_game: bool,
}

/// An assignment as a recording keeps it.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Brief {
    /// As a rules file.
    rules: String,
    seats: Option<usize>,
    wants_game: bool,
}

impl From<Assignment> for Brief {
    fn from(assignment: Assignment) -> Self {
        Self {
            rules: write_rules(assignment.setup),
            seats: assignment.seats,
            wants_game: assignment.wants_game,
        }
    }
}

impl Brief {
    /// `None` if it has been damaged.
    pub(crate) fn assignment(&self) -> Option<Assignment> {
        let file = RulesFile::from_bytes(self.rules.as_bytes(), "kept").ok()?;
        let setup =
            Setup::new(file.rules(), self.seats.unwrap_or(2)).and_then(|setup| setup.with_seats(2));
        let setup =
            setup.and_then(|setup| setup.with_goal(file.goal())?.with_finish(file.finish()));
        Some(Assignment::new(setup.ok()?, self.seats, self.wants_game))
    }
}

impl Assignment {
    pub(crate) fn new(setup: Setup, seats: Option<usize>, wants_game: bool) -> Self {
        Self {
            setup,
            seats,
            wants_game,
        }
    }

    pub(crate) fn rules(self) -> Rules {
        self.setup.rules()
    }

    /// The same rules, goal and finish, as the exact reader takes them.
    pub(crate) fn settings(self) -> Settings {
        let (mut settings, rules) = (Settings::default(), self.rules());
        settings.game = Some(rules.game());
        if rules.is_built_in() {
            settings.rules = Some(rules.to_string());
        } else {
            settings.rules_file =
                RulesFile::from_bytes(write_rules(self.setup).as_bytes(), "set").ok();
        }
        if self.wants_game {
            (settings.goal, settings.finish) = (self.setup.goal(), self.setup.finish());
        }
        settings
    }

    pub(crate) fn has_pigs(self) -> bool {
        self.rules().game() == GameKind::Pigs
    }

    pub(crate) fn has_snouters(self) -> bool {
        let pair = Throw::Pigs(Pig::Snouter, Pig::Snouter);
        self.rules()
            .throws()
            .iter()
            .any(|&(throw, _)| throw == pair)
    }

    pub(crate) fn goal(self) -> u32 {
        self.setup.goal().expect("a table of two has a goal")
    }

    fn finish(self) -> Finish {
        self.setup.finish().expect("a table of two has a finish")
    }

    /// Whether anyone plays on after the first seat has banked the goal.
    pub(crate) fn has_last_turns(self) -> bool {
        self.finish().gives_last_turn(0, 1)
    }

    pub(crate) fn bust_chance(self) -> f64 {
        let throws = self.rules().throws().into_iter();
        let busts = throws.filter(|(throw, _)| self.rules().score(*throw) == Some(Outcome::Bust));
        busts.map(|(_, chance)| chance).sum()
    }

    /// Whether one turn in twenty, if it is never held, would reach the goal.
    pub(crate) fn has_quick_wins(self) -> bool {
        let throws = self.rules().throws().into_iter();
        let (mut safe, mut mean) = (0.0_f64, 0.0);
        for (throw, chance) in throws {
            if let Some(Outcome::Points(points)) = self.rules().score(throw) {
                (safe, mean) = (safe + chance, mean + chance * f64::from(points));
            }
        }
        safe.powf(f64::from(self.goal()) * safe / mean) >= 0.05
    }

    /// What a bust is called in a report.
    pub(crate) fn bust(self) -> String {
        match self.busting_faces()[..] {
            _ if self.has_pigs() => "a pig out".into(),
            [face] => format!("a {face}"),
            _ => "a bust".into(),
        }
    }

    pub(crate) fn busting_faces(self) -> Vec<u8> {
        let busts = |&face: &u8| self.rules().score(Throw::Die(face)) == Some(Outcome::Bust);
        (1..=self.sides()).filter(busts).collect()
    }

    /// The sides of the die. With pigs, numbers are sized up as for an ordinary one.
    pub(crate) fn sides(self) -> u8 {
        match self.rules().description().pieces {
            Pieces::Dice(dice) => dice.sides,
            Pieces::Pigs(_) => 6,
        }
    }

    /// Whether a program is likely to give `face` a line of its own, since it does something special,
    /// or does in the usual game.
    pub(crate) fn is_special_face(self, face: u32) -> bool {
        let outcome = u8::try_from(face)
            .ok()
            .and_then(|face| self.rules().score(Throw::Die(face)));
        face == 1 || outcome.is_some_and(|outcome| outcome != Outcome::Points(face))
    }

    /// Whether the game is over when `banks` are the scores and `next` would move. Both count
    /// seats from the one that started.
    pub(crate) fn is_over(self, banks: &[u32], next: usize) -> bool {
        let setup = Setup::new(self.rules(), banks.len())
            .and_then(|setup| setup.with_goal(self.goal()))
            .and_then(|setup| setup.with_finish(self.finish()));
        match setup {
            Ok(setup) => Position::new(setup, next, banks, 0).is_err(),
            // pig-core has no goal for one player alone.
            Err(_) => banks.iter().any(|&bank| bank >= self.goal()),
        }
    }
}
