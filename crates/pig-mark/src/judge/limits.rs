//! Every threshold that a verdict turns on.

/// The least play that passes a program which is run.
pub(crate) const LIGHT_GAMES: usize = 20;
pub(crate) const LIGHT_THROWS: usize = 600;
/// A printout, or a run with `--games`, needs this many figures to pass.
pub(super) const FIGURES_TO_PASS: usize = 8;
/// The turns count as followed once this many turn totals add up.
pub(super) const SUMS_TO_FOLLOW: usize = 5;

/// A slip needs this many figures or moves that it explains, and that nothing else does.
pub(super) const EXPLAINED_BY_A_SLIP: usize = 6;
/// How often something must happen before it is taken for the program's habit.
pub(super) const HABIT: usize = 3;
/// What would happen by chance less often than this is the program's doing.
pub(super) const NO_ACCIDENT: f64 = 1e-6;
/// Even a computer that holds only at a goal of 100 would hardly bust this many turns in a row.
pub(super) const IDLE_TURNS: usize = 600;
/// A line about winning that is longer than this may be part of the rules.
pub(super) const BARE_WORDS: usize = 5;
/// With fewer siders than this, all may be of one kind by chance.
pub(super) const ENOUGH_SIDERS: usize = 20;

/// With fewer throws that are no repeats, a missing face would too often go unseen.
pub(super) const THROWS_TO_TEST_ODDS: usize = 100;
/// The chance that one look at fair throws calls them unfair. Only the last look decides, and
/// which is last depends little on it, so the total stays under 1 in 10,000.
pub(super) const FALSE_ALARM: f64 = 2e-5;
/// Throws that are this unlikely call for more play.
pub(super) const SUSPICIOUS: f64 = 0.05;
/// Throws that are this unlikely don't pass if time cuts that play short.
pub(super) const UNLIKELY: f64 = 0.01;
/// An outcome with a lower chance may well be missing from a few games.
pub(super) const RARE: f64 = 0.05;
/// A common pig's chance may be off by one point. No test of this length could always see so little,
/// and to see it only now and then would make the verdict a matter of luck.
pub(super) const TOLERATED: f64 = 0.01;
/// A pig with a higher chance than this is a common one.
pub(super) const COMMON_PIG: f64 = 0.08;
