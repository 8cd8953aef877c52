//! The folder of `--results`, which the marker and the teacher share from one marking to the next.
//!
//! Each student's `Entry` and the gradebook are all that is kept. The pages, feedback.zip and
//! upload.csv are made from those.

mod entry;
mod feedback;
mod gradebook;
mod pages;
mod roll;
mod sheet;
mod table;
mod upload;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use pig_term::{Failure, aside, plural, read_file, replace_file, shown};

pub(super) use roll::FileNames;

use super::grade::Grade;
use super::outputs::Outputs;
use crate::mark::{Mark, Marks};
use crate::submission::{Site, Submission};
use entry::{Basis, Entry};
use gradebook::Gradebook;
use pages::{CLASS_PAGE, ClassPage, Row};
use roll::{RECORDINGS, STUDENTS, Slot};
use sheet::Sheet;

/// A label such as `warning`, and what to say after it.
pub(crate) type Remark = (&'static str, String);

pub(super) struct Results<'a> {
    folder: &'a Path,
    outputs: &'a Outputs,
    slots: Vec<Slot>,
    /// For each submission, its slot and what it is now.
    submitted: Vec<(usize, Basis)>,
    sheet: Option<Sheet>,
    /// How many results this marking has made.
    entered: usize,
    /// The first write that failed. Marking goes on, since the verdicts can still be printed.
    failure: Option<Failure>,
}

impl<'a> Results<'a> {
    /// Reads the folder and the sheet, and refuses either if it is damaged. It writes nothing.
    pub(super) fn open(
        folder: &'a Path,
        outputs: &'a Outputs,
        submissions: &[Submission],
        settings: String,
    ) -> Result<Self, Failure> {
        roll::check_distinct(submissions)?;
        let (mut slots, places) = roll::call(folder, submissions);
        let mut submitted = Vec::new();
        for (place, submission) in places.into_iter().zip(submissions) {
            let own_name = || Some(format!("{}.html", slots[place].file));
            let basis = Basis {
                work: submission.checksums(),
                settings: settings.clone(),
                feedback_path: match submission.site {
                    Some(Site::Canvas | Site::Moodle) => submission.feedback_path.clone(),
                    Some(Site::Blackboard | Site::Brightspace) | None => own_name(),
                },
            };
            // The same files may have been uploaded again, late or under another name.
            if let Some(entry) = &mut slots[place].entry {
                (entry.mark.name, entry.mark.student) =
                    (submission.name.clone(), submission.student.clone());
                entry.basis.feedback_path = basis.feedback_path.clone();
            }
            submitted.push((place, basis));
        }
        let mut results = Self {
            folder,
            outputs,
            slots,
            submitted,
            sheet: None,
            entered: 0,
            failure: None,
        };
        let book = results.gradebook()?;
        (book.check_strays(&results.slots)).map_err(|why| results.bad_gradebook(&why))?;
        if let Some(path) = &outputs.sheet {
            let sheet = read_sheet(path, outputs, submissions, &book);
            let refuse = |why| Failure::usage(format!("--sheet {}: {why}", shown(path)));
            results.sheet = Some(sheet.map_err(refuse)?);
        }
        Ok(results)
    }

    /// What each submission's page and folder of runs are called.
    pub(super) fn names(&self) -> Vec<String> {
        let name = |(place, _): &(usize, Basis)| self.slots[*place].file.clone();
        self.submitted.iter().map(name).collect()
    }

    pub(super) fn recordings(&self) -> PathBuf {
        self.folder.join(RECORDINGS)
    }

    /// What else it writes.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        let names = [
            gradebook::FILE_NAME,
            CLASS_PAGE,
            feedback::FILE_NAME,
            STUDENTS,
        ];
        let upload = self.sheet.as_ref().map(|_| upload::FILE_NAME);
        let names = names.into_iter().chain(upload);
        names.map(|name| self.folder.join(name)).collect()
    }

    /// The results of work that is as it was, under the same settings.
    pub(super) fn unchanged(&self) -> Marks {
        let stands = |(index, (place, now)): (usize, &(usize, Basis))| {
            let Entry { basis, mark, .. } = self.slots[*place].entry.as_ref()?;
            let is_same = (&basis.work, &basis.settings) == (&now.work, &now.settings);
            (is_same && now.work.is_some() && !self.outputs.again).then(|| (index, mark.clone()))
        };
        self.submitted
            .iter()
            .enumerate()
            .filter_map(stands)
            .collect()
    }

    /// Brings the gradebook and the pages up to date with each other.
    pub(super) fn refresh(&mut self) -> Result<(), Failure> {
        self.publish(self.gradebook()?, None).map(drop)
    }

    pub(super) fn enter(&mut self, index: usize, mark: &Mark) {
        let (place, basis) = self.submitted[index].clone();
        let book = self.gradebook();
        let slot = &mut self.slots[place];
        let inherited = book.as_ref().map(|book| book.edits(place, slot));
        let inherited = inherited.unwrap_or_default();
        let is_outdated = |old: &Entry| old.basis.work != basis.work || old.outdates(&inherited);
        let entry = Entry {
            version: entry::VERSION,
            has_work_changed: slot.entry.as_ref().is_some_and(is_outdated),
            inherited,
            basis,
            mark: mark.clone(),
        };
        let json = serde_json::to_vec(&entry).map_err(io::Error::from);
        let path = format!("{RECORDINGS}/{}/{}", slot.file, entry::FILE_NAME);
        slot.entry = Some(entry);
        self.entered += 1;
        let published = book.and_then(|book| self.publish(book, Some(place)));
        let failure = published.and(self.write(&path, json)).err();
        self.failure = self.failure.take().or(failure);
    }

    /// Writes what goes back to the course site. The sheet is filled in only if all were marked.
    pub(super) fn finish(&mut self, is_whole: bool) -> Result<Vec<Remark>, Failure> {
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
        if let absent @ 1.. = self.slots.len() - self.submitted.len() {
            let count = plural(absent, "student");
            remarks.push((
                "note",
                format!("kept the rows of {count} who weren't among these submissions"),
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
        let (grades, site) = (plural(filled, "grade"), sheet.site);
        let done = (
            "upload",
            format!("{} has {grades} for {site}", shown(&path)),
        );
        let warnings = warnings.into_iter().map(|text| ("warning", text));
        Ok([done].into_iter().chain(warnings).collect())
    }

    /// Writes the gradebook and the pages. If one student's result is `fresh`, theirs is the only page.
    fn publish(&self, mut book: Gradebook, fresh: Option<usize>) -> Result<Gradebook, Failure> {
        let mut is_losing_text = false;
        for (place, slot) in self.slots.iter().enumerate() {
            is_losing_text |= book.fill(place, slot, self.outputs) && Some(place) != fresh;
        }
        if is_losing_text || book.is_upgraded {
            self.set_gradebook_aside()?;
        }
        self.write(gradebook::FILE_NAME, book.table.bytes())?;
        let (places, rows): (Vec<usize>, Vec<Row>) = self.rows(&book).into_iter().unzip();
        for (place, row) in places.into_iter().zip(&rows) {
            if fresh.is_none_or(|fresh| fresh == place) {
                self.write(&row.path, pages::bytes(row))?;
            }
        }
        let page = ClassPage::new(&rows, self.slots.len(), self.outputs);
        self.write(CLASS_PAGE, pages::bytes(&page))?;
        Ok(book)
    }

    /// The marked students with their slots' places, in the gradebook's order.
    fn rows(&self, book: &Gradebook) -> Vec<(usize, Row<'_>)> {
        let row = |place: usize| {
            let slot = &self.slots[place];
            Some((
                place,
                Row::new(slot, book.edits(place, slot), self.outputs)?,
            ))
        };
        book.order().into_iter().filter_map(row).collect()
    }

    /// The teacher may have typed in the marker's own columns, and that mustn't be lost either.
    fn set_gradebook_aside(&self) -> Result<(), Failure> {
        let mut copies = (1..).map(|number| self.folder.join(format!("gradebook-{number}.csv")));
        let copy = copies.find(|path| !path.exists()).unwrap_or_default();
        fs::copy(self.folder.join(gradebook::FILE_NAME), &copy)
            .map_err(|error| Failure::unwritable(&copy, &error))?;
        let text = format!(
            "the marker's own columns of gradebook.csv are being written afresh, so the file as it was is kept as {}",
            shown(&copy)
        );
        aside("note", text);
        Ok(())
    }

    fn gradebook(&self) -> Result<Gradebook, Failure> {
        let earlier = |slot: &Slot| match &slot.entry {
            Some(entry) => (Grade::of(&entry.mark, self.outputs.points).points())
                .map(|points| points.to_string()),
            None => points_of_version_1(&self.folder.join(slot.page())),
        };
        let path = self.folder.join(gradebook::FILE_NAME);
        Gradebook::read(&path, &self.slots, self.outputs, |it| {
            earlier(it).unwrap_or_default()
        })
        .map_err(|why| self.bad_gradebook(&why))
    }

    fn bad_gradebook(&self, why: &str) -> Failure {
        let path = shown(&self.folder.join(gradebook::FILE_NAME));
        Failure::usage(format!("{path} was left as it is, since {why}"))
    }

    /// A file that is already right isn't touched, so that a class of unchanged pages costs little.
    fn write(&self, name: &str, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let path = self.folder.join(name);
        let written = bytes.and_then(|bytes| {
            if path.is_file() && fs::read(&path)? == bytes {
                return Ok(());
            }
            fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
            replace_file(&path, |out| out.write_all(&bytes))
        });
        written.map_err(|error| Failure::unwritable(&path, &error))
    }
}

/// The sheet, if it is from the site and the class that the submissions and the gradebook are from.
fn read_sheet(
    path: &Path,
    outputs: &Outputs,
    submissions: &[Submission],
    book: &Gradebook,
) -> Result<Sheet, String> {
    let sheet = Sheet::read(path, outputs.column.as_deref())?;
    let mut sites = submissions.iter().filter_map(|submission| submission.site);
    if let Some(other) = sites.find(|&site| site != sheet.site) {
        return Err(format!(
            "it is from {}, and the download is from {other}",
            sheet.site
        ));
    }
    let (grades, students) = (book.grades(), submissions.iter().map(|it| &it.student));
    let new = students.filter_map(|it| Some((it.id.as_deref()?, it.name.as_str())));
    let old = grades
        .iter()
        .map(|it| (it.id.as_str(), it.student.as_str()));
    let names = old.filter(|(id, _)| !id.is_empty()).chain(new).collect();
    upload::check_class(&sheet, &names).map(|()| sheet)
}

/// A gradebook of version 1 has no column `auto`, but each student's page has the marker's points.
fn points_of_version_1(page: &Path) -> Option<String> {
    let page = read_file(page).ok()?;
    let (_, rest) = (page.text()).split_once(r#"<b>Points</b></th><td class="number"><b>"#)?;
    Some(rest.split_once(" of ")?.0.into())
}
