//! Scoring, odds and seeds.

use pig_core::{Dice, Outcome, Pig, Rules, SeededDice, Throw};

#[test]
fn all_36_pig_pairs_score_as_in_the_table() {
    // Rows and columns: nodot, dot, trotter, razorback, snouter, jowler. 0 is a bust.
    let table = [
        [1, 0, 5, 5, 10, 15],
        [0, 1, 5, 5, 10, 15],
        [5, 5, 20, 10, 15, 20],
        [5, 5, 10, 20, 15, 20],
        [10, 10, 15, 15, 40, 25],
        [15, 15, 20, 20, 25, 60],
    ];
    for (first, row) in Pig::ALL.into_iter().zip(table) {
        for (second, points) in Pig::ALL.into_iter().zip(row) {
            let expected = match points {
                0 => Outcome::Bust,
                _ => Outcome::Points(points),
            };
            for rules in [Rules::PigsClassroom, Rules::Boxed] {
                assert_eq!(rules.score(Throw::Pigs(first, second)), Some(expected));
            }
        }
    }
}

#[test]
fn every_number_stands_for_its_pig() {
    let ranges = [0..=32, 33..=65, 66..=75, 76..=95, 96..=98, 99..=99];
    for (pig, numbers) in Pig::ALL.into_iter().zip(ranges) {
        for number in numbers {
            assert_eq!(Pig::from_number(number), Some(pig), "{number}");
        }
    }
    assert_eq!(Pig::from_number(100), None);
}

#[test]
fn each_rule_set_scores_its_own_throws_and_no_others() {
    use Outcome::{Bust, Out, Points, Wipeout};
    for (rules, throw, expected) in [
        (Rules::DiceClassroom, "1", Some(Bust)),
        (Rules::Classic, "2", Some(Points(2))),
        (Rules::Classic, "6", Some(Points(6))),
        (Rules::Classic, "3+4", None),
        (Rules::TwoDice, "4", None),
        (Rules::TwoDice, "1+1", Some(Wipeout)),
        (Rules::TwoDice, "6+1", Some(Bust)),
        (Rules::TwoDice, "4+4", Some(Points(8))),
        (Rules::Big, "1+1", Some(Points(25))),
        (Rules::Big, "1+2", Some(Bust)),
        (Rules::Big, "4+4", Some(Points(16))),
        (Rules::Big, "4+5", Some(Points(9))),
        (Rules::Boxed, "oinker", Some(Wipeout)),
        (Rules::Boxed, "piggyback", Some(Out)),
        (Rules::PigsClassroom, "oinker", None),
        (Rules::PigsClassroom, "piggyback", None),
    ] {
        assert_eq!(rules.score(throw.parse().unwrap()), expected, "{throw}");
    }
    assert_eq!(Rules::Classic.score(Throw::Die(0)), None);
    assert_eq!(Rules::Classic.score(Throw::Die(7)), None);
    assert_eq!(Rules::Big.score(Throw::Dice(200, 200)), None);
}

#[test]
fn seeded_throws_follow_the_listed_chances() {
    const THROWS: usize = 100_000;
    for &rules in Rules::ALL {
        let mut dice = SeededDice::new(7);
        let thrown = Vec::from_iter((0..THROWS).filter_map(|_| dice.throw(rules)));
        let listed = rules.throws();
        assert!((listed.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
        for (throw, chance) in listed {
            assert_eq!(throw.to_string().parse(), Ok(throw));
            let count = thrown.iter().filter(|&&seen| seen == throw).count() as f64;
            let expected = chance * THROWS as f64;
            assert!((count - expected).abs() < 4.5 * expected.sqrt(), "{throw}");
        }
    }
}

#[test]
fn seeds_give_their_promised_throws() {
    for (rules, seed, expected) in [
        (
            Rules::Classic,
            42,
            "2 6 1 5 6 2 3 1 4 5 3 6 1 6 2 5 1 1 5 4",
        ),
        (Rules::Classic, 0, "6 2 5 5 5 1 3 2 6 5 5 1 4 1 5 6 5 4 5 4"),
        (
            Rules::Classic,
            u64::MAX,
            "1 5 2 2 6 3 1 2 6 6 6 5 2 4 4 2 4 1 4 4",
        ),
        (Rules::TwoDice, 42, "2+6 1+5 6+2 3+1 4+5"),
        (
            Rules::PigsClassroom,
            42,
            "dot+dot nodot+dot nodot+dot razorback+nodot razorback+trotter",
        ),
        (
            Rules::Boxed,
            42,
            "trotter+dot nodot+dot trotter+nodot nodot+nodot dot+trotter",
        ),
    ] {
        let mut dice = SeededDice::new(seed);
        for throw in expected.split(' ') {
            assert_eq!(dice.throw(rules), throw.parse().ok(), "{rules} {seed}");
        }
    }
}

#[test]
fn the_first_million_throws_of_seed_42_have_their_promised_sum() {
    let mut dice = SeededDice::new(42);
    let faces = (0..1_000_000).map(|_| match dice.throw(Rules::Classic) {
        Some(Throw::Die(face)) => u32::from(face),
        other => panic!("{other:?} is no die"),
    });
    assert_eq!(faces.sum::<u32>(), 3_497_804);
}
