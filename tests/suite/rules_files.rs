//! Rules files as users meet them.

use pig_core::{Rules, Setup};
use pig_notation::{RulesFile, write_rules};
use pig_tests::programs::{Run, Sandbox, run};

use crate::house_rules::rules_of;

fn with_file(text: impl AsRef<[u8]>, command: &str, input: &str) -> Run {
    let sandbox = Sandbox::default();
    sandbox.write("mine.toml", text);
    sandbox.run(&format!("{command} --rules mine.toml"), input)
}

#[test]
fn a_printed_built_in_is_that_built_in() {
    for &rules in Rules::ALL {
        let printed = run(&format!("pig-cli rules {} {rules}", rules.game()), "")
            .exits(0)
            .out;
        assert_eq!(rules_of(&printed), rules);
        let play = format!("pig-cli {} --players cpu,hold-9 --seed 5", rules.game());
        let expected = run(&format!("{play} --rules {rules}"), "").out;
        assert_eq!(with_file(&printed, &play, "").out, expected);
        // Under another name it is house rules, and still throws and scores alike.
        let renamed = with_file(printed.replace("name =", "#"), &play, "").out;
        assert!(renamed.lines().skip(2).eq(expected.lines().skip(1)));
    }
    insta::assert_snapshot!(
        ["dice big", "pigs boxed"]
            .map(|set| run(&format!("pig-cli rules {set}"), "").out)
            .join("----\n")
    );
}

#[test]
fn equal_rules_are_kept_once_however_they_are_spelled() {
    let first = rules_of("game = 'dice'\ndice = 2\n[throws]\n'2+1' = 7\n'3+4' = 7");
    let second = rules_of("game = 'DICE'\ndice = 0x2\ngoal = 9\nthrows = { '1 & 2' = 7 }");
    assert!(std::ptr::eq(first.description(), second.description()));
    assert_eq!(rules_of(&write_rules(Setup::new(first, 2).unwrap())), first);
}

#[test]
fn a_file_from_notepad_reads_the_same() {
    let clean = "game = \"dice\"\nname = \"Zoë\"\t# tab\nbust = [6]\n";
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi: Vec<u8> = windows.chars().map(|c| c as u8).collect();
    for bytes in [marked.into_bytes(), utf16, ansi] {
        assert_eq!(
            RulesFile::from_bytes(&bytes, "x").unwrap().rules(),
            rules_of(clean)
        );
    }
}

#[test]
fn each_fault_is_shown_at_its_line() {
    let dice = [
        "bsut = [6]",
        "oinker = [1, 2]",
        "bust = 6",
        "bust = [7]",
        "bust = [99]",
        "bust = []",
        "bust = [1, 2, 3, 4, 5, 6]",
        "sides = 21",
        "sides = \"6\"",
        "sides = -1",
        "dice = 3",
        "goal = 1001",
        "goal = 1e2",
        "finish = \"last\"",
        "finish = all",
        "name = “Mine”",
        "name = \"\"",
        "dice = 2\nsides = 20\ndoubles = 3",
        "sides = 4\nsides = 5",
        "[throws]\n7 = 1",
        "[throws]\n2 = 0",
        "[throws]\n2 = \"busted\"",
        "[throws]\n\"1+1\" = 5",
        "[throws]\ngoal = 10",
        "dice = 2\n[throws]\n7 = \"bust\"",
        "goal\u{a0}= 10",
        "dice = 2\n[throws]\n\"1+2\" = 5\n\"2+1\" = 6",
        "finish=first",
        "dice = 2\n[throws]\n1+1=25",
        "finish =\u{a0}\"first\"",
    ];
    let pigs = [
        "sides = 6",
        "oinker = [2, 1]",
        "oinker = 0.01",
        "[pigs]\ntroter = { weight = 1 }",
        "[pigs]\ntrotter = 12",
        "[pigs]\ntrotter = { weigth = 1 }",
        "[pigs]\njowler = { points = 26 }",
        "[pigs]\nsnouter = { points = 0 }",
        "[pigs]\ntrotter = { weight = 999 }",
        "[throws]\ntrotter = 5",
        "[throws]\noinker = \"bust\"",
    ];
    let files = dice
        .map(|text| format!("game = \"dice\"\n{text}"))
        .into_iter();
    let files = files.chain(pigs.map(|text| format!("game = \"pigs\"\n{text}")));
    let files =
        files.chain(["", "gaem = \"dice\"", "game = \"hog\"", "game = \"pigs\""].map(String::from));
    let errors = files.map(|text| {
        with_file(text.replace('\n', "\r\n"), "pig-cli odds dice", "")
            .exits(2)
            .err
    });
    insta::assert_snapshot!(errors.collect::<String>());
}

#[test]
fn exactly_one_throw_in_a_hundred_may_end_the_turn() {
    let file = |sides| {
        format!("game = 'dice'\ndice = 2\nsides = {sides}\nbust = []\nthrows.'1+1' = 'bust'")
    };
    with_file(file(10), "pig-cli odds dice --hold 5", "").exits(0);
    with_file(file(11), "pig-cli odds dice --hold 5", "")
        .exits(2)
        .says("at least 1 throw in 100");
}

#[test]
fn only_what_version_1_cannot_express_is_logged_as_version_2() {
    for (text, flags, version) in [
        ("game = 'dice'\nname = 'classic'\ngoal = 30", "", 1),
        ("game = 'dice'\nname = 'classic'", "--finish all", 2),
        ("game = 'dice'\nname = 'classic'\nsides = 8", "", 2),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("mine.toml", text);
        let played = sandbox.run(
            &format!("pig-cli dice --rules mine.toml {flags} --seed 1 --log log.txt"),
            "q",
        );
        assert!(
            sandbox
                .read("log.txt")
                .starts_with(&format!("pig-log: {version}\n"))
        );
        assert_eq!(
            played.out.starts_with("Pig, changed classic rules"),
            text.contains("sides")
        );
        sandbox.write("renamed.toml", text.replace("name =", "#"));
        sandbox
            .run("pig-replay log.txt --rules renamed.toml", "")
            .exits(0);
        sandbox
            .run("pig-replay log.txt --rules big", "")
            .exits(2)
            .says("contradicts --rules");
    }
}

#[test]
fn a_file_gives_the_rules_of_notes_and_of_the_score_keeper() {
    let d20 = "game = 'dice'\nsides = 20\nthrows = { 13 = 'wipeout', 20 = 50 }";
    let game = with_file(
        d20,
        "pig-replay - --json",
        "Ann: 18 20 hold\nBob: 7 hold\nAnn: 11 hold\nBob: 13",
    )
    .json();
    assert_eq!(game["status"], "wrong", "the round to 50 was over");
    let game = with_file(
        d20,
        "pig-replay - --json --goal 100",
        "Ann: 18 20 hold\nBob: 7 hold\nAnn: 11 hold\nBob: 13",
    )
    .exits(0)
    .json();
    assert_eq!([0, 1].map(|seat| &game["players"][seat]["score"]), [79, 0]);
    insta::assert_snapshot!(with_file(
        d20,
        "pig-cli dice --manual --goal 100 --finish all",
        "21\n18\n20\nhold\n8\n13\nquit"
    ));

    let sides_differ = "game = 'pigs'\npigs.dot.points = 2\nthrows.'dot+dot' = 3";
    with_file(
        "game = 'pigs'\nthrows = { 'dot+nodot' = 2, 'dot+dot' = 'bust' }",
        "pig-cli pigs --manual",
        "pig out",
    )
    .says("no pig out");
    for call in ["sider", "trotter"] {
        with_file(sides_differ, "pig-cli pigs --manual", call).says("leaves the score open");
    }
}

#[test]
fn the_name_of_the_rules_stays_text_in_a_picture() {
    let sandbox = Sandbox::default();
    sandbox.write("mine.toml", "game = 'dice'\nname = '<b> & co'\ngoal = 5");
    sandbox
        .run("pig-cli odds dice --rules mine.toml --svg map.svg", "")
        .exits(0);
    assert!(
        sandbox
            .read("map.svg")
            .contains("Pig, &lt;b&gt; &amp; co rules")
    );
}
