//! Whose files are whose, in a download from Canvas, Moodle or Blackboard.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use pig_notation::{Source, printable};
use pig_term::aside;
use regex::Regex;

use super::archive::Item;
use super::language::is_source_or_header;
use super::{Parcel, Student, Submission};

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Canvas,
    Moodle,
    Blackboard,
}

/// How each site names an upload. Of two with different `order`, the higher is the later.
const NAMES: [(Site, &str); 3] = [
    (
        Site::Moodle,
        r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$",
    ),
    (
        Site::Blackboard,
        r"^(?<name>.+)_attempt_(?<order>[0-9]{4}(-[0-9]{2}){5})(_(?<file>.+)|\.txt)$",
    ),
    (
        Site::Canvas,
        r"^(?<name>.+?)_(?<late>(?i:late)_)?(?<id>[0-9]+)_((?<order>[0-9]{3,})_(?<file>.+)|(?<entry>(text|link)\.html))$",
    ),
];
static PATTERNS: LazyLock<[(Site, Regex); 3]> = LazyLock::new(|| {
    NAMES.map(|(site, pattern)| (site, Regex::new(pattern).expect("the pattern is valid")))
});
/// Canvas marks a name that was uploaded before, as in `Cube-1.java`.
static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?)(-[0-9]+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.[^.]+)$")
        .expect("the pattern is valid")
});
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^:\n]*: *(?<name>.*?) *\((?<id>[^()\n]+)\) *(\n|$)")
        .expect("the pattern is valid")
});

/// What a site's name for an upload says.
struct Label {
    site: Site,
    name: String,
    id: String,
    is_late: bool,
    order: u64,
    file: String,
}

fn label(name: &str) -> Option<Label> {
    let (site, parts) =
        (PATTERNS.iter()).find_map(|(site, pattern)| Some((*site, pattern.captures(name)?)))?;
    let part = |key| parts.name(key).map_or("", |part| part.as_str()).to_owned();
    let file = part("file") + &part("entry");
    (file != "..").then(|| Label {
        site,
        name: part("name"),
        id: part("id"),
        is_late: !part("late").is_empty(),
        order: part("order").replace('-', "").parse().unwrap_or(0),
        file,
    })
}

pub(super) fn is_upload(name: &str) -> bool {
    label(name).is_some()
}

/// The students, and the items that are nobody's. Those are all of them if this is no download.
pub(super) fn sort_out(items: Vec<Item>) -> (Vec<Submission>, Vec<Item>) {
    let labels: Vec<Option<Label>> = items.iter().map(|item| label(&item.name)).collect();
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
/// must be of that kind, and no two students may share an id.
fn site_of(labels: &[Option<Label>]) -> Option<Site> {
    let of = |site| {
        labels
            .iter()
            .flatten()
            .filter(move |label| label.site == site)
    };
    let (site, _) = NAMES
        .into_iter()
        .max_by_key(|(site, _)| of(*site).count())?;
    let students: HashSet<_> = of(site).map(|label| (&label.name, &label.id)).collect();
    let ids: HashSet<_> = students.iter().map(|(_, id)| id).collect();
    let is_download = match site {
        Site::Canvas => 2 * of(site).count() >= labels.len() && ids.len() == students.len(),
        Site::Moodle | Site::Blackboard => true,
    };
    (is_download && !students.is_empty()).then_some(site)
}

fn submission(site: Site, mut uploads: Vec<(Label, Item)>) -> Submission {
    uploads.sort_by_key(|(label, _)| label.order);
    let (last, _) = uploads.last().expect("a student has an upload");
    let (mut name, mut id, latest) = (last.name.clone(), last.id.clone(), last.order);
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
        // A printout's or a zip's own name doesn't matter, and `run-2.txt` may be a second run.
        let is_named_in_code = is_source_or_header(Path::new(&file));
        if site == Site::Canvas && is_named_in_code {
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
    let mut submission = Submission::named(printable(&name), Parcel::Uploads(files));
    submission.student = Student {
        id: Some(printable(&id)),
        late,
        ..submission.student
    };
    submission
}

/// The name and the id on a receipt from Blackboard.
fn signed_by(receipt: &Item) -> Option<(String, String)> {
    let source = Source::from_bytes(&receipt.bytes()?).ok()?;
    let parts = RECEIPT.captures(source.text().trim_start())?;
    Some((parts["name"].into(), parts["id"].into()))
}
