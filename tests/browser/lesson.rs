//! A lesson on a projector.

use pig_tests::browser::Tab;
use serde_json::{Value, json};

const NAMES: [&str; 5] = ["Ann", "Bob", "Zoë", "=Dee", "<b>Eve"];

fn projector() -> Tab {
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
fn ranking(tab: &Tab) -> Value {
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
        .sees("2\t0.8\t16.7%")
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
        .tap("2. Try a rule")
        .sees("Try a higher number");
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
        .tap("3. The contest")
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
        .sees("Everyone stands");
    let fits = "[document.documentElement, ...document.querySelectorAll('.pupils, .pupils button')].every(it => \
                it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth + 1)";
    assert_eq!(tab.value(fits), true);
    let size =
        tab.value("parseFloat(getComputedStyle(document.querySelector('.pupils span')).fontSize)");
    assert!(size.as_f64() >= Some(22.0), "{size}");

    advance(&tab, "Roll");
    let thrown = tab.string("localStorage['pig.class']");
    tab.tap("Undo").sees("Everyone stands");
    advance(&tab, "Roll");
    assert_eq!(tab.string("localStorage['pig.class']"), thrown);
}

#[test]
fn a_sheet_gives_one_ranking_however_it_was_saved_and_a_stray_comma_can_be_mended() {
    let (tab, plain) = (projector(), include_str!("../../docs/contest/class.csv"));
    let expected = ranking(tab.tap("3. The contest").uploads("a.csv", plain));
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
            ranking(tab.tap("Start again").uploads("b.csv", bytes)),
            expected
        );
    }
    tab.tap("Start again")
        .uploads("c.xlsx", b"PK\x03\x04\0\0")
        .sees("Can't read c.xlsx");
    tab.uploads("d.csv", plain.replace('"', ""))
        .sees("a cell too many")
        .tap("Take it as it stands")
        .tap("Rank them again");
    assert_eq!(ranking(&tab), expected);
}

#[test]
fn a_contest_of_a_hundred_shows_progress_and_can_be_cancelled() {
    let rows = String::from_iter(
        (0..100).map(|pupil| format!("Pupil {pupil}x,turn >= {} or rolls >= 6\n", 10 + pupil % 30)),
    );
    let tab = projector();
    tab.tap("3. The contest")
        .uploads("many.csv", rows)
        .until("document.querySelector('progress')?.value > 0");
    tab.tap("Cancel").sees("Rank them again");
    // The worker is free at once.
    tab.back().tap("2. Try a rule").sees("of games won");
}
