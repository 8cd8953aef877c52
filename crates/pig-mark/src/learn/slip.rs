//! The mistakes that students often make. One that explains a program's figures is its diagnosis.

use pig_core::{Outcome, Pieces, Pig, Rules, Throw};
use strum::{EnumIter, IntoEnumIterator};

use crate::assignment::Assignment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    pub(crate) mistake: Mistake,
    /// The one seat whose code has the mistake, if not all do.
    pub(crate) seat: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub(crate) enum Mistake {
    /// A bust is an ordinary throw.
    BustScores,
    /// The same, but only as a turn's first throw.
    FirstBustScores,
    FirstThrowIsLost,
    /// A bust loses the turn total, but the same player goes on.
    BustKeepsTurn,
    /// A bust banks the turn total, and this many points more.
    BustBanks(u32),
    /// A bust banks one point.
    BustBanksOne,
    BustWipesBank,
    /// This face busts in place of the right ones.
    BustsOn(u8),
    /// The answer to roll holds too.
    RollHolds,
    /// The answer to hold rolls too.
    HoldRolls,
    HoldKeepsTurn,
    HoldReplacesBank,
    HoldBanksLastThrow,
    HoldBanksTwice,
    HoldDropsLastThrow,
    HoldPaysRival,
    /// Each throw adds the whole turn total so far to the bank, and a hold adds nothing.
    BanksEveryTotal,
    /// The turn total is never set back to 0 after these ends of a turn.
    CarriesOver {
        after_hold: bool,
        after_bust: bool,
        /// Whether the next player gets it, or the same one in their next turn.
        to_next: bool,
    },
    /// A throw of pigs starts from the score of the one before.
    ThrowCarriesOver,
    UnlikeSidersScoreOne,
    /// Two pigs alike, other than siders, count this many times.
    PairsCount(u32),
    /// Unlike pigs that are worth the same are doubled too.
    EqualPointsDouble,
    LikeSidersScore(u32),
    LikeSidersBust,
    /// The pig at this place in [`Pig::ALL`] scores so much.
    PigScores(usize, u32),
}

impl Slip {
    /// Every slip that could be made at this table.
    pub(crate) fn all(assignment: Assignment, seats: usize) -> Vec<Slip> {
        let mut slips = Vec::new();
        for mistake in Mistake::all(assignment) {
            slips.push(Slip {
                mistake,
                seat: None,
            });
            if seats == 2 && !mistake.changes_throws() {
                slips.extend([Some(0), Some(1)].map(|seat| Slip { mistake, seat }));
            }
        }
        slips
    }
}

impl Mistake {
    pub(crate) fn all(assignment: Assignment) -> Vec<Mistake> {
        Self::iter()
            .flat_map(|kind| kind.forms(assignment))
            .collect()
    }

    /// The forms that this kind of mistake can take under the rules, which may be none.
    fn forms(self, assignment: Assignment) -> Vec<Mistake> {
        use Mistake::*;
        let (rules, has_pigs, busts) = (
            assignment.rules(),
            assignment.has_pigs(),
            assignment.busting_faces(),
        );
        // The advice about siders says what they usually do.
        let siders = [
            (Pig::Dot, Pig::Dot),
            (Pig::NoDot, Pig::NoDot),
            (Pig::Dot, Pig::NoDot),
        ];
        let is_usual = |(a, b)| {
            rules.score(Throw::Pigs(a, b)) == Rules::PigsClassroom.score(Throw::Pigs(a, b))
        };
        let has_siders = siders.into_iter().all(is_usual);
        let only_if = |applies: bool, forms: Vec<Mistake>| if applies { forms } else { Vec::new() };
        match self {
            BustScores | FirstBustScores | FirstThrowIsLost | BustKeepsTurn | BustWipesBank
            | RollHolds | HoldRolls | HoldKeepsTurn | HoldReplacesBank | HoldBanksLastThrow
            | HoldBanksTwice | HoldDropsLastThrow | HoldPaysRival | BanksEveryTotal => vec![self],
            BustBanks(_) => [0]
                .into_iter()
                .chain(busts.into_iter().map(u32::from))
                .map(BustBanks)
                .collect(),
            BustBanksOne => vec![self],
            BustsOn(_) => {
                let faces = [0, 1, 2, assignment.sides()].into_iter();
                only_if(
                    !has_pigs,
                    faces
                        .filter(|face| !busts.contains(face))
                        .map(BustsOn)
                        .collect(),
                )
            }
            CarriesOver { .. } => {
                let ends = [(true, false), (false, true), (true, true)].into_iter();
                let forms = ends.map(|(after_hold, after_bust)| {
                    [true, false].map(|to_next| CarriesOver {
                        after_hold,
                        after_bust,
                        to_next,
                    })
                });
                forms.flatten().collect()
            }
            ThrowCarriesOver | EqualPointsDouble => only_if(has_pigs, vec![self]),
            UnlikeSidersScoreOne | LikeSidersBust => only_if(has_siders, vec![self]),
            LikeSidersScore(_) => only_if(has_siders, vec![LikeSidersScore(0), LikeSidersScore(2)]),
            PairsCount(_) => {
                let counts = [1, 2, 3, 4]
                    .into_iter()
                    .filter(|&times| times != rules.description().doubles);
                only_if(has_pigs, counts.map(PairsCount).collect())
            }
            PigScores(..) => {
                let pigs = (0..Pig::ALL.len()).filter(|&pig| has_pigs && !Pig::ALL[pig].is_sider());
                let forms = pigs.flat_map(|pig| (0..=20).map(move |points| (pig, points)));
                let wrong = forms.filter(|&(pig, points)| points != worth(rules, Pig::ALL[pig]));
                wrong.map(|(pig, points)| PigScores(pig, points)).collect()
            }
        }
    }

    /// Whether it changes what a throw or an answer does. That is settled before the seats are.
    fn changes_throws(self) -> bool {
        use Mistake::*;
        match self {
            BustScores | BustsOn(_) | FirstBustScores | FirstThrowIsLost | ThrowCarriesOver
            | UnlikeSidersScoreOne | PairsCount(_) | EqualPointsDouble | LikeSidersScore(_)
            | LikeSidersBust | PigScores(..) | RollHolds | HoldRolls => true,
            BustKeepsTurn
            | BustBanks(_)
            | BustBanksOne
            | BustWipesBank
            | HoldKeepsTurn
            | HoldReplacesBank
            | HoldBanksLastThrow
            | HoldBanksTwice
            | HoldDropsLastThrow
            | HoldPaysRival
            | BanksEveryTotal
            | CarriesOver { .. } => false,
        }
    }

    /// Whether it is about whose turn it is, rather than about points.
    pub(crate) fn is_about_turns(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            BustScores
                | FirstBustScores
                | UnlikeSidersScoreOne
                | BustKeepsTurn
                | BustsOn(_)
                | HoldKeepsTurn
        )
    }

    /// What is wrong, and what to do about it.
    pub(crate) fn advice(self, assignment: Assignment) -> String {
        let bust = assignment.bust();
        let due = match assignment.rules().description().doubles {
            1 => "once".into(),
            2 => "twice".into(),
            times => format!("{times} times"),
        };
        match self {
            Self::BustScores => format!(
                "The turn goes on after {bust}, with its points. It should end at once, and score 0."
            ),
            Self::FirstBustScores => {
                format!("A turn that starts with {bust} goes on. Test the first throw too.")
            }
            Self::FirstThrowIsLost => {
                "A turn's first throw isn't counted. Add it to the turn total too.".into()
            }
            Self::HoldDropsLastThrow => {
                "A hold leaves out the last throw. Add each throw to the turn total before you ask."
                    .into()
            }
            Self::HoldPaysRival => "A hold adds the turn total to the wrong player's score.".into(),
            Self::BanksEveryTotal => {
                "The turn total is added to the score after every throw. Add it once, at a hold."
                    .into()
            }
            Self::ThrowCarriesOver => {
                "The score of a throw isn't reset. Set it to 0 before each throw.".into()
            }
            Self::UnlikeSidersScoreOne => {
                "Two unlike siders score 1. They should be a pig out, which ends the turn.".into()
            }
            Self::BustKeepsTurn => {
                format!(
                    "The same player goes on after {bust}. It should be the next player's turn."
                )
            }
            Self::BustBanks(_) => format!(
                "The turn's points are kept after {bust}. Set the turn total to 0 before it is added to the score."
            ),
            Self::BustBanksOne => {
                format!("A turn that ends with {bust} scores 1. It should score 0.")
            }
            Self::BustWipesBank => format!(
                "The whole score goes back to 0 after {bust}. Only the points of that turn should be lost."
            ),
            Self::BustsOn(face) => {
                format!("A {face} ends the turn, and {bust} scores. A{} should end it.", &bust[1..])
            }
            Self::RollHolds | Self::HoldRolls => {
                "Check how the answer is compared: in Java, strings need equals, not ==.".into()
            }
            Self::HoldKeepsTurn => {
                "The same player goes on after a hold. It should be the next player's turn.".into()
            }
            Self::HoldReplacesBank => {
                "A hold replaces the player's score with the turn total. It should add to it."
                    .into()
            }
            Self::HoldBanksLastThrow => {
                "A hold adds only the last throw to the score. It should add the whole turn total."
                    .into()
            }
            Self::HoldBanksTwice => {
                "A hold adds the turn total to the score twice. It should be added once.".into()
            }
            Self::CarriesOver {
                after_hold,
                after_bust,
                ..
            } => {
                let after = match (after_hold, after_bust) {
                    (true, true) => "between turns".into(),
                    (true, false) => "after a hold".into(),
                    (false, _) => format!("after {bust}"),
                };
                format!(
                    "The turn total isn't reset {after}. Set it to 0 at the start of every turn."
                )
            }
            Self::PairsCount(1) => {
                format!("Two pigs that land the same way aren't doubled. Their sum should count {due}.")
            }
            Self::PairsCount(times) => format!(
                "Two pigs that land the same way score {times} times their sum. It should count {due}."
            ),
            Self::EqualPointsDouble => {
                "Unlike pigs that are worth the same are doubled. Compare the pigs, not their points.".into()
            }
            Self::LikeSidersScore(points) => {
                format!("Two siders of the same kind score {points}. They should score 1.")
            }
            Self::LikeSidersBust => {
                "Two siders of the same kind are a pig out. They should score 1.".into()
            }
            Self::PigScores(pig, points) => format!(
                "A {} scores {points}. It should score {}.",
                Pig::ALL[pig].printed_name(), worth(assignment.rules(), Pig::ALL[pig])
            ),
        }
    }
}

/// What `throw` does in a program with this mistake, after one in the same turn that scored `last`.
/// A face that the die lacks scores itself, so that the figures can still be followed.
pub(super) fn outcome(
    rules: Rules,
    mistake: Option<Mistake>,
    throw: Throw,
    last: Option<u32>,
) -> Outcome {
    let face = match throw {
        Throw::Die(face) => face.into(),
        _ => 0,
    };
    let right = rules.score(throw).unwrap_or(Outcome::Points(face));
    mistake.map_or(right, |mistake| match (mistake, throw, right) {
        (Mistake::BustsOn(bust), Throw::Die(shown), _) if bust == shown => Outcome::Bust,
        (Mistake::BustScores | Mistake::BustsOn(_), _, Outcome::Bust) => Outcome::Points(face),
        (Mistake::FirstBustScores, _, Outcome::Bust) if last.is_none() => Outcome::Points(face),
        (Mistake::FirstThrowIsLost, _, Outcome::Points(_)) if last.is_none() => Outcome::Points(0),
        (Mistake::UnlikeSidersScoreOne, _, Outcome::Bust) => Outcome::Points(1),
        (_, Throw::Pigs(first, second), Outcome::Points(points)) => {
            pigs_outcome(rules, mistake, first, second, points, last.unwrap_or(0))
        }
        _ => right,
    })
}

fn pigs_outcome(
    rules: Rules,
    mistake: Mistake,
    first: Pig,
    second: Pig,
    points: u32,
    last: u32,
) -> Outcome {
    let (is_pair, doubles) = (first == second, rules.description().doubles);
    Outcome::Points(match mistake {
        Mistake::LikeSidersBust if is_pair && first.is_sider() => return Outcome::Bust,
        Mistake::LikeSidersScore(instead) if is_pair && first.is_sider() => instead,
        Mistake::ThrowCarriesOver if !is_pair => points.saturating_add(last),
        Mistake::ThrowCarriesOver if !first.is_sider() => {
            points.saturating_add(last.saturating_mul(doubles))
        }
        Mistake::EqualPointsDouble if !is_pair && worth(rules, first) == worth(rules, second) => {
            points.saturating_mul(doubles)
        }
        Mistake::PairsCount(times) if is_pair && !first.is_sider() => {
            (points / doubles.max(1)).saturating_mul(times)
        }
        Mistake::PigScores(pig, instead) if is_pair && first == Pig::ALL[pig] => {
            (2 * instead).saturating_mul(doubles)
        }
        Mistake::PigScores(pig, instead) if [first, second].contains(&Pig::ALL[pig]) => points
            .saturating_add(instead)
            .saturating_sub(worth(rules, Pig::ALL[pig])),
        _ => points,
    })
}

/// What one pig adds to a mixed pair.
pub(crate) fn worth(rules: Rules, pig: Pig) -> u32 {
    match rules.description().pieces {
        Pieces::Pigs(pigs) => pigs.points[pig as usize],
        Pieces::Dice(_) => 0,
    }
}
