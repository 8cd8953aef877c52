//! A lesson on pupils' own devices, over plain HTTP as on a school's network.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use pig_tests::browser::{Host, Tab};
use serde_json::json;

use crate::lesson::ranking;

const HOUSE: &str = "game = 'dice'\nname = 'Year 7'\nbust = [6]\ngoal = 60\nfinish = 'all'";

/// What a camera would read from the screen.
fn scanned(tab: &Tab) -> String {
    let shot = tab.devtools("Page.captureScreenshot", json!({}));
    let file = BASE64_STANDARD
        .decode(shot["data"].as_str().unwrap())
        .unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let green = |x, y| pixels[y * frame.line_size + x * frame.color_type.samples() + 1];
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(
        frame.width as usize,
        frame.height as usize,
        green,
    );
    picture.detect_grids()[0].decode().unwrap().1
}

fn slide(tab: &Tab, label: &str, value: u32) {
    tab.sees(label).run(
        "const slider = document.querySelector(`[type=range][aria-label^='${arguments[0]}']`); \
         slider.value = arguments[1]; slider.dispatchEvent(new Event('input', { bubbles: true }))",
        json!([label, value]),
    );
}

#[test]
fn a_pupil_goes_from_the_teachers_code_to_the_ranking_under_house_rules() {
    let (host, teacher, pupil) = (Host::default(), Tab::blank(), Tab::blank());
    teacher
        .resize(1366, 650)
        .visit(&host.address())
        .tap("For a class")
        .tap("Invite")
        .sees("There is no code");
    teacher
        .visit(&host.school_address())
        .tap("For a class")
        .tap("Change the rules");
    teacher
        .uploads("house.toml", HOUSE)
        .sees("Year 7")
        .tap("Use these rules")
        .tap("Invite")
        .sees("Point your camera");

    pupil
        .visit(&scanned(&teacher))
        .sees("Year 7, to 60 with a last turn for all");
    assert_eq!(pupil.value("isSecureContext"), false);
    pupil.tap("Try a rule");
    for (label, value) in [("Hold at", 15), ("When 20 behind", 2), ("Run for", 45)] {
        slide(&pupil, label, value);
    }
    let rule = "turn >= 15 + (other - own) * 2 / 20 and own < 45 and other < 45";
    pupil.until(&format!(
        "document.querySelector('.keepsake code')?.textContent == '{rule}'"
    ));
    // Until the tip has come, what is under it may move.
    let settled = || pupil.until("!document.querySelector('.next .quiet')");
    settled()
        .tap("rolls >= 3")
        .sees("Your rule was replaced")
        .reload();
    settled().tap("Bring it back");
    pupil.until(&format!(
        "document.querySelector('.rule').value == '{rule}'"
    ));
    settled()
        .types("[name=pupil]", "Zoë Lee")
        .tap("Copy my entry")
        .sees("Copied");
    pupil.types("[name=pupil]", "\u{e009}v");
    let line = pupil.string("document.querySelector('[name=pupil]').value");
    assert_eq!(line, format!("Zoë Lee,{rule}"));

    let sheet = format!("Bob,hold-9\n{line}\n");
    teacher
        .back()
        .tap("4. The contest")
        .pastes(".rule", &sheet)
        .tap("Rank what");
    teacher.sandbox.write("class.csv", &sheet);
    let compared = teacher.sandbox.run(
        "pig-cli compare dice --rules house.toml --entries class.csv",
        "",
    );
    let winner = compared.exits(0).out.lines().nth(3).unwrap().to_owned();
    assert_eq!(
        ranking(&teacher)[0],
        Vec::from_iter(winner.split_whitespace().take(4)).join(" ")
    );
    assert!(winner.contains("Zoë Lee"));
}

#[test]
fn the_experiments_exact_figures_are_the_terminals() {
    let tab = Tab::start();
    tab.tap("For a class").tap("2. Experiment");
    for (game, flags) in [
        ("Classic Pig", "dice --rules classic"),
        ("Pass the Pigs", "pigs --rules boxed"),
    ] {
        tab.tap(game)
            .tap("Single throws")
            .drums("Throw 1,000", 2)
            .sees("3000 throws")
            .tap("Whole turns");
        for total in [1, 20, 37] {
            slide(&tab, "Hold at", total);
            tab.tap("Play 1,000")
                .sees(&format!("{total} in 1000 turns"));
            let printed = tab
                .sandbox
                .run(&format!("pig-cli odds {flags} --hold {total}"), "")
                .exits(0)
                .out;
            let after = |word| {
                printed
                    .split_whitespace()
                    .skip_while(move |&it| it != word)
                    .nth(1)
                    .unwrap()
            };
            let shown = tab.value("[...document.querySelectorAll('[aria-current=true] td small')].map(it => it.textContent)");
            assert_eq!(
                shown,
                json!(["scores", "0"].map(|word| format!("exact {}", after(word))))
            );
        }
    }
}
