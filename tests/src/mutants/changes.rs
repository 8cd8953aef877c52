//! Every one-step change to a plain Python program.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

/// Each sign or word, and what it may be mistaken for.
const OPERATORS: &[(&str, &[&str])] = &[
    ("+=", &["=", "-="]),
    ("*=", &["=", "+="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("<", &["<=", ">"]),
    (">", &[">=", "<"]),
    (">=", &[">", "==", "<"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("max", &["min", "sum"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
];
static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|[-+*<>=!:]=?").unwrap());

/// A program with one change.
#[derive(Clone, Debug)]
pub struct Change {
    /// The line that was changed, counted from 1.
    pub line: usize,
    /// What that line became.
    pub what: String,
    /// The whole program.
    pub source: String,
}

/// The changes of an operator, a constant or a variable, and each statement dropped or moved.
/// `alike` has the sets of variables that may stand for each other.
pub(super) fn changes(source: &str, alike: &[Vec<&str>]) -> Vec<Change> {
    let lines: Vec<&str> = source.lines().collect();
    let mut changes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_fixed = ["#", "import ", "def "]
            .iter()
            .any(|start| line.starts_with(start));
        if is_fixed || line.is_empty() {
            continue;
        }
        let mut add = |what: &str, until: usize, new: &[&str]| {
            changes.push(Change {
                line: index + 1,
                what: what.split("  #").next().unwrap_or_default().trim().into(),
                source: [&lines[..index], new, &lines[until..]].concat().join("\n") + "\n",
            });
        };
        for new in rewrites(line, alike) {
            add(&new, index + 1, &[&new]);
        }
        let (depth, end) = (indent(line), statement_end(&lines, index));
        if line.trim_start().starts_with("el") {
            continue;
        }
        add("dropped", end, &[&format!("{}pass", " ".repeat(depth))]);
        let Some(next) = lines.get(end).filter(|next| !next.is_empty()) else {
            continue;
        };
        if indent(next) == depth {
            let after = statement_end(&lines, end);
            add(
                "moved down",
                after,
                &[&lines[end..after], &lines[index..end]].concat(),
            );
        } else if end == index + 1 && depth == indent(lines[index - 1]) {
            add("moved out", end, &[&line[4..]]);
        }
    }
    changes
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The line after a statement, with its block and any `elif` and `else`.
fn statement_end(lines: &[&str], start: usize) -> usize {
    let depth = indent(lines[start]);
    let belongs = |line: &&&str| {
        indent(line) > depth || indent(line) == depth && line.trim_start().starts_with("el")
    };
    start + 1 + lines[start + 1..].iter().take_while(belongs).count()
}

/// `line` with one token changed.
fn rewrites(line: &str, alike: &[Vec<&str>]) -> BTreeSet<String> {
    let code = line.split("  #").next().unwrap_or_default();
    let mut rewrites = BTreeSet::new();
    for token in TOKEN.find_iter(code) {
        let (before, word) = (&line[..token.start()], token.as_str());
        let in_string = before.matches('"').count() % 2 == 1;
        let is_wording = in_string && before.matches('{').count() == before.matches('}').count();
        let others: Vec<String> = match word.parse::<u32>() {
            // In wording, only a player's number is changed.
            Ok(_) if is_wording && !before.ends_with("layer ") && !before.ends_with("jugador ") => {
                Vec::new()
            }
            Ok(number) => {
                let near = [number.checked_sub(1), Some(number + 1)].into_iter();
                near.flatten().map(|number| number.to_string()).collect()
            }
            Err(_) if is_wording => Vec::new(),
            Err(_) => {
                let operators = OPERATORS.iter().filter(|(known, _)| *known == word);
                let variables = alike.iter().filter(|set| set.contains(&word)).flatten();
                let others = operators.flat_map(|(_, others)| *others).chain(variables);
                others
                    .filter(|&&other| other != word)
                    .map(|&other| other.into())
                    .collect()
            }
        };
        let after = &line[token.end()..];
        rewrites.extend(others.iter().map(|other| format!("{before}{other}{after}")));
    }
    rewrites
}
