//! Errors that are the machine's fault as much as the student's.

use std::sync::LazyLock;

use regex::Regex;

pub(super) const OVER_FILE_LIMIT: &str =
    "It was ended by the limit of 64 MiB on the size of a file.";

/// What a compiler or a program says, and what that means.
const TABLE: [(&str, &str); 9] = [
    (
        "No space left on device|Disk quota exceeded",
        "The temporary disk is full. Make room, or set TMPDIR, and mark it with --again.",
    ),
    (
        "Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined",
        "It is written for Python 2, and only Python 3 is run here.",
    ),
    (
        r"preview feature|not supported in -source|f-string: unmatched '[(\[]'|f-string expression part cannot include|(error|note): .*(only available (with|from)|requires at least).*(-std=|C\+\+\d)|(?-u:\b)(format|print)(: No such file|' file not found)",
        "It needs a newer version of the compiler.",
    ),
    (
        r"(?i)\b(conio|windows|stdafx|pch|tchar|sdkddkver|dos|direct|process|io)\.h(: No such file|' file not found)|(error|undefined).*\b_?(scanf|printf|strcpy|gets)_s\b",
        "It needs a header or a function that only Windows has.",
    ),
    (
        r"(n?curses|bits/stdc\+\+)\.h(: No such file|' file not found)",
        "It needs a header that this machine lacks.",
    ),
    (
        "ModuleNotFoundError|HeadlessException|TclError",
        "The program needs a library or a screen that it doesn't have here.",
    ),
    (
        r"(?s)argv\[.*IndexError|Index 0 out of bounds for length 0\s+at \w+\.main",
        "It seems to need arguments. Give the whole command, as in --run 'python3 pig.py 2'.",
    ),
    ("File size limit exceeded|File too large", OVER_FILE_LIMIT),
    (
        "Permission denied|AccessDeniedException",
        "It was refused a file outside its own folder, or the network. Read what it wanted, and if that is harmless, mark it with --no-sandbox.",
    ),
];

static PATTERNS: LazyLock<[Regex; TABLE.len()]> =
    LazyLock::new(|| TABLE.map(|(pattern, _)| Regex::new(pattern).expect("the pattern is valid")));

/// Why the error in `output` shouldn't count against the student, if it shouldn't.
pub(crate) fn excuse(output: &str) -> Option<&'static str> {
    let row = PATTERNS
        .iter()
        .position(|pattern| pattern.is_match(output))?;
    Some(TABLE[row].1)
}

#[cfg(test)]
mod tests {
    use super::excuse;

    #[test]
    fn only_what_the_machine_lacks_is_excused() {
        for (error, cause) in [
            (
                "A.java:3: error: patterns in switch statements are a preview feature",
                "newer",
            ),
            (
                "A.java:3: error: records are not supported in -source 11",
                "newer",
            ),
            ("SyntaxError: f-string: unmatched '['", "newer"),
            (
                "a.cpp:2:5: note: 'std::expected' is only available from C++23 onwards",
                "newer",
            ),
            (
                "a.cpp:1:10: fatal error: print: No such file or directory",
                "newer",
            ),
            (
                "a.c:1:10: fatal error: 'Windows.h' file not found",
                "Windows",
            ),
            (
                "a.c:(.text+0x1): undefined reference to `scanf_s'",
                "Windows",
            ),
            (
                "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found",
                "lacks",
            ),
            ("OSError: [Errno 28] No space left on device", "disk"),
        ] {
            assert!(
                excuse(error).is_some_and(|why| why.contains(cause)),
                "{error}"
            );
        }
        for error in [
            "a.c:1:10: fatal error: stido.h: No such file or directory",
            "a.c:1:10: fatal error: studio.h: No such file or directory",
            "a.c:4:1: error: expected ';'\n    4 | scanf_s(\"%d\", &n)",
        ] {
            assert_eq!(excuse(error), None, "{error}");
        }
    }
}
