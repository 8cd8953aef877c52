//! Reports and the class summary, for a terminal.

use console::{Style, StyledObject, measure_text_width, style, truncate_str};
use pig_term::{Column, Failure, plural, print, table, width};

use super::Mark;
use crate::judge::{Judgement, Verdict};

/// Longer names are cut short in the summary, to leave room for what is wrong.
const NAME_WIDTH: usize = 26;

pub(crate) fn print_text(marks: &[Mark], explain: bool) -> Result<(), Failure> {
    let mut parts: Vec<String> = marks.iter().map(|mark| report(mark, explain)).collect();
    if marks.len() > 1 {
        parts.push(summary(marks));
    }
    print(parts.join("\n\n"))
}

fn report(Mark { name, judgement }: &Mark, explain: bool) -> String {
    let mut lines = vec![format!(
        "{}: {}",
        style(name).bold(),
        painted(judgement.verdict())
    )];
    if let Some(table) = &judgement.table {
        let Judgement {
            games,
            throws,
            figures,
            ..
        } = *judgement;
        let seen = format!(
            "{}, {} and {}",
            plural(games, "game"),
            plural(throws, "throw"),
            plural(figures, "figure")
        );
        let light = if judgement.is_lightly_tested {
            " That is a light test, which can miss a rare fault."
        } else {
            ""
        };
        lines.push(paragraph(&format!("Checked {seen}, as {table}.{light}"), 2));
    }
    for problem in &judgement.problems {
        lines.push(paragraph(&problem.message, 2));
        lines.extend(problem.run.iter().map(|run| {
            style(paragraph(&format!("From {run}:"), 4))
                .dim()
                .to_string()
        }));
        lines.extend(problem.excerpt.lines().map(quotation));
    }
    if !judgement.not_seen.is_empty() {
        lines.push(paragraph(
            &format!("Never came up: {}.", judgement.not_seen.join("; ")),
            2,
        ));
    }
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
    let (mark, text) = line.split_at(2);
    let rows = textwrap::wrap(text, width().saturating_sub(6));
    let rows = rows.iter().map(|row| match mark {
        "> " => style(format!("  > | {row}")).bold().to_string(),
        _ => format!("    | {row}"),
    });
    rows.collect::<Vec<_>>().join("\n")
}

fn summary(marks: &[Mark]) -> String {
    let name = |mark: &Mark| truncate_str(mark.name, NAME_WIDTH, "…").into_owned();
    let widest = marks
        .iter()
        .map(|mark| measure_text_width(&name(mark)))
        .max()
        .unwrap_or(0);
    let room = width()
        .saturating_sub(widest.max("submission".len()) + "  unchecked  ".len())
        .max(10);
    let row = |mark: &Mark| {
        let judgement = &mark.judgement;
        let first = judgement
            .problems
            .first()
            .map(|problem| problem.message.as_str());
        let note = match first {
            Some(message) => message
                .split_inclusive(". ")
                .next()
                .unwrap_or(message)
                .trim_end()
                .to_owned(),
            None => format!(
                "{}{}, {}",
                if judgement.is_lightly_tested {
                    "lightly tested: "
                } else {
                    ""
                },
                plural(judgement.games, "game"),
                plural(judgement.throws, "throw")
            ),
        };
        vec![
            name(mark),
            painted(judgement.verdict()).to_string(),
            truncate_str(&note, room, "…").into_owned(),
        ]
    };

    let counts = Verdict::ALL.into_iter().filter_map(|verdict| {
        let count = marks
            .iter()
            .filter(|mark| mark.judgement.verdict() == verdict)
            .count();
        (count > 0).then(|| format!("{count} {verdict}"))
    });
    format!(
        "{}\n{}: {}",
        table(
            &["submission", "verdict", "note"].map(Column::Left),
            marks.iter().map(row)
        ),
        plural(marks.len(), "submission"),
        counts.collect::<Vec<_>>().join(", ")
    )
}

fn painted(verdict: Verdict) -> StyledObject<Verdict> {
    let style = match verdict {
        Verdict::Ok => Style::new().green(),
        Verdict::Unchecked => Style::new().yellow(),
        Verdict::Wrong | Verdict::Broken => Style::new().red(),
    };
    style.bold().apply_to(verdict)
}
