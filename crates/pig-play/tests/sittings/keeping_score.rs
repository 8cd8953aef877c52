//! Keeping score at a real table: what is typed or tapped, and what the sheet then shows.

use pig_core::{GameKind, Rules};
use pig_notation::{Log, Throws};
use pig_play::{Aids, Play, Refusal, Scene, Sheet, Tally, Typed, legend, pad, read_line, rematch};

use crate::{begin, source, table};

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
