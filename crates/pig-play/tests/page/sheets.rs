//! Registers and contests' answers, as teachers paste and open them.

use std::collections::BTreeSet;

use pig_play::page::lesson::{BadSheet, Entries, Grid, Picked, entry_line, read_names};

fn names(text: &str) -> String {
    assert_eq!(Grid::of_register(text), Ok(None), "{text}");
    read_names(text).unwrap().join("|")
}

/// The entries that play, and then those that are to be mended.
fn playing(entries: &mut Entries) -> String {
    let good = entries
        .sort_out()
        .0
        .into_iter()
        .map(|(name, rule)| format!("{name}: {rule}"));
    let open = entries.current().filter(|(_, entry)| entry.is_open);
    let open = open.map(|(_, entry)| format!("mend {}: {}", entry.name, entry.rule));
    Vec::from_iter(good.chain(open)).join("|")
}

fn add(entries: &mut Entries, text: &str) -> String {
    let grid = Grid::read(text).unwrap();
    entries.add(&grid, &Picked::plain(&grid).expect(text))
}

#[test]
fn a_list_of_names_is_read_as_people_paste_it() {
    for (pasted, expected) in [
        ("Ann\r\n\r\n  Bob \r\nZoë\u{a0}Lee\r\n", "Ann|Bob|Zoë Lee"),
        ("Ann, Bob, and Cy", "Ann|Bob|Cy"),
        ("Ann,\nBob,\nCy", "Ann|Bob|Cy"),
        ("1. Ann\n2) Bob\n3.Cy\n• Dee\n- Eve", "Ann|Bob|Cy|Dee|Eve"),
        (
            "Ash, Ann <a@b.org>; Bob Birch <b@b.org>",
            "Ash, Ann|Bob Birch",
        ),
        ("Sam\nsam\nSam", "Sam|sam 2|Sam 3"),
        ("Table 1\nTable 2\n3\n🐷", "Table 1|Table 2|3|🐷"),
        ("李小龍、王芳，张伟", "李小龍|王芳|张伟"),
        ("Given\nNameera\nBob", "Given|Nameera|Bob"),
        ("Class 7B\nPupil’s name\nAnn\nBob", "Ann|Bob"),
    ] {
        assert_eq!(names(pasted), expected);
    }
    assert_eq!(read_names(&"Ann\n".repeat(40)).unwrap().len(), 40);
    assert!(
        read_names(&"Ann\n".repeat(41))
            .unwrap_err()
            .contains("at most 40")
    );
    assert!(
        read_names("Ann Bob Cy Dee Eve Fay Gus Hal Ida")
            .unwrap_err()
            .contains("one name?")
    );
}

#[test]
fn a_register_shows_and_gives_only_the_columns_that_are_ticked() {
    for (pasted, ticked, expected) in [
        (
            "First name\tLast name\tFull name\tNeeds\nAnn\tLee\tAnn Lee\tDyslexia",
            &[2][..],
            "Ann Lee",
        ),
        (
            "Ann\tLee\tDyslexia\nBob\tRay\t\n",
            &[0, 1],
            "Ann Lee|Bob Ray",
        ),
        (
            "Ann Lee, Dyslexia\nBob Ray\nCy Dee",
            &[0],
            "Ann Lee|Bob Ray|Cy Dee",
        ),
        ("Ann Lee\tDyslexia", &[0], "Ann Lee"),
        ("Ann Lee       Dyslexia\nBob Ray", &[0], "Ann Lee|Bob Ray"),
        (
            "Ann Lee\tPreferred name\tDyslexia\nBob Ray\t\t",
            &[0],
            "Ann Lee|Bob Ray",
        ),
        ("Lee, Ann\tDyslexia\nRay, Bob", &[0, 1], "Lee Ann|Ray Bob"),
        ("Lee, Ann;Dyslexia\nRay, Bob;", &[0], "Lee Ann|Ray Bob"),
        (
            "Lee, Ann\nSmith, Jr., John",
            &[0, 1, 2],
            "Lee Ann|Smith Jr. John",
        ),
        (
            "Class 7B\nAdno\tPupil Name\tNeeds\n001\tJones, Amelia\tDyslexia",
            &[1],
            "Jones Amelia",
        ),
        ("\u{f0b7}\tAnn\no\tBob", &[1], "Ann|Bob"),
    ] {
        let grid = Grid::of_register(pasted).unwrap().expect(pasted);
        assert!(
            !format!("{:?}", grid.columns()).contains("yslexia"),
            "{pasted}"
        );
        assert_eq!(
            names(&grid.names(&ticked.iter().copied().collect())),
            expected
        );
    }
    let wrapped = Grid::of_register("Ann, Bob, Cy,\nDee, Eve")
        .unwrap()
        .unwrap();
    assert_eq!(names(&wrapped.every_cell()), "Ann|Bob|Cy|Dee|Eve");
}

#[test]
fn each_pasted_row_plays_or_is_offered_for_mending_wherever_it_stands() {
    for (row, expected) in [
        (
            "Ann, turn >= min(25, 100 - own)",
            "Ann: turn >= min(25, 100 - own)",
        ),
        (
            "Ann, \"turn >= min(25, 100 - own)\"",
            "Ann: turn >= min(25, 100 - own)",
        ),
        (
            &entry_line("Lee, Ann", "turn >= min(25,\n own)"),
            "Lee Ann: turn >= min(25, own)",
        ),
        ("Nameera, trun >= 25", "mend Nameera: trun >= 25"),
        ("Ann turn >= 20", "mend Ann turn >= 20: "),
    ] {
        for text in [
            format!("{row}\nBob, hold-9\nCy, hold-8"),
            format!("Name,Rule\nBob,hold-9\nCy,hold-8\n{row}"),
        ] {
            let mut entries = Entries::default();
            add(&mut entries, &text);
            let found = playing(&mut entries);
            let expected = BTreeSet::from([expected, "Bob: hold-9", "Cy: hold-8"]);
            assert_eq!(BTreeSet::from_iter(found.split('|')), expected);
        }
    }
    let mut entries = Entries::default();
    add(&mut entries, "Ann, trun >= 25\nBob, stop at twenty");
    assert_eq!(
        playing(&mut entries),
        "mend Ann: trun >= 25|mend Bob: stop at twenty"
    );
}

#[test]
fn a_wider_sheet_is_asked_about_and_its_other_columns_are_never_kept() {
    let sheet = "Name,Full name,Rule,Needs\nAl Day,Ann Lee,\"Ann,turn >= 20\",Dyslexia\nAl Day,Bob Ray,turn >= 20,5,Dyslexia";
    let grid = Grid::read(sheet).unwrap();
    let mut picked = Picked::offered(&grid);
    assert_eq!(
        (Picked::plain(&grid), picked.rule, picked.names.len()),
        (None, Some(2), 0)
    );
    let unnamed = Grid::read("Timestamp,Rule\n3/2/26 9:14 AM,hold-9").unwrap();
    assert_eq!(Picked::plain(&unnamed), None);
    picked.names.insert(1);
    let mut entries = Entries::default();
    entries.add(&grid, &picked);
    assert_eq!(
        playing(&mut entries),
        "Ann Lee: turn >= 20|mend Bob Ray: turn >= 20"
    );
    assert!(!format!("{entries:?}").contains("yslexia"));
}

#[test]
fn a_sheet_that_hides_rows_or_passes_the_limits_is_refused() {
    for (text, why) in [
        (
            "Ann,hold-9,\"safe\nBob,hold-8,x\nCy,hold-7,I am 5\"".into(),
            BadSheet::OpenQuote(1),
        ),
        (
            "Ann,hold-9\nBob,\"hold-8\nCy,hold-7".into(),
            BadSheet::OpenQuote(2),
        ),
        (
            "Bob,\"turn > 2\nCy,turn > 1\nDi,\"turn > max(1, 2)\"".into(),
            BadSheet::OpenQuote(1),
        ),
        ("Ann,hold-9\n".repeat(1001), BadSheet::TooLarge),
        ("(,".repeat(100_000), BadSheet::TooLarge),
        ("Name,Rule\n,\n".into(), BadSheet::Empty),
        ("PK\x03\x04".into(), BadSheet::Packed),
    ] {
        assert_eq!(Grid::open(String::as_bytes(&text)), Err(why));
    }
}

#[test]
fn a_newer_export_adds_its_new_rows_and_keeps_every_mend() {
    let first = "Name,Rule\nAnn,hold-9\nbobb,hold-8\nCy,trun >= 20\nTest,hold-1\nAnn,hold-20\n";
    let mut entries = Entries::default();
    add(&mut entries, first);
    entries.list[1].mend(|entry| entry.name = "Bob".into());
    entries.list[2].mend(|entry| entry.rule = "turn >= 20".into());
    entries.list[3].is_aside = true;
    entries.bring_back(0);
    let mended = "Ann: hold-9|Bob: hold-8|Cy: turn >= 20";
    entries = serde_json::from_str(&serde_json::to_string(&entries).unwrap()).unwrap();
    assert!(
        add(&mut entries, first)
            .starts_with("Added 0 rows, and had 5 already. Of those, 2 will not play")
    );
    assert_eq!(playing(&mut entries), mended);

    add(
        &mut entries,
        &format!("{first}bobb,hold-7\nDee,hold-6\nAnn,hold-20"),
    );
    assert_eq!(
        playing(&mut entries),
        "Cy: turn >= 20|Bob: hold-7|Dee: hold-6|Ann: hold-20"
    );
    entries.bring_back(1);
    assert_eq!(
        playing(&mut entries),
        "Bob: hold-8|Cy: turn >= 20|Dee: hold-6|Ann: hold-20"
    );
}

#[test]
fn an_answer_that_a_release_had_already_replaced_does_not_come_back() {
    let stored =
        r#"{"list":[{"name":"Ann","rule":"hold-20","complaint":null,"is_open":false}],"notes":[]}"#;
    let mut entries: Entries = serde_json::from_str(stored).unwrap();
    add(&mut entries, "Ann,hold-9\nAnn,hold-20");
    assert_eq!(playing(&mut entries), "Ann: hold-20");
}

#[test]
fn a_column_that_is_not_ticked_gives_away_no_code_and_no_unknown_heading() {
    let grid = Grid::read("Surname\tSEN\tMedical\nLee\tN\t\nRay\tK\tADHD").unwrap();
    let shown = grid
        .columns()
        .into_iter()
        .map(|it| format!("{} {}", it.title, it.sample));
    assert_eq!(
        Vec::from_iter(shown),
        ["Surname R••", "Column 2 •", "Column 3 ••••"]
    );
}

#[test]
fn a_pupils_whole_line_gives_the_fuller_name_or_is_queried() {
    let sheet =
        "Name;Rule\nSam;Sam Fox,hold-9\nSam;Sam Wu,hold-8\nBob Ray;Ann Lee,hold-7\nLee; Ed;hold-6";
    let (grid, mut entries) = (Grid::read(sheet).unwrap(), Entries::default());
    entries.add(&grid, &Picked::offered(&grid));
    assert_eq!(
        playing(&mut entries),
        "Sam Fox: hold-9|Sam Wu: hold-8|mend Bob Ray: hold-7|mend Lee: hold-6"
    );
}
