//! `cargo xtask web-bench`: the page's speed in Chromium, with the CPU slowed four times.
#![expect(clippy::print_stdout, reason = "a developer reads this output")]

use pig_tests::browser::{Host, PAUSE, Tab};
use serde_json::json;

const RUNS: usize = 5;
const GAMES: usize = 1000;
/// Milliseconds from a click until the first frame that has what a selector finds.
const CLICK: &str = "const [control, awaited] = arguments, start = performance.now(); \
    document.querySelector(control).click(); \
    return new Promise(done => { const look = () => document.querySelector(awaited) \
        ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look); requestAnimationFrame(look) })";

fn main() {
    let (host, tab) = (Host::default(), Tab::blank());
    tab.prepare("(function look() { document.querySelector('.door') ? window.playable = performance.now() : requestAnimationFrame(look) })()");
    tab.visit(&host.address())
        .until("navigator.serviceWorker.controller");
    let logs = Vec::from_iter((0..GAMES).map(|seed| {
        let game = ["dice", "dice --rules classic", "pigs", "pigs --rules boxed"][seed % 4];
        let line = format!("pig-cli {game} --players Ann,cpu --seed {seed} --log log.txt --force");
        tab.sandbox.run(&line, "y y n ".repeat(500)).exits(0);
        tab.sandbox.read("log.txt")
    }));
    tab.run(
        "arguments[0].forEach((log, id) => localStorage['pig.game.' + id] = log)",
        json!([logs]),
    );
    tab.value(
        "localStorage['pig.help'] = JSON.stringify({ chances: true, hints: true, coach: true })",
    );
    tab.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));

    tab.command("/timeouts", json!({ "script": 300_000 }));
    println!("| job | median | slowest |\n|---|---|---|");
    let click = |control: &str, awaited: &str| tab.run(CLICK, json!([control, awaited])).as_f64();
    let home = || {
        tab.value("location.hash = ''");
        tab.reload().until("window.playable")
    };
    row("Playable after a cached load", || {
        home().value("playable").as_f64()
    });
    row("A record of 1,000 games, from a fresh load", || {
        home();
        click("[href='#/record']", ".league")
    });
    row("A tap on Start", || {
        home().tap("Play the computer").sees("Start");
        std::thread::sleep(PAUSE);
        click(".big.go", ".board")
    });
    let late_game = logs[3]
        .lines()
        .take(logs[3].lines().count() - 2)
        .collect::<Vec<_>>()
        .join("\n")
        + "\n# played with hints\n# played with the coach\n";
    // With another name, each run's file is a new game.
    let runs = std::cell::Cell::new(0);
    let fresh = || late_game.replace("cpu", &format!("Bob {}x", runs.replace(runs.get() + 1)));
    row("A tap on Roll, with all the help on", || {
        home().opens(fresh()).sees("%");
        click(".controls .go", ".tumbling")
    });
    row("A tap on a real throw", || {
        home()
            .opens(fresh().replace("seed: 3", "throws: manual"))
            .sees("%");
        click(".key", ".landed")
    });

    let lesson = |part: &str| home().tap("For a class").tap(part);
    row("Trying a rule, from its last key", || {
        lesson("3. Try").sees("of games won");
        tab.pastes(".rule", "turn >= 22 + (other - own) / 8 or rolls >= ")
            .until("document.querySelector('.answer[inert]')");
        let time = tab.run(&format!("const field = document.querySelector('.rule'); field.value += 7; \
            field.onclick = () => field.dispatchEvent(new InputEvent('input', {{ bubbles: true }})); {CLICK}"),
            json!([".rule", ".answer:not([inert])"]));
        tab.value("localStorage.removeItem('pig.rule')");
        time.as_f64()
    });
    for count in [30, 100] {
        let rule = |pupil: usize| match pupil % 2 {
            0 => format!(
                "turn >= {} + (other - own) / {}",
                15 + pupil % 13,
                5 + pupil % 7
            ),
            _ => format!("rolls >= {} or turn >= {}", 3 + pupil % 5, 18 + pupil % 17),
        };
        let sheet =
            String::from_iter((0..count).map(|pupil| format!("Pupil {pupil}x,{}\n", rule(pupil))));
        row(
            &format!("A contest of {count}, half of whom count rolls"),
            || {
                tab.value("localStorage.removeItem('pig.contest')");
                lesson("4. The contest").pastes(".rule", &sheet);
                std::thread::sleep(PAUSE);
                click(".rule + button", ".places")
            },
        );
    }

    row("1,000 turns of the experiment, with pigs", || {
        lesson("2. Experiment")
            .tap("Pass the Pigs")
            .tap("Whole turns");
        std::thread::sleep(PAUSE);
        click(".batches :last-child", ".turns i:not([style='width:0.0%'])")
    });
    row("A slider of the what-if board", || {
        home()
            .tap("Puzzles")
            .tap("What if?")
            .sees("Where a perfect player holds");
        std::thread::sleep(PAUSE);
        let time = tab.run(&format!("const slider = document.querySelector('[type=range]'); slider.value = 7; \
            slider.onclick = () => slider.dispatchEvent(new InputEvent('input', {{ bubbles: true }})); {CLICK}"),
            json!(["[type=range]", "[data-for='7']"]));
        time.as_f64()
    });
}

fn row(job: &str, measure: impl Fn() -> Option<f64>) {
    let mut times = [(); RUNS].map(|()| measure().expect("it is a time"));
    times.sort_by(f64::total_cmp);
    println!(
        "| {job} | {:.0} ms | {:.0} ms |",
        times[RUNS / 2],
        times[RUNS - 1]
    );
}
