//! `--check`: a verdict on each file, then a count.

use std::path::{Path, PathBuf};

use console::{Style, colors_enabled};
use pig_notation::{Given, Problem, ProblemKind, Replay, Source};
use pig_term::{Failure, aside, is_clutter, plural, print, read_file, report, report_doubt, shown};
use walkdir::WalkDir;

use crate::json;
use crate::verdict::{Verdict, games, problems};

/// A file of many games could otherwise fill the screen for minutes.
const MAX_SHOWN_PROBLEMS: usize = 100;

/// Returns the highest exit code.
pub(crate) fn run(paths: &[PathBuf], given: &Given, as_json: bool) -> Result<u8, Failure> {
    let mut verdicts = Vec::new();
    let mut noted = Vec::new();
    for (path, source) in paths.iter().flat_map(|path| sources(path)) {
        let file = shown(&path);
        let mut marks = Marks::default();
        for game in games(&path, &source, given) {
            if as_json {
                json::print(Some(&file), &game, None)?;
            }
            // A class's runs mostly share one note, so it is given only when it changes.
            if let Some(replay) = game
                .as_ref()
                .ok()
                .filter(|replay| !as_json && replay.notes != noted)
            {
                replay.notes.iter().for_each(|note| aside("note", note));
                noted.clone_from(&replay.notes);
            }
            marks.add(&game);
        }
        if !as_json {
            marks.print(&file)?;
        }
        verdicts.push(marks.verdict);
    }
    if !as_json {
        let counts = Verdict::ALL.into_iter().filter_map(|verdict| {
            let count = verdicts.iter().filter(|&&given| given == verdict).count();
            (count > 0).then(|| format!("{count} {}", verdict.name()))
        });
        print(format!(
            "{}: {}",
            plural(verdicts.len(), "file"),
            counts.collect::<Vec<_>>().join(", ")
        ))?;
        if verdicts.contains(&Verdict::Unchecked) || verdicts.contains(&Verdict::Unreadable) {
            aside(
                "note",
                "to judge a program or a run in any wording, use pig-mark",
            );
        }
    }
    Ok(verdicts.into_iter().max().map_or(0, Verdict::exit_code))
}

/// The file at `path`, or every file below it but clutter, in order of name.
fn sources(path: &Path) -> Box<dyn Iterator<Item = (PathBuf, Result<Source, Problem>)> + '_> {
    if !path.is_dir() {
        return Box::new(std::iter::once((path.into(), read_file(path))));
    }
    let refuse =
        |path: &Path, why: String| (path.into(), Err(Problem::new(ProblemKind::File, why)));
    let mut entries = (WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter())
    .filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path()))
    .filter(|entry| match entry {
        Ok(entry) => !entry.file_type().is_dir(),
        // An error, such as a dangling link, never reaches `filter_entry`.
        Err(error) => error.depth() == 0 || !error.path().is_some_and(is_clutter),
    })
    .peekable();
    let is_empty = entries.peek().is_none();
    let files = entries.map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() => (entry.path().into(), read_file(entry.path())),
        // Opening a named pipe would wait for ever.
        Ok(entry) => refuse(entry.path(), "this is not an ordinary file".into()),
        Err(error) => {
            let cause = error
                .io_error()
                .map_or("it links to its own folder".into(), ToString::to_string);
            refuse(
                error.path().unwrap_or(path),
                format!("can't be read: {cause}"),
            )
        }
    });
    Box::new(files.chain(is_empty.then(|| refuse(path, "the folder has no files".into()))))
}

/// What the games of one file add up to.
#[derive(Default)]
struct Marks {
    verdict: Verdict,
    games: usize,
    finished: usize,
    throws: usize,
    figures: usize,
    problems: usize,
    shown_problems: Vec<Problem>,
    passed_over: Option<String>,
    doubt: Option<Problem>,
}

impl Marks {
    fn add(&mut self, game: &Result<Replay, Problem>) {
        self.verdict = self.verdict.max(Verdict::of(game));
        self.problems += problems(game).len();
        let room = MAX_SHOWN_PROBLEMS - self.shown_problems.len();
        self.shown_problems
            .extend(problems(game).iter().take(room).cloned());
        if let Ok(replay) = game {
            self.passed_over = self
                .passed_over
                .take()
                .or_else(|| replay.passed_over.clone());
            self.doubt = self.doubt.take().or_else(|| replay.doubt.clone());
            self.games += 1;
            self.finished += usize::from(replay.history.game().is_over());
            self.throws += replay.history.throw_count();
            self.figures += replay.figures;
        }
    }

    fn print(&self, file: &str) -> Result<(), Failure> {
        let progress = match (self.games, self.finished) {
            (1, 1) => "finished".into(),
            (1, 0) => "unfinished".into(),
            (games, finished) => format!("{finished} of {games} games finished"),
        };
        let (throws, figures) = (plural(self.throws, "throw"), plural(self.figures, "figure"));
        let (style, detail) = match self.verdict {
            Verdict::Unreadable => (Style::new().red(), String::new()),
            Verdict::Unchecked => {
                let why = match self.doubt {
                    Some(_) => "not all understood",
                    None => "no scores stated",
                };
                (
                    Style::new().yellow(),
                    format!(" ({why}), {progress}, {throws} and {figures}"),
                )
            }
            Verdict::Wrong => (
                Style::new().red(),
                format!(", {progress}, {throws} and {figures} checked"),
            ),
            Verdict::Ok => (
                Style::new().green(),
                format!(", {progress}, {throws} and {figures} checked"),
            ),
        };
        print(format!(
            "{file}: {}{detail}",
            style.bold().apply_to(self.verdict.name())
        ))?;
        if let (Some(note), None) = (&self.passed_over, &self.doubt) {
            print(format!("  note: {note}"))?;
        }
        let problems = self.shown_problems.iter();
        let reports = problems.map(|problem| report(problem, file, colors_enabled()));
        let doubt = self.doubt.as_ref().map(|doubt| report_doubt(doubt, file));
        for report in reports.chain(doubt) {
            print(format!("  {}", report.replace('\n', "\n  ")))?;
        }
        match self.problems - self.shown_problems.len() {
            0 => Ok(()),
            more => print(format!("  and {more} more")),
        }
    }
}
