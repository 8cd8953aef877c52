//! The assignments' rules on Java source.

use pig_tests::programs::{Sandbox, root};
use pig_tests::seeded;

use super::teacher::Cells;
use super::{example, right_python};

/// The verdict, and each note as `line rule`.
fn notes(game: &str, source: &str) -> (String, Vec<String>) {
    let sandbox = Sandbox::default();
    sandbox.write("Upload.java", source);
    let line = format!("pig-mark {game} Upload.java --style --games 8 --timeout 600 --json");
    let report = sandbox.run(&line, "").json();
    let notes = report["style"].as_array().unwrap().iter().map(|note| {
        assert!(note["file"] == "Upload.java" && note["message"].is_string());
        format!("{} {}", note["line"], note["rule"].as_str().unwrap())
    });
    (report["verdict"].as_str().unwrap().into(), notes.collect())
}

/// Each line that breaks a rule ends with `//! rule`.
#[track_caller]
fn assert_notes(game: &str, source: &str) {
    let lines = source.lines().zip(1..);
    let marked = lines.filter_map(|(line, number)| Some((number, line.split_once("//! ")?.1)));
    let expected = marked
        .flat_map(|(number, rules)| rules.split(' ').map(move |rule| format!("{number} {rule}")));
    let lines = source
        .lines()
        .map(|line| line.split("//! ").next().unwrap());
    let (_, notes) = notes(game, &lines.collect::<Vec<_>>().join("\n"));
    assert_eq!(notes, expected.collect::<Vec<_>>());
}

#[test]
fn each_rule_of_dice_is_noted_at_its_line_needs_java() {
    assert_notes(
        "dice",
        r#"import java.util.*; //! comment
        public class Pig { //! missing-method
            static final int GOAL = 50;
            static int score; //! field
            static final int[] BANKS = {0, 0}; //! field
            // It says "break;" and return; but does neither.
            public static void main(String[] none) {
                String text = "break; return;";
                Runnable nothing = () -> { return; };
                while (true) { break; } //! break
                if (score > GOAL) return; //! void-return
            }
            static int ask() { //! comment
                return BANKS[0]++ > 0 ? again() : 0; //! recursion
            }
            /** Asks again. */
            @Deprecated
            static int again() { return ask(); } //! recursion
            /* An overload is no recursion. */
            static int again(int times) { return again(); }
        }"#,
    );
}

#[test]
fn state_inside_a_final_field_is_noted_and_a_table_is_not_needs_java() {
    assert_notes(
        "dice",
        r#"// Pig.
        class Pig {
            static final int[] PASSED = {0, 0}; //! field
            static final int GRID[][] = new int[2][2]; //! field
            static final int[] NAMED = {0, 0}; //! field
            static final int[] FILLED = {0, 0}; //! field
            static final java.util.List<Integer> LIST = new java.util.ArrayList<>(); //! field
            static final String[] NAMES = {"Ann", "Bob"};
            static final int[] ORDER = {0, 1}, SQUARES = new int[2];
            static final String TITLE = "Pig";
            static final java.util.Random DIE = new java.util.Random();
            static { SQUARES[1] = 1; }
            // Starts.
            public static void main(String[] none) {
                playOneTurn(NAMES, /* the scores */ PASSED);
                Pig.GRID[ORDER[0]][DIE.nextInt(2)] += SQUARES[1];
                int[] other = NAMED;
                --other[0];
                java.util.Arrays.fill(FILLED, 0);
                LIST.add(TITLE.replace("P", "").length());
            }
            // Plays.
            static void playOneTurn(String[] names, int[] scores) { scores[0] = names[0].length(); }
        }"#,
    );
}

#[test]
fn style_can_earn_points_needs_java_needs_python() {
    let sandbox = Sandbox::default();
    let source = example("ann/Pig.java");
    let commented = source.replace(
        "    public static",
        "    // It is described.\n    public static",
    );
    let commented = commented.replace("    static ", "    // It is described.\n    static ");
    sandbox.write("class/ann.java", format!("// Pig.\n{commented}"));
    sandbox.write("class/bob.java", source);
    sandbox.write("class/cy.py", right_python());
    let line = "pig-mark dice --class class --results marks --games 8 --timeout 600";
    sandbox
        .run(&format!("{line} --points style=2,odds=0"), "")
        .exits(0);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("style_points"), ["2", "0", ""]);
    assert_eq!(book.column("points"), ["5", "3", ""]);
}

#[test]
fn each_rule_of_pigs_is_noted_at_its_line_needs_java() {
    assert_notes(
        "pigs",
        r#"public class Pigs { //! class-name constants constants
            static final String DOT = "Sider (dot)";
            static int FIRST = 33;
            public static void main(String[] none) {}
            static void ask() {
                // nextLine()
                new java.util.Scanner(System.in).nextLine(); //! next-line
            }
        }"#,
    );
    let example = std::fs::read_to_string(root().join("docs/PassThePigs.java")).unwrap();
    assert_notes("pigs", &seeded::java(&example));
}

#[test]
fn style_never_changes_a_verdict_needs_java() {
    let (verdict, notes) = notes("dice", &example("ann/Pig.java"));
    assert_eq!(verdict, "ok");
    assert_eq!(notes, ["6 comment", "24 comment"]);
}
