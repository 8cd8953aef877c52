//! `odds`, `compare` and `simulate`.

use insta::assert_snapshot;
use pig_core::Rules;
use pig_tests::programs::{Sandbox, run};
use serde_json::Value;

use crate::figures::assert_close;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn odds_show_the_tables_and_the_map() {
    assert_snapshot!(run("pig-cli odds dice", ""));
}

#[test]
fn odds_fit_80_by_24_for_every_rule_set_and_size() {
    for rules in Rules::ALL {
        for aim in ["", "--goal 1", "--goal 200 --finish round"] {
            let shown = run(
                &format!("pig-cli odds {} --rules {rules} {aim}", rules.game()),
                "",
            )
            .exits(0)
            .out;
            let widest = shown
                .lines()
                .map(console::measure_text_width)
                .max()
                .unwrap();
            // A terminal adds a line of colours to the legend, and then the shell's prompt.
            assert!(widest <= 80 && shown.lines().count() + 2 <= 24, "{shown}");
        }
    }
}

#[test]
fn json_has_the_promised_keys() {
    let opening = run("pig-cli odds dice --json", "").exits(0).json();
    assert_close(number(&opening["win"]), 0.441157455340);
    assert_eq!(
        (&opening["hold"], &opening["best"]),
        (&Value::Null, &"roll".into())
    );
    let position = run(
        "pig-cli odds dice --scores 55,40 --seat 2 --turn-total 15 --json",
        "",
    )
    .json();
    assert_close(number(&position["roll"]), 5.0 / 6.0);
    assert_close(number(&position["hold"]), 0.5);
    let turn = run("pig-cli odds pigs --hold 22 --json", "").json();
    assert_close(number(&turn["expected"]), 9.579883348149);
    assert_eq!(turn["outcomes"][1]["points"], 22);
    let table = run(
        "pig-cli compare dice --rules classic hold-19..20 cpu --json",
        "",
    )
    .json();
    assert_eq!(
        table["strategies"],
        serde_json::json!(["hold-19", "hold-20", "optimal"])
    );
    assert_close(number(&table["seat1_win"][1][2]), 0.491657935453);
}

#[test]
fn extreme_positions_get_plain_answers() {
    let max = u32::MAX;
    for (flags, win) in [
        (format!("--scores {max},0 --seat 2"), 0.0),
        (format!("--scores 0,49 --turn-total {max}"), 1.0),
        (format!("--scores 60,49 --seat 2 --turn-total {max}"), 1.0),
    ] {
        assert_eq!(
            run(&format!("pig-cli odds dice {flags} --json"), "")
                .exits(0)
                .json()["win"],
            win
        );
    }
    assert!(
        !run("pig-cli odds pigs --hold 10000", "")
            .exits(0)
            .out
            .contains("NaN")
    );
}

#[test]
fn the_policy_has_a_row_for_each_run_and_files_are_not_overwritten() {
    let sandbox = Sandbox::default();
    sandbox.write("policy.csv", "mine");
    let line = "pig-cli odds dice --rules classic --csv policy.csv --svg map.svg";
    sandbox.run(line, "").exits(2).says("--force");
    assert!(sandbox.read("policy.csv") == "mine" && !sandbox.path("map.svg").exists());
    sandbox.run(&format!("{line} --force"), "").exits(0);
    let policy = sandbox.read("policy.csv");
    assert!(policy.starts_with("seat,own,other,hold_from,hold_to\n1,0,0,21,"));
    assert!(policy.contains("\n2,41,49,22,26\n2,41,49,28,56\n2,41,49,59,\n"));
    assert_eq!(
        policy.lines().filter(|row| row.ends_with(',')).count(),
        2 * 100 * 100
    );
}

#[test]
fn a_seed_simulates_alike_on_any_number_of_threads_and_in_every_release() {
    let line = "pig-cli simulate dice hold-20 keep-pace hold-12 --games 20000 --seed 9";
    let on = |threads| run(&format!("{line} --threads {threads} --json"), "").exits(0);
    assert_eq!(on(1).out, on(5).out);
    assert_close(
        on(2).json()["seats"]
            .as_array()
            .unwrap()
            .iter()
            .map(|seat| number(&seat["win"]))
            .sum(),
        1.0,
    );
    assert_snapshot!(format!("{}{}", run(line, "").out, on(1).out));
}

#[test]
fn bad_questions_name_their_cause() {
    let cases = [
        ("odds dice --scores 50,10", 2),
        ("odds dice --rules classic --scores 100,10 --seat 2", 2),
        ("odds dice --scores 5", 2),
        ("odds dice --scores -1,3", 2),
        ("odds pigs --rules boxed --goal 201", 2),
        ("compare dice hold20", 2),
        ("compare dice hold-30..10", 2),
        ("compare dice hold-1..4000000000", 2),
        ("simulate dice hold-20", 2),
        ("simulate dice hold-20 best-reply", 2),
        ("simulate dice hold-20 cpu --games 0", 2),
        ("simulate dice hold-1000 hold-1000 --goal 1000", 1),
    ];
    let errors = cases.map(|(line, code)| {
        format!(
            "$ {line}\n{}",
            run(&format!("pig-cli {line}"), "").exits(code).err
        )
    });
    assert_snapshot!(errors.concat());
}

#[test]
fn a_seed_that_the_system_picks_survives_a_double() {
    for _ in 0..5 {
        let result = run("pig-cli simulate dice hold-9 hold-20 --games 1 --json", "").json();
        assert!(result["seed"].as_u64().unwrap() < 1 << 53);
    }
}

#[test]
fn games_that_all_go_one_way_still_have_a_margin() {
    let result = run(
        "pig-cli simulate dice hold-9 hold-20 --games 1 --seed 1 --json",
        "",
    )
    .json();
    for seat in result["seats"].as_array().unwrap() {
        // Wilson's 95% interval for one win in one game is 20.654% to 100%.
        assert!(
            (seat["margin"].as_f64().unwrap() - 0.79346).abs() < 1e-5,
            "{seat}"
        );
    }
}
