//! What must hold on every screen, whatever the names.

use pig_tests::browser::Tab;
use serde_json::json;

use crate::SEEDED;

const SIZES: [(u32, u32); 3] = [(360, 640), (640, 360), (1280, 720)];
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
    tab.value(
        "localStorage['pig.help'] = JSON.stringify({ chances: true, hints: true, coach: true })",
    );
    for (width, height) in SIZES {
        let place = tab.resize(width, height).opens(SEEDED).string(BUTTONS);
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
