//! The programs beside Rust that some tests need.
//!
//! Such a test has `needs_` and the tool's key in its name, as in `it_builds_needs_java`. It fails
//! without the tool, so `cargo xtask ci` leaves it out, and says so.

use std::process::Command;

pub(crate) struct Tool {
    key: &'static str,
    name: &'static str,
    /// Commands that succeed if it is installed.
    probes: &'static [&'static str],
    /// What goes untested without it.
    tested: &'static str,
}

const TOOLS: [Tool; 5] = [
    Tool {
        key: "java",
        name: "Java",
        probes: &["javac -version", "java -version"],
        tested: "marking Java programs and their style, and the manual's Policy.java",
    },
    Tool {
        key: "python",
        name: "Python 3",
        probes: &["python3 -c pass"],
        tested: "marking Python programs, the sample of mutants, and the manual's policy.py",
    },
    Tool {
        key: "c",
        name: "a C and C++ compiler",
        probes: &["cc --version", "c++ --version"],
        tested: "marking C and C++ programs",
    },
    Tool {
        key: "bash",
        name: "bash",
        probes: &["bash --version"],
        tested: "shell completions, and the script for Gradescope",
    },
    Tool {
        key: "setpriv",
        name: "setpriv",
        probes: &["setpriv --pdeathsig KILL true"],
        tested: "marking in a sandbox that dies with its parent",
    },
];

pub(crate) fn missing() -> Vec<Tool> {
    let works = |probe: &&str| {
        let mut words = probe.split(' ');
        let program = words.next().unwrap_or_default();
        let output = Command::new(program).args(words).output();
        output.is_ok_and(|output| output.status.success())
    };
    let is_missing = |tool: &Tool| !tool.probes.iter().all(works);
    TOOLS.into_iter().filter(is_missing).collect()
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
    /// The test runner's flag that leaves out the tests that need it.
    pub(crate) fn skip_flag(&self) -> String {
        format!(" --skip _needs_{}", self.key)
    }

    pub(crate) fn untested(&self) -> String {
        format!("Not tested, for want of {}: {}.", self.name, self.tested)
    }
}
