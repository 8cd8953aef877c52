//! Turns the paths on the command line into submissions.

use std::collections::HashMap;
use std::path::Path;

use pig_notation::printable;
use pig_term::{Failure, aside, shown};

use super::archive::{self, Item, Place};
use super::content::{Content, OTHER_ARCHIVES, Opened, PRINTOUTS};
use super::files::has_extension;
use super::label::{Label, looks_like_upload};
use super::language::{self, Language};
use super::{Opener, Parcel, Submission, download};

/// Each student in a download, or else each file or folder, in order of name.
pub(crate) fn class(path: &Path, opener: &Opener) -> Result<Vec<Submission>, Failure> {
    let refuse = |why: String| Failure::usage(format!("--class {}: {why}", shown(path)));
    let is_zip = path.is_file() && has_extension(path, &["zip"]);
    let items = if is_zip {
        archive::items_in_zip(path, |name| Label::read(name).is_none())
    } else {
        archive::items_in_folder(path).map_err(|error| error.to_string())
    };
    let (mut submissions, others) = download::sort_out(items.map_err(refuse)?);
    let is_download = !submissions.is_empty();
    let mut strangers = others.iter().filter(|item| looks_like_upload(&item.name));
    if let Some(first) = strangers.next() {
        let more = match strangers.count() {
            0 => String::new(),
            count => format!(", and the same goes for {count} more"),
        };
        let text = format!(
            "{} looks like a course site's name for an upload, but fits none that is known. So it has no id, and isn't joined with that student's other files{more}",
            first.name
        );
        aside("warning", text);
    }
    for item in others {
        let (name, file) = (printable(&item.name), Path::new(&item.name));
        let is_archive = has_extension(file, &["zip"]) || has_extension(file, &OTHER_ARCHIVES);
        let is_work = item.is_folder
            || Language::of(file).is_some()
            || has_extension(file, &PRINTOUTS)
            || looks_like_upload(&item.name);
        if is_archive && is_download && !is_work {
            // It is likely the download itself, which was unpacked here.
            aside("note", format!("skipped {name}: it is no student's upload"));
        } else if is_work || is_archive || opener.command.is_some() {
            submissions.push(Submission::named(name, parcel(item)));
        } else {
            aside(
                "note",
                format!("skipped {name}: it is not Java, Python, C, C++ or a text file"),
            );
        }
    }
    if submissions.is_empty() {
        return Err(refuse("it holds no submissions".into()));
    }
    Ok(submissions)
}

fn parcel(item: Item) -> Parcel {
    match item.place {
        Place::Disk(path) => Parcel::Path(path),
        Place::Zipped(..) if item.is_folder => Parcel::Uploads(vec![(String::new(), item)]),
        Place::Zipped(..) => Parcel::Uploads(vec![(item.name.clone(), item)]),
    }
}

/// The one submission at `path`.
pub(crate) fn single(path: &Path, opener: &Opener) -> Result<Submission, Failure> {
    let full = path.canonicalize().unwrap_or_else(|_| path.into());
    let name = path
        .file_name()
        .or(full.file_name())
        .map_or(path, Path::new);
    let submission = Submission::named(shown(name), Parcel::Path(path.into()));
    let is_clear = |opened: Opened| match opened.content {
        Content::Unclear(_, why) => Err(why),
        _ => Ok(()),
    };
    opener.open(&submission).and_then(is_clear).map_err(|why| {
        let advice = if why.contains(language::SEVERAL) {
            " If each is a student's, use --class."
        } else {
            ""
        };
        Failure::usage(format!("{}: {why}{advice}", shown(path)))
    })?;
    Ok(submission)
}

pub(crate) fn command_alone(words: &[String]) -> Submission {
    Submission::named(printable(&shell_words::join(words)), Parcel::Here)
}

/// Gives those that share a name their whole paths, or their ids.
pub(crate) fn tell_apart(submissions: &mut [Submission]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for submission in submissions.iter() {
        *counts.entry(submission.name.clone()).or_default() += 1;
    }
    for submission in submissions.iter_mut().filter(|it| counts[&it.name] > 1) {
        if let Some(id) = &submission.student.id {
            submission.name = format!("{} ({id})", submission.name);
        } else if let Parcel::Path(path) = &submission.parcel {
            (submission.name, submission.student.name) = (shown(path), shown(path));
        }
    }
}
