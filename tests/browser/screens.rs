//! What must hold on every screen, whatever the names.

use pig_tests::browser::Tab;
use serde_json::json;

use crate::SEEDED;

const SIZES: [(u32, u32); 4] = [(360, 640), (375, 553), (640, 360), (1280, 720)];
const NAMES: &str = "<img src><b>x</b>, WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW, \
    李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小龍李小, عبد الرحمن, 🐷, &amp;, G, H";
const BUTTONS: &str = "JSON.stringify([...document.querySelectorAll('.controls > *')].map(it => \
    [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]))";
/// The parts of a game that are off the screen, or cut off by the stage.
const HIDDEN: &str = "[...document.querySelectorAll('.board li, .key, .big, .turn, .caption')].filter(it => { \
    const box = it.getBoundingClientRect(), frame = (it.closest('.stage') ?? document.body).getBoundingClientRect(); \
    return box.bottom > frame.bottom + 1 || box.top < frame.top - 1 || box.right > innerWidth + 1 \
}).map(it => it.className)";

fn still() -> Tab {
    let tab = Tab::start();
    let features = json!([{ "name": "prefers-reduced-motion", "value": "reduce" }]);
    tab.devtools(
        "Emulation.setEmulatedMedia",
        json!({ "features": features }),
    );
    tab
}

#[test]
fn long_names_in_any_script_fit_and_stay_text() {
    let tab = still();
    for (game, throws, key) in [
        ("pigs", "seed: 1", "Roll"),
        ("pigs", "throws: manual", "Sider"),
        ("dice", "throws: manual", "4: "),
    ] {
        tab.opens(format!(
            "pig-log: 1\ngame: {game}\nplayers: {NAMES}\n{throws}\n"
        ));
        for _ in 0..3 {
            tab.tap(key).sees("at risk");
            for (width, height) in SIZES {
                assert_eq!(
                    tab.resize(width, height).value(HIDDEN),
                    json!([]),
                    "{game} {throws} {width}"
                );
            }
            tab.tap(if tab.offers("Hold") { "Hold" } else { key });
        }
        tab.resize(360, 640).tap("Score sheet").sees("&amp;");
        for screen in ["<b>x</b>", "Continue"] {
            let is_sound = "document.documentElement.scrollWidth <= innerWidth && !document.querySelector('img')";
            assert_eq!(tab.sees(screen).value(is_sound), true);
            tab.value("location.hash = '#/games'");
        }
    }
}

#[test]
fn roll_and_hold_never_move() {
    let tab = still();
    for (width, height) in SIZES {
        // Another name makes it another game.
        let helped = SEEDED.replace("Bob", &format!("Bob {width}x"))
            + "# played with hints\n# played with the coach\n";
        let place = tab.resize(width, height).opens(helped).string(BUTTONS);
        for (button, result) in [
            ("Roll", "Rolling wins"),
            ("Hold", "Coach"),
            ("Roll", "6 at risk"),
        ] {
            tab.tap(button).sees(result);
            assert_eq!(tab.string(BUTTONS), place);
        }
    }
}

#[test]
fn the_dice_have_room_on_a_short_phone_and_a_long_caption_fits() {
    let (tab, size) = (
        still(),
        "document.querySelector('.picture svg').getBoundingClientRect().height",
    );
    for (players, throws) in [
        ("Ann, Bob", "seed: 1"),
        ("A, B, C, D", "seed: 1"),
        ("A, B, C, D", "throws: manual"),
    ] {
        tab.opens(format!(
            "pig-log: 1\ngame: dice\nrules: two-dice\nplayers: {players}\n{throws}\n"
        ));
        for (width, height) in [(375, 553), (320, 500)] {
            let least = if throws.contains("manual") {
                30.0
            } else {
                90.0
            };
            let shown = tab.resize(width, height).value(size).as_f64().unwrap();
            assert!(shown >= least, "{players} {throws} {height}: {shown}");
        }
    }
    let name = "W".repeat(32);
    tab.opens(format!("pig-log: 1\ngame: pigs\nrules: boxed\nplayers: {name}, B\nthrows: manual\n\n{name}: oinker\n"));
    for (width, height) in SIZES {
        assert_eq!(
            tab.resize(width, height)
                .sees("loses everything")
                .value(HIDDEN),
            json!([]),
            "{width}"
        );
    }
}

#[test]
fn no_two_numbers_on_a_long_reviews_chart_cover_each_other() {
    let tab = still();
    let line = "pig-cli dice --rules classic --players Ann,Bob --seed 5 --log log.txt";
    tab.sandbox.run(line, "n ".repeat(200)).exits(0);
    tab.opens(tab.sandbox.read("log.txt"))
        .tap("Review")
        .sees("Costly choices");
    let clashes = "(marks => marks.length > 3 && marks.flatMap(a => marks.filter(b => a != b && \
        Math.hypot(a.x - b.x, a.y - b.y) < a.width)).length)([...document.querySelectorAll('.chart .mark')] \
        .filter(it => it.textContent).map(it => it.getBoundingClientRect()))";
    assert_eq!(tab.value(clashes), 0);
}
