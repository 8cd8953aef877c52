//! A class's names: a list with one on each line, and how a register's columns become such a list.

use std::collections::BTreeSet;

use pig_notation::{one_line, same_name};

use super::grid::{BadSheet, Grid, heads_names, joined};

/// The most names that a class can have.
const MAX_PUPILS: usize = 40;
const MAX_NAME_CHARS: usize = 32;
/// A heading may have this many lines of title above it.
const TITLE_LINES: usize = 3;

impl Grid {
    /// The register that `text` is, unless it is a plain list of names that can be shown as it stands.
    ///
    /// # Errors
    ///
    /// If it has columns, but can't be read.
    pub fn of_register(text: &str) -> Result<Option<Self>, BadSheet> {
        // Columns that are copied from a PDF or a message come with runs of spaces.
        let tabbed = |line: &str| {
            let cells = line
                .split("   ")
                .filter(|cell| !cell.trim_matches(' ').is_empty());
            Vec::from_iter(cells).join("\t")
        };
        let spaced = Vec::from_iter(text.lines().map(tabbed)).join("\n");
        let text = if text.contains(['\t', ',', ';']) {
            text
        } else {
            &spaced
        };
        let has_rows = text.trim().contains(['\r', '\n', '\t']);
        if !has_rows || !text.contains(['\t', ',', ';']) {
            return Ok(None);
        }
        Self::read(text).map(|grid| Some(grid).filter(|grid| grid.columns().len() > 1))
    }

    /// A list for [`read_names`], with one name from these columns of each row.
    pub fn names(&self, columns: &BTreeSet<usize>) -> String {
        list(self.rows.iter().map(|row| joined(row, columns)))
    }

    /// The same where every cell is a name.
    pub fn every_cell(&self) -> String {
        list(self.rows.iter().flatten().cloned())
    }
}

/// A comma left in a name would make the list a register again.
fn list(names: impl Iterator<Item = String>) -> String {
    let names = names.map(|name| one_line(&name.replace([',', ';'], " ")));
    Vec::from_iter(names.filter(|name| !name.is_empty())).join("\n")
}

/// Reads a name from each line, or several from one line with commas between them. A heading,
/// numbering, bullets and e-mail addresses are dropped, and a second Sam is `Sam 2`.
///
/// # Errors
///
/// If there are too many, or one is too long.
pub fn read_names(text: &str) -> Result<Vec<String>, String> {
    let lines = text.split(['\n', '\r']);
    let mut entries = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
    if let Some(top) = (entries.iter().take(TITLE_LINES + 1)).position(|line| heads_names(line)) {
        entries.drain(..=top);
    }
    match entries[..] {
        // `Ash, Ann; Birch, Bob` is how a mail program lists two people.
        [only] if only.contains(';') => entries = only.split(';').collect(),
        [only] => {
            let pieces = only.split([',', '，', '、']);
            entries = pieces.flat_map(|piece| piece.split(" and ")).collect();
        }
        _ => {}
    }
    let mut names: Vec<String> = Vec::new();
    for name in entries
        .iter()
        .map(|entry| tidy(entry))
        .filter(|name| !name.is_empty())
    {
        if names.len() == MAX_PUPILS {
            return Err(format!("a class has at most {MAX_PUPILS} names"));
        }
        if let Some((end, _)) = name.char_indices().nth(MAX_NAME_CHARS) {
            return Err(format!(
                "“{}…” is longer than {MAX_NAME_CHARS} characters: is it one name?",
                &name[..end]
            ));
        }
        let mut spellings = [name.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{name} {number}")));
        names.extend(
            spellings.find(|spelling| !names.iter().any(|known| same_name(known, spelling))),
        );
    }
    Ok(names)
}

/// The name in one entry of a list.
fn tidy(entry: &str) -> String {
    let entry = one_line(&entry.replace('"', " "));
    // Word's bullets are in the range for private use.
    let is_bullet =
        |c: char| c.is_ascii() || "•◦▪·–—".contains(c) || ('\u{e000}'..='\u{f8ff}').contains(&c);
    let is_mark = |word: &&str| !word.contains(char::is_alphabetic) && word.chars().all(is_bullet);
    // A number after a name is part of it, as in `Table 3`, unless it is as long as an id.
    let is_address_or_id =
        |word: &&str| word.contains('@') || word.bytes().filter(u8::is_ascii_digit).count() > 3;
    let words = Vec::from_iter(entry.split(' ').filter(|word| !is_address_or_id(word)));
    let start = words.iter().position(|word| !is_mark(word)).unwrap_or(0);
    let name = words[start..].join(" ");
    // `1.Ann` and `2)Bob` have no space after their number.
    let unnumbered = name
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', ')']);
    unnumbered
        .unwrap_or(&name)
        .trim_matches([' ', ',', ';'])
        .into()
}
