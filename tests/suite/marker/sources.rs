//! Building each language.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use pig_tests::programs::Sandbox;
use serde_json::Value;

use super::{assert_problem, example, right_python};

fn report(sandbox: &Sandbox, path: &str) -> Value {
    sandbox
        .run(
            &format!("pig-mark dice {path} --games 4 --timeout 600 --json"),
            "",
        )
        .json()
}

#[test]
fn java_builds_under_any_file_name_needs_java() {
    let sandbox = Sandbox::default();
    let source = example("ann/Pig.java");
    sandbox.write(
        "ann/src/smith_123_Pig-2.java",
        format!("\u{feff}package hw;\r\n{source}"),
    );
    for (name, import) in [
        ("A", "org.junit.Test"),
        ("B", "static org.junit.Assert.*"),
        ("C", "junit.framework.TestCase"),
    ] {
        let test = format!(
            "import {import};\nclass {name} {{ public static void main(String[] a) {{ Pig.main(a); }} }}"
        );
        sandbox.write(&format!("ann/test/{name}.java"), test);
    }
    assert_eq!(report(&sandbox, "ann")["verdict"], "ok");
    sandbox.write("Broken.java", source.replacen("return 0;", "return 0", 1));
    let report = report(&sandbox, "Broken.java");
    assert_problem(&report, "broken", "build", "The compiler is javac ");
    assert!(
        report["problems"][0]["excerpt"]
            .as_str()
            .unwrap()
            .starts_with("  Pig.java:"),
        "{report}"
    );
}

#[test]
fn python_starts_from_the_file_that_nothing_imports_needs_python() {
    let sandbox = Sandbox::default();
    sandbox.write("bob/game.py", right_python());
    sandbox.write("bob/start.py", "import time\ntime.sleep(30)\nimport game\n");
    assert_eq!(report(&sandbox, "bob")["verdict"], "ok");
    sandbox.write("cy/pig/game.py", right_python());
    sandbox.write("cy/pig/start.py", "from pig import game\n");
    assert_eq!(report(&sandbox, "cy")["verdict"], "ok");
    sandbox.write("old.py", "print 'Pig'\n");
    assert_problem(
        &report(&sandbox, "old.py"),
        "unchecked",
        "unexplained",
        "Python 2",
    );
    sandbox.write("typo.py", "print('Pig'\n");
    assert_problem(
        &report(&sandbox, "typo.py"),
        "broken",
        "build",
        "The compiler is Python 3",
    );
}

#[test]
fn c_and_cpp_build_and_their_prompts_arrive_needs_c() {
    let sandbox = Sandbox::default();
    for name in ["pig.c", "pig.cpp"] {
        sandbox.write(name, example("cy.c").replace("% 5", "% 6"));
        assert_eq!(report(&sandbox, name)["verdict"], "ok");
    }
}

#[test]
fn c_and_cpp_build_as_students_write_and_save_them_needs_c() {
    let sandbox = Sandbox::default();
    let source = example("cy.c").replace("% 5", "% 6");
    let old = source.replace("#include <stdlib.h>", "typedef enum {false, true} bool;");
    sandbox.write("old.c", old.replace("int main(void)", "main()"));
    sandbox.write(
        "new.c",
        source.replace("int scores", "bool is_on = true; int scores"),
    );
    let modern = format!("#include <optional>\nstd::optional<int> none;\n{source}");
    sandbox.write("Mixed.Cpp", &modern);
    let wide = format!("\u{feff}{modern}");
    sandbox.write(
        "wide.cpp",
        Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    sandbox.write("odd/pig.c", &source);
    // Not every file system allows such a name.
    _ = std::fs::rename(
        sandbox.path("odd/pig.c"),
        sandbox.path("odd").join(OsStr::from_bytes(b"p\xefg.c")),
    );
    for name in ["old.c", "new.c", "Mixed.Cpp", "wide.cpp", "odd"] {
        let report = report(&sandbox, name);
        assert_eq!(report["verdict"], "ok", "{name}: {report:#}");
    }
    for header in ["conio.h", "windows.h", "stdafx.h"] {
        sandbox.write("pig.cpp", format!("#include \"{header}\"\n{source}"));
        assert_problem(
            &report(&sandbox, "pig.cpp"),
            "unchecked",
            "unexplained",
            "Windows",
        );
    }
}

#[test]
fn newer_java_runs_or_else_names_the_version_needs_java() {
    let sandbox = Sandbox::default();
    let source = example("ann/Pig.java");
    let compact = source
        .trim_end()
        .trim_end_matches('}')
        .replace("public class Pig {", "");
    sandbox.write(
        "3-pig.java",
        compact.replace("public static void main(String[] args)", "void main()"),
    );
    let patterns = "switch ((Object) 1) { case Integer one -> {} default -> {} } int first";
    sandbox.write("Pig.java", source.replace("int first", patterns));
    for (name, cause) in [
        ("3-pig.java", "needs Java 25"),
        ("Pig.java", "newer version"),
    ] {
        let report = report(&sandbox, name);
        if report["verdict"] != "ok" {
            assert_problem(&report, "unchecked", "unexplained", cause);
        }
    }
}
