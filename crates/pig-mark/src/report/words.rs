//! Sentences that several reports share.

use pig_term::plural;

use crate::judge::{Judgement, Verdict};
use crate::mark::Mark;

/// How much was checked, if anything was.
pub(super) fn extent(judgement: &Judgement) -> Option<String> {
    let light = if judgement.is_lightly_tested {
        " That is a light test, which can miss a rare fault."
    } else {
        ""
    };
    Some(format!(
        "Checked {}, {} and {}, as {}.{light}",
        plural(judgement.games, "game"),
        plural(judgement.throws, "throw"),
        plural(judgement.figures, "figure"),
        judgement.table.as_ref()?
    ))
}

pub(super) fn not_seen(judgement: &Judgement) -> Option<String> {
    let list = judgement.not_seen.join("; ");
    (!list.is_empty()).then(|| format!("Never came up: {list}."))
}

/// The gist, for a row of a table.
pub(super) fn headline(judgement: &Judgement) -> String {
    let messages = judgement
        .problems
        .iter()
        .map(|problem| &problem.message[..]);
    if let Some(first) = messages.flat_map(sentences).next() {
        return first.into();
    }
    let light = if judgement.is_lightly_tested {
        "lightly tested: "
    } else {
        ""
    };
    format!(
        "{light}{}, {}",
        plural(judgement.games, "game"),
        plural(judgement.throws, "throw")
    )
}

pub(super) fn tally(marks: &[&Mark], class_size: usize) -> String {
    let counts = Verdict::ALL.into_iter().filter_map(|verdict| {
        let count = marks
            .iter()
            .filter(|mark| mark.judgement.verdict() == verdict)
            .count();
        (count > 0).then(|| format!("{count} {verdict}"))
    });
    let (class, counts) = (
        plural(class_size, "submission"),
        counts.collect::<Vec<_>>().join(", "),
    );
    match marks.len() {
        0 => format!("None of {class} marked"),
        marked if marked < class_size => format!("Only {marked} of {class} marked: {counts}"),
        _ => format!("{class}: {counts}"),
    }
}

/// `message` less the advice that only whoever runs the marker can take.
pub(super) fn for_student(message: &str) -> String {
    let is_advice = |sentence: &str| {
        let is_flag = |word: &str| {
            word.strip_prefix("--")
                .is_some_and(|name| name.starts_with(char::is_lowercase))
        };
        sentence.split(' ').any(is_flag)
            || ["rules file", "TMPDIR"]
                .iter()
                .any(|it| sentence.contains(it))
    };
    let mut all = sentences(message);
    let kept = all
        .next()
        .into_iter()
        .chain(all.filter(|it| !is_advice(it)));
    Vec::from_iter(kept).join(" ")
}

pub(super) fn sentences(message: &str) -> impl Iterator<Item = &str> {
    message.split_inclusive(". ").map(str::trim_end)
}
