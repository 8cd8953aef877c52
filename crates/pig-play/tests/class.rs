//! A whole class's game.

use pig_core::{Dice, Game, Move, Rules, SeededDice, Setup, Throw};
use pig_play::class::{Act, ClassGame, ClassRefusal, Pupil};

fn class(rules: Rules, rounds: usize, seed: Option<u64>) -> ClassGame {
    let people = ["Ann", "Bob", "=Cy"].map(|name| Pupil::new(name.into(), None));
    let thumb = Pupil::new("Banks at 10".into(), Some(10));
    ClassGame::new(rules, rounds, seed, [&people[..], &[thumb]].concat())
}

fn scores(game: &ClassGame) -> Vec<i64> {
    game.pupils().iter().map(Pupil::score).collect()
}

fn dice(first: u8, second: u8) -> Act {
    Act::Throw(Throw::Dice(first, second))
}

/// The game that `tests/fixtures/class-v1.json` holds.
fn two_rounds() -> ClassGame {
    let mut game = class(Rules::TwoDice, 2, None);
    let first = [
        dice(3, 4),
        Act::Tap(0),
        dice(2, 5),
        Act::Tap(1),
        dice(6, 1),
        Act::NextRound,
    ];
    for act in first
        .into_iter()
        .chain([dice(2, 2), Act::Tap(2), dice(1, 1)])
    {
        game.apply(act).unwrap();
    }
    game
}

#[test]
fn a_bust_or_a_wipeout_hits_only_those_who_stand() {
    let mut game = two_rounds();
    assert!(game.is_over());
    let mut csv = Vec::new();
    game.write_csv(&mut csv).unwrap();
    let expected = "rank,name,total,round 1,round 2\n1,'=Cy,4,0,4\n2,Ann,0,7,-7\n2,Bob,0,14,-14\n2,Banks at 10,0,14,-14\n";
    assert_eq!(String::from_utf8(csv).unwrap(), expected);
    game.undo();
    assert_eq!(scores(&game), [7, 14, 4, 14]);
}

#[test]
fn a_game_that_a_release_stored_still_opens() {
    let stored = include_str!("../../../tests/fixtures/class-v1.json");
    assert_eq!(
        serde_json::from_str::<ClassGame>(stored).unwrap(),
        two_rounds()
    );
    assert!(serde_json::from_str::<ClassGame>(&stored.replace("tap 2", "tap 9")).is_err());
}

#[test]
fn a_wrong_tap_is_undone_by_another_until_the_next_throw() {
    let mut game = class(Rules::TwoDice, 1, None);
    assert_eq!(game.apply(Act::Tap(0)), Err(ClassRefusal::NothingToBank));
    for act in [dice(6, 5), Act::Tap(0), Act::Tap(1), Act::Tap(2)] {
        game.apply(act).unwrap();
    }
    assert!(game.is_over());
    game.apply(Act::Tap(1)).unwrap();
    assert_eq!(
        (scores(&game), game.is_over()),
        (vec![11, 0, 11, 11], false)
    );
    game.apply(dice(2, 2)).unwrap();
    assert_eq!(
        game.apply(Act::Tap(0)),
        Err(ClassRefusal::SatEarlier("Ann".into()))
    );
}

#[test]
fn each_pupil_scores_what_a_game_of_their_own_would_give_them() {
    for (seed, &rules) in (0..120).zip(Rules::ALL.iter().cycle()) {
        let mut game = class(rules, 8, Some(seed));
        let setup = Setup::new(rules, 2).unwrap().with_goal(1000).unwrap();
        let mut alone = [(); 4].map(|()| Game::new(setup));
        let (mut thrown, mut whims) = (SeededDice::new(seed), SeededDice::new(!seed));
        while !game.is_over() {
            if game.is_round_over() {
                game.apply(Act::NextRound).unwrap();
                // The other seat of each private game only passes the turn back.
                let bust = rules
                    .throws()
                    .into_iter()
                    .find(|(it, _)| rules.score(*it) == Some(pig_core::Outcome::Bust));
                alone
                    .iter_mut()
                    .for_each(|own| _ = own.play(Move::Throw(bust.unwrap().0)).unwrap());
            }
            let throw = game.next_throw().unwrap();
            assert_eq!(Some(throw), thrown.throw(rules));
            game.apply(Act::Throw(throw)).unwrap();
            for (index, own) in alone
                .iter_mut()
                .enumerate()
                .filter(|(_, own)| own.position().seat() == 0)
            {
                own.play(Move::Throw(throw)).unwrap();
                let sits = match index {
                    3 => own.position().turn_total() >= 10,
                    _ => matches!(whims.throw(Rules::Classic), Some(Throw::Die(1 | 2))),
                };
                if own.can_hold() && sits {
                    own.play(Move::Hold).unwrap();
                    assert_eq!(game.apply(Act::Tap(index)).is_ok(), index < 3);
                }
            }
            game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        }
        assert_eq!(
            scores(&game),
            alone.map(|own| i64::from(own.position().scores()[0]))
        );
        let counts = game.counts();
        assert_eq!(
            counts.iter().map(|count| count.seen).sum::<usize>(),
            game.all_throws().count()
        );
        assert!((counts.iter().map(|count| count.chance).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}

#[test]
fn undo_takes_back_the_last_tap_even_if_that_stood_somebody_up() {
    let mut game = class(Rules::TwoDice, 1, None);
    for act in [dice(2, 3), Act::Tap(0), Act::Tap(1), Act::Tap(0)] {
        game.apply(act).unwrap();
    }
    game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(scores(&game), [0, 5, 0, 0]);
    game.undo();
    assert_eq!(scores(&game), [5, 5, 0, 0]);
}
