//! The solver under house rules: reference figures, random rules, and what it must refuse.

use pig_core::{Decision, Finish, Position, Rules};
use pig_notation::RulesFile;
use pig_solver::{Optimal, SolveError, ThrowOdds, compare};
use proptest::collection::{btree_map, btree_set};
use proptest::prelude::*;
use proptest::sample::select;

use crate::figures::assert_close;
use crate::properties::config;
use crate::solver::{assert_pairings_agree, assert_positions_agree, duel, names};

const PIGLET: &str = "game = 'dice'\nsides = 2\nthrows.2 = 1";
/// Names that could be taken for the text around them.
const NAMES: &[&str] = &[
    "Mine",
    "classic",
    "A: b rules: c. Players: #1",
    "Ann rolls a 4",
    "\"Zoë's\" \\ {}",
];

pub(crate) fn rules_of(text: &str) -> Rules {
    RulesFile::from_bytes(text.as_bytes(), "mine")
        .unwrap()
        .rules()
}

/// Any legal rules file.
pub(crate) fn rules_files() -> impl Strategy<Value = String> {
    let outcome = || {
        prop_oneof![
            (1..30u32).prop_map(|points| points.to_string()),
            Just("'bust'".into()),
            Just("'wipeout'".into())
        ]
    };
    let dice = (1..=2u8, prop_oneof![2..=6u8, 2..=20u8]).prop_flat_map(move |(count, sides)| {
        let throw = (1..=sides, 1..=sides).prop_map(move |(a, b)| {
            if count == 1 {
                a.to_string()
            } else {
                format!("{a}+{b}")
            }
        });
        let parts = (
            btree_set(1..=sides, 0..=usize::from(sides / 2 + 1)),
            btree_map(throw, outcome(), 0..3),
        );
        parts.prop_map(move |(busts, throws)| {
            let busts: Vec<_> = busts.into_iter().collect();
            (
                format!("game = 'dice'\ndice = {count}\nsides = {sides}\nbust = {busts:?}"),
                throws,
            )
        })
    });
    let throw = select(&["dot+dot", "dot+nodot", "trotter+dot", "jowler+jowler"][..])
        .prop_map(str::to_owned);
    let pigs = (
        0..60u32,
        0..40u32,
        1..9u32,
        proptest::option::of(0..5u32),
        btree_map(throw, outcome(), 0..3),
    );
    let pigs = pigs.prop_map(|(dot, trotter, points, oinker, throws)| {
        let oinker = oinker.map_or(String::new(), |some| format!("oinker = [{some}, 50]"));
        (format!("game = 'pigs'\npigs.dot.weight = {dot}\npigs.trotter = {{ weight = {trotter}, points = {points} }}\n{oinker}"), throws)
    });
    let files = (prop_oneof![2 => dice, 1 => pigs], 1..=3u32, select(NAMES)).prop_map(
        |((pieces, throws), doubles, name)| {
            let throws: String = throws
                .iter()
                .map(|(throw, outcome)| format!("'{throw}' = {outcome}\n"))
                .collect();
            format!("{pieces}\nname = {name:?}\ndoubles = {doubles}\n[throws]\n{throws}")
        },
    );
    files.prop_filter("legal rules", |text| {
        RulesFile::from_bytes(text.as_bytes(), "mine").is_ok()
    })
}

/// Whether turns and games are short enough for value iteration, and for a test to play out.
pub(crate) fn is_quick(rules: Rules) -> bool {
    let odds = ThrowOdds::new(rules);
    let scores = 1.0 - odds.bust() - odds.wipeout();
    odds.best_hold() <= 40 && scores > 0.15 && odds.wipeout() < 0.08 * scores
}

fn opening(rules: &str, goal: u32, finish: Finish) -> Result<f64, SolveError> {
    let setup = duel(rules_of(rules), goal, finish);
    Ok(Optimal::new(setup)?
        .prospects(&Position::opening(setup))
        .value())
}

#[test]
fn house_rules_give_their_reference_chances() {
    let sevens = "game = 'dice'\ndice = 2\nbust = []\n[throws]\n'1+6' = 'bust'\n'2+5' = 'bust'\n'4+3' = 'bust'";
    for (rules, goal, finish, chance) in [
        (
            "game = 'dice'\nbust = [6]",
            100,
            Finish::First,
            0.526472077039,
        ),
        (
            "game = 'dice'\nsides = 8",
            100,
            Finish::First,
            0.540546898998,
        ),
        (sevens, 100, Finish::First, 0.540705352080),
        (
            "game = 'dice'\nsides = 5\nbust = [1, 2, 3]",
            20,
            Finish::Round,
            0.477563529226,
        ),
        ("game = 'dice'", 50, Finish::All, 0.535538744868),
        ("game = 'dice'", 100, Finish::All, 0.527952323750),
        ("game = 'pigs'", 100, Finish::All, 0.529302278774),
    ] {
        assert_close(opening(rules, goal, finish).unwrap(), chance);
    }
}

/// From the On-Line Encyclopedia of Integer Sequences, A387261 and A387262.
#[test]
fn piglet_gives_its_published_fractions() {
    let fractions = [
        (4, 7),
        (6, 11),
        (2236, 4165),
        (1026, 1925),
        (275848876, 521145625),
    ];
    for (goal, (wins, games)) in (2..).zip(fractions) {
        assert_close(
            opening(PIGLET, goal, Finish::First).unwrap(),
            f64::from(wins) / f64::from(games),
        );
    }
}

#[test]
fn what_cannot_be_solved_exactly_is_refused_with_the_reason() {
    let safe = "game = 'dice'\ndice = 2\nsides = 20\nbust = []\nthrows = { '1+2' = 'bust', '1+3' = 'bust' }";
    assert!(opening(safe, 100, Finish::First).is_ok());
    assert_eq!(
        opening(safe, 100, Finish::All),
        Err(SolveError::TurnsTooLong)
    );
    let ruinous = "game = 'dice'\nsides = 2\nthrows.1 = 'wipeout'";
    assert!(opening(ruinous, 10, Finish::First).is_ok());
    assert_eq!(
        opening(ruinous, 100, Finish::First),
        Err(SolveError::TooManyWipeouts)
    );

    let compared = |rules, goal, list| {
        compare(
            duel(rules_of(rules), goal, Finish::First),
            &names(list),
            |_| {},
        )
    };
    let stingy = "game = 'dice'\ndice = 2\nsides = 2\nbust = [1, 2]\nthrows.'2+2' = 1";
    assert!(compared(stingy, 600, "hold-1 hold-2").is_ok());
    assert_eq!(
        compared(stingy, 600, "hold-599 hold-600"),
        Err(SolveError::HoldsTooSeldom)
    );
    let risky = "game = 'dice'\nsides = 20\nbust = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]\nthrows = { 1 = 'wipeout', 2 = 'wipeout', 3 = 'wipeout' }";
    assert!(compared(risky, 200, "hold-1").is_ok());
    assert_eq!(
        compared(risky, 200, "hold-70"),
        Err(SolveError::TooManyWipeouts)
    );
}

#[test]
fn a_last_turn_takes_a_draw_where_most_throws_bust() {
    let rules = rules_of("game = 'dice'\nbust = [1, 2, 3, 4, 5]");
    for (seats, scores) in [(2, &[12, 0][..]), (3, &[12, 0, 0])] {
        let setup = duel(rules, 12, Finish::All).with_seats(seats).unwrap();
        let (optimal, level) = (
            Optimal::new(setup).unwrap(),
            Position::new(setup, 1, scores, 12).unwrap(),
        );
        assert_eq!(optimal.prospects(&level).best, Decision::Hold);
        assert_eq!(optimal.holding_runs(&level)[0].start, 12);
    }
}

proptest! { #![proptest_config(config(40))]

    #[test]
    fn random_rules_agree_with_value_iteration(
        rules in rules_files().prop_map(|text| rules_of(&text)).prop_filter("a quick game", |&rules| is_quick(rules)),
        goal in 1..12u32,
    ) {
        for &finish in Finish::EVERY {
            assert_positions_agree(duel(rules, goal, finish));
        }
        assert_pairings_agree(duel(rules, goal.min(7), Finish::EVERY[goal as usize % 3]));
    }

    #[test]
    fn any_rules_are_refused_or_give_chances(text in rules_files(), goal in 1..40u32, finish in select(Finish::EVERY)) {
        let chances = compare(duel(rules_of(&text), goal, finish), &names("optimal hold-30"), |_| {});
        prop_assert!(chances.iter().flatten().flatten().all(|chance| (0.0..=1.0).contains(chance)));
    }
}
