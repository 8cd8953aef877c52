//! House rules as a row of switches, and the ones that a family keeps.
//!
//! `Rules::house` keeps each rule set for good, so switches are checked as a plain description.
//! They become rules only when they are used, or in a worker that is then ended.

use pig_core::{Description, MAX_GOAL, Outcome, Pieces, Rules, RulesError, Setup, Throw};
use pig_notation::{one_line, write_rules};
use serde::{Deserialize, Serialize};

use super::link::read_setup;
use super::store::Store;
use super::trouble::Objection;

const KEPT: &str = "pig.rules.";
const USUAL_NAME: &str = "Our rules";
const TWO_1S: Throw = Throw::Dice(1, 1);

/// What is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Thrown {
    OneDie,
    TwoDice,
    Pigs,
}

/// What two 1s do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Ones {
    Usual,
    Bust,
    Wipeout,
    Score25,
}

/// What other doubles do, unless their face busts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Doubles {
    Usual,
    Twice,
    Bust,
}

/// Where the switches stand, which may make no game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switches {
    /// As it was typed.
    pub name: String,
    /// Dice or pigs. The switches for the other kind keep their places, and do nothing.
    pub thrown: Thrown,
    /// Of each die.
    pub sides: u8,
    /// A bit for each face that busts: `1 << face`. Faces that the die lacks don't count.
    pub busts: u32,
    /// With two dice.
    pub ones: Ones,
    /// With two dice.
    pub doubles: Doubles,
    /// With pigs.
    pub has_oinkers: bool,
    /// As it was typed.
    pub goal: String,
    /// Its name.
    pub finish: String,
    /// The pigs land as in Gentle Pigs, because the switches were set from that.
    has_round_odds: bool,
}

impl Switches {
    /// Those that come nearest to `rules`. Unless these are kept already, they get a name that is free.
    pub fn of(store: &Store, rules: Rules, goal: &str, finish: &str) -> Self {
        let description = rules.description();
        let (thrown, sides, busts) = match description.pieces {
            Pieces::Dice(dice) if dice.count == 1 => (Thrown::OneDie, dice.sides, dice.busts),
            Pieces::Dice(dice) => (Thrown::TwoDice, dice.sides, dice.busts),
            Pieces::Pigs(_) => (Thrown::Pigs, 6, 1 << 1),
        };
        let listed = |throw| {
            let mut exceptions = description.exceptions.iter();
            exceptions.find_map(|&(it, outcome)| (it == throw).then_some(outcome))
        };
        let doubles_bust =
            (2..=sides).any(|face| listed(Throw::Dice(face, face)) == Some(Outcome::Bust));
        let is_kept = store.kept_rules().iter().any(|kept| kept.rules() == rules);
        let numbered = (2..).map(|number| format!("{USUAL_NAME} {number}"));
        let mut names = [USUAL_NAME.into()].into_iter().chain(numbered);
        let free = names
            .find(|name| !store.has_rules(name))
            .filter(|_| !is_kept);
        let weights = |rules: Rules| match rules.description().pieces {
            Pieces::Pigs(pigs) => Some(pigs.weights),
            Pieces::Dice(_) => None,
        };
        Self {
            name: free.unwrap_or_else(|| rules.name().into()),
            thrown,
            sides,
            busts,
            ones: match listed(TWO_1S) {
                Some(Outcome::Bust) => Ones::Bust,
                Some(Outcome::Wipeout) => Ones::Wipeout,
                Some(Outcome::Points(25)) => Ones::Score25,
                _ => Ones::Usual,
            },
            doubles: match description.doubles {
                _ if doubles_bust => Doubles::Bust,
                2 if thrown == Thrown::TwoDice => Doubles::Twice,
                _ => Doubles::Usual,
            },
            has_oinkers: thrown != Thrown::Pigs || rules.score(Throw::Oinker).is_some(),
            goal: goal.into(),
            finish: finish.into(),
            has_round_odds: weights(rules) == weights(Rules::PigsClassroom),
        }
    }

    fn description(&self) -> Description {
        let base = match self.thrown {
            Thrown::Pigs if self.has_round_odds => Rules::PigsClassroom,
            Thrown::Pigs => Rules::Boxed,
            Thrown::OneDie | Thrown::TwoDice => Rules::DiceClassroom,
        };
        let mut description = base.description().clone();
        description.name = one_line(&self.name).into();
        match (&mut description.pieces, Rules::Boxed.description().pieces) {
            (Pieces::Dice(dice), _) => {
                dice.count = 1 + u8::from(self.thrown == Thrown::TwoDice);
                let faces = (1..=self.sides.min(31)).map(|face| 1 << face);
                (dice.sides, dice.busts) = (self.sides, self.busts & faces.sum::<u32>());
            }
            (Pieces::Pigs(pigs), Pieces::Pigs(real)) => {
                pigs.oinker = real.oinker.filter(|_| self.has_oinkers)
            }
            (Pieces::Pigs(_), Pieces::Dice(_)) => {}
        }
        if self.thrown == Thrown::TwoDice {
            description.doubles = 1 + u32::from(self.doubles == Doubles::Twice);
            let bust = (self.doubles == Doubles::Bust).then_some(Outcome::Bust);
            let ones = match self.ones {
                Ones::Usual => bust,
                Ones::Bust => Some(Outcome::Bust),
                Ones::Wipeout => Some(Outcome::Wipeout),
                Ones::Score25 => Some(Outcome::Points(25)),
            };
            let outcome = |face| if face == 1 { ones } else { bust };
            let exception = |face| Some((Throw::Dice(face, face), outcome(face)?));
            description.exceptions = (1..=self.sides).filter_map(exception).collect();
        }
        description
    }

    /// The goal, if the switches make a game. It keeps nothing in memory.
    ///
    /// # Errors
    ///
    /// If they make none.
    pub fn check(&self) -> Result<u32, Objection> {
        self.description().check().map_err(objection)?;
        let goal = self.goal.trim().parse().ok();
        goal.filter(|goal| (1..=MAX_GOAL).contains(goal))
            .ok_or(Objection::Goal)
    }

    /// Their game, for two.
    ///
    /// # Errors
    ///
    /// As for [`Switches::check`].
    pub fn setup(&self) -> Result<Setup, Objection> {
        let (goal, rules) = (
            self.check()?,
            Rules::house(self.description()).map_err(objection)?,
        );
        let finish = self.finish.parse().unwrap_or(rules.description().finish);
        let setup = Setup::new(rules, 2).and_then(|it| it.with_goal(goal)?.with_finish(finish));
        setup.map_err(|error| Objection::Other(error.to_string()))
    }
}

fn objection(error: RulesError) -> Objection {
    match error {
        RulesError::NothingScores => Objection::NothingScores,
        RulesError::TooSafe => Objection::TooSafe,
        RulesError::Name => Objection::RulesName,
        other => Objection::Other(other.to_string()),
    }
}

impl Store {
    /// The house rules that are kept, in the order of their names. Each is stored as its file.
    pub fn kept_rules(&self) -> Vec<Setup> {
        let files = self
            .names(KEPT)
            .into_iter()
            .filter_map(|name| self.get(&key(&name)));
        files.filter_map(|file| read_setup(&file)).collect()
    }

    /// Whether any are kept under this name.
    pub fn has_rules(&self, name: &str) -> bool {
        self.get(&key(name)).is_some()
    }

    /// Keeps these, in place of any of the same name.
    pub fn keep_rules(&self, setup: Setup) {
        self.set(&key(setup.rules().name()), &write_rules(setup));
    }

    /// Forgets those of this name, and gives them. Games that were played by them keep their own copy.
    pub fn forget_rules(&self, name: &str) -> Option<Setup> {
        let file = self.get(&key(name))?;
        self.remove(&key(name));
        read_setup(&file)
    }
}

fn key(name: &str) -> String {
    format!("{KEPT}{}", one_line(name))
}
