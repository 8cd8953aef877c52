//! Arrows run one way inside each crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// For each module in a folder, the sibling modules that it uses.
type Uses = BTreeMap<String, BTreeSet<String>>;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The code of a module and of those inside it, without comments or unit tests. A path to a
/// sibling of the module reads `sibling::`, from whatever depth it was written.
fn code(module: &Path, supers: usize) -> String {
    if module.is_dir() {
        let inner = entries(module).into_iter();
        return inner
            .map(|path| code(&path, supers + usize::from(!path.ends_with("mod.rs"))))
            .collect();
    }
    let text = fs::read_to_string(module).unwrap();
    let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
    let lines: Vec<_> = lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    (lines.join("\n") + "\n").replace(&"super::".repeat(supers), "sibling::")
}

/// `path` is how code elsewhere in the crate names the folder, such as `crate::read::`.
fn uses(folder: &Path, path: &str) -> Uses {
    let (roots, modules): (Vec<_>, Vec<_>) = entries(folder).into_iter().partition(|file| {
        ["lib.rs", "main.rs", "mod.rs"]
            .iter()
            .any(|root| file.ends_with(root))
    });
    let name = |module: &PathBuf| module.file_stem().unwrap().to_str().unwrap().to_owned();
    // Each name that the folder offers, with the module that it comes from.
    let mut homes: BTreeMap<_, _> = modules.iter().map(|it| (name(it), name(it))).collect();
    let word = Regex::new(r"\w+").unwrap();
    let export = Regex::new(r"use (\w+)::([^;]*);").unwrap();
    for export in export.captures_iter(&code(&roots[0], 1)) {
        if modules.iter().any(|module| name(module) == export[1]) {
            let items = word.find_iter(&export[2]);
            homes.extend(items.map(|item| (item.as_str().to_owned(), export[1].to_owned())));
        }
    }
    let mention = Regex::new(&format!(r"(?:{path}|sibling::)(\{{[^;]*|\w+)")).unwrap();
    let used_by = |module: &PathBuf| {
        let code = code(module, 1);
        let mentions = mention.captures_iter(&code).map(|it| it.get(1).unwrap());
        let words = mentions.flat_map(|mention| word.find_iter(mention.as_str()));
        let used = words.filter_map(|word| homes.get(word.as_str()).cloned());
        used.filter(|used| *used != name(module)).collect()
    };
    modules.iter().map(|it| (name(it), used_by(it))).collect()
}

/// The modules in or under `folder` that use each other, directly or through others.
fn tangles(folder: &Path, path: &str) -> Vec<String> {
    let mut left = uses(folder, path);
    // What uses nothing that is left, or is used by nothing that is left, is in no cycle.
    while let Some(free) = left.keys().find(|&module| {
        !left[module].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(&free.clone());
    }
    let mut found = Vec::new();
    if !left.is_empty() {
        found.push(format!("{}: {left:?}", folder.display()));
    }
    for inner in entries(folder).iter().filter(|inner| inner.is_dir()) {
        let name = inner.file_name().unwrap().display();
        found.extend(tangles(inner, &format!("{path}{name}::")));
    }
    found
}

#[test]
fn no_modules_import_each_other() {
    let crates = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates"));
    let sources = crates.iter().map(|folder| folder.join("src"));
    let found: Vec<_> = sources.flat_map(|src| tangles(&src, "crate::")).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_cycle_through_an_export_is_found() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::Apple;"),
        ("a.rs", "use crate::b::Bean;"),
        ("b.rs", "use crate::{Apple, c};"),
        ("c.rs", "// use crate::a;"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let found = tangles(folder.path(), "crate::");
    assert!(found[0].ends_with(r#"{"a": {"b"}, "b": {"a", "c"}}"#));
}
