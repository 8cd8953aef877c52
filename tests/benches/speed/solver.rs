//! The solver and the simulator, beside their baselines.

use std::hint::black_box;
use std::time::{Duration, Instant};

use pig_core::{Dice, Rules, SeededDice, Setup, Throw};
use pig_notation::RulesFile;
use pig_solver::{Optimal, simulate};
use pig_tests::textbook::Textbook;

use crate::{fastest, row, shown};

const GAMES: u64 = 2_000_000;

fn timed<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    fastest(runs, || {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    })
}

pub(crate) fn measure() {
    for rules in [Rules::Classic, Rules::TwoDice, Rules::Boxed] {
        let setup = Setup::new(rules, 2).unwrap();
        let solver = timed(if rules == Rules::Classic { 501 } else { 31 }, || {
            Optimal::new(setup)
        });
        let textbook = timed(1, || Textbook::solve(setup, [None, None], 1e-14));
        let ratio = textbook.div_duration_f64(solver);
        let beside = format!(
            "value iteration: {}, {ratio:.0} times as long",
            shown(textbook)
        );
        row(&format!("Solve `{rules}` to 100"), &shown(solver), &beside);
    }
    for rules in [Rules::TwoDice, Rules::Boxed] {
        let setup = Setup::new(rules, 2).unwrap().with_goal(200).unwrap();
        row(
            &format!("Solve `{rules}` to 200"),
            &shown(timed(5, || Optimal::new(setup))),
            "",
        );
    }

    house_rules();

    let (setup, strategies) = (
        Setup::new(Rules::Classic, 2).unwrap(),
        ["hold-20".parse().unwrap(); 2],
    );
    let rate = |time: Duration| GAMES as f64 / time.as_secs_f64() / 1e6;
    let [one, two] = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        rate(timed(9, || {
            pool.install(|| simulate(setup, &strategies, GAMES, 1, |_| {}))
        }))
    });
    let bare = rate(timed(9, bare_loop));
    let beside = format!(
        "a bare loop: {bare:.2} million, so {:.0}% of it",
        100.0 * one / bare
    );
    row(
        "Simulate `hold-20` twice to 100, one thread",
        &format!("{one:.2} million games/s"),
        &beside,
    );
    row(
        "The same on two threads",
        &format!("{two:.2} million games/s"),
        &format!("{:.2} times one", two / one),
    );
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    // Among three or more, `optimal` solves each turn afresh, so it gets fewer games.
    for (table, games) in [
        ("hold-20 hold-25 keep-pace", GAMES),
        ("optimal hold-20", GAMES),
        ("hold-20 hold-25 optimal", 20_000),
        (&["optimal"; 8].join(" "), 1000),
    ] {
        let strategies: Vec<_> = table.split(' ').map(|name| name.parse().unwrap()).collect();
        let setup = setup.with_seats(strategies.len()).unwrap();
        let time = timed(5, || {
            pool.install(|| simulate(setup, &strategies, games, 1, |_| {}))
        });
        let rate = match games {
            GAMES => format!("{:.2} million games/s", rate(time)),
            _ => format!("{:.0} games/s", games as f64 / time.as_secs_f64()),
        };
        let table = if strategies.len() == 8 {
            "eight of `optimal`".into()
        } else {
            format!("`{table}`")
        };
        row(&format!("Simulate {table}, one thread"), &rate, "");
    }
}

fn house_rules() {
    let solve = |runs, text: &str| {
        let file = RulesFile::from_bytes(text.as_bytes(), "mine").unwrap();
        let setup = Setup::new(file.rules(), 2)
            .and_then(|setup| setup.with_goal(100)?.with_finish(file.finish()))
            .unwrap();
        let outcome = if Optimal::new(setup).is_ok() {
            "solved"
        } else {
            "refused"
        };
        (shown(timed(runs, || Optimal::new(setup))), outcome)
    };
    let (classic, _) = solve(501, "game = 'dice'\nfinish = 'first'");
    row("Solve `classic` to 100 from a file", &classic, "");
    // Nearly every throw of these scores, and there is a last turn.
    for (failure, throws) in [
        (
            "8 bust",
            "'1+2' = 'bust', '1+3' = 'bust', '1+4' = 'bust', '1+5' = 'bust'",
        ),
        ("2 bust, 2 wipe out", "'1+2' = 'bust', '1+3' = 'wipeout'"),
    ] {
        let (time, outcome) = solve(
            3,
            &format!("game = 'dice'\ndice = 2\nsides = 20\nbust = []\nthrows = {{ {throws} }}"),
        );
        row(
            &format!("Two 20-sided dice to 100, of whose 400 throws {failure}"),
            &time,
            outcome,
        );
    }
}

/// The second seat's wins, with the same dice but no game.
fn bare_loop() -> u64 {
    let mut dice = SeededDice::new(black_box(1));
    let mut game = || {
        let (mut mover, mut waiter, mut seat) = (0, 0, 0);
        loop {
            let (mut total, wanted) = (0, 20.min(100 - mover));
            while total < wanted {
                let Some(Throw::Die(face @ 2..)) = dice.throw(Rules::Classic) else {
                    total = 0;
                    break;
                };
                total += u32::from(face);
            }
            if mover + total >= 100 {
                return seat;
            }
            (mover, waiter, seat) = (waiter, mover + total, 1 - seat);
        }
    };
    (0..GAMES).map(|_| game()).sum()
}
