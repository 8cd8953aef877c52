//! Reports and the class summary, for a terminal.

use console::{Style, StyledObject, measure_text_width, style, truncate_str};
use pig_term::{Column, table, width};

use super::words;
use crate::judge::Verdict;
use crate::mark::{Mark, Marks};

/// Longer names are cut short in the summary, to leave room for what is wrong.
const NAME_WIDTH: usize = 26;

pub(super) fn report(mark: &Mark, explain: bool) -> String {
    let judgement = &mark.judgement;
    let mut lines = vec![format!(
        "{}: {}",
        style(&mark.name).bold(),
        painted(judgement.verdict())
    )];
    lines.extend(words::extent(judgement).map(|text| paragraph(&text, 2)));
    for problem in &judgement.problems {
        lines.push(paragraph(&problem.message, 2));
        lines.extend(problem.run.iter().map(|run| {
            style(paragraph(&format!("From {run}:"), 4))
                .dim()
                .to_string()
        }));
        lines.extend(problem.excerpt.lines().map(quotation));
    }
    lines.extend(words::not_seen(judgement).map(|text| paragraph(&text, 2)));
    let notes = mark.style.iter().flatten();
    lines.extend(notes.map(|note| paragraph(&format!("Style: {note}"), 2)));
    if explain && !judgement.explanations.is_empty() {
        lines.push("  Each kind of line, and how often it came:".into());
        for explanation in &judgement.explanations {
            lines.push(
                truncate_str(
                    &format!("{:>8}  {}", explanation.count, explanation.example),
                    width(),
                    "…",
                )
                .into(),
            );
            let meanings = explanation.meanings.iter();
            lines.extend(meanings.map(|meaning| style(paragraph(meaning, 12)).cyan().to_string()));
        }
    }
    lines.join("\n")
}

fn paragraph(text: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options =
        textwrap::Options::new(width()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(
        text,
        options.initial_indent(&indent).subsequent_indent(&indent),
    )
}

/// A line of an excerpt, behind a bar, so that a program's output can't pass for the report's.
fn quotation(line: &str) -> String {
    let (mark, text) = line.split_at_checked(2).unwrap_or(("", line));
    let rows = textwrap::wrap(text, width().saturating_sub(6));
    let rows = rows.iter().map(|row| match mark {
        "> " => style(format!("  > | {row}")).bold().to_string(),
        _ => format!("    | {row}"),
    });
    rows.collect::<Vec<_>>().join("\n")
}

pub(super) fn summary(marks: &Marks, class_size: usize) -> String {
    let name = |mark: &Mark| shortened(&mark.name);
    let widest = marks
        .values()
        .map(|mark| measure_text_width(&name(mark)))
        .max()
        .unwrap_or(0);
    let room = width()
        .saturating_sub(widest.max("submission".len()) + "  unchecked  ".len())
        .max(10);
    let row = |mark: &Mark| {
        vec![
            name(mark),
            painted(mark.judgement.verdict()).to_string(),
            truncate_str(&words::headline(&mark.judgement), room, "…").into_owned(),
        ]
    };
    format!(
        "{}\n{}",
        table(
            &["submission", "verdict", "note"].map(Column::Left),
            marks.values().map(row)
        ),
        words::tally(&Vec::from_iter(marks.values()), class_size)
    )
}

/// Its middle is left out, since names that start alike, such as paths, differ at their ends.
fn shortened(name: &str) -> String {
    if measure_text_width(name) <= NAME_WIDTH {
        return name.into();
    }
    let ends = name.char_indices().map(|(at, _)| &name[at..]);
    let mut ends = ends.skip_while(|end| measure_text_width(end) > NAME_WIDTH / 2);
    truncate_str(name, NAME_WIDTH / 2, "…").into_owned() + ends.next().unwrap_or_default()
}

fn painted(verdict: Verdict) -> StyledObject<Verdict> {
    let style = match verdict {
        Verdict::Ok => Style::new().green(),
        Verdict::Unchecked => Style::new().yellow(),
        Verdict::Wrong | Verdict::Broken => Style::new().red(),
    };
    style.bold().apply_to(verdict)
}
