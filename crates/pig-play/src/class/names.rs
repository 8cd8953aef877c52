//! A list of names, as teachers paste one.

use pig_notation::{one_line, same_name};

/// The most names that a class can have.
pub const MAX_PUPILS: usize = 40;
const MAX_NAME_CHARS: usize = 32;
/// A first line that has only these words is a heading.
const HEADING_WORDS: &str = "name names first last full given family surname forename firstname lastname \
                             student students pupil pupils id no number email e-mail class";

/// Reads a name from each line, or names with commas between them. Numbering, bullets, a heading and
/// e-mail addresses are dropped, a spreadsheet's columns are joined, and a second Sam is `Sam 2`.
///
/// # Errors
///
/// If there are too many, or one is too long.
pub fn read_names(text: &str) -> Result<Vec<String>, String> {
    let mut lines = Vec::from_iter(
        text.split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty()),
    );
    let has_heading = lines.len() > 1 && is_heading(lines[0]);
    lines.drain(..usize::from(has_heading));
    // `Ash, Ann` on a line of its own is one pupil, and under a heading so is any row.
    let is_running = |line: &&str| {
        !line.contains('\t') && (line.matches(',').count() > 1 || line.ends_with(','))
    };
    let separators: &[char] = match lines[..] {
        _ if has_heading => &[],
        [only] if only.contains(';') => &[';'],
        [_] => &[',', '\t', '，', '、'],
        _ if lines.iter().any(is_running) => &[',', ';'],
        _ => &[';'],
    };
    let pieces = lines.iter().flat_map(|line| line.split(separators));
    let pieces = pieces.flat_map(|piece| {
        piece.split(if separators.contains(&',') {
            " and "
        } else {
            "\n"
        })
    });
    let mut names: Vec<String> = Vec::new();
    for name in pieces.map(tidy).filter(|name| !name.is_empty()) {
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

fn is_heading(line: &str) -> bool {
    let line = one_line(line).to_lowercase();
    let mut words = line
        .split(|c: char| !c.is_alphabetic() && c != '-')
        .filter(|word| !word.is_empty())
        .peekable();
    words.peek().is_some() && words.all(|word| HEADING_WORDS.split(' ').any(|known| known == word))
}

/// The name in one entry of a list.
fn tidy(entry: &str) -> String {
    let entry = one_line(&entry.replace(['"', ';'], " ").replace(',', ", "));
    let is_mark = |word: &&str| {
        !word.contains(char::is_alphabetic)
            && word.chars().all(|c| c.is_ascii() || "•◦▪·–—".contains(c))
    };
    let mut words = Vec::from_iter(entry.split(' ').filter(|word| !word.contains('@')));
    // A number after a name is part of it, as in `Table 3`, unless it is as long as an id.
    let is_id = |word: &&str| word.bytes().filter(u8::is_ascii_digit).count() > 3;
    words.retain(|word| !is_id(word));
    let start = words.iter().position(|word| !is_mark(word)).unwrap_or(0);
    let name = words[start..].join(" ");
    // `1.Ann` and `2)Bob` have no space after their number.
    let unnumbered = name
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', ')']);
    unnumbered.unwrap_or(&name).trim_matches([' ', ',']).into()
}
