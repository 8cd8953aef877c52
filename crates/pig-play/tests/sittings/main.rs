//! Whole sittings, with no terminal.

mod keeping_score;

use pig_core::{Decision, GameKind, Step, StrategyName};
use pig_notation::{Log, Settings, Source, Table, Throws};
use pig_play::{
    Adviser, Aids, Command, Finished, Happening, Play, Tally, in_stronger_seat, records, rematch,
    with_computer,
};

const HINTS: Aids = Aids {
    hints: true,
    coach: false,
};
const COACH: Aids = Aids {
    hints: false,
    coach: true,
};

fn table(game: GameKind, rules: &str, players: &str) -> Table {
    let mut settings = Settings::default();
    settings.game = Some(game);
    settings.rules = Some(rules.into());
    settings.players = Some(players.parse().unwrap());
    settings.table().unwrap()
}

fn begin(table: Table, throws: Throws, aids: Aids) -> Play {
    let mut play = Play::new(Log::new(table, throws)).unwrap();
    play.set_aids(aids).unwrap();
    play
}

fn source(play: &Play) -> Source {
    Source::from_bytes(play.log().text().as_bytes()).unwrap()
}

/// Plays to the end, with people who `choose`, and gives back what the coach said.
fn finish(play: &mut Play, choose: impl Fn(&mut Play) -> Decision) -> Vec<String> {
    let mut said = Vec::new();
    loop {
        let command = match play.step() {
            Step::Ask if choose(play) == Decision::Hold => Command::Hold,
            Step::Ask | Step::Throw => Command::Roll,
            Step::Hold => Command::Hold,
            Step::Over | Step::TooLong => return said,
        };
        for change in play.apply(command).unwrap() {
            if let Happening::Coached(words) = change.what {
                said.push(words);
            }
        }
    }
}

fn hold_at(total: u32) -> impl Fn(&mut Play) -> Decision {
    move |play| Decision::hold_if(play.game().position().turn_total() >= total)
}

fn obey(play: &mut Play) -> Decision {
    Decision::hold_if(play.hint().unwrap().starts_with("hold"))
}

#[test]
fn a_family_and_a_computer_take_turns_to_start_and_the_tally_matches_the_league() {
    let players = with_computer("Ann, Bob", StrategyName::Optimal).unwrap();
    let mut table = table(GameKind::Dice, "classic", &players.to_string());
    let (mut tally, mut saved) = (Tally::default(), Vec::new());
    let (mut starters, mut winners) = (Vec::new(), Vec::new());
    for seed in 0..6 {
        starters.push(table.players().name(0).to_owned());
        let mut play = begin(table, Throws::Seeded(seed), Aids::default());
        assert!(play.is_estimated());
        finish(&mut play, hold_at(20));
        let names = play.log().table().players();
        winners.extend(
            play.game()
                .winners()
                .map(|seat| names.name(seat).to_owned()),
        );
        tally.add(play.log());
        saved.extend(Finished::read(&source(&play)).unwrap());
        table = rematch(play.log());
    }
    assert_eq!(
        starters,
        ["Ann", "Bob", "Computer", "Ann", "Bob", "Computer"]
    );
    let wins = |name: &str| winners.iter().filter(|winner| *winner == name).count();
    let [ann, bob, computer] = ["Ann", "Bob", "Computer"].map(wins);
    assert_eq!(
        tally.describe(),
        format!("Games won: Ann {ann}, Bob {bob}, Computer {computer}")
    );
    let records = records(&saved, None);
    let league = records.league();
    assert!(league.len() == 2 && league[0].wins >= league[1].wins);
    for record in league {
        assert_eq!((record.games, record.wins), (6, wins(&record.name)));
        assert!(
            record.reviewed.is_empty(),
            "an estimate is no part of the record"
        );
    }
}

#[test]
fn a_person_starts_in_the_stronger_seat() {
    let first = |rules| {
        let table = in_stronger_seat(table(GameKind::Dice, rules, "Ann, cpu"));
        table.players().name(0).to_owned()
    };
    assert_eq!(["classic", "classroom"].map(first), ["Ann", "cpu"]);
}

#[test]
fn hinted_games_count_as_games_but_not_as_improvement() {
    let mut saved = Vec::new();
    for seed in 0..8 {
        let aids = if seed < 4 { COACH } else { HINTS };
        let mut play = begin(
            table(GameKind::Dice, "classic", "Ann, cpu"),
            Throws::Seeded(seed),
            aids,
        );
        if aids.hints {
            finish(&mut play, obey);
        } else {
            finish(&mut play, hold_at(10));
        }
        assert!(play.log().text().starts_with("pig-log: 1\n"));
        saved.extend(Finished::read(&source(&play)).unwrap());
    }
    let [before, after] = [4, 8].map(|games| records(&saved[..games], None).people.remove(0));
    assert_eq!((after.games, after.unaided().len()), (8, 4));
    assert!(before.trend().is_some());
    assert_eq!(after.trend(), before.trend());
    assert!(
        after.reviewed[4..]
            .iter()
            .all(|game| game.is_hinted && game.lost == 0.0)
    );
}

#[test]
fn the_coach_speaks_of_just_the_decisions_that_a_review_calls_mistakes() {
    for (players, seed) in [
        ("Ann, cpu", 1),
        ("Ann, Bob", 2),
        ("Ann, hold-10, Bob, cpu", 3),
    ] {
        for total in [6, 45] {
            let mut play = begin(
                table(GameKind::Dice, "classroom", players),
                Throws::Seeded(seed),
                COACH,
            );
            assert_eq!(play.hint(), None);
            let said = finish(&mut play, hold_at(total));
            let review = pig_solver::Reviewer::default().review_any_table(play.log().history());
            let mut costly = review.unwrap().decisions;
            let players = play.log().table().players();
            costly.retain(|it| it.loss >= 0.02 && !players.is_computer(it.position.seat()));
            assert!(!costly.is_empty());
            assert_eq!(said.len(), costly.len());
            for (words, decision) in said.iter().zip(costly) {
                let (name, risked) = (
                    players.name(decision.position.seat()),
                    decision.position.turn_total(),
                );
                assert!(
                    words.starts_with(&format!("{name}, {}ing at {risked} cost", decision.played))
                );
            }
        }
    }
}

#[test]
fn aids_turned_on_in_mid_turn_outlast_an_undo_and_a_reload() {
    let mut play = begin(
        table(GameKind::Dice, "classroom", "Ann, Bob"),
        Throws::Seeded(42),
        Aids::default(),
    );
    play.apply(Command::Roll).unwrap();
    for aids in [HINTS, Aids::default(), HINTS] {
        play.set_aids(aids).unwrap();
    }
    for command in [
        Command::Hold,
        Command::Undo,
        Command::Roll,
        Command::Hold,
        Command::Roll,
    ] {
        play.apply(command).unwrap();
    }
    assert!(
        play.log()
            .text()
            .ends_with("\nAnn: 2 6 hold\n# played with hints\nBob: 1\n")
    );
    let reopened = Log::reopen(&source(&play)).unwrap();
    assert_eq!(reopened.text(), play.log().text());
    assert_eq!(Aids::recorded(reopened.text()), HINTS);
}

#[test]
fn an_adviser_on_another_thread_plays_and_coaches_the_same_game() {
    for (game, rules, players) in [
        (GameKind::Dice, "classroom", "Ann, cpu"),
        (GameKind::Pigs, "boxed", "Ann, cpu, hold-20, Bob"),
    ] {
        let table = table(game, rules, players);
        let mut solved = begin(table.clone(), Throws::Seeded(7), COACH);
        let expected = finish(&mut solved, hold_at(8));

        let mut play = Play::unsolved(Log::new(table, Throws::Seeded(7))).unwrap();
        play.note_aids(COACH);
        let (mut adviser, mut said) = (Adviser::default(), Vec::new());
        // A remark stands through the computers' moves, so it is new only after a person's.
        let mut has_person_moved = false;
        loop {
            let outlook = adviser
                .outlook(&Log::reopen(&source(&play)).unwrap())
                .unwrap();
            said.extend(outlook.coaching.filter(|_| has_person_moved));
            has_person_moved = !play.computer_moves();
            let holds = match play.step() {
                Step::Ask if play.computer_moves() => outlook.is_hold_best,
                Step::Ask => play.game().position().turn_total() >= 8,
                Step::Over => break,
                step => step == Step::Hold,
            };
            play.apply(if holds { Command::Hold } else { Command::Roll })
                .unwrap();
        }
        assert_eq!(play.log().text(), solved.log().text());
        assert!(!said.is_empty());
        // The page's coach says where to hold, in place of the two chances.
        let remark = |text: &String, end: &str| text[..text.find(end).unwrap()].to_owned();
        let said = Vec::from_iter(said.iter().map(|it| remark(it, ". Here, ")));
        assert_eq!(
            said,
            Vec::from_iter(expected.iter().map(|it| remark(it, " (")))
        );
    }
}
