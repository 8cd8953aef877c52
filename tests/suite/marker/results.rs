//! The gradebook and the pages.

use pig_tests::programs::Sandbox;
use serde_json::Value;

use super::{printout, reports, student, wait_for};

const POINTS: &str = "--points scores=4,turns=2,ending=1.5,odds=0.25";

fn upload(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write(
        &format!("class/{name}_assignsubmission_file_/run.sh"),
        script,
    );
}

fn mark(flags: &str) -> String {
    format!("pig-mark dice --class class --run 'sh run.sh' --timeout 600 --results marks {flags}")
}

#[test]
fn a_class_gets_a_gradebook_and_pages() {
    let sandbox = Sandbox::default();
    upload(&sandbox, "Ann_1", &student("plain", ""));
    upload(&sandbox, "Bob_2", &student("plain", "six-busts"));
    upload(&sandbox, "Cy_3", "echo 'Exception: no dice'; exit 1");
    upload(
        &sandbox,
        "Dee_4",
        "while echo 'Password?'; do read word; done",
    );
    let run = sandbox.run(&mark(&format!("{POINTS} --json")), "").exits(1);

    let gradebook = sandbox.read("marks/gradebook.csv");
    let rows: Vec<&str> = gradebook.lines().collect();
    assert_eq!(
        rows[0],
        "\u{feff}student,id,late,verdict,points,scores,turns,ending,odds,note,auto,comment"
    );
    assert_eq!(
        rows[1],
        "Ann,1,false,ok,7.75,4,2,1.5,0.25,Lightly tested.,7.75,"
    );
    assert!(rows[2].starts_with("Bob,2,false,wrong,") && !rows[2].contains("7.75"));
    assert_eq!(
        rows[3],
        "Cy,3,false,broken,0,0,0,0,0,The program stopped with an error.,0,"
    );
    assert!(rows[4].starts_with("Dee,4,false,unchecked,,,,,,") && rows.len() == 5);

    let (index, names) = (
        sandbox.read("marks/index.html"),
        ["Ann", "Bob", "Cy", "Dee"],
    );
    assert!(index.contains("--answer"));
    for name in names {
        assert!(index.contains(&format!("href=\"students/{name}.html\"")));
        let page = sandbox.read(&format!("marks/students/{name}.html"));
        assert!(!page.contains("href") && !page.contains(" --"), "{page}");
        assert!(
            names
                .iter()
                .all(|other| page.contains(&format!("{other}<")) == (*other == name))
        );
    }
    let quoted = &reports(&run)[1]["problems"][0]["run"];
    let game = sandbox.read(&format!(
        "marks/recordings/Bob/{}",
        quoted.as_str().unwrap()
    ));
    let page = sandbox.read("marks/students/Bob.html");
    let (_, whole) = page.split_once("The whole game").unwrap();
    assert_eq!(
        whole.split_once("</pre>").unwrap().0.lines().count(),
        game.lines().count() + 1
    );
    assert!(whole.contains("<mark>"));

    let line = format!("pig-mark dice --class marks/recordings --results again {POINTS}");
    sandbox.run(&line, "").exits(1);
    let again = sandbox.read("again/gradebook.csv");
    assert_eq!(again.replace(" Marked from a recording.", ""), gradebook);
}

#[test]
fn the_class_page_groups_like_faults_and_lists_who_to_read() {
    let sandbox = Sandbox::default();
    for name in ["ann", "bob"] {
        sandbox.write(
            &format!("class/{name}.txt"),
            printout().replace("1 wins", "2 wins"),
        );
    }
    sandbox.write("class/cy.txt", printout());
    sandbox.write("class/dee/essay.pdf", "%PDF");
    sandbox
        .run("pig-mark dice --class class --results marks --style", "")
        .exits(1);
    let body = |path| {
        sandbox
            .read(path)
            .split_once("<main>")
            .unwrap()
            .1
            .to_owned()
    };
    insta::assert_snapshot!(
        [
            sandbox.read("marks/gradebook.csv"),
            body("marks/index.html"),
            body("marks/students/dee.html")
        ]
        .join("\n")
    );
}

#[test]
fn names_and_output_stay_text() {
    let sandbox = Sandbox::default();
    let names = ["=1+1_1", "<b>&\"_2", "ann_3", "ANN_4", ".._5", "a#b?%41_6"];
    for name in names {
        upload(
            &sandbox,
            name,
            "echo '</pre><script>alert(1)</script>'; exit 1",
        );
    }
    sandbox.run(&mark(""), "").exits(1);
    let pages = std::fs::read_dir(sandbox.path("marks/students")).unwrap();
    let mut pages: Vec<String> = pages
        .map(|page| page.unwrap().file_name().into_string().unwrap())
        .collect();
    pages.sort();
    assert_eq!(
        pages,
        [
            "ANN.html",
            "_1_1.html",
            "_b___.html",
            "a_b__41.html",
            "ann-2.html"
        ]
    );
    for page in pages
        .iter()
        .map(|page| format!("students/{page}"))
        .chain(["index.html".into()])
    {
        let html = sandbox.read(&format!("marks/{page}"));
        assert!(
            !html.contains("<script") && !html.contains("<b>&"),
            "{html}"
        );
    }
    assert!(sandbox.read("marks/gradebook.csv").contains("\n'=1+1,1,"));
}

#[test]
fn ctrl_c_keeps_the_finished_verdicts_and_no_others() {
    let sandbox = Sandbox::default();
    upload(&sandbox, "Ann_1", "echo OSError; exit 1");
    upload(&sandbox, "Bob_2", "while echo Wait; do sleep 1; done");
    let marker = sandbox
        .command(&mark("--json --csv marks.csv"))
        .spawn()
        .unwrap();
    wait_for(|| {
        std::fs::read_to_string(sandbox.path("marks/index.html")).is_ok_and(|it| it.contains("Ann"))
    });
    sandbox
        .run(&format!("sh -c 'kill -INT {}'", marker.id()), "")
        .exits(0);
    let output = marker.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let only: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(only["student"], "Ann");
    for file in ["marks.csv", "marks/gradebook.csv"] {
        assert_eq!(sandbox.read(file).lines().count(), 2);
    }
    assert!(sandbox.read("marks/index.html").contains("Only 1 of 2"));
}

#[test]
fn bad_points_and_places_are_refused() {
    let sandbox = Sandbox::default();
    sandbox.write("class/ann.txt", printout());
    sandbox.write("class.zip", "PK");
    for (flags, cause) in [
        ("--class class --points speed=2", "the parts are"),
        ("--class class --points odds", "expected a list"),
        ("--class class --points odds=-1", "from 0 to 1000"),
        ("--class class --points odds=NaN", "from 0 to 1000"),
        ("--class class --points odds=0.125", "two decimals"),
        ("--class class --points odds=1,odds=2", "twice"),
        ("--class class --results class/marks", "must stay as it is"),
        ("--class class --results class.zip", "can't write"),
        (
            "--class class --results marks --csv marks/gradebook.csv",
            "same file",
        ),
        ("--class class.zip", "damaged"),
        (
            "class/ann.txt class/ann.txt --results marks",
            "leave one out",
        ),
    ] {
        sandbox
            .run(&format!("pig-mark dice {flags}"), "")
            .exits(2)
            .says(cause);
    }
}

#[test]
fn the_recordings_of_a_class_are_not_pooled() {
    let sandbox = Sandbox::default();
    for name in ["ann", "bob"] {
        sandbox.write(&format!("class/{name}.txt"), printout());
    }
    sandbox
        .run("pig-mark dice --class class --results marks", "")
        .exits(0);
    let pooled = sandbox.run("pig-mark dice marks/recordings", "");
    pooled.exits(2).says("give it to --class");
}
