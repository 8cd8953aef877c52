//! The end of a marking: what goes back to the course site, and what the teacher should know.

use pig_term::{Failure, plural, shown};

use super::gradebook::{self, Gradebook};
use super::pages::{CLASS_PAGE, Row};
use super::{Remark, Results, feedback, upload};

impl Results<'_> {
    /// The sheet is filled in only if the marking `is_whole`, and wasn't cut short by Ctrl-C.
    pub(in crate::report) fn finish(&mut self, is_whole: bool) -> Result<Vec<Remark>, Failure> {
        let book = self.publish(self.gradebook()?, None)?;
        let rows = self.rows(&book);
        let path = |place: usize| {
            self.slots[place]
                .entry
                .as_ref()?
                .basis
                .feedback_path
                .as_deref()
        };
        let pages = (rows.iter()).filter_map(|(place, row)| Some((path(*place)?, row)));
        self.write(feedback::FILE_NAME, feedback::bytes(pages))?;

        let mut remarks = self.changes(is_whole);
        let mut warn_of = |what: &str, is_one: &dyn Fn(usize, &Row) -> bool| {
            let those = rows.iter().filter(|(place, row)| is_one(*place, row));
            let names = Vec::from_iter(those.map(|(_, row)| row.mark.name.as_str()));
            if !names.is_empty() {
                remarks.push(("warning", format!("{what}: {}", names.join("; "))));
            }
        };
        let outdated = "your edits are kept, but the work has changed since you made them";
        warn_of(outdated, &|_, row| row.is_outdated);
        let (old, total) = (self.last_weights.total(), self.outputs.points.total());
        let odd = format!("your points are not a number from 0 to {total}");
        warn_of(&odd, &|_, row| row.has_odd_points());
        let rescaled =
            format!("the total was {old} and is now {total}, but your points are as they were");
        warn_of(&rescaled, &|_, row| {
            old != total && row.has_teachers_points()
        });
        let left_out =
            "not in feedback.zip, since Canvas takes a page back only for an uploaded file";
        warn_of(left_out, &|place, _| path(place).is_none());
        remarks.push(("results", shown(&self.folder.join(CLASS_PAGE))));
        remarks.extend(self.upload(&book, is_whole)?);
        self.failure.take().map_or(Ok(remarks), Err)
    }

    /// What a teacher might not expect of marking again.
    fn changes(&self, is_whole: bool) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let unchanged = self.submitted.len() - self.entered;
        if is_whole && unchanged > 0 {
            let count = plural(unchanged, "earlier result");
            let text =
                format!("kept {count}, for work that hasn't changed. --again runs everybody");
            remarks.push(("note", text));
        }
        if self.has_other_settings {
            let text = "the flags or pig-mark itself have changed since the last marking, so its results were not kept";
            remarks.push(("note", text.into()));
        }
        if let absent @ 1.. = self.slots.len() - self.submitted.len() {
            let count = plural(absent, "student");
            remarks.push((
                "note",
                format!("kept the results of {count} missing from these submissions"),
            ));
        }
        let gradebook = self.folder.join(gradebook::FILE_NAME);
        let workbooks = ["xlsx", "xls", "ods", "numbers"].map(|it| gradebook.with_extension(it));
        for path in workbooks.iter().filter(|path| path.exists()) {
            let text = format!(
                "{} isn't read. Edits count only in gradebook.csv",
                shown(path)
            );
            remarks.push(("warning", text));
        }
        remarks
    }

    fn upload(&self, book: &Gradebook, is_whole: bool) -> Result<Vec<Remark>, Failure> {
        let path = self.folder.join(upload::FILE_NAME);
        let Some(sheet) = self.sheet.as_ref().filter(|_| is_whole) else {
            let text = format!(
                "{} is from an earlier marking. --sheet writes it afresh",
                shown(&path)
            );
            return Ok(Vec::from_iter(path.exists().then_some(("warning", text))));
        };
        let (table, filled, mut warnings) = upload::fill(sheet, &book.grades());
        self.write(upload::FILE_NAME, table.bytes())?;
        let total = self.outputs.points.total();
        if let Some(most) = sheet.most.filter(|&most| most != f64::from(total)) {
            warnings.push(format!(
                "the sheet is out of {most}, but the marker's points are out of {total}. --points sets what each part is worth"
            ));
        }
        let (grades, column) = (plural(filled, "grade"), &table.headings[sheet.points]);
        let done = format!(
            "{} has {grades} for {}, under `{column}`",
            shown(&path),
            sheet.site
        );
        let warnings = warnings.into_iter().map(|text| ("warning", text));
        Ok([("upload", done)].into_iter().chain(warnings).collect())
    }
}
