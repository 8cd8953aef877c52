//! Whole sittings, with no terminal.

use pig_core::{Decision, GameKind, Rules, Step, StrategyName};
use pig_notation::{Log, Settings, Source, Table, Throws};
use pig_play::{
    Adviser, Aids, Command, Finished, Happening, Play, Refusal, Scene, Sheet, Tally, Typed,
    in_stronger_seat, legend, pad, read_line, records, rematch, with_computer,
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

fn real_table(players: &str) -> Play {
    begin(
        table(GameKind::Pigs, "boxed", players),
        Throws::Manual,
        Aids::default(),
    )
}

fn types(play: &mut Play, lines: &str) -> Result<(), Refusal> {
    for line in lines.split(", ") {
        match read_line(line, play.log().table())? {
            Typed::Command(command) => play.apply(command)?,
            other => panic!("{line} is {other:?}"),
        };
    }
    Ok(())
}

fn sheet(play: &Play) -> Vec<String> {
    let Sheet { rows, totals, .. } = Sheet::of(play.log().story());
    let rows = rows
        .iter()
        .map(|row| (row.label(), &row.cells[..totals.len()]));
    rows.chain([("total".into(), &totals[..])])
        .map(|(label, cells)| format!("{label}: {}", cells.join(",")))
        .collect()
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
fn a_turn_by_hand_is_one_step_that_is_logged_as_two() {
    let mut play = real_table("Gran, Tom");
    types(&mut play, "bank 15, feet, hold 5, Tom -2, bank 0").unwrap();
    let (log, turns) = (
        play.log().text().to_owned(),
        "= score Gran, +15\n= skip\nTom: trotter+nodot hold\n",
    );
    assert!(
        log.ends_with(&format!("{turns}= score Tom, -2\n= skip\n")),
        "{log}"
    );
    assert_eq!(
        sheet(&play),
        ["1: 15,5", "adjust: ,-2", "2: 0,", "total: 15,3"]
    );

    types(&mut play, "bank 20").unwrap();
    let mut resumed = Play::new(Log::reopen(&source(&play)).unwrap()).unwrap();
    for play in [&mut play, &mut resumed] {
        types(play, "undo").unwrap();
        assert_eq!(play.log().text(), log);
    }
    types(&mut play, "Tom +20, skip, undo").unwrap();
    assert!(play.log().text().ends_with("= score Tom, +20\n"));
    assert_eq!(
        types(&mut play, "nose, bank 11"),
        Err(Refusal::TurnHasThrows(10))
    );

    types(&mut play, "po, bank 85").unwrap();
    assert_eq!(Vec::from_iter(play.game().winners()), [0]);
    assert_eq!(sheet(&play)[4..], ["3: 85,", "total: 100,23"]);
    types(&mut play, "undo").unwrap();
    assert_eq!(play.game().position().scores(), [15, 23]);
}

#[test]
fn everyday_words_name_throws_but_only_in_full() {
    let play = real_table("Ann, Bob");
    let read = |line| read_line(line, play.log().table());
    for (word, usual) in [
        ("po", "pig out"),
        ("OUT", "pig out"),
        ("feet", "trotter"),
        ("double back", "double razorback"),
        ("nose and feet", "snouter trotter"),
        ("razor back", "razorback"),
        ("piggy back", "piggyback"),
        ("ba", "hold"),
    ] {
        assert_eq!(read(word), Ok(read(usual).unwrap()), "{word}");
    }
    assert!(
        ["fee", "bac", "nos", "ou", "ba 15"]
            .into_iter()
            .all(|line| read(line).is_err())
    );
    assert!(read_line("back 15", &table(GameKind::Pigs, "classroom", "2")).is_err());
    assert!(read_line("Po", real_table("Po, Bob").log().table()).is_err());
}

#[test]
fn the_legend_has_the_points_of_the_rules_in_play() {
    let [boxed, classroom] =
        ["boxed", "classroom"].map(|rules| legend(&table(GameKind::Pigs, rules, "2")).remove(0));
    assert!(boxed.contains("sider (1), trotter (5)") && boxed.contains("double jowler (60)"));
    assert!(boxed.contains("oinker (all lost)") && !classroom.contains("oinker"));
}

#[test]
fn a_real_table_changes_its_players_and_the_rematch_follows() {
    let mut play = real_table("Ann, Tomm, Dad");
    types(
        &mut play,
        "bank 60, rename Tomm to Tom, out, leave Dad, join Gran, bank 40",
    )
    .unwrap();
    let mut tally = Tally::default();
    tally.add(play.log());
    assert_eq!(tally.describe(), "Games won: Ann 1, Tom 0, Dad 0, Gran 0");
    assert_eq!(rematch(play.log()).players().to_string(), "Tom, Gran, Ann");

    let mut play = real_table("Ann, Bob, Cy");
    types(&mut play, "leave Ann, bank 100").unwrap();
    assert_eq!(rematch(play.log()).players().to_string(), "Bob, Cy");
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

#[test]
fn a_pad_has_every_throw_once_with_the_commonest_pigs_first() {
    for &rules in Rules::ALL {
        let total: f64 = pad(rules).iter().map(|key| key.chance).sum();
        assert!((total - 1.0).abs() < 1e-12);
    }
    let names = Vec::from_iter(pad(Rules::Boxed).into_iter().map(|key| key.name));
    assert_eq!(names[..4], ["razorback", "sider", "pig out", "trotter"]);
    assert_eq!(
        [
            names.len(),
            pad(Rules::PigsClassroom).len(),
            pad(Rules::Big).len()
        ],
        [18, 16, 21]
    );
}

#[test]
fn a_scene_tells_what_happened_last() {
    let mut play = real_table("Ann, Bob, Cy");
    for (lines, throws, news) in [
        ("feet, nose", 2, None),
        ("po", 3, Some("Pig out! Ann loses 15")),
        ("back", 1, None),
        ("Cy +3", 1, Some("Cy +3, and now has 3.")),
        ("hold", 1, Some("Bob banks 5")),
        ("bank 12", 0, Some("Cy banks 12")),
        ("oinker", 1, Some("Oinker! Ann loses everything")),
    ] {
        types(&mut play, lines).unwrap();
        let scene = Scene::of(play.log());
        assert_eq!(
            (scene.throws().count(), scene.news.as_deref()),
            (throws, news)
        );
    }
}
