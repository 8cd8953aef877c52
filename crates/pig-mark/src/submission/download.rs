//! Whose files are whose, in a download from a course site.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use pig_notation::{Source, printable};
use pig_term::aside;
use regex::Regex;
use strum::IntoEnumIterator;

use super::archive::Item;
use super::files::has_extension;
use super::label::{Label, Site};
use super::language::is_source_or_header;
use super::{Parcel, Student, Submission};

/// Canvas marks a name that was uploaded before, as in `Cube-1.java`.
static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?)(-[0-9]+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.[^.]+)$")
        .expect("the pattern is valid")
});
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^:\n]*: *(?<name>.*?) *\((?<id>[^()\n]+)\) *(\n|$)")
        .expect("the pattern is valid")
});

/// The students, and the items that are nobody's. Those are all of them if this is no download.
pub(super) fn sort_out(items: Vec<Item>) -> (Vec<Submission>, Vec<Item>) {
    let labels: Vec<Option<Label>> = items.iter().map(|item| Label::read(&item.name)).collect();
    let Some(site) = site_of(&labels) else {
        return (Vec::new(), items);
    };
    let (mut students, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (label, item) in labels.into_iter().zip(items) {
        match label.filter(|label| label.site == site) {
            Some(label) => {
                let key = (label.name.clone(), label.id.clone());
                students.entry(key).or_default().push((label, item));
            }
            None => others.push(item),
        }
    }
    let submissions = students
        .into_values()
        .map(|uploads| submission(site, uploads));
    (submissions.collect(), others)
}

/// Canvas's names are plain enough to be met by chance, as in `ann_2026_001_pig.py`. So most names
/// must be of that kind, and no two students may share an id. So is the name of a receipt from
/// Blackboard, as in `ann_pig_run_2026-03-02-09-14-05.txt`, and some file must go with the receipts.
fn site_of(labels: &[Option<Label>]) -> Option<Site> {
    let of = |site| {
        labels
            .iter()
            .flatten()
            .filter(move |label| label.site == site)
    };
    let site = Site::iter().max_by_key(|&site| of(site).count())?;
    let students: HashSet<_> = of(site).map(|label| (&label.name, &label.id)).collect();
    let ids: HashSet<_> = students.iter().map(|(_, id)| id).collect();
    let is_download = match site {
        Site::Canvas => 2 * of(site).count() >= labels.len() && ids.len() == students.len(),
        Site::Blackboard => of(site).any(|label| !label.file.is_empty()),
        Site::Moodle | Site::Brightspace => true,
    };
    (is_download && !students.is_empty()).then_some(site)
}

fn submission(site: Site, mut uploads: Vec<(Label, Item)>) -> Submission {
    uploads.sort_by_key(|(label, _)| label.order);
    let (last, _) = uploads.last().expect("a student has an upload");
    let (mut name, mut id, latest) = (last.name.clone(), last.id.clone(), last.order);
    let feedback_path = last.feedback_path();
    let late = uploads.iter().any(|(label, _)| label.is_late);
    if site == Site::Blackboard {
        uploads.retain(|(label, _)| label.order == latest);
        let receipt = uploads
            .extract_if(.., |(label, _)| label.file.is_empty())
            .next();
        let user = name.rsplit('_').next().unwrap_or_default().to_owned();
        (name, id) =
            (receipt.and_then(|(_, item)| signed_by(&item))).unwrap_or((user.clone(), user));
    }
    let mut files: Vec<(String, Item)> = Vec::new();
    for (Label { mut file, .. }, item) in uploads {
        // A printout keeps its number, since `run-2.txt` may be a second run.
        let path = Path::new(&file);
        if site == Site::Canvas && (is_source_or_header(path) || has_extension(path, &["zip"])) {
            file = UPLOADED_AGAIN.replace(&file, "$1$4").into_owned();
        }
        for (_, old) in files.extract_if(.., |(other, _)| *other == file && !item.is_folder) {
            let [new, old] = [&item.name, &old.name].map(|name| printable(name));
            aside(
                "note",
                format!("skipped {old}: {new} was uploaded after it"),
            );
        }
        files.push((file, item));
    }
    Submission {
        name: printable(&name),
        student: Student {
            name: printable(&name),
            id: Some(printable(&id)),
            late,
        },
        site: Some(site),
        feedback_path,
        order: latest,
        parcel: Parcel::Uploads(files),
    }
}

/// The name and the id on a receipt from Blackboard.
fn signed_by(receipt: &Item) -> Option<(String, String)> {
    let source = Source::from_bytes(&receipt.bytes()?).ok()?;
    let parts = RECEIPT.captures(source.text().trim_start())?;
    Some((parts["name"].into(), parts["id"].into()))
}
