//! Corrections at a real table.

use pig_core::{Finish, Move};
use pig_notation::{Amendment, Log, Source, Throws};
use pig_tests::programs::{Run, Sandbox};
use pig_tests::readers::assert_reads_as;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::properties::{config, legal_move, play_command, tables};

/// Types the lines, which `|` separates. It gives the run, the log, and the log's JSON.
fn keep(flags: &str, lines: &str) -> (Run, String, Value) {
    let sandbox = Sandbox::default();
    let kept = sandbox
        .run(
            &format!("pig-cli {flags} --manual --log log.txt"),
            lines.replace('|', "\n") + "\nquit",
        )
        .exits(0);
    let game = sandbox.run("pig-replay log.txt --json", "").exits(0).json();
    assert_eq!(
        sandbox
            .run("pig-replay - --json", &kept.out)
            .exits(0)
            .json()["verdict"],
        "ok"
    );
    (kept, sandbox.read("log.txt"), game)
}

fn scores(game: &Value) -> Vec<u64> {
    let players = game["players"].as_array().unwrap().iter();
    players
        .map(|player| player["score"].as_u64().unwrap())
        .collect()
}

#[test]
fn each_correction_is_logged_and_told() {
    let lines =
        "4|bo+ 10|5|hold|Ann −20|skip|join  Gran |rename tomm TO Tom|leave Bob|6|Gran +3|undo";
    let (kept, log, game) = keep("dice --players Ann,Bob,Tomm", lines);
    assert_eq!(scores(&game), [0, 10, 0, 0]);
    insta::assert_snapshot!(log + "\n" + &kept.out);
}

#[test]
fn a_bad_correction_changes_nothing() {
    let lines = [
        "Zed +5",
        "An +5",
        "Anna +99999",
        "leave",
        "leave Zed",
        "join Ivy",
        "join 5",
        "join Ivy +10",
        "rename Anna to anne",
        "rename Anna",
        "rename Anna to a:b",
        "rename Anna to hold-20",
        "skip Anna",
        "Anna 5",
        "+10",
        "join Ivy and Jo",
    ];
    let (kept, log, _) = keep("dice --players Anna,Anne,C,D,E,F,G,H", &lines.join("|"));
    assert!(log.starts_with("pig-log: 1\n") && log.ends_with("throws: manual\n\n"));
    let warnings: Vec<_> = kept
        .err
        .lines()
        .filter(|line| line.starts_with("warning"))
        .collect();
    assert_eq!(warnings.len(), lines.len());
    insta::assert_snapshot!(warnings.join("\n"));
}

#[test]
fn reaching_the_goal_by_a_correction_counts_as_banking_it() {
    for (finish, lines, winners) in [
        (Finish::First, "4|B +50", json!(["B"])),
        (Finish::First, "4|A +50", json!(["A"])),
        (Finish::Round, "A +50|1", json!([])),
        (Finish::Round, "A +50|1|1", json!(["A"])),
        (Finish::Round, "C +50", json!(["C"])),
        (Finish::Round, "4|B +50|hold", json!([])),
        (Finish::Round, "4|B +50|hold|1", json!(["B"])),
        (Finish::Round, "A +50|B +49|6|C +50|hold", json!(["B"])),
        (Finish::Round, "A +54|5|B +50|1", json!(["B"])),
        (Finish::All, "1|1|A +50|1", json!([])),
        (Finish::All, "1|1|A +50|1|1", json!(["A"])),
        (Finish::Round, "A +50|A -1|1|1", json!([])),
        (Finish::All, "C +50|1", json!([])),
        (Finish::All, "C +50|1|B +50", json!(["B", "C"])),
        (Finish::All, "C +50|leave C|1|1", json!([])),
        (Finish::First, "B +9|leave B|leave C", json!(["A"])),
    ] {
        let (.., game) = keep(&format!("dice --players A,B,C --finish {finish}"), lines);
        assert_eq!(game["winners"], winners, "{finish}: {lines}");
    }
}

#[test]
fn a_players_whole_name_comes_before_a_throw() {
    assert_eq!(
        scores(&keep("pigs --players Dot,Bob", "Dot +10|dot+trotter|hold").2),
        [15, 0]
    );
}

#[test]
fn a_line_that_could_be_a_throw_or_a_correction_is_asked_again() {
    for (game, name, lines) in [
        ("pigs", "John", "Jo +10|jo+10|Jo + 10|Jo 10|Jo, 10|10 Jo"),
        ("pigs", "Rachel", "Ra +10"),
        ("pigs", "Trevor", "Tr +10"),
        ("pigs", "Noah", "No +10"),
        ("pigs", "Jo", "Jo 10"),
        ("dice --rules two-dice", "Dora", "Do +4"),
    ] {
        let (kept, _, game) = keep(&format!("{game} --players Ann,{name}"), lines);
        let asked = kept.err.matches(&format!("type `{name} +")).count();
        assert_eq!(asked, lines.split('|').count(), "{kept}");
        assert_eq!((scores(&game), &game["turns"]), (vec![0, 0], &json!([])));
    }
    for (flags, lines, expected) in [
        ("pigs --players Ann,John", "Joh +10|Jo -3|jo|hold", [15, 7]),
        (
            "dice --rules big --players Dora,4th",
            "dou 4|4 +3|hold",
            [23, 0],
        ),
    ] {
        assert_eq!(scores(&keep(flags, lines).2), expected, "{lines}");
    }
}

#[test]
fn a_turns_score_includes_the_corrections_made_during_it() {
    for (lines, expected) in [
        ("6|6|Ann +50", json!([["Ann", 62]])),
        ("6|Ann +5", json!([["Ann", 5]])),
        (
            "6|Ann +5|skip|Ann +9|4|Ann +1|hold",
            json!([["Ann", 5], ["Bob", 4]]),
        ),
        (
            "6|hold|Ann +5|skip|3|Ann -2|leave Ann",
            json!([["Ann", 6], ["Ann", 9]]),
        ),
    ] {
        let (.., game) = keep("dice --players Ann,Bob", lines);
        let turns = game["turns"].as_array().unwrap().iter();
        let found: Value = turns
            .map(|turn| json!([turn["player"], turn["score"]]))
            .collect();
        assert_eq!(found, expected, "{lines}");
    }
}

#[test]
fn a_name_alone_neither_banks_nor_wipes_out() {
    let lines = "tr|hold|tr|Pa|pig out|ma|jo|jow|ba";
    let (kept, _, game) = keep("pigs --rules boxed --players Ma,Pa,Jo", lines);
    kept.says("`Pa` could be a hold (type `hold`), or the player Pa");
    assert_eq!(scores(&game), [5, 0, 15]);
}

#[test]
fn a_player_who_left_is_told_how_to_come_back() {
    let (kept, ..) = keep("dice --players Ann,Bob,Cy", "leave Bob|join bob");
    kept.says("join under another name");
}

#[test]
fn computers_and_hints_follow_the_table_as_it_grows() {
    let flags = "dice --players Ann,Max=optimal --hints";
    let (kept, log, _) = keep(
        flags,
        "join Cy|4|undo|undo|4|hold|6|Max +43|Ann +9|undo|6|6",
    );
    kept.says("are estimates").says("(to win");
    assert!(log.ends_with("= score Max, +43\nMax: 6 hold\n"), "{log}");
}

#[test]
fn only_a_rename_leaves_a_game_its_review() {
    for (correction, code) in [("rename Ann to Anna", 0), ("Bob +1", 2), ("skip", 2)] {
        let (_, log, _) = keep("dice --players Ann,Bob", &format!("4|{correction}"));
        Sandbox::default()
            .run("pig-replay - --review", log)
            .exits(code);
    }
}

#[test]
fn an_edited_log_with_corrections_resumes_whole() {
    let text = "pig-log: 2\ngame: dice\nplayers: Ann, Bob\nthrows: manual\n=join  Cy # late\nAnn: 4\n= score cy,+5\nBob: 3\n";
    let mut log = Log::reopen(&Source::from_bytes(text.as_bytes()).unwrap()).unwrap();
    assert!(
        log.text()
            .ends_with("= join Cy # late\nAnn: 4\n= score Cy, +5\nAnn: hold\nBob: 3\n"),
        "{}",
        log.text()
    );
    while log.undo().is_some() {}
    assert_eq!(log.undo_amendment(), Some(Amendment::Join("Cy".into())));
    assert!(log.text().starts_with("pig-log: 1\n") && log.text().ends_with("\n# late\n"));
}

#[derive(Clone, Debug)]
enum Step {
    Move(u8),
    Amend(Amendment),
    Undo,
}

fn steps() -> impl Strategy<Value = Step> {
    let name = || {
        select(&["Gran", "Ann", "skip", "a to b", "Correction", "Zoë-1"][..]).prop_map(String::from)
    };
    let amendment = prop_oneof![
        3 => (0..4usize, -20..20).prop_map(|(seat, points)| Amendment::Score(seat, points)),
        1 => Just(Amendment::Skip),
        1 => name().prop_map(Amendment::Join),
        1 => (0..4usize).prop_map(Amendment::Leave),
        1 => (0..4usize, name()).prop_map(|(seat, name)| Amendment::Rename(seat, name)),
    ];
    prop_oneof![4 => any::<u8>().prop_map(Step::Move), 3 => amendment.prop_map(Step::Amend), 2 => Just(Step::Undo)]
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn moves_corrections_and_undos_replay_and_resume_to_the_same_table(
        table in tables(1..=4).prop_filter("people only", |table| table.players().strategies().all(|s| s.is_none())),
        steps in vec(steps(), 1..90),
        pause in 0..90usize,
    ) {
        // Undo is modelled by going back to a copy, so that it shares no code with the real one.
        let mut logs = vec![Log::new(table.clone(), Throws::Manual)];
        let mut typed = Vec::new();
        for step in steps {
            let mut log = logs[logs.len() - 1].clone();
            let players = log.table().players().clone();
            let line = match step {
                Step::Undo => None,
                Step::Move(byte) => legal_move(log.history(), byte).inspect(|&played| _ = log.play(played)).as_ref().map(Move::to_string),
                Step::Amend(amendment) => log.amend(&amendment).ok().map(|()| match amendment {
                    Amendment::Score(seat, points) => format!("{} {points:+}", players.name(seat)),
                    Amendment::Join(name) => format!("join {name}"),
                    Amendment::Leave(seat) => format!("leave {}", players.name(seat)),
                    Amendment::Rename(seat, name) => format!("rename {} to {name}", players.name(seat)),
                    _ => "skip".into(),
                }),
            };
            match &line {
                Some(_) => logs.push(log),
                None => logs.truncate((logs.len() - 1).max(1)),
            }
            typed.push(line.unwrap_or("undo".into()) + "\n");
        }
        let expected = &logs[logs.len() - 1];
        let (first, second) = typed.split_at(pause.min(typed.len()));
        let sandbox = Sandbox::default();
        sandbox.run(&play_command(&sandbox, &table, "--manual"), first.concat() + "quit").exits(0);
        let resumed = sandbox.run("pig-cli resume log.txt", second.concat() + "quit").exits(0);
        prop_assert_eq!(sandbox.read("log.txt"), expected.text());
        let replayed = sandbox.run("pig-replay log.txt", "").exits(0);
        for text in [expected.text(), &resumed.out, &replayed.out].into_iter().filter(|text| !text.is_empty()) {
            assert_reads_as(text, expected.table(), expected.history());
        }
    }
}
