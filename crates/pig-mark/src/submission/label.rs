//! What a course site's name for an upload says.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Deserialize, Serialize, strum::Display, strum::EnumIter,
)]
pub(crate) enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

/// How each site names an upload. The first that fits is taken.
const NAMES: [(Site, &str); 5] = [
    (
        Site::Moodle,
        r"^(?<name>.+?)_(?<id>[0-9]+)_assignsubmission_[a-z]+_?(?<file>.*)$",
    ),
    // The word before the date is "attempt", in the course's language.
    (
        Site::Blackboard,
        r"^(?<name>.+?_.+?)_\p{L}[\p{L}\p{M} ]*_(?<order>[0-9]{4}(-[0-9]{2}){5})(_(?<file>.+)|\.txt)$",
    ),
    (
        Site::Brightspace,
        r"^(?<id>[0-9]+)-[0-9]+ - (?<name>.+?) ?- (?<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* (?<day>[0-9]{1,2}), (?<year>[0-9]{4}) (?<time>[0-9]{3,4})\s(?<half>[AP])M( ?- ?(?<file>.+))?$",
    ),
    (
        Site::Canvas,
        r"^(?<late>LATE_)?(?<name>anon_(?<id>[0-9A-Za-z]{5}))_((?<order>[0-9]{3,})_(?<file>.+)|(?<entry>(text|link)\.html))$",
    ),
    (
        Site::Canvas,
        r"^(?<name>.+?)_(?<late>(?i:late)_)?(?<id>[0-9]+)_((?<order>[0-9]{3,})_(?<file>.+)|(?<entry>(text|link)\.html))$",
    ),
];
const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";

static PATTERNS: LazyLock<[(Site, Regex); NAMES.len()]> = LazyLock::new(|| {
    NAMES.map(|(site, pattern)| (site, Regex::new(pattern).expect("the pattern is valid")))
});
/// The mark of each site's names, with the rest left open.
static LOOKALIKE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"_assignsubmission_|_[0-9]{4}(-[0-9]{2}){5}|^[0-9]+-[0-9]+ - |^(LATE_)?anon_|_[0-9]+_(question_)?[0-9]{4,}_")
        .expect("the pattern is valid")
});

pub(super) struct Label {
    pub(super) site: Site,
    pub(super) name: String,
    pub(super) id: String,
    pub(super) is_late: bool,
    /// Of two uploads, the one with the higher number is the later. On Canvas it is the file's id.
    pub(super) order: u64,
    /// The student's own name for the file. A folder or a receipt has none.
    pub(super) file: String,
}

impl Label {
    pub(super) fn read(name: &str) -> Option<Self> {
        let (site, parts) =
            (PATTERNS.iter()).find_map(|(site, pattern)| Some((*site, pattern.captures(name)?)))?;
        let part = |key| parts.name(key).map_or("", |part| part.as_str()).to_owned();
        let file = part("file") + &part("entry");
        let order = part("order").replace('-', "").parse().ok();
        let name = part("name");
        // Moodle turns a name's own underscores into spaces, so what comes before one is a group.
        let in_group = (name.split_once('_').map(|(_, person)| person))
            .filter(|person| site == Site::Moodle && person.contains(char::is_alphabetic));
        (file != "..").then(|| Self {
            site,
            name: in_group.unwrap_or(&name).into(),
            id: part("id"),
            is_late: !part("late").is_empty(),
            order: order.or_else(|| minute_of(&parts)).unwrap_or(0),
            file,
        })
    }

    /// The path in a zip by which the site would give this student a page, if it takes any.
    ///
    /// Canvas wants the ids of the student and of a file that they uploaded: see
    /// `infer_comment_context_from_filename` in its source. Moodle wants the id as the second of the
    /// parts between underscores: see its `is_valid_filename_for_import`.
    pub(super) fn feedback_path(&self) -> Option<String> {
        let Self { id, order, .. } = self;
        let name = (self.name).replace(|c: char| !c.is_alphanumeric() && c != ' ', "");
        match self.site {
            Site::Canvas if *order == 0 => None,
            Site::Canvas if self.name == format!("anon_{id}") => {
                Some(format!("anon_{id}_{order}_feedback.html"))
            }
            Site::Canvas => {
                // A name that is only digits would be taken for the id.
                let name = name.replace(|c: char| c.is_ascii_digit(), "");
                Some(format!("{name}_{id}_{order}_feedback.html"))
            }
            Site::Moodle => Some(format!("{name}_{id}_assignsubmission_file_/feedback.html")),
            Site::Blackboard | Site::Brightspace => None,
        }
    }
}

/// Brightspace's `Mar 2, 2026 914 PM` as 202603022114.
fn minute_of(parts: &Captures) -> Option<u64> {
    let number = |key| parts.name(key)?.as_str().parse::<u64>().ok();
    let month = MONTHS.find(parts.name("month")?.as_str())? as u64 / 3 + 1;
    let time = number("time")? % 1200 + if &parts["half"] == "P" { 1200 } else { 0 };
    Some(((number("year")? * 100 + month) * 100 + number("day")?) * 10_000 + time)
}

pub(super) fn looks_like_upload(name: &str) -> bool {
    LOOKALIKE.is_match(name)
}
