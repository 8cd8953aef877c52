//! A lesson on a projector.

use pig_tests::browser::Tab;
use serde_json::{Value, json};

const NAMES: [&str; 5] = ["Ann", "Bob", "Zoë", "=Dee", "<b>Eve"];

pub(crate) fn projector() -> Tab {
    let tab = Tab::start();
    tab.resize(1280, 720).tap("For a class");
    tab
}

fn scores(tab: &Tab) -> Value {
    tab.value("[...document.querySelectorAll('.pupils b')].map(it => +it.textContent)")
}

/// Presses the main button until it is heeded, since it ignores a bounce.
fn advance(tab: &Tab, button: &str) {
    let stored = || tab.string("localStorage['pig.class']");
    let before = stored();
    tab.wait_for(button, || {
        (stored() != before || tab.tap(button).string("localStorage['pig.class']") != before)
            .then_some(())
    });
}

/// The ranking on the screen, as rank, name and chance.
pub(crate) fn ranking(tab: &Tab) -> Value {
    tab.until("document.querySelector('.standings:not([inert]) .places')");
    tab.value("[...document.querySelectorAll('.places li > button')].map(it => [...it.querySelectorAll('b')].map(it => it.textContent).join(' '))")
}

#[test]
fn a_whole_lesson_goes_from_standing_up_to_the_contest() {
    let tab = projector();
    tab.tap("1. The whole class")
        .pastes("[name=names]", &format!("Name\n1. {}", NAMES.join("\r\n")));
    tab.sees("5 names")
        .types("[name=rounds]", "2")
        .tap("We throw for real")
        .tap("Banks at 10")
        .tap("Start");
    tab.tap("4: ")
        .tap("Ann")
        .tap("6: ")
        .tap("Bob")
        .tap("Zoë")
        .tap("=Dee")
        .tap("Zoë")
        .sees("2 standing");
    tab.tap("Ann").sees("sat down before the last throw");
    tab.reload().tap("1: ").sees("Bust!");
    assert_eq!(scores(&tab), json!([4, 10, 0, 10, 0, 10]));
    advance(&tab, "Next round");
    tab.tap("5: ")
        .tap("Bob")
        .tap("2: ")
        .tap("Undo")
        .sees("5 at risk")
        .tap("1: ")
        .sees("Bob wins!");
    let csv = tab
        .tap("Results")
        .sees("5 throws")
        .sees("1\t20.0%\t16.7%")
        .tap("Save as CSV")
        .downloaded("class-");
    assert!(
        csv.starts_with(
            "\u{feff}rank,name,total,round 1,round 2\n1,Bob,15,10,5\n2,'=Dee,10,10,0\n"
        ),
        "{csv}"
    );

    tab.back()
        .sees("Bob wins!")
        .back()
        .tap("3. Try a rule")
        .sees("Hold later");
    tab.types(".rule", "turn >= 20 and ohter < 70")
        .sees("did you mean other?");
    assert_eq!(
        tab.string("document.querySelector('mark').textContent"),
        "ohter"
    );
    let rule = "turn >= 20 and other < 70";
    let odds = tab
        .sandbox
        .run(
            &format!("pig-cli odds dice --rules classic --json --strategy '{rule}'"),
            "",
        )
        .json();
    let percent = |chance: &Value| 100.0 * chance.as_f64().unwrap();
    let [first, second] = [0, 1].map(|seat| percent(&odds["against_optimal"][seat]));
    tab.types(".rule", rule).sees(&format!(
        "{first:.2}% going first and {second:.2}% going second"
    ));
    tab.sees(&odds["habits"][0]["habit"].as_str().unwrap()[1..])
        .sees(&format!("{:.1}%", percent(&odds["habits"][0]["cost"])));

    let sheet = |bobs| {
        format!(
            "Name\tRule\nAnn\trolls >= 2\nZoë\t{rule}\n=Dee\thold-25\n<b>Eve\toptimal\nAnn\trolls ≥ 4\nBob\t{bobs}\n"
        )
    };
    tab.back()
        .tap("4. The contest")
        .pastes(".rule", &sheet("turn >= twenty"))
        .tap("Rank what");
    assert_eq!(ranking(&tab).as_array().unwrap().len(), 4);
    assert_eq!(tab.text().matches("built in, not their own").count(), 1);
    tab.sees("is not a known number")
        .types(".rule", "turn >= 20")
        .tap("Rank them again");
    assert_eq!(
        ranking(&tab)[0].as_str().unwrap().split(' ').nth(1),
        Some("<b>Eve")
    );

    tab.sandbox.write("mended.csv", sheet("turn >= 20"));
    let compare = "pig-cli compare dice --rules classic --entries mended.csv --keep-last --html want.html --csv want.csv";
    assert!(
        tab.sandbox
            .run(compare, "")
            .exits(0)
            .err
            .contains("`<b>Eve`: this is a built-in strategy")
    );
    assert_eq!(
        tab.tap("Save as a page").downloaded("contest"),
        tab.sandbox.read("want.html")
    );
    assert!(
        tab.sandbox
            .read("want.csv")
            .contains(",\"this is a built-in strategy")
    );
    assert_eq!(
        tab.tap("Save as CSV").downloaded("contest"),
        format!("\u{feff}{}", tab.sandbox.read("want.csv"))
    );
    let shown = ranking(&tab);
    assert_eq!(ranking(tab.reload()), shown);
}

#[test]
fn forty_names_fit_a_projector_in_large_type_and_the_screen_throws_for_them() {
    let tab = projector();
    tab.tap("Change the rules")
        .tap("Pass the Pigs")
        .tap("Use these rules")
        .tap("1. The whole class");
    let names =
        Vec::from_iter((0..39).map(|index| format!("Amelia {}", char::from(b'A' + index % 26))));
    tab.pastes(
        "[name=names]",
        &format!("{}\n{}", names.join("\n"), "W".repeat(32)),
    )
    .sees("40 names");
    tab.tap("Banks at 10")
        .tap("Banks at 20")
        .tap("Banks at 30")
        .tap("Start")
        .sees("Everyone stands")
        .until("!document.getAnimations().length");
    let overflowing = "[document.documentElement, ...document.querySelectorAll('.stage, .pupils, .pupils button')].filter(it => \
        it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1).map(it => it.textContent)";
    let size = "parseFloat(getComputedStyle(document.querySelector('.pupils span')).fontSize)";
    for (width, height, least) in [(1366, 650, 20.0), (1280, 1024, 22.0), (1280, 720, 22.0)] {
        assert_eq!(
            tab.resize(width, height).value(overflowing),
            json!([]),
            "{width} by {height}"
        );
        assert!(
            tab.value(size).as_f64() >= Some(least),
            "{}",
            tab.value(size)
        );
    }

    advance(&tab, "Roll");
    let thrown = tab.string("localStorage['pig.class']");
    tab.tap("Undo").sees("Everyone stands");
    advance(&tab, "Roll");
    assert_eq!(tab.string("localStorage['pig.class']"), thrown);
}

#[test]
fn a_sheet_gives_one_ranking_however_it_was_saved_even_with_a_formulas_comma_unquoted() {
    let (tab, plain) = (projector(), include_str!("../../docs/contest/class.csv"));
    let expected = ranking(
        tab.tap("4. The contest")
            .uploads("a.csv", plain)
            .tap("Use these"),
    );
    assert_eq!(expected[0], "1 Cy 53.56%");
    let european = format!(
        "\u{feff}Year 9;;\r\n{}",
        plain
            .replace(",", ";")
            .replace("15; ", "15, ")
            .replace('\n', "\r\n")
    );
    let wide = Vec::from_iter(
        european
            .replace(';', "\t")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    for bytes in [european.as_bytes(), &wide] {
        assert_eq!(
            ranking(
                tab.tap("Start again")
                    .uploads("b.csv", bytes)
                    .tap("Use these")
            ),
            expected
        );
    }
    tab.tap("Start again")
        .uploads("c.xlsx", b"PK\x03\x04\0\0")
        .sees("Can't read c.xlsx");
    tab.uploads("d.csv", plain.replace('"', ""))
        .tap("Use these");
    assert_eq!(ranking(&tab), expected);
}

#[test]
fn a_contest_of_a_hundred_shows_progress_and_can_be_cancelled() {
    let rows = String::from_iter(
        (0..100).map(|pupil| format!("Pupil {pupil}x,turn >= {} or rolls >= 6\n", 10 + pupil % 30)),
    );
    let tab = projector();
    tab.tap("4. The contest")
        .uploads("many.csv", rows)
        .until("document.querySelector('progress')?.value > 0");
    tab.tap("Cancel").sees("Rank them again");
    // The worker is free at once.
    tab.back().tap("3. Try a rule").sees("of games won");
}

#[test]
fn a_registers_notes_never_reach_the_screen_or_the_storage() {
    let tab = projector();
    let is_private = "![document.body.innerHTML.split('<script')[0], JSON.stringify(localStorage), \
        ...[...document.querySelectorAll('textarea')].map(it => it.value)].join().includes('yslexia')";
    tab.tap("1. The whole class")
        .pastes("[name=names]", "Ann\t\"Dyslexia\nBob\t\nCy\t");
    assert_eq!(tab.sees("is not closed").value(is_private), true);
    tab.pastes("[name=names]", "Ann\tLee\tDyslexia\nBob\tRay\tDyslexia\n");
    assert_eq!(tab.sees("Which columns").value(is_private), true);
    tab.tap("Column 1")
        .tap("Column 2")
        .tap("Use these columns")
        .sees("Bob Ray");
    assert_eq!(tab.value(is_private), true);

    // Space rolls after a click on a pupil, and so does R.
    let acts = || tab.value("JSON.parse(localStorage['pig.class']).acts");
    tab.tap("Start")
        .sees("Everyone stands")
        .presses("r")
        .sees("at risk")
        .tap("Ann Lee");
    tab.presses(" ")
        .until("JSON.parse(localStorage['pig.class']).acts.length == 3");
    assert_ne!(acts()[2], "tap 0");

    tab.back()
        .tap("1. The whole class")
        .tap("Start")
        .sees("This replaces");
    assert_eq!(acts()[1], "tap 0");
    tab.tap("Replace it").sees("Everyone stands");

    tab.back()
        .tap("4. The contest")
        .pastes(".rule", "Ann\tDyslexia\thold-9\nBob\tDyslexia\thold-20");
    assert_eq!(tab.sees("Which columns").value(is_private), true);
    assert_eq!(
        ranking(tab.tap("Column 1").tap("Use these columns"))
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(tab.value(is_private), true);
}

#[test]
fn late_entries_keep_the_mends_and_replaced_answers_leave_the_winner_in_view() {
    let rows =
        |rule: &str| String::from_iter((1..23).map(|pupil| format!("Pupil {pupil}x,{rule}\n")));
    let first = format!(
        "Name,Rule\n{}{}Zed,trun >= 21\n",
        rows("hold-5"),
        rows("hold-6")
    );
    let tab = projector();
    ranking(
        tab.resize(1366, 650)
            .tap("4. The contest")
            .uploads("a.csv", &first),
    );
    tab.types(".mending .rule", "turn >= 21")
        .tap("Rank them again");
    assert!(ranking(&tab)[0].as_str().unwrap().starts_with("1 Zed"));
    tab.tap("Add late")
        .uploads("b.csv", format!("{first}Late,hold-8\n"))
        .sees("Added 1 row, and had 45");
    assert!(ranking(&tab)[1].as_str().unwrap().starts_with("2 Late"));
    tab.until("scrollY == 0 && document.querySelector('.places li').getBoundingClientRect().bottom < innerHeight");
    tab.tap("Replaced or removed answers: 22")
        .tap("Bring back Pupil 3x")
        .tap("Rank them again");
    assert!(
        ranking(&tab)[23]
            .as_str()
            .unwrap()
            .starts_with("24 Pupil 3x")
    );
}

#[test]
fn a_goal_that_the_lesson_cannot_use_is_refused_where_it_is_typed() {
    let tab = projector();
    tab.tap("Change the rules")
        .types("[name=goal]", "300")
        .tap("Use these rules")
        .sees("goal of 200 or less");
    tab.back()
        .sees("first to 100")
        .tap("Invite")
        .sees("opened from a file");
}
