//! The score keeper.

use pig_core::{Move, Rules};
use pig_notation::{Call, parse_call};
use pig_tests::programs::{Sandbox, run};

#[test]
fn calls_mean_what_players_mean() {
    use Rules::{Big, Boxed, Classic, PigsClassroom};
    for (rules, line, meant) in [
        (Boxed, "Pig Out", "nodot+dot"),
        (Boxed, "pig o", "nodot+dot"),
        (PigsClassroom, "pi", "nodot+dot"),
        (Boxed, "sider", "nodot+nodot"),
        (Boxed, "double sider", "nodot+nodot"),
        (Boxed, "trotter", "trotter+nodot"),
        (Boxed, "si ra", "nodot+razorback"),
        (Boxed, "double razorback", "razorback+razorback"),
        (Boxed, "dou lean jow", "jowler+jowler"),
        (Boxed, "razor back", "razorback+nodot"),
        (Boxed, "le", "jowler+nodot"),
        (Boxed, "tr, sn\r", "trotter+snouter"),
        (Boxed, "no dot dot", "nodot+dot"),
        (Boxed, "Sider (no dot) & Leaning Jowler", "nodot+jowler"),
        (Boxed, "oi", "oinker"),
        (Boxed, "makin bacon", "oinker"),
        (Boxed, "Makin' Bacon", "oinker"),
        (Boxed, "snouter and trotter", "snouter+trotter"),
        (Boxed, "bank", "hold"),
        (Classic, "pass", "hold"),
        (Big, "3 and 4", "3+4"),
        (Boxed, "piggy", "piggyback"),
        (Boxed, "piggy back", "piggyback"),
        (Big, "3 4", "3+4"),
        (Big, "double 6", "6+6"),
        (Classic, " 4 ", "4"),
        (Classic, "ho", "hold"),
        (Classic, "N", "hold"),
        (Boxed, "un", "undo"),
        (Boxed, "q", "quit"),
    ] {
        let expected = match meant {
            "undo" => Call::Undo,
            "quit" => Call::Quit,
            _ => Call::Play(meant.parse().map_or(Move::Hold, Move::Throw)),
        };
        assert_eq!(parse_call(line, rules), Ok(expected), "{line}");
    }
}

#[test]
fn a_doubtful_call_is_never_guessed() {
    for (rules, lines) in [
        (
            Rules::Boxed,
            "t|do|pig|dot|dot sider|trotter +|double|tr sn ra|12 45|hold hold|y|double hold",
        ),
        (
            Rules::PigsClassroom,
            "oinker|piggyback|70|100 5|99 33|2 razorback|double 5|sider sider",
        ),
        (Rules::Classic, "7|0|3 4|4 hold|trotter|-4|4.5"),
        (Rules::Big, "3|34|3 4 5|3 +"),
    ] {
        for line in lines.split('|') {
            assert!(parse_call(line, rules).is_err(), "{line}");
        }
    }
}

#[test]
fn undo_crosses_turns_wipeouts_computers_and_the_end() {
    let lines = "undo|hold|double trotter|hold|sn|hold|tr|undo|pig out|oinker|undo|what\
                 |double jowler|hold|trotter|undo|quit";
    let sandbox = Sandbox::default();
    let flags = "--rules boxed --goal 50 --players Ann,Max=hold-15 --manual --log log.txt";
    let kept = sandbox
        .run(&format!("pig-cli pigs {flags}"), lines.replace('|', "\n"))
        .exits(0);
    let turns = "Ann: trotter+trotter hold\nMax: snouter+nodot nodot+dot\nAnn: jowler+jowler\n";
    assert_eq!(sandbox.read("log.txt").split_once("\n\n").unwrap().1, turns);
    let from_log = sandbox.run("pig-replay log.txt", "").exits(0);
    assert_eq!(run("pig-replay -", &kept.out).exits(0).out, from_log.out);
    insta::assert_snapshot!(kept);
}

#[test]
fn the_end_of_input_is_a_failure_only_before_the_end_of_the_game() {
    run("pig-cli pigs --manual", "trotter\nhold").exits(0);
    run("pig-cli pigs --manual", "trotter\nhold\nundo")
        .exits(1)
        .says("input ended");
}

#[test]
fn an_unclear_call_says_what_it_could_mean() {
    for (line, advice) in [
        ("razerback", "did you mean razorback?"),
        ("pi", "pig out or piggyback"),
        ("do tr", "double or dot"),
        ("skipp", "did you mean skip?"),
    ] {
        let message = parse_call(line, Rules::Boxed).unwrap_err().message;
        assert!(message.ends_with(advice), "{message}");
    }
}

#[test]
fn a_hog_calls_transcript_and_log_replay_as_they_were_played() {
    let sandbox = Sandbox::default();
    let line = "pig-cli pigs --rules boxed --players Ann,Bob --manual --log game.txt";
    let typed = "Bob +95\nBob calls pig out\npig out\nsider\nhold\nBob calls sider\ntrotter\nundo\nredo\nundo\nBob calls trotter\ntrotter\n";
    let played = sandbox
        .run(line, typed)
        .exits(0)
        .says("the hog call was right, but the throw has no points");
    let played = played
        .says("Ann: throw (Bob calls sider)")
        .says("the hog call was wrong");
    sandbox.write("shown.txt", &played.out);
    for file in ["game.txt", "shown.txt"] {
        let game = sandbox
            .run(&format!("pig-replay {file} --json"), "")
            .exits(0)
            .json();
        assert_eq!(
            [0, 1].map(|seat| game["players"][seat]["score"].as_u64()),
            [Some(0), Some(106)],
            "{file}"
        );
        sandbox
            .run(&format!("pig-replay {file} --check"), "")
            .exits(0);
    }
    assert!(
        sandbox
            .read("game.txt")
            .ends_with("Ann: trotter+nodot\n= score Ann, -10\n= score Bob, +10\n")
    );
}
