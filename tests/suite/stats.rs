//! `stats`.

use std::fs::File;
use std::time::{Duration, SystemTime};

use pig_tests::programs::Sandbox;
use serde_json::json;

use crate::figures::assert_close;

/// Saves games in the order given, each with its players and then its turns.
fn saves(games: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::default();
    for (number, (players, turns)) in (1..).zip(games) {
        let aim = if players.contains(',') {
            "goal: 10\n"
        } else {
            ""
        };
        let name = format!("saves/game-{number}.txt");
        sandbox.write(
            &name,
            format!(
                "pig-log: 2\ngame: dice\n{aim}players: {players}\nthrows: manual\n{}\n",
                turns.replace('|', "\n")
            ),
        );
        let file = File::options()
            .write(true)
            .open(sandbox.path(&name))
            .unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(number))
            .unwrap();
    }
    sandbox
}

const GAMES: [(&str, &str); 9] = [
    ("ann, cpu", "ann: 1|cpu: 6 hold|ann: 2 hold|cpu: 6 hold"),
    (
        "Bob, ANN",
        "Bob: 5 hold|ANN: 3 hold|Bob: 5 hold|ANN: 6 2 hold",
    ),
    ("Ann, Bob", "Ann: 6 4 hold|Bob: 5 5 hold"),
    ("Anne, cpu", "= rename Anne, Ann|Ann: 6 6 5 hold|cpu: 1"),
    ("Ann, Bob", "= score Bob, +10"),
    ("Ann, Bob, Cy", "Ann: 6 6 hold|Bob: 1|Cy: 1"),
    ("Ann", "Ann: 4 hold"),
    ("Ann, Dee", "Ann: 4"),
    ("Ann, Bob", "Ann: 7"),
];

#[test]
fn the_record_sums_the_reviews_of_finished_games() {
    let sandbox = saves(&GAMES);
    let stats = sandbox
        .run("pig-cli stats aNN --json", "")
        .exits(0)
        .says("passed over game-9.txt")
        .json();
    let [ann] = &stats["players"].as_array().unwrap()[..] else {
        panic!("{stats}")
    };
    assert_eq!(
        json!(["name", "games", "wins", "draws", "decisions"].map(|key| &ann[key])),
        json!(["Ann", 6, 3, 1, 9])
    );
    for key in ["lost", "luck"] {
        let of_game = |(number, seat): (usize, usize)| {
            let game = sandbox
                .run(
                    &format!("pig-replay saves/game-{number}.txt --review --json"),
                    "",
                )
                .json();
            game["review"]["players"][seat][key].as_f64().unwrap()
        };
        assert_close(
            ann[key].as_f64().unwrap(),
            (1..).zip([0, 1, 0, 0]).map(of_game).sum(),
        );
    }
    insta::assert_snapshot!(sandbox.run("pig-cli stats", ""));
}

#[test]
fn with_no_games_or_an_unknown_name_it_says_so() {
    assert_eq!(
        saves(&[]).run("pig-cli stats --json", "").exits(0).json(),
        json!({"players": []})
    );
    assert!(
        saves(&[])
            .run("pig-cli stats", "")
            .exits(0)
            .out
            .starts_with("Nobody")
    );
    saves(&GAMES)
        .run("pig-cli stats cpu", "")
        .exits(2)
        .says("nobody called `cpu`");
}
