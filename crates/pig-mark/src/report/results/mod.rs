//! The folder of `--results`, which the marker and the teacher share from one marking to the next.
//!
//! Each student's `Entry` and the gradebook are all that is kept. The pages, feedback.zip and
//! upload.csv are made from those.

mod entry;
mod feedback;
mod finish;
mod gradebook;
mod pages;
mod roll;
mod sheet;
mod table;
mod upload;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use pig_term::{Failure, aside, read_file, replace_file, shown};

pub(super) use roll::FileNames;

use super::grade::Weights;
use super::outputs::Outputs;
use crate::mark::{Mark, Marks};
use crate::submission::{Site, Submission};
use entry::{Basis, Entry};
use gradebook::Gradebook;
use pages::{CLASS_PAGE, ClassPage, Row};
use roll::{RECORDINGS, STUDENTS, Slot};
use sheet::Sheet;

/// It has the `--points` of the last marking.
const POINTS_FILE: &str = "points.txt";

/// A label such as `warning`, and what to say after it.
pub(crate) type Remark = (&'static str, String);

pub(super) struct Results<'a> {
    folder: &'a Path,
    outputs: &'a Outputs,
    slots: Vec<Slot>,
    /// For each submission, its slot and what it is now.
    submitted: Vec<(usize, Basis)>,
    sheet: Option<Sheet>,
    last_weights: Weights,
    /// Whether some results were made with other flags, or by another release.
    has_other_settings: bool,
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
        let (mut submitted, mut has_other_settings) = (Vec::new(), false);
        for (place, submission) in places.into_iter().zip(submissions) {
            let own_name = || Some(format!("{}.html", slots[place].file));
            let basis = Basis {
                work: submission.checksums(),
                settings: settings.clone(),
                order: submission.order,
                feedback_path: match submission.site {
                    Some(Site::Canvas | Site::Moodle) => submission.feedback_path.clone(),
                    Some(Site::Blackboard | Site::Brightspace) | None => own_name(),
                },
            };
            if let Some(entry) = &mut slots[place].entry {
                let is_older = (1..entry.basis.order).contains(&basis.order);
                if is_older && entry.basis.work != basis.work && !outputs.again {
                    return Err(Failure::usage(format!(
                        "later work by {} has been marked already, so this seems to be an old download. Give the latest, or add --again to mark this one",
                        submission.name
                    )));
                }
                has_other_settings |= entry.basis.settings != settings;
                // The same files may have been uploaded again, late or under another name.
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
            last_weights: last_weights(folder, outputs.points)?,
            has_other_settings,
            entered: 0,
            failure: None,
        };
        let book = results.gradebook()?;
        (book.check_owners(&results.slots)).map_err(|why| results.bad_gradebook(&why))?;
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
            POINTS_FILE,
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
        let book = self.gradebook()?;
        for place in 0..self.slots.len() {
            let edits = book.edits(place, &self.slots[place]);
            if let Some(entry) = &mut self.slots[place].entry
                && (book.is_given_back(place)
                    || book.is_behind(place, &entry.mark, self.last_weights))
            {
                entry.has_work_changed &= !book.is_given_back(place);
                entry.inherited = edits;
                self.write_entry(place)?;
            }
        }
        self.publish(book, None)?;
        self.write(POINTS_FILE, Ok(format!("{}\n", self.outputs.points).into()))
    }

    pub(super) fn enter(&mut self, index: usize, mark: &Mark) {
        let (place, basis) = self.submitted[index].clone();
        let book = self.gradebook();
        let slot = &mut self.slots[place];
        let inherited = book.as_ref().map(|book| book.edits(place, slot));
        let inherited = inherited.unwrap_or_default();
        let has_work_changed = match &slot.entry {
            Some(old) => old.basis.work != basis.work || old.outdates(&inherited),
            // With no page either, any row is one that the teacher made for missing work.
            None => !self.folder.join(slot.page()).exists(),
        };
        slot.entry = Some(Entry {
            version: entry::VERSION,
            has_work_changed,
            inherited,
            basis,
            mark: mark.clone(),
        });
        self.entered += 1;
        let published = book.and_then(|book| self.publish(book, Some(place)));
        let failure = published.and(self.write_entry(place)).err();
        self.failure = self.failure.take().or(failure);
    }

    fn write_entry(&self, place: usize) -> Result<(), Failure> {
        let Slot { file, entry, .. } = &self.slots[place];
        let path = format!("{RECORDINGS}/{file}/{}", entry::FILE_NAME);
        self.write(&path, serde_json::to_vec(entry).map_err(io::Error::from))
    }

    /// Writes the gradebook and the pages. If one student's result is `fresh`, theirs is the only page.
    fn publish(&self, mut book: Gradebook, fresh: Option<usize>) -> Result<Gradebook, Failure> {
        let mut lost = book
            .is_upgraded
            .then(|| "gradebook.csv is from an earlier release".into());
        for (place, slot) in self.slots.iter().enumerate() {
            let column = book
                .fill(place, slot, self.outputs)
                .filter(|_| Some(place) != fresh);
            let name = &slot.student.name;
            lost = lost.or(column.map(|column| {
                format!("`{column}` is the marker's column, and is written afresh for {name}. A grade goes in `points`, and a remark in `comment`")
            }));
        }
        if let Some(why) = lost {
            self.set_gradebook_aside(&why)?;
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
    fn set_gradebook_aside(&self, why: &str) -> Result<(), Failure> {
        let mut copies = (1..).map(|number| self.folder.join(format!("gradebook-{number}.csv")));
        let copy = copies.find(|path| !path.exists()).unwrap_or_default();
        fs::copy(self.folder.join(gradebook::FILE_NAME), &copy)
            .map_err(|error| Failure::unwritable(&copy, &error))?;
        aside(
            "note",
            format!("{why}. The file as it was is kept as {}", shown(&copy)),
        );
        Ok(())
    }

    fn gradebook(&self) -> Result<Gradebook, Failure> {
        let earlier = |slot: &Slot| points_of_version_1(&self.folder.join(slot.page()));
        let path = self.folder.join(gradebook::FILE_NAME);
        Gradebook::read(&path, &self.slots, self.outputs, earlier)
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

/// A teacher who forgets `--points` must not have the whole class marked out of 4 again.
fn last_weights(folder: &Path, now: Weights) -> Result<Weights, Failure> {
    let text = read_file(&folder.join(POINTS_FILE)).ok();
    let last = text
        .and_then(|it| it.text().trim().parse().ok())
        .unwrap_or(now);
    if !now.is_given && last.to_string() != now.to_string() {
        return Err(Failure::usage(format!(
            "{} was marked with --points {last}. Give that again, or other points to change them",
            shown(folder)
        )));
    }
    Ok(last)
}

/// A gradebook of version 1 has no column `auto`, but each student's page has the marker's points.
fn points_of_version_1(page: &Path) -> Option<String> {
    let page = read_file(page).ok()?;
    let (_, rest) = (page.text()).split_once(r#"<b>Points</b></th><td class="number"><b>"#)?;
    Some(rest.split_once(" of ")?.0.into())
}
