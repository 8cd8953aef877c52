//! Where Java source breaks the assignments' own rules. That never bears on a verdict.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::PathBuf;

use pig_term::shown;
use serde::{Deserialize, Serialize};
use tree_sitter::Node;

use super::java::{JavaFile, ancestors, children, descendants, has_modifier, is_class};
use super::state::is_changing_field;

const METHODS: [&str; 2] = ["method_declaration", "constructor_declaration"];
const CUTOFFS: [u32; 6] = [33, 66, 76, 96, 99, 100];
/// A part of each pig's name, and how many of the six have it.
const NAMES: [(&[&str], usize); 5] = [
    (&["side", "dot"], 2),
    (&["trot"], 1),
    (&["razor"], 1),
    (&["snout"], 1),
    (&["jowl", "lean"], 1),
];

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct StyleNote {
    pub(crate) rule: String,
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl fmt::Display for StyleNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}: {}", self.file, self.line, self.message)
    }
}

/// A rule, the place where it is broken, and how.
type Breach<'a> = (&'static str, Node<'a>, String);

/// The first of the `files` starts the program.
pub(crate) fn style_notes(files: &[(PathBuf, JavaFile)], has_pigs: bool) -> Vec<StyleNote> {
    let sources: Vec<&JavaFile> = files.iter().map(|(_, file)| file).collect();
    let mut notes = Vec::new();
    for (index, (path, file)) in files.iter().enumerate() {
        let mut breaches = if has_pigs {
            next_lines(file)
        } else {
            of_dice(file)
        };
        // What seems to be missing may be in a part that couldn't be parsed.
        if index == 0 && !sources.iter().any(|file| file.root().has_error()) {
            let class = children(file.root()).find(|node| file.field(*node, "name") == file.name);
            let missing = if has_pigs {
                lacks_for_pigs(&sources)
            } else {
                lacks_for_dice(&sources)
            };
            let place = class.unwrap_or(file.root());
            breaches.extend(
                missing
                    .into_iter()
                    .map(|(rule, message)| (rule, place, message)),
            );
        }
        let start = notes.len();
        notes.extend(breaches.into_iter().map(|(rule, node, message)| {
            StyleNote {
                rule: rule.into(),
                file: shown(path),
                line: node
                    .child_by_field_name("name")
                    .unwrap_or(node)
                    .start_position()
                    .row
                    + 1,
                message,
            }
        }));
        notes[start..].sort_by_key(|note| note.line);
    }
    notes
}

fn of_dice(file: &JavaFile) -> Vec<Breach<'_>> {
    let mut breaches = Vec::new();
    let heading = children(file.root()).take_while(|node| !is_class(node) && !is_method(node));
    if !heading.into_iter().any(|node| is_comment(&node)) {
        let top = children(file.root()).next().filter(|node| !is_class(node));
        breaches.push((
            "comment",
            top.unwrap_or(file.root()),
            "The file has no comment at its top.".into(),
        ));
    }
    for node in descendants(file.root()) {
        let name = file.field(node, "name");
        match node.kind() {
            "break_statement" => breaches.push(("break", node, "`break` is not allowed.".into())),
            "return_statement" => {
                let owner =
                    ancestors(node).find(|it| is_method(it) || it.kind() == "lambda_expression");
                if let Some(method) = owner.filter(|&method| file.field(method, "type") == "void") {
                    let message = format!(
                        "`{}` is void, so it may not have a `return`.",
                        file.field(method, "name")
                    );
                    breaches.push(("void-return", node, message));
                }
            }
            "variable_declarator" if is_changing_field(file, node) => {
                let message =
                    format!("`{name}` is a field that can change. Only constants may be fields.");
                breaches.push(("field", node, message));
            }
            _ if is_method(&node) && !is_described(node) => {
                breaches.push((
                    "comment",
                    node,
                    format!("`{name}` has no comment at its start."),
                ));
            }
            _ => {}
        }
    }
    breaches.extend(recursive_calls(file));
    breaches
}

/// Whether a comment is above the method, or the first thing in it.
fn is_described(method: Node) -> bool {
    // A comment at the end of a line is about that line.
    let has_own_line = |comment: &Node| {
        (comment.prev_sibling())
            .is_none_or(|before| before.end_position().row < comment.start_position().row)
    };
    let first = method
        .child_by_field_name("body")
        .and_then(|body| body.named_child(0));
    let mut heading = children(method).flat_map(|part| match part.kind() {
        "modifiers" => children(part).collect(),
        _ => vec![part],
    });
    method
        .prev_sibling()
        .filter(has_own_line)
        .is_some_and(|above| is_comment(&above))
        || first.is_some_and(|first| is_comment(&first))
        || heading.any(|part| is_comment(&part))
}

/// The calls by which a method comes back to itself, directly or through others of its class.
fn recursive_calls(file: &JavaFile) -> Vec<Breach<'_>> {
    let count = |node: Node, list| {
        let parts = node
            .child_by_field_name(list)
            .into_iter()
            .flat_map(children);
        parts
            .filter(|part| part.is_named() && !is_comment(part))
            .count()
    };
    let mut by_signature: HashMap<_, Vec<Node>> = HashMap::new();
    for method in file.all("method_declaration") {
        let signature = (
            method.parent(),
            file.field(method, "name"),
            count(method, "parameters"),
        );
        by_signature.entry(signature).or_default().push(method);
    }
    let mut calls: HashMap<Node, Vec<(Node, Node)>> = HashMap::new();
    for call in file.all("method_invocation") {
        let Some(caller) = ancestors(call).find(is_method) else {
            continue;
        };
        let class = ancestors(caller)
            .find(is_class)
            .map_or("", |class| file.field(class, "name"));
        let signature = (
            caller.parent(),
            file.field(call, "name"),
            count(call, "arguments"),
        );
        // Only types could tell which of several overloads is meant.
        if let Some(&[called]) = by_signature.get(&signature).map(Vec::as_slice)
            && ["", "this", class].contains(&file.field(call, "object"))
        {
            calls.entry(caller).or_default().push((call, called));
        }
    }
    let leads_to = |from, goal| {
        let (mut seen, mut ahead) = (HashSet::new(), vec![from]);
        while let Some(method) = ahead.pop() {
            if seen.insert(method) {
                ahead.extend(
                    calls
                        .get(&method)
                        .into_iter()
                        .flatten()
                        .map(|(_, called)| *called),
                );
            }
        }
        seen.contains(&goal)
    };
    let breach = |caller| {
        let (call, _) = calls
            .get(&caller)?
            .iter()
            .find(|(_, called)| leads_to(*called, caller))?;
        let message = format!(
            "This call leads back to `{}`. Repeat with a loop.",
            file.field(caller, "name")
        );
        Some(("recursion", *call, message))
    };
    file.all("method_declaration").filter_map(breach).collect()
}

fn lacks_for_dice(files: &[&JavaFile]) -> Vec<(&'static str, String)> {
    let has_it = |file: &&JavaFile| {
        file.all("method_declaration")
            .any(|method| file.field(method, "name") == "playOneTurn")
    };
    let missing = ("missing-method", "There is no method `playOneTurn`.".into());
    Vec::from_iter((!files.iter().any(has_it)).then_some(missing))
}

fn next_lines(file: &JavaFile) -> Vec<Breach<'_>> {
    let calls = file
        .all("method_invocation")
        .filter(|&call| file.field(call, "name") == "nextLine");
    calls
        .map(|call| {
            (
                "next-line",
                call,
                "Read the answer with `next`, not `nextLine`.".into(),
            )
        })
        .collect()
}

fn lacks_for_pigs(files: &[&JavaFile]) -> Vec<(&'static str, String)> {
    let mut missing = Vec::new();
    if !files
        .iter()
        .any(|file| file.declared.iter().any(|class| class == "PassThePigs"))
    {
        let message = format!(
            "The class is `{}`, and should be `PassThePigs`.",
            files[0].name
        );
        missing.push(("class-name", message));
    }
    let (mut texts, mut numbers) = (Vec::new(), Vec::new());
    files
        .iter()
        .for_each(|file| add_constants(file, &mut texts, &mut numbers));
    let is_there = |&(parts, wanted): &(&[&str], usize)| {
        let has_part = |text: &&String| parts.iter().any(|part| text.contains(part));
        texts.iter().filter(has_part).count() >= wanted
    };
    if !NAMES.iter().all(is_there) {
        missing.push((
            "constants",
            "Each of the six names should be a `final String`.".into(),
        ));
    }
    let absent = CUTOFFS.iter().filter(|cutoff| !numbers.contains(cutoff));
    let absent: Vec<String> = absent.map(u32::to_string).collect();
    if !absent.is_empty() {
        missing.push((
            "constants",
            format!(
                "Each cutoff should be a constant, and there is none for {}.",
                absent.join(", ")
            ),
        ));
    }
    missing
}

/// The texts, in lower case, and the numbers that are `final`, alone or in arrays.
fn add_constants(file: &JavaFile, texts: &mut Vec<String>, numbers: &mut Vec<u32>) {
    let mut known: HashMap<&str, u32> = HashMap::new();
    for declarator in file.all("variable_declarator") {
        let is_constant =
            |it: Node| has_modifier(it, "final") || it.kind() == "constant_declaration";
        let value = declarator.child_by_field_name("value");
        let Some(value) = value.filter(|_| declarator.parent().is_some_and(is_constant)) else {
            continue;
        };
        let strings = descendants(value).filter(|node| node.kind() == "string_literal");
        texts.extend(strings.map(|string| file.text(string).to_lowercase()));
        // A cutoff is often written as the last one plus a chance.
        for element in file.text(value).split(['{', ',', '}']) {
            let term = |term: &str| {
                term.trim()
                    .parse()
                    .ok()
                    .or_else(|| known.get(term.trim()).copied())
            };
            let sum = element
                .split('+')
                .try_fold(0, |sum: u32, it| sum.checked_add(term(it)?));
            numbers.extend(sum);
            known.extend(sum.map(|sum| (file.field(declarator, "name"), sum)));
        }
    }
}

fn is_method(node: &Node) -> bool {
    METHODS.contains(&node.kind())
}

fn is_comment(node: &Node) -> bool {
    node.kind().ends_with("comment")
}
