//! Turns, endings, undo and the rules of thumb.

use pig_core::{
    Dice, Finish, Game, History, IllegalMove, Move, Position, RuleOfThumb, Rules, SeededDice,
    Setup, StrategyName, Throw,
};

fn table(rules: Rules, seats: usize, goal: u32) -> Setup {
    Setup::new(rules, seats).unwrap().with_goal(goal).unwrap()
}

fn play(setup: Setup, moves: &str) -> Game {
    let mut game = Game::new(setup);
    for word in moves.split(' ') {
        game.play(word.parse().map_or(Move::Hold, Move::Throw))
            .unwrap();
    }
    game
}

fn winners(game: &Game) -> Vec<usize> {
    game.winners().collect()
}

#[test]
fn nothing_is_banked_without_a_hold() {
    let game = play(table(Rules::Classic, 2, 10), "6 6 6 1");
    assert!(!game.is_over());
    assert_eq!(game.position().scores(), [0, 0]);
    assert_eq!(game.position().seat(), 1);
}

#[test]
fn the_first_to_bank_the_goal_wins_at_once() {
    assert_eq!(
        winners(&play(table(Rules::Classic, 2, 10), "6 4 hold")),
        [0]
    );
}

#[test]
fn seat_2_gets_a_last_turn_and_seat_1_does_not() {
    let setup = table(Rules::DiceClassroom, 2, 10);
    let chase = play(setup, "6 4 hold");
    assert!(chase.position().is_last_turn() && !chase.is_over());
    assert_eq!(winners(&chase), []);
    assert_eq!(winners(&play(setup, "6 4 hold 6 5 hold")), [1]);
    assert_eq!(winners(&play(setup, "6 4 hold 6 5 1")), [0]);
    assert_eq!(winners(&play(setup, "6 4 hold 6 hold")), [0]);
    assert_eq!(winners(&play(setup, "6 hold 6 4 hold")), [1]);
}

#[test]
fn equal_highest_scores_draw() {
    let game = play(
        table(Rules::DiceClassroom, 3, 10),
        "6 4 hold 2 hold 5 5 hold",
    );
    assert_eq!(winners(&game), [0, 2]);
}

#[test]
fn the_highest_of_several_past_the_goal_wins() {
    let moves = "2 hold 6 4 hold 6 6 hold 6 5 hold";
    assert_eq!(
        winners(&play(table(Rules::DiceClassroom, 4, 10), moves)),
        [2]
    );
}

#[test]
fn a_wipeout_takes_the_banked_score() {
    let game = play(table(Rules::TwoDice, 2, 100), "6+6 hold 2+3 hold 4+4 1+1");
    assert_eq!(game.position().scores(), [0, 5]);
}

#[test]
fn a_player_who_is_out_is_skipped_and_cannot_win() {
    let setup = table(Rules::Boxed, 3, 100);
    let start = "jowler+jowler hold dot+nodot dot+dot hold piggyback";
    let game = play(setup, &format!("{start} dot+nodot dot+nodot"));
    assert_eq!(game.position().seat(), 1);
    assert_eq!(game.position().leading_rival(), Some(1));
    assert_eq!(winners(&play(setup, &format!("{start} piggyback"))), [2]);
}

#[test]
fn a_round_ends_at_the_last_seat_still_playing() {
    let setup = table(Rules::Boxed, 3, 50)
        .with_finish(Finish::Round)
        .unwrap();
    let game = play(
        setup,
        "dot+nodot dot+nodot piggyback jowler+jowler hold dot+nodot",
    );
    assert_eq!(winners(&game), [0]);
}

#[test]
fn a_table_of_one_plays_one_turn_and_has_no_winner() {
    for (moves, score) in [("dot+trotter hold", 5), ("dot+nodot", 0), ("piggyback", 0)] {
        let game = play(Setup::new(Rules::Boxed, 1).unwrap(), moves);
        assert!(game.is_over());
        assert_eq!(game.position().scores(), [score]);
        assert_eq!(winners(&game), []);
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let setup = table(Rules::Classic, 2, 10);
    let no_oinker = IllegalMove::NoSuchThrow(Throw::Oinker, Rules::Classic);
    for (moves, next, error) in [
        (
            "6 4 hold",
            Move::Throw(Throw::Die(2)),
            IllegalMove::GameOver,
        ),
        ("6 4 hold", Move::Hold, IllegalMove::GameOver),
        ("6 1", Move::Hold, IllegalMove::NothingToHold),
        ("6", Move::Throw(Throw::Oinker), no_oinker),
    ] {
        let mut game = play(setup, moves);
        assert_eq!(game.play(next), Err(error));
        assert_eq!(game, play(setup, moves));
    }
}

#[test]
fn undo_retraces_a_long_game() {
    let mut history = History::new(table(Rules::Classic, 3, 1000));
    let mut dice = SeededDice::new(1);
    let mut earlier = Vec::new();
    while !history.game().is_over() {
        earlier.push(history.clone());
        let next = match history.game().position().turn_total() {
            0..20 => Move::Throw(dice.throw(Rules::Classic).unwrap()),
            _ => Move::Hold,
        };
        history.play(next).unwrap();
    }
    assert!(earlier.len() > 1000);
    while history.undo().is_some() {
        assert_eq!(Some(&history), earlier.pop().as_ref());
    }
    assert!(earlier.is_empty());
}

#[test]
fn rules_of_thumb_hold_where_they_should() {
    use RuleOfThumb::{Hold, KeepPace};
    for (rule, scores, expected) in [
        (Hold(20), [30, 0], 20),
        (Hold(20), [0, 295], 5),
        (Hold(20), [310, 200], 111),
        (KeepPace, [310, 299], 12),
        (KeepPace, [3, 0], 21),
        (KeepPace, [4, 0], 22),
        (KeepPace, [0, 3], 21),
        (KeepPace, [0, 4], 20),
        (KeepPace, [0, 250], 1),
        (KeepPace, [270, 0], 55),
        (KeepPace, [271, 0], 300),
        (KeepPace, [0, 271], 29),
    ] {
        let position = Position::new(table(Rules::DiceClassroom, 2, 300), 1, &scores, 0).unwrap();
        assert_eq!(rule.holds_from(&position), expected, "{rule:?} {scores:?}");
    }
    let alone = Position::opening(Setup::new(Rules::Classic, 1).unwrap());
    assert_eq!(KeepPace.holds_from(&alone), 21);
    assert_eq!(Hold(500).holds_from(&alone), 500);
}

#[test]
fn strategy_names_are_strict() {
    for name in ["hold-1", "hold-1000", "keep-pace", "optimal", "best-reply"] {
        assert_eq!(name.parse::<StrategyName>().unwrap().to_string(), name);
    }
    for name in [
        "hold-0",
        "hold-",
        "hold-+5",
        "hold20",
        "hold-99999999999",
        "",
    ] {
        assert!(name.parse::<StrategyName>().is_err(), "{name}");
    }
}
