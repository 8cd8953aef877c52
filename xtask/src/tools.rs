//! What some tests need beside Rust.
//!
//! Such a test has `needs_` and the tool's key in its name, as in `it_builds_needs_java`. It fails
//! without the tool, so `cargo xtask ci` leaves it out, and says so.

use std::process::Command;

pub(crate) struct Tool {
    key: &'static str,
    name: &'static str,
    is_here: fn() -> bool,
    /// What goes untested without it.
    tested: &'static str,
}

const TOOLS: [Tool; 6] = [
    Tool {
        key: "java",
        name: "Java",
        is_here: || works("javac -version") && works("java -version"),
        tested: "marking Java programs and their style, and the manual's Policy.java",
    },
    Tool {
        key: "python",
        name: "Python 3",
        is_here: || works("python3 -c pass"),
        tested: "marking Python programs, the sample of mutants, and the manual's policy.py",
    },
    Tool {
        key: "c",
        name: "a C and C++ compiler",
        is_here: || works("cc --version") && works("c++ --version"),
        tested: "marking C and C++ programs",
    },
    Tool {
        key: "bash",
        name: "bash",
        is_here: || works("bash --version"),
        tested: "shell completions, and the script for Gradescope",
    },
    Tool {
        key: "setpriv",
        name: "setpriv",
        is_here: || works("setpriv --pdeathsig KILL true"),
        tested: "marking in a sandbox that dies with its parent",
    },
    Tool {
        key: "landlock",
        name: "Linux 6.2 with Landlock",
        is_here: has_landlock,
        tested: "the marker's sandbox, so its other tests ran without one",
    },
];

/// `cargo xtask web-test` needs Chromium, and uses this too where it is installed.
pub(crate) const WEBKIT: Tool = Tool {
    key: "webkit",
    name: "WebKitWebDriver and Xvfb",
    is_here: || {
        ["WebKitWebDriver", "Xvfb"]
            .iter()
            .all(|it| Command::new(it).arg("--help").output().is_ok())
    },
    tested: "the page in WebKit, which is Safari's engine",
};

fn works(line: &str) -> bool {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let output = Command::new(program).args(words).output();
    output.is_ok_and(|output| output.status.success())
}

#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::Truncate).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_landlock() -> bool {
    false
}

/// What the tests need in their environment to run the marker on this machine.
pub(crate) fn environment() -> Option<(&'static str, &'static str)> {
    (!has_landlock()).then_some(("PIG_MARK_NO_SANDBOX", "1"))
}

pub(crate) fn missing() -> Vec<Tool> {
    TOOLS.into_iter().filter(|tool| tool.is_missing()).collect()
}

pub(crate) fn require_all() -> Result<(), String> {
    let names = Vec::from_iter(missing().iter().map(|tool| tool.name));
    if names.is_empty() {
        Ok(())
    } else {
        Err(format!("the tests need {}", names.join(", and ")))
    }
}

impl Tool {
    pub(crate) fn is_missing(&self) -> bool {
        !(self.is_here)()
    }

    /// The test runner's flag that leaves out the tests that need it.
    pub(crate) fn skip_flag(&self) -> String {
        format!(" --skip _needs_{}", self.key)
    }

    pub(crate) fn untested(&self) -> String {
        format!("Not tested, for want of {}: {}.", self.name, self.tested)
    }
}
