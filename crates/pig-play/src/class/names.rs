//! A list of names, as teachers paste one.

use pig_notation::{one_line, same_name};

/// The most names that a class can have.
const MAX_PUPILS: usize = 40;
const MAX_NAME_CHARS: usize = 32;
/// A cell that has only these words heads a column of names.
const NAME_WORDS: &str = "name names first last full given family preferred legal surname forename \
                          firstname lastname student students pupil pupils";
/// A heading may have this many lines of title above it.
const TITLE_LINES: usize = 3;

/// Reads a name from each line or each row of a register, or names with commas between them.
/// Numbering, bullets and e-mail addresses are dropped, and a second Sam is `Sam 2`.
///
/// # Errors
///
/// If there are too many, or one is too long.
pub fn read_names(text: &str) -> Result<Vec<String>, String> {
    let lines = Vec::from_iter(
        text.split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty()),
    );
    let entries = under_heading(&lines)
        .or_else(|| in_rows(&lines))
        .unwrap_or_else(|| in_a_list(&lines));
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

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let row = reader.records().flatten().next().unwrap_or_default();
    row.iter().map(one_line).collect()
}

/// Only the columns that are headed as names, since a register's others are not for a projector.
fn under_heading(lines: &[&str]) -> Option<Vec<String>> {
    let heads_names = |cell: &String| {
        let is_known = |word: &str| {
            NAME_WORDS
                .split(' ')
                .any(|known| known.eq_ignore_ascii_case(word))
        };
        cell.trim_end_matches(':').split([' ', '_']).all(is_known)
    };
    lines
        .iter()
        .take(TITLE_LINES + 1)
        .enumerate()
        .find_map(|(at, line)| {
            let delimiter = line
                .bytes()
                .find(|byte| b"\t;,".contains(byte))
                .unwrap_or(b'\t');
            let headings = cells(line, delimiter);
            let name = |row: &&str| {
                let row = cells(row, delimiter).into_iter().zip(&headings);
                let mut parts = Vec::from_iter(
                    row.filter(|(_, heading)| heads_names(heading))
                        .map(|(cell, _)| cell),
                );
                parts.dedup();
                parts.join(" ")
            };
            headings
                .iter()
                .any(heads_names)
                .then(|| lines[at + 1..].iter().map(name).collect())
        })
}

/// With no heading, a row's name is its first cell of letters, and the next too if that is one word.
fn in_rows(lines: &[&str]) -> Option<Vec<String>> {
    let is_wordy = |cell: &String| {
        cell.chars().count() > 1 && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
    };
    let is_record = |line: &&str| {
        line.matches(',').count() > 1
            && !cells(line.trim_end_matches(','), b',').iter().all(is_wordy)
    };
    let delimiter = match lines {
        [] | [_] => return None,
        _ if lines.iter().all(|line| line.trim().contains('\t')) => b'\t',
        _ if lines.iter().all(is_record) => b',',
        _ => return None,
    };
    let name = |line: &&str| {
        let row = cells(line, delimiter);
        let mut words = row
            .iter()
            .skip_while(|cell| !is_wordy(cell))
            .take_while(|cell| is_wordy(cell));
        match (words.next(), words.next()) {
            (Some(first), Some(second)) if !first.contains(' ') => format!("{first} {second}"),
            (Some(first), _) => first.clone(),
            (None, _) => (*line).into(),
        }
    };
    Some(lines.iter().map(name).collect())
}

fn in_a_list(lines: &[&str]) -> Vec<String> {
    // `Ash, Ann` on a line of its own is one pupil.
    let is_running = |line: &&str| line.matches(',').count() > 1 || line.trim_end().ends_with(',');
    let separators: &[char] = match lines {
        [only] if only.contains(';') => &[';'],
        [_] => &[',', '\t', '，', '、'],
        _ if lines.iter().any(is_running) => &[',', ';'],
        _ => &[';'],
    };
    let last_joint = if separators.contains(&',') {
        " and "
    } else {
        "\n"
    };
    let pieces = lines.iter().flat_map(|line| line.split(separators));
    pieces
        .flat_map(|piece| piece.split(last_joint))
        .map(Into::into)
        .collect()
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
    unnumbered.unwrap_or(&name).trim_matches([' ', ',']).into()
}
