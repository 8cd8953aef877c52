//! The verdicts, for people and for other programs.

mod formats;
mod grade;
mod gradescope;
mod outputs;
mod results;
mod targets;
mod text;
mod words;

use pig_term::Failure;

pub(crate) use outputs::Outputs;
pub(crate) use targets::Targets;

use crate::mark::Marks;

/// There are fewer marks than `class_size` only after Ctrl-C.
pub(crate) fn print(marks: &Marks, class_size: usize, outputs: &Outputs) -> Result<(), Failure> {
    if outputs.json {
        return (marks.values()).try_for_each(|mark| pig_term::print(formats::json(mark, outputs)));
    }
    let reports = marks
        .values()
        .map(|mark| text::report(mark, outputs.explain));
    let summary = (class_size > 1).then(|| text::summary(marks, class_size));
    pig_term::print(reports.chain(summary).collect::<Vec<_>>().join("\n\n"))?;
    Ok(())
}
